"""Territories: the groups of squares that score."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from companion.kingdom import Cell, Kingdom, clusters
from companion.squares import Terrain


@dataclass(frozen=True)
class Territory:
    """Squares of one terrain, joined side to side."""

    terrain: Terrain
    cells: frozenset[Cell]
    crowns: int
    queen: bool = False
    """Whether the queen is one of its crowns."""

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def points(self) -> int:
        return self.size * self.crowns


def find_territories(kingdom: Kingdom) -> tuple[Territory, ...]:
    """A kingdom's territories, crownless ones too, from the most points to the fewest."""
    by_terrain: dict[Terrain, list[Cell]] = defaultdict(list)
    for cell, square in kingdom.squares.items():
        by_terrain[square.terrain].append(cell)
    territories = (
        Territory(terrain, cells, sum(kingdom.squares[cell].free_crowns for cell in cells))
        for terrain, squares in by_terrain.items()
        for cells in clusters(squares)
    )
    return ranked(territories)


def ranked(territories: Iterable[Territory]) -> tuple[Territory, ...]:
    return tuple(sorted(territories, key=lambda t: (-t.points, -t.size, min(t.cells))))
