"""Whether two readings show the same kingdom, however each was turned."""

from collections import Counter
from collections.abc import Iterator, Mapping

from companion.kingdom import Cell
from companion.squares import Face

_SAME = 0.75
"""Leaves room for misread squares. Unrelated kingdoms agree in about a third of theirs."""
_FEW = 9
"""Kingdoms with fewer squares agree by chance, so they must be all but the same."""


def likeness(first: Mapping[Cell, Face], second: Mapping[Cell, Face]) -> float:
    """The share of squares that agree at the best turn and shift; 0 for different kingdoms.

    It goes by the smaller, which may be cut off by the frame, or from earlier in the game.
    """
    agreeing = max(_agreeing(first, turned) for turned in _turns(second))
    smaller, larger = sorted((len(first), len(second)))
    share = agreeing / (smaller if smaller >= _FEW else min(larger, _FEW))
    return share if share >= _SAME else 0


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
