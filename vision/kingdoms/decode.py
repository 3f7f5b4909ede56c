"""Chooses among the readings of all kingdoms at once, since they came out of the same box."""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeAlias

from companion.pieces.kingdom import Cell, Kingdom, Pair, beside
from companion.pieces.squares import Face, Mark, Square
from companion.search.cuts import domino_sets
from companion.search.sharing import share_box
from companion.search.stock import Stock
from vision.kingdoms.candidates import RIVAL_COST, Candidate, Candidates, FacesRead
from vision.squares.classify import Odds

_MAX_TABLES = 60
_OVERDRAWN_COST = 4.0
"""Some tables do hold more than one box has, such as those of two games side by side."""
CLEAR_EVIDENCE = 0.05
"""A face that the picture alone makes less likely than this stays doubtful, deck or no deck."""
_OWN_SHARE = 0.02
"""The weight left to the picture alone, which keeps every alternative ranked."""

_Weights: TypeAlias = dict[Candidate, float]


@dataclass(frozen=True)
class Decoded:
    faces: FacesRead
    odds: Mapping[Cell, Odds]
    fits_deck: bool
    overdraws: bool = False
    """Whether it fits the deck only without the other kingdoms."""
    numbers: Mapping[Pair, tuple[str, ...]] = field(default_factory=dict)
    """The dominoes whose seams are certain, each with the numbers that it may have."""
    settled: frozenset[Cell] = frozenset()
    """The squares that their other halves leave no doubt about, whatever hides them."""

    @property
    def filled(self) -> FacesRead:
        return {cell: face for cell, face in self.faces.items() if face is not Mark.EMPTY}

    @property
    def castles(self) -> list[Cell]:
        return [cell for cell, face in self.faces.items() if face is Mark.CASTLE]


def decode(kingdoms: Sequence[Candidates], stock: Stock) -> list[Decoded]:
    weights = {c: math.exp(-c.cost) for kingdom in kingdoms for c in kingdom.fitting}
    chosen = [kingdom.fitting[0] for kingdom in kingdoms if kingdom.fitting]
    if len(chosen) > 1 and len(weights) > len(chosen):
        options = [kingdom.fitting for kingdom in kingdoms if kingdom.fitting]
        chosen = _share_out(options, stock, weights)
    overdraws = len(chosen) > 1 and not _can_share(chosen, stock)
    best = iter(chosen)
    return [
        replace(_weigh(kingdom, next(best), weights), overdraws=overdraws)
        if kingdom.fitting
        else Decoded(kingdom.likeliest, kingdom.odds, fits_deck=False)
        for kingdom in kingdoms
    ]


def _share_out(options: list[list[Candidate]], stock: Stock, weights: _Weights) -> list[Candidate]:
    """The likeliest table. Lowers the weights of readings that leave the others too little."""
    tables: list[tuple[float, list[Candidate], bool]] = []
    least = math.inf
    for cost, table in islice(_cheapest_first(options), _MAX_TABLES):
        if cost > least + RIVAL_COST:
            break
        shared = _can_share(table, stock)
        tables.append((cost, table, shared))
        least = min(least, cost + _OVERDRAWN_COST * (not shared))
    for candidate in {candidate for _, table, _ in tables for candidate in table}:
        company = [
            (math.exp(-cost), shared) for cost, table, shared in tables if candidate in table
        ]
        kept = sum(p * (1 if shared else math.exp(-_OVERDRAWN_COST)) for p, shared in company)
        weights[candidate] *= kept / sum(p for p, _ in company)
    # A reading that was never tried cannot gain on the likeliest by that alone.
    tried = {candidate for _, table, _ in tables for candidate in table}
    for candidates in options:
        fate = max(weights[c] / math.exp(-c.cost) for c in candidates if c in tried)
        weights.update({c: weights[c] * fate for c in candidates if c not in tried})
    return min(tables, key=lambda each: each[0] + _OVERDRAWN_COST * (not each[2]))[1]


def _can_share(table: Sequence[Candidate], stock: Stock) -> bool:
    return share_box(dict(enumerate(each.dominoes for each in table)), stock) is not None


def _cheapest_first(options: list[list[Candidate]]) -> Iterator[tuple[float, list[Candidate]]]:
    """Every choice of one candidate for each kingdom, cheapest first."""

    def entry(picks: tuple[int, ...], first_free: int) -> tuple[float, tuple[int, ...], int]:
        return sum(own[at].cost for own, at in zip(options, picks, strict=True)), picks, first_free

    queue = [entry((0,) * len(options), 0)]
    while queue:
        cost, picks, first_free = heapq.heappop(queue)
        yield cost, [own[at] for own, at in zip(options, picks, strict=True)]
        for index in range(first_free, len(options)):
            if picks[index] + 1 < len(options[index]):
                moved = (*picks[:index], picks[index] + 1, *picks[index + 1 :])
                heapq.heappush(queue, entry(moved, index))


def _weigh(kingdom: Candidates, best: Candidate, weights: _Weights) -> Decoded:
    total = sum(weights[candidate] for candidate in kingdom.fitting)
    shares: dict[Cell, dict[Face, float]] = {cell: defaultdict(float) for cell in kingdom.odds}
    for candidate in kingdom.fitting:
        for cell, face in candidate.faces.items():
            shares[cell][face] += weights[candidate] / total

    def mixed(cell: Cell, own: Odds) -> Odds:
        face = best.faces[cell]
        conjured = face is not Mark.EMPTY and own.get(Mark.EMPTY, 0) > 0.5
        overruled = conjured or own[face] < CLEAR_EVIDENCE
        share = 0.5 if overruled or not kingdom.exhaustive else _OWN_SHARE
        odds = {face: share * chance for face, chance in own.items()}
        return odds | {face: odds[face] + (1 - share) * p for face, p in shares[cell].items()}

    odds = {cell: mixed(cell, own) for cell, own in kingdom.odds.items()}
    return Decoded(best.faces, odds, fits_deck=True)


def allowed_faces(
    decoded: Decoded, cell: Cell, doubtful: Collection[Cell], stock: Stock
) -> tuple[Face, ...]:
    """Every face with which the kingdom may be made of real dominoes, likeliest first.

    Where other squares are doubtful too, it is enough that some neighbour could be its other half.
    """
    filled, odds = decoded.filled, decoded.odds[cell]
    rest_is_known = decoded.fits_deck and set(doubtful) <= {cell}

    def allowed(square: Square) -> bool:
        if rest_is_known:
            return bool(domino_sets(Kingdom.from_cells(filled | {cell: square}), stock))
        return any(
            near in doubtful or (isinstance(other, Square) and stock.design(square, other))
            for near in beside(cell)
            if (other := filled.get(near))
        )

    faces: list[Face] = [*filter(allowed, stock.halves), *([] if rest_is_known else [Mark.EMPTY])]
    return tuple(sorted(faces, key=lambda face: (-odds.get(face, 0), str(face))))
