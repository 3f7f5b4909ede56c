"""A kingdom: a grid of faces, trimmed to its bounds."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeAlias

from companion.messages import Message, msg
from companion.pieces.squares import Face, Mark, Square

MAX_SIDE = 15

Cell: TypeAlias = tuple[int, int]
"""Row and column, counted from 0."""

Pair: TypeAlias = tuple[Cell, Cell]
"""The two cells of one domino, in reading order."""


@lru_cache(maxsize=1024)
def beside(cell: Cell) -> tuple[Cell, ...]:
    """The four cells that share a side with this one, in reading order."""
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def around(cell: Cell) -> tuple[Cell, ...]:
    """The eight cells that share a side or a corner with this one."""
    row, column = cell
    return (*beside(cell), *((row + down, column + right) for down in (-1, 1) for right in (-1, 1)))


def steps(first: Cell, second: Cell) -> int:
    """How many steps lead from one cell to another, if they may be diagonal."""
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def turned(cell: Cell, quarters: int) -> Cell:
    """A cell after so many quarter turns, clockwise about (0, 0)."""
    row, column = cell
    for _ in range(quarters):
        row, column = column, -row
    return row, column


def bounds(cells: Iterable[Cell]) -> tuple[range, range]:
    """The rows and the columns of the smallest rectangle that holds the cells."""
    rows, columns = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def span(cells: Iterable[Cell]) -> int:
    """How many rows or columns the cells reach across, whichever is more."""
    return max(map(len, bounds(cells)))


def clusters(cells: Collection[Cell], *, corners: bool = False) -> Iterator[frozenset[Cell]]:
    """Split cells into groups joined by sides, or by corners too, in reading order."""
    neighbours = around if corners else beside
    unseen = set(cells)
    for start in sorted(cells):
        if start not in unseen:
            continue
        unseen.remove(start)
        cluster = [start]
        for cell in cluster:
            joined = unseen.intersection(neighbours(cell))
            unseen -= joined
            cluster.extend(joined)
        yield frozenset(cluster)


@dataclass(frozen=True)
class Kingdom:
    """Any grid of faces, legal or not. Empty outer rows and columns are dropped."""

    rows: tuple[tuple[Face, ...], ...]
    dominoes: frozenset[Pair] = field(default=frozenset(), compare=False)
    """Those whose seams are known. They do not tell two kingdoms apart."""

    def __post_init__(self) -> None:
        if len({len(row) for row in self.rows}) > 1:
            raise ValueError("the rows of a kingdom are equally long")
        if not (rows := _trimmed(self.rows)):
            raise ValueError("a kingdom has at least one square")
        columns = _trimmed(tuple(zip(*rows, strict=True)))
        object.__setattr__(self, "rows", tuple(zip(*columns, strict=True)))
        if self.dominoes and not _are_dominoes(self.dominoes, self.squares):
            raise ValueError("a domino is two squares side by side, and shares neither")

    @classmethod
    def from_cells(
        cls, faces: Mapping[Cell, Face], dominoes: Iterable[Iterable[Cell]] = ()
    ) -> "Kingdom":
        """Build a kingdom from faces and dominoes at any coordinates, negative ones included."""
        rows, columns = bounds(faces)
        grid = tuple(tuple(faces.get((r, c), Mark.EMPTY) for c in columns) for r in rows)
        if not (pairs := list(map(sorted, dominoes))):
            return cls(grid)
        top, left = (each.start for each in bounds(c for c in faces if faces[c] is not Mark.EMPTY))
        own = (((r1 - top, c1 - left), (r2 - top, c2 - left)) for (r1, c1), (r2, c2) in pairs)
        return cls(grid, frozenset(own))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def filled(self) -> Mapping[Cell, Face]:
        """Every cell that is not empty, in reading order."""
        return {
            (row, column): face
            for row, faces in enumerate(self.rows)
            for column, face in enumerate(faces)
            if face is not Mark.EMPTY
        }

    @cached_property
    def squares(self) -> Mapping[Cell, Square]:
        """The domino halves, in reading order."""
        return {cell: face for cell, face in self.filled.items() if isinstance(face, Square)}

    @cached_property
    def with_tokens(self) -> Mapping[Cell, Square]:
        """The squares that have something on them."""
        return {cell: each for cell, each in self.squares.items() if each.tokens}

    @cached_property
    def castles(self) -> tuple[Cell, ...]:
        return tuple(cell for cell, face in self.filled.items() if face is Mark.CASTLE)

    @cached_property
    def partners(self) -> Mapping[Cell, Cell]:
        """For each square of a known domino, the cell of its other half."""
        return dict(self.dominoes) | {second: first for first, second in self.dominoes}

    def __repr__(self) -> str:
        rows = " / ".join(" ".join(map(str, row)) for row in self.rows)
        return f"parse_kingdom({rows!r})"

    def __getitem__(self, cell: Cell) -> Face:
        return self.filled.get(cell, Mark.EMPTY)

    def __str__(self) -> str:
        return "\n".join(" ".join(f"{face!s:2}" for face in row).rstrip() for row in self.rows)


def _trimmed(lines: tuple[tuple[Face, ...], ...]) -> tuple[tuple[Face, ...], ...]:
    """Rows or columns, without the empty ones at either end."""
    for end in (0, -1):
        while lines and all(face is Mark.EMPTY for face in lines[end]):
            lines = lines[:-1] if end else lines[1:]
    return lines


def _are_dominoes(pairs: Collection[Pair], squares: Mapping[Cell, Square]) -> bool:
    cells = {cell for pair in pairs for cell in pair}
    are_adjacent = all(second in beside(first)[2:] for first, second in pairs)
    return are_adjacent and len(cells) == 2 * len(pairs) and cells <= squares.keys()


def corners_of(kingdom: Kingdom) -> list[Cell]:
    """The corners of the smallest rectangle around a kingdom. A single row has only two."""
    return sorted({(r, c) for r in (0, kingdom.height - 1) for c in (0, kingdom.width - 1)})


def castle_is_central(kingdom: Kingdom) -> bool:
    """Whether the kingdom reaches equally far on opposite sides of its castle."""
    middle = (kingdom.height - 1) / 2, (kingdom.width - 1) / 2
    return kingdom.castles == (middle,)


def is_complete(kingdom: Kingdom, side: int) -> bool:
    return kingdom.height == kingdom.width == side and len(kingdom.filled) == side**2


def place(cell: Cell) -> Message:
    """A cell in words. People count rows and columns from 1."""
    return msg("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def pair_place(first: Cell, second: Cell) -> Message:
    """The two cells of a domino in words."""
    (top, left), (bottom, right) = sorted((row + 1, column + 1) for row, column in (first, second))
    if top == bottom:
        return msg("row {row}, columns {left}-{right}", row=top, left=left, right=right)
    return msg("column {column}, rows {top}-{bottom}", column=left, top=top, bottom=bottom)
