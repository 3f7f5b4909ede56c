"""A kingdom as read from a photo, with all its doubts."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from companion.kingdom import Cell, Kingdom
from companion.squares import Colour, Face
from vision.classify import Odds
from vision.geometry import UNIT_CORNERS, Floats, Homography, project

SURE_ENOUGH = 0.95


class Concern(Enum):
    """A doubt about the kingdom as a whole."""

    NO_CASTLE = "No castle was found."
    NOT_IN_BOX = "These squares do not pair up into the dominoes of the box."
    CUT_OFF = "The kingdom may go on beyond the edge of the photo."
    CROWDED = "The kingdom touches another, so where it ends is a guess."
    EDGE = "A square may be missing at the kingdom's edge."


@dataclass(frozen=True, eq=False)
class Reading:
    kingdom: Kingdom
    odds: Mapping[Cell, Odds]
    """The probability of each face, for the cells that were looked at."""
    homography: Homography
    """From (column, row), whole at a cell's centre, to pixels of the upright, full-size photo."""
    colour: Colour | None = None
    concerns: tuple[Concern, ...] = ()
    confirmed: frozenset[Cell] = frozenset()
    """Cells that a person has vouched for."""

    def confidence(self, cell: Cell) -> float:
        if cell in self.confirmed or cell not in self.odds:
            return 1
        return self.odds[cell][self.kingdom[cell]]

    def alternatives(self, cell: Cell) -> list[Face]:
        """Up to three other faces that a cell may show, likeliest first."""
        odds = self.odds.get(cell, {})
        others = sorted(odds.keys() - {self.kingdom[cell]}, key=lambda f: (-odds[f], str(f)))
        return [face for face in others[:3] if odds[face] >= odds[others[0]] / 20]

    @property
    def doubtful(self) -> list[Cell]:
        return [cell for cell in sorted(self.odds) if self.confidence(cell) < SURE_ENOUGH]

    @property
    def sure(self) -> bool:
        return not self.concerns and not self.doubtful

    @property
    def corners(self) -> Floats:
        """In the photo, clockwise from the first row's first square."""
        extent = self.kingdom.width, self.kingdom.height
        return project(self.homography, (UNIT_CORNERS + 0.5) * extent - 0.5)
