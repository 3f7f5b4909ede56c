"""Whether two readings show the same kingdom, however each was turned."""

from collections import Counter
from collections.abc import Iterator, Mapping

from companion.kingdom import Cell
from companion.squares import Face

_CHANCE = 6
"""This many squares often agree somewhere in two unrelated kingdoms."""
_MISREAD = 1 / 3
"""The share of the rest that may differ."""


def likeness(first: Mapping[Cell, Face], second: Mapping[Cell, Face]) -> float:
    """The share of squares that agree at the best turn and shift; 0 for different kingdoms.

    It goes by the smaller, which may be cut off by the frame, or from earlier in the game.
    """
    agreeing = len(agreeing_cells(first, second))
    smaller, larger = sorted((len(first), len(second)))
    needed = smaller - (smaller - _CHANCE) * _MISREAD if smaller > _CHANCE else larger
    return agreeing / smaller if agreeing >= needed else 0


def agreeing_cells(first: Mapping[Cell, Face], second: Mapping[Cell, Face]) -> dict[Cell, Cell]:
    """Each cell of the first that agrees at the best turn and shift, and its match."""
    pairs = [(a, b) for a, face in first.items() for b, other in second.items() if face == other]
    placings = {pair: list(_placings(*pair)) for pair in pairs}
    votes = Counter(placing for each in placings.values() for placing in each)
    best = max(votes, key=votes.__getitem__, default=None)
    return dict(pair for pair in pairs if best in placings[pair])


def _placings(cell: Cell, other: Cell) -> Iterator[tuple[int, int, int]]:
    """The quarter turns and the shift that take one cell to another, for each turn."""
    row, column = other
    for turns in range(4):
        yield turns, cell[0] - row, cell[1] - column
        row, column = column, -row
