"""Squares that touch, as the networks saw them, before the rules have a say."""

from dataclasses import dataclass, replace

import numpy as np

from companion.kingdom import Cell
from vision.geometry import Homography, frame_at, inverse, project, similarity
from vision.obstacles import Obstacle
from vision.squares.classify import Guess


@dataclass(frozen=True)
class Block:
    guesses: dict[Cell, Guess]
    """For the squares, and the cells around them."""
    unseen: frozenset[Cell]
    """Cells around it that lie beyond the photo."""
    homography: Homography
    clear: frozenset[Cell]
    """The squares that both networks are sure of."""
    washed_out: frozenset[Cell] = frozenset()
    """Cells that are pure white, although the table is not."""
    crowded: bool = False
    """Whether it was parted from another kingdom along a line that is only a guess."""

    @property
    def filled(self) -> set[Cell]:
        return {cell for cell, guess in self.guesses.items() if guess.filled > 0.5}

    @property
    def unfamiliar(self) -> bool:
        """Plain wheat looks much the same in any printing, so a third of the squares is enough."""
        chances = [self.guesses[cell].obstacles[Obstacle.UNFAMILIAR] for cell in self.filled]
        return sum(chances) > len(chances) / 3

    def upright(self) -> "Block":
        """Turned by quarters until its rows run across the photo, as the user sees them."""
        frame = frame_at(self.homography, (0, 0))
        quarters = [similarity(turn=turns * np.pi / 2).round() for turns in range(4)]
        turn = max(quarters, key=lambda quarter: float(np.trace(frame @ quarter[:2, :2])))
        cos, sin = int(turn[0, 0]), int(turn[1, 0])

        def turned(cell: Cell) -> Cell:
            return cos * cell[0] - sin * cell[1], sin * cell[0] + cos * cell[1]

        return replace(
            self,
            guesses={turned(cell): guess for cell, guess in self.guesses.items()},
            unseen=frozenset(map(turned, self.unseen)),
            homography=self.homography @ turn,
            clear=frozenset(map(turned, self.clear)),
            washed_out=frozenset(map(turned, self.washed_out)),
        )

    def share_within(self, other: "Block") -> float:
        """How much of it lies on the squares of another."""
        points = np.array([(column, row) for row, column in self.filled or self.guesses])
        theirs, landed = other.filled, project(inverse(other.homography) @ self.homography, points)
        return sum((row, column) in theirs for column, row in landed.round().tolist()) / len(points)
