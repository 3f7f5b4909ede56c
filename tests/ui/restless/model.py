"""What the players have said, and who wins by it. Nothing here comes from the product."""

from dataclasses import dataclass, field, replace
from itertools import product

CASTLE = "C"


def cells_of(rows):
    faces = (((r, c), face) for r, row in enumerate(rows) for c, face in enumerate(row.split()))
    return {cell: face for cell, face in faces if face != "."}


def turned(grid, turns=1):
    """A grid of faces by cell, turned clockwise and counted from its own corner."""
    for _ in range(turns):
        grid = {(column, -row): face for (row, column), face in grid.items()}
    top, left = (min((cell[axis] for cell in grid), default=0) for axis in (0, 1))
    return {(row - top, column - left): face for (row, column), face in grid.items()}


def is_same(grid, other):
    return any(turned(grid, turns) == turned(other, 0) for turns in range(4))


def territories(grid):
    left = {cell for cell, face in grid.items() if face != CASTLE}
    while left:
        found = [left.pop()]
        for row, column in found:
            sides = {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)}
            alike = {cell for cell in sides & left if grid[cell][0] == grid[row, column][0]}
            found += alike
            left -= alike
        yield len(found), sum(int(grid[cell][1]) for cell in found)


def merit(grid, bonuses, size, edition):
    """The points, and then the tiebreaks."""
    grid, pieces = turned(grid, 0), list(territories(grid))
    height, width = (1 + max(cell[axis] for cell in grid) for axis in (0, 1))
    castles = [cell for cell, face in grid.items() if face == CASTLE]
    points = sum(squares * crowns for squares, crowns in pieces)
    if "harmony" in bonuses and height == width == size and len(grid) == size * size:
        points += 5
    if "middle-kingdom" in bonuses and castles == [((height - 1) / 2, (width - 1) / 2)]:
        points += 10
    largest = max((squares for squares, _ in pieces), default=0)
    return points, largest, sum(crowns for _, crowns in pieces) if edition == 1 else 0


@dataclass(frozen=True)
class Land:
    """One kingdom of the open game."""

    grid: dict
    """What counts of it."""
    source: object = None
    """The kingdom on the real table, unless it was painted from nothing."""
    in_doubt: bool = False
    """Whether it is only known from blurred photos, and nobody has said what is there."""
    painted: bool = False
    name: str | None = None
    """Only if somebody has given it."""

    @property
    def grids(self):
        """All that it may really be."""
        return [self.grid, self.source.grid] if self.in_doubt and not self.painted else [self.grid]


@dataclass(frozen=True)
class OpenGame:
    lands: dict = field(default_factory=dict)
    """By the number on their controls."""
    bonuses: frozenset = frozenset()
    size: int | None = None
    edition: int | None = None

    @property
    def has_no_tokens(self):
        return all(len(face) < 3 for land in self.lands.values() for face in land.grid.values())

    def changing(self, number, **changes):
        return replace(self, lands={**self.lands, number: replace(self.lands[number], **changes)})

    def naming(self, number, name):
        lands = {
            n: replace(land, name=None) if land.name == name else land
            for n, land in self.lands.items()
        }
        return replace(self, lands=lands).changing(number, name=name)

    def may_win(self, winners):
        """Tell whether these kingdoms win, whatever the players have not said yet."""
        editions, worlds = (
            [self.edition] if self.edition else [1, 2],
            product(*(land.grids for land in self.lands.values())),
        )
        cases = list(product(worlds, editions))
        return any(
            all(self._winners(grids, size, edition) == winners for grids, edition in cases)
            for size in self._sizes
        )

    @property
    def _sizes(self):
        """A real table has its size. Kingdoms that were mixed or repainted may have either."""
        tables = {
            land.source and not land.painted and land.source.table for land in self.lands.values()
        }
        if self.size:
            return [self.size]
        return [tables.pop().size] if len(tables) == 1 and all(tables) else [5, 7]

    def _winners(self, grids, size, edition):
        merits = [merit(grid, self.bonuses, size, edition) for grid in grids]
        return {n for n, own in zip(self.lands, merits, strict=True) if own == max(merits)}
