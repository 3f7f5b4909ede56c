"""How much room a kingdom leaves, and the hasty placement that keeps it tidy."""

from functools import cache, lru_cache
from heapq import nlargest
from typing import NamedTuple

from companion.coach.bits import BitGrid, BitKingdom, Cells, Spot, each_cell
from companion.pieces.deck import Halves
from companion.rules.rules import Rules

_SNUG, _JOINED, _BLOCKING, _OFF_CENTRE = 0.6, 1.5, 1.5, 4
"""Rough points for a half: for each closed side, for each territory of its own terrain, for taking
room from another, and for pushing the castle out of the centre."""


class Space(NamedTuple):
    usable: Cells
    """The empty cells that a domino can cover."""
    pockets: tuple[tuple[Cells, int], ...]
    """Each group of them, with how many dominoes it holds."""
    capacity: int
    holes: int
    """How many empty cells no domino can cover."""
    dead_ends: int
    """How many usable cells have only one usable neighbour."""
    edge: int
    """How many usable cells are beside the kingdom."""
    spots: int
    """In how many places a domino could lie, if it matched."""
    gates: Cells
    """The usable cells beside the castle."""


def space_of(kingdom: BitKingdom, rules: Rules) -> Space:
    """The room that is left. For Middle Kingdom, only that which keeps the castle central."""
    grid, filled, free, _, _, _ = kingdom
    return _space(grid, filled, free & grid.middle if kingdom.aims_for_middle(rules) else free)


@lru_cache(maxsize=20_000)
def _space(grid: BitGrid, filled: Cells, free: Cells) -> Space:
    usable = free & grid.beside(free)
    pockets = tuple((cells, _capacity(grid, cells)) for cells in grid.clusters(usable))
    edge = usable & grid.beside(filled)
    return Space(
        usable,
        pockets,
        capacity=sum(capacity for _, capacity in pockets),
        holes=(free ^ usable).bit_count(),
        dead_ends=sum((grid.beside(cell) & usable).bit_count() == 1 for cell in each_cell(edge)),
        edge=edge.bit_count(),
        spots=grid.inner_sides(usable),
        gates=usable & grid.beside(grid.castle),
    )


def _capacity(grid: BitGrid, cells: Cells) -> int:
    """At most how many dominoes fit: each needs a dark cell and a light one."""
    dark = (cells & grid.dark).bit_count()
    return min(dark, cells.bit_count() - dark)


def likeliest_spots(kingdom: BitKingdom, domino: Halves, rules: Rules, count: int) -> list[Spot]:
    """The few places that look best at a glance, for a search that cannot value them all."""
    if len(spots := kingdom.spots(domino)) <= count:
        return spots
    grid, aims_for_middle = kingdom.grid, kingdom.aims_for_middle(rules)
    room = kingdom.free & grid.middle if aims_for_middle else kingdom.free

    @cache
    def appeal(cell: Cells, side: int) -> float:
        half = domino[side]
        points = (grid.beside(cell) & ~room).bit_count() * _SNUG if cell & room else -_OFF_CENTRE
        for terrain, _, size, crowns, border in kingdom.patches:
            if border & cell and terrain is half.terrain:
                points += crowns + size * half.free_crowns + _JOINED
            elif border & cell:
                points -= (crowns + size / 4) * _BLOCKING / (border & room | cell).bit_count()
        return points

    def with_throw(spot: Spot) -> float:
        thrown = kingdom.placed(domino, spot).base - kingdom.placed(domino, spot[:2]).base
        return appeal(spot[0], 0) + appeal(spot[1], 1) + thrown

    if domino[0].throw or domino[1].throw:
        return nlargest(count, spots, key=with_throw)
    return nlargest(count, spots, key=lambda spot: appeal(spot[0], 0) + appeal(spot[1], 1))


def hastily_placed(kingdom: BitKingdom, domino: Halves, rules: Rules) -> BitKingdom:
    def appeal(after: BitKingdom) -> tuple[bool, int, int, int]:
        space = space_of(after, rules)
        return after.aims_for_middle(rules), -space.holes, after.base, space.spots

    return max(kingdom.outcomes(domino), key=appeal)
