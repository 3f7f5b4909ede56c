"""Territories: the groups of squares that score."""

from collections import defaultdict
from dataclasses import dataclass

from companion.kingdom import Cell, Kingdom, clusters
from companion.squares import Terrain


@dataclass(frozen=True)
class Territory:
    """Squares of one terrain, joined side to side."""

    terrain: Terrain
    cells: frozenset[Cell]
    crowns: int

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def points(self) -> int:
        return self.size * self.crowns


def find_territories(kingdom: Kingdom) -> tuple[Territory, ...]:
    """All of them, crownless ones too, from the most points to the fewest."""
    by_terrain: dict[Terrain, list[Cell]] = defaultdict(list)
    for cell, square in kingdom.squares.items():
        by_terrain[square.terrain].append(cell)
    territories = (
        Territory(terrain, cells, sum(kingdom.squares[cell].free_crowns for cell in cells))
        for terrain, squares in by_terrain.items()
        for cells in clusters(squares)
    )
    return tuple(sorted(territories, key=lambda t: (-t.points, -t.size, min(t.cells))))
