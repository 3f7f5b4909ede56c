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
    agreeing = max(_agreeing(first, turned) for turned in _turns(second))
    smaller, larger = sorted((len(first), len(second)))
    needed = smaller - (smaller - _CHANCE) * _MISREAD if smaller > _CHANCE else larger
    return agreeing / smaller if agreeing >= needed else 0


def _turns(faces: Mapping[Cell, Face]) -> Iterator[Mapping[Cell, Face]]:
    for _ in range(4):
        yield (faces := {(column, -row): face for (row, column), face in faces.items()})


def _agreeing(first: Mapping[Cell, Face], second: Mapping[Cell, Face]) -> int:
    shifts = Counter(
        (a[0] - b[0], a[1] - b[1])
        for a, face in first.items()
        for b, other in second.items()
        if face == other
    )
    return max(shifts.values(), default=0)
