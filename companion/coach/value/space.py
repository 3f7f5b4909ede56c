"""The empty part of a kingdom: how many dominoes it can hold, and how awkward it is."""

from functools import lru_cache
from typing import NamedTuple

from companion.coach.bits import BitGrid, BitKingdom, Cells, each_cell
from companion.rules import Rules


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
    grid, filled, free, _, _ = kingdom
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
