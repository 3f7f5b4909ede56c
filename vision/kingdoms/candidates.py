"""The readings of one block that real dominoes could make, likeliest first.

The connection rule is never used: it would hide the very faults that the referee must report.
A cost is a negative log probability, counted from what the picture alone makes likeliest.
"""

import heapq
import math
from bisect import insort
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from typing import TypeAlias

from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.squares import Face, Mark, Square
from companion.rules.rules import LARGE, SMALL, Rules
from companion.search.cuts import domino_sets
from companion.search.stock import Stock, Tally, stock_of
from vision.squares.classify import Odds

RIVAL_COST = 4.6
"""A reading that is a hundred times less likely than the best no longer changes a confidence."""

_MAX_TRIED = 300
_MIN_FACES = 4
_CONCEIVABLE = 1e-5
_MAX_COST = 7.0
"""Past this, the picture is believed rather than the deck."""
_OVERSIZE_COST = 2.0
"""Kingdoms do outgrow their size, but a pattern on the cloth is as likely to be the cause."""

FacesRead: TypeAlias = dict[Cell, Face]


@dataclass(frozen=True, eq=False)
class Candidate:
    cost: float
    faces: FacesRead
    dominoes: Collection[Tally]
    """Each set of dominoes that could make it."""


@dataclass(frozen=True)
class Candidates:
    odds: Mapping[Cell, Odds]
    """What the picture says of the faces that the box holds, likeliest first."""
    fitting: list[Candidate]
    exhaustive: bool
    """False if so much is open that some likely readings were never tried."""

    @property
    def likeliest(self) -> FacesRead:
        """The likeliest faces, by the picture alone."""
        return {cell: next(iter(faces)) for cell, faces in self.odds.items()}


def find_candidates(odds: Mapping[Cell, Odds], rules: Rules) -> Candidates:
    stock = stock_of(rules.deck)
    printed = {*Mark, *stock.halves}
    odds = {cell: _ranked(faces, printed) for cell, faces in odds.items()}
    fitting: list[Candidate] = []
    exhaustive = True
    for tried, (cost, faces) in enumerate(_likeliest_first(odds)):
        if cost > (fitting[0].cost + RIVAL_COST if fitting else _MAX_COST):
            break
        if not (exhaustive := tried < _MAX_TRIED):
            break
        if candidate := _candidate(cost, faces, stock, rules):
            insort(fitting, candidate, key=lambda each: each.cost)
    return Candidates(odds, fitting, exhaustive)


def _ranked(odds: Odds, possible: set[Face]) -> Odds:
    ranked = sorted((f for f in odds.items() if f[0] in possible), key=itemgetter(1), reverse=True)
    kept = max(_MIN_FACES, sum(chance > _CONCEIVABLE for _, chance in ranked))
    return {face: max(chance, 1e-12) for face, chance in ranked[:kept]}


def _likeliest_first(odds: Mapping[Cell, Odds]) -> Iterator[tuple[float, FacesRead]]:
    """Every reading, as a growing set of changes to the likeliest."""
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
    while queue:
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


def _candidate(cost: float, faces: FacesRead, stock: Stock, rules: Rules) -> Candidate | None:
    halves = [sum(cell) % 2 for cell, face in faces.items() if isinstance(face, Square)]
    castles = sum(face is Mark.CASTLE for face in faces.values())
    # Dominoes cover as many light as dark cells of a chessboard, which is quick to test.
    if castles != 1 or 2 * sum(halves) != len(halves):
        return None
    kingdom = Kingdom.from_cells(faces)
    if not (dominoes := domino_sets(kingdom, stock)):
        return None
    # One domino too many is no sign of a 7×7 game.
    side = rules.size or (SMALL if len(halves) <= SMALL**2 + 1 else LARGE)
    oversize = max(kingdom.height, kingdom.width) > side
    return Candidate(cost + _OVERSIZE_COST * oversize, faces, dominoes)
