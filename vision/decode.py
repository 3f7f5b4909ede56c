"""Prefers the likeliest reading that real dominoes could make.

The connection rule is never used: it would hide the very faults that the referee must report.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from companion.cuts import can_be_cut
from companion.deck import Deck
from companion.kingdom import Cell, Kingdom
from companion.squares import Face, Mark
from vision.classify import Odds

_MAX_CANDIDATES = 300
_MAX_COST = 7.0
"""Costs are negative log odds. Past this, the picture is believed rather than the deck."""
_RIVAL_COST = 5.0
"""A reading this much worse than the best no longer changes any confidence."""
_CLEAR_EVIDENCE = 0.05
"""A face that the picture alone makes less likely than this stays doubtful, deck or no deck."""
_OWN_SHARE = 0.02
"""The weight left to the picture alone, which keeps every alternative ranked."""

Faces: TypeAlias = dict[Cell, Face]


@dataclass(frozen=True)
class Decoded:
    faces: Faces
    odds: Mapping[Cell, Odds]
    fits_deck: bool

    @property
    def filled(self) -> Faces:
        return {cell: face for cell, face in self.faces.items() if face is not Mark.EMPTY}

    @property
    def castles(self) -> list[Cell]:
        return [cell for cell, face in self.faces.items() if face is Mark.CASTLE]


def decode(odds: Mapping[Cell, Odds], deck: Deck) -> Decoded:
    printed = {*Mark, *(half for domino in deck for half in (domino.first, domino.second))}
    odds = {cell: _restricted(faces, printed) for cell, faces in odds.items()}
    fitting: list[tuple[float, Faces]] = []
    for cost, faces in islice(_likeliest_first(odds), _MAX_CANDIDATES):
        if fitting and cost > fitting[0][0] + _RIVAL_COST:
            break
        if _fits(faces, deck):
            fitting.append((cost, faces))
    if not fitting:
        return Decoded(next(_likeliest_first(odds))[1], odds, fits_deck=False)

    total = sum(math.exp(-cost) for cost, _ in fitting)
    shares: dict[Cell, dict[Face, float]] = {cell: defaultdict(float) for cell in odds}
    for cost, faces in fitting:
        for cell, face in faces.items():
            shares[cell][face] += math.exp(-cost) / total
    best = fitting[0][1]
    weighed = {cell: _weighed(odds[cell], shares[cell], best[cell]) for cell in odds}
    return Decoded(best, weighed, fits_deck=True)


def _restricted(odds: Odds, possible: set[Face]) -> Odds:
    """The odds of the possible faces, likeliest first."""
    ranked = sorted(odds.items(), key=lambda item: -item[1])
    kept = {face: max(chance, 1e-12) for face, chance in ranked if face in possible}
    total = sum(kept.values())
    return {face: chance / total for face, chance in kept.items()}


def _weighed(own: Odds, with_deck: Odds, chosen: Face) -> Odds:
    share = 1 if own[chosen] < _CLEAR_EVIDENCE else _OWN_SHARE
    return {face: share * own[face] + (1 - share) * with_deck.get(face, 0) for face in own}


def _likeliest_first(odds: Mapping[Cell, Odds]) -> Iterator[tuple[float, Faces]]:
    """Every reading up to the highest cost, as a growing set of changes to the likeliest."""
    likeliest = {cell: next(iter(faces)) for cell, faces in odds.items()}
    changes = sorted(
        (
            (math.log(faces[likeliest[cell]] / chance), cell, face)
            for cell, faces in odds.items()
            for face, chance in islice(faces.items(), 1, None)
        ),
        key=lambda change: change[0],
    )
    yield 0, likeliest
    # Each set of changes leads to two dearer ones: add the next change, or swap the last for it.
    queue: list[tuple[float, tuple[int, ...]]] = [(changes[0][0], (0,))]
    while queue and queue[0][0] <= _MAX_COST:
        cost, picked = heapq.heappop(queue)
        changed = {changes[index][1]: changes[index][2] for index in picked}
        distinct = len(changed) == len(picked)
        if distinct:
            yield cost, likeliest | changed
        if (following := picked[-1] + 1) < len(changes):
            added = cost + changes[following][0]
            heapq.heappush(queue, (added - changes[picked[-1]][0], (*picked[:-1], following)))
            if distinct:
                heapq.heappush(queue, (added, (*picked, following)))


def _fits(faces: Faces, deck: Deck) -> bool:
    shown = list(faces.values())
    halves = len(shown) - shown.count(Mark.EMPTY) - 1
    if shown.count(Mark.CASTLE) != 1 or halves % 2:
        return False
    return can_be_cut(Kingdom.from_cells(faces), deck)
