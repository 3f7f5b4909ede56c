"""A kingdom as read from a photo, with all its doubts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from companion.colours import Colour
from companion.kingdom import Cell, Kingdom
from companion.squares import Face
from vision.concerns import Concern
from vision.geometry import UNIT_CORNERS, Floats, Homography, project
from vision.obstacles import Obstacle
from vision.squares.classify import Odds

ACCEPTED_RISK = 0.05
"""The chance of an error that may remain in all of a kingdom's squares that are not asked about."""

_NEGLIGIBLE_RISK = 0.01
"""The classifier is trained never to be quite certain, and that much does not add up."""


@dataclass(frozen=True)
class Stray:
    """A domino, or a few that touch, that may or may not belong to a kingdom."""

    faces: Mapping[Cell, Face]
    """At the kingdom's cells that it would fill. Those can lie beyond its rows and columns."""
    counted: bool
    """Whether the kingdom was read with it."""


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
    obstacles: Mapping[Cell, Obstacle] = field(default_factory=dict)
    """Squares that are doubtful however likely their face is, and why."""
    strays: tuple[Stray, ...] = ()
    allowed: Mapping[Cell, tuple[Face, ...]] = field(default_factory=dict)
    """For each hidden square, every face that the deck allows there, likeliest first."""

    def confidence(self, cell: Cell) -> float:
        if cell in self.confirmed or cell not in self.odds:
            return 1
        return self.odds[cell][self.kingdom[cell]]

    def alternatives(self, cell: Cell) -> list[Face]:
        """Other faces that a cell may show, likeliest first: up to three, unless it is hidden."""
        if cell in self.allowed:
            return [face for face in self.allowed[cell] if face != self.kingdom[cell]]
        odds = self.odds.get(cell, {})
        others = sorted(odds.keys() - {self.kingdom[cell]}, key=lambda f: (-odds[f], str(f)))
        share = 0 if cell in self.obstacles else 0.05
        return [face for face in others[:3] if odds[face] >= odds[others[0]] * share]

    @property
    def unfamiliar(self) -> bool:
        """Whether the art is unknown, so that the whole kingdom is a guess."""
        return Concern.UNFAMILIAR in self.concerns

    @property
    def other_concerns(self) -> list[Concern]:
        """All but the one for strays, for a caller that asks about those one by one."""
        return [concern for concern in self.concerns if concern is not Concern.STRAY]

    @cached_property
    def doubtful(self) -> list[Cell]:
        """The squares to ask about. Unfamiliar art has none: it is one doubt, not twenty-five."""
        if self.unfamiliar:
            return []
        hindered = self.obstacles.keys() - self.confirmed
        risks = sorted((1 - self.confidence(cell), cell) for cell in self.odds.keys() - hindered)
        risks = [(risk, cell) for risk, cell in risks if risk > _NEGLIGIBLE_RISK]
        sums = accumulate(risk for risk, _ in risks)
        risky = (cell for (_, cell), risk in zip(risks, sums, strict=True) if risk > ACCEPTED_RISK)
        return sorted({*hindered, *risky})

    @property
    def sure(self) -> bool:
        return not self.concerns and not self.doubtful

    @property
    def corners(self) -> Floats:
        """The kingdom's corners in the photo, clockwise from the first row's first square."""
        extent = self.kingdom.width, self.kingdom.height
        return project(self.homography, (UNIT_CORNERS + 0.5) * extent - 0.5)
