"""A kingdom as read from a photo, with all its doubts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from companion.game.doubts import Concern, Obstacle
from companion.game.looks import Look, dominoes_of
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Cell, Kingdom, Pair
from companion.pieces.squares import Face
from vision.geometry import UNIT_CORNERS, Floats, Homography, project
from vision.squares.classify import Odds

ACCEPTED_RISK = 0.05
"""The chance of an error that may remain in all of a kingdom's squares that are not asked about."""

_MOST_CONFIDENCE = 0.999
"""One square in a thousand is wrong for reasons that the networks' odds do not show."""
_NEGLIGIBLE_RISK = 0.01
"""The classifier is trained never to be quite certain, and that much does not add up."""


@dataclass(frozen=True)
class Stray:
    """A domino, or a few that touch, that may or may not belong to a kingdom."""

    faces: Mapping[Cell, Face]
    """At the kingdom's cells that it would fill. Those can lie beyond its rows and columns."""
    counted: bool
    """Whether the kingdom was read with it."""
    is_misfit: bool = False
    """Whether it lies just as a placed domino does, so that only the rules speak against it."""


@dataclass(frozen=True, eq=False)
class Reading:
    """One kingdom in a photo, with how certain each of its squares is."""

    kingdom: Kingdom
    odds: Mapping[Cell, Odds]
    """The probability of each face, for the cells that were looked at."""
    homography: Homography
    """From (column, row), whole at a cell's centre, to pixels of the upright, full-size photo."""
    colour: Colour | None = None
    concerns: tuple[Concern, ...] = ()
    obstacles: Mapping[Cell, Obstacle] = field(default_factory=dict)
    """Squares that are doubtful however likely their face is, and why."""
    strays: tuple[Stray, ...] = ()
    allowed: Mapping[Cell, tuple[Face, ...]] = field(default_factory=dict)
    """For each hidden square, every face that the deck allows there, likeliest first."""
    numbers: Mapping[Pair, tuple[str, ...]] = field(default_factory=dict)
    """For each of the kingdom's known dominoes, the numbers that it may have."""

    def confidence(self, cell: Cell) -> float:
        """How likely a square is right."""
        return min(self._chance(cell), _MOST_CONFIDENCE)

    def _chance(self, cell: Cell) -> float:
        return self.odds[cell][self.kingdom[cell]] if cell in self.odds else 1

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

    @cached_property
    def doubtful(self) -> list[Cell]:
        """The squares to ask about. Unfamiliar art has none: it is one doubt, not twenty-five."""
        if self.unfamiliar:
            return []
        hindered = self.obstacles.keys()
        risks = sorted((1 - self._chance(cell), cell) for cell in self.odds.keys() - hindered)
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

    def look(self, *, in_play: bool = False) -> Look:
        """What a game keeps of this reading."""
        return Look(
            self.kingdom.filled,
            self.colour,
            {cell: tuple(self.alternatives(cell)) for cell in self.doubtful},
            self.obstacles,
            tuple(stray.faces for stray in self.strays),
            self.concerns,
            in_play,
            dominoes=dominoes_of(self.kingdom),
        )
