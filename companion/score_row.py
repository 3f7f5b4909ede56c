"""The lines of a score sheet."""

from collections import Counter
from dataclasses import dataclass

from companion.kingdom import Cell

MIDDLE_KINGDOM_POINTS = 10
HARMONY_POINTS = 5

_FOR_THE_WHOLE_KINGDOM = {"harmony"}
"""No square earns these, so none is to show their points."""


@dataclass(frozen=True)
class ScoreRow:
    name: str
    points: int
    awards: tuple[tuple[Cell, ...], ...] = ()
    """For a challenge, the squares that earned it, once for each time that it pays."""

    @property
    def points_by_cell(self) -> Counter[Cell]:
        """Where to show the points on the grid: on the middle square of each award."""
        points: Counter[Cell] = Counter()
        for cells in () if self.name in _FOR_THE_WHOLE_KINGDOM else self.awards:
            points[cells[len(cells) // 2]] += self.points // len(self.awards)
        return points
