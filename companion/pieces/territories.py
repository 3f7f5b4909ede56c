"""Territories: the groups of squares that score."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.messages import Message
from companion.pieces.kingdom import Cell, Kingdom, beside
from companion.pieces.terrains import Terrain


@dataclass(frozen=True)
class Guest:
    """A figure that counts as a crown of a territory, and stands on none of its squares."""

    phrase: Message
    """It follows a sum: "with the queen"."""
    initial: Message


@dataclass(frozen=True)
class Territory:
    """Squares of one terrain, joined side to side."""

    terrain: Terrain
    cells: frozenset[Cell]
    crowns: int
    guest: Guest | None = None
    """It is one of its crowns."""

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def points(self) -> int:
        return len(self.cells) * self.crowns

    @property
    def sum(self) -> str:
        """Squares times crowns, such as "4×5 = 20"."""
        return f"{self.size}×{self.crowns} = {self.points}"


def find_territories(kingdom: Kingdom) -> tuple[Territory, ...]:
    """A kingdom's territories, crownless ones too, from the most points to the fewest."""
    unseen, territories = dict(kingdom.squares), []
    while unseen:
        start, first = unseen.popitem()
        cells, terrain, crowns = [start], first.terrain, first.free_crowns
        for cell in cells:
            for neighbour in beside(cell):
                if neighbour in unseen and unseen[neighbour].terrain is terrain:
                    cells.append(neighbour)
                    crowns += unseen.pop(neighbour).free_crowns
        territories.append(Territory(terrain, frozenset(cells), crowns))
    return ranked(territories)


def ranked(territories: Iterable[Territory]) -> tuple[Territory, ...]:
    return tuple(sorted(territories, key=lambda t: (-t.points, -len(t.cells), min(t.cells))))
