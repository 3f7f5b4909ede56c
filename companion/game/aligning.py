"""Finds whether two looks show the same kingdom, and how one is turned against the other."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import TypeVar

from companion.pieces.colours import Colour
from companion.pieces.kingdom import Cell, turned
from companion.pieces.squares import Face, as_printed

Value = TypeVar("Value")

_CHANCE = 6
"""This many squares often agree somewhere in two unrelated kingdoms."""
_SHARE, _SHARE_WITH_ONE_COLOUR = 2 / 3, 0.4
"""How many of the other squares must agree too."""
_BEYOND_CHANCE = 13
"""With so many squares alike, it is a castle's colour that was misread."""


@dataclass(frozen=True)
class Alignment:
    """Quarter turns and then a shift, which take the cells of one look to those of another."""

    turns: int
    down: int
    right: int

    def cell(self, cell: Cell) -> Cell:
        row, column = turned(cell, self.turns)
        return row + self.down, column + self.right

    def moved(self, values: Mapping[Cell, Value]) -> dict[Cell, Value]:
        return {self.cell(cell): value for cell, value in values.items()}

    @property
    def back(self) -> "Alignment":
        turns = -self.turns % 4
        return Alignment(turns, *turned((-self.down, -self.right), turns))


def align(source: Mapping[Cell, Face], target: Mapping[Cell, Face]) -> tuple[Alignment, int]:
    """Find the alignment under which the most faces agree, and how many those are."""
    cells, votes = defaultdict(list), Counter({(0, 0, 0): 0})
    for cell, face in target.items():
        cells[as_printed(face)].append(cell)
    for turns, (cell, face) in product(range(4), source.items()):
        row, column = turned(cell, turns)
        votes.update((turns, r - row, c - column) for r, c in cells[as_printed(face)])
    best, agreeing = votes.most_common(1)[0]
    return Alignment(*best), agreeing


def likeness(
    first: Mapping[Cell, Face],
    second: Mapping[Cell, Face],
    colours: tuple[Colour | None, Colour | None] = (None, None),
) -> float:
    """The share of faces that agree at the best alignment, or 0 for different kingdoms.

    It goes by the smaller, which may be cut off by the frame, or from earlier in the game.
    """
    agreeing, (smaller, larger) = align(first, second)[1], sorted((len(first), len(second)))
    one_colour = colours[0] is not None and colours[0] is colours[1]
    if not agreeing or (all(colours) and not one_colour and agreeing < _BEYOND_CHANCE):
        return 0
    if smaller <= _CHANCE:
        needed: float = smaller if one_colour else larger
    else:
        needed = _CHANCE + (smaller - _CHANCE) * (_SHARE_WITH_ONE_COLOUR if one_colour else _SHARE)
    return agreeing / smaller if agreeing >= needed else 0
