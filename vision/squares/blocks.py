"""Squares that touch, as the networks saw them, before the rules have a say."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress

import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.kingdom import Cell, around, bounds
from companion.rules.rules import SIZES
from vision.geometry import Floats, Homography, frame_at, inverse, project, side_of, similarity
from vision.squares.classify import NOTHING, Guess

MAYBE_FILLED = 0.3


@dataclass(frozen=True, eq=False)
class Block:
    guesses: dict[Cell, Guess]
    """For the squares, and the cells around them."""
    homography: Homography
    centres: dict[Cell, Floats] = field(default_factory=dict)
    """Where its squares really lie in the photo, which is never quite on the grid."""
    clear: frozenset[Cell] = frozenset()
    """The squares that both networks are sure of."""
    unseen: dict[Cell, float | None] = field(default_factory=dict)
    """Cells around it that lie beyond the photo. If a strip shows, how likely it is a square's."""
    unlike_table: frozenset[Cell] = frozenset()
    washed_out: frozenset[Cell] = frozenset()
    """Cells that are pure white, although the table is not."""
    crowded: bool = False
    """Whether it was parted from other squares along a line that is only a guess."""

    @cached_property
    def filled(self) -> set[Cell]:
        return {cell for cell, guess in self.guesses.items() if guess.filled > 0.5}

    @cached_property
    def castles(self) -> set[Cell]:
        return {cell for cell in self.filled if self.guesses[cell].is_castle}

    @property
    def convincing(self) -> bool:
        """Whether it is more than a pattern in the cloth."""
        guesses = (self.guesses[cell] for cell in self.filled)
        return bool(self.clear) or sum(each.is_clear or each.filled > 0.98 for each in guesses) > 1

    @property
    def looks_finished(self) -> bool:
        """Whether it spans a kingdom's size both ways, with few gaps."""
        height, width = map(len, bounds(self.filled))
        return height == width in SIZES and len(self.filled) > 0.8 * height * width

    @property
    def unfamiliar(self) -> bool:
        """Plain wheat looks much the same in any printing, so a third of the squares is enough."""
        chances = [self.guesses[cell].obstacles[Obstacle.UNFAMILIAR] for cell in self.filled]
        return sum(chances) > len(chances) / 3

    @property
    def foreshortening(self) -> float:
        """The depth of its flattest square against that square's width: 1 from straight above."""
        frames = frame_at(self.homography, np.array(list(self.filled))[:, ::-1])
        widths, depths = np.linalg.svd(frames, compute_uv=False).T
        return float((depths / widths).min())

    def centre(self, cell: Cell) -> Floats:
        return self.centres[cell] if cell in self.centres else project(self.homography, cell[::-1])

    def side_at(self, cell: Cell) -> float:
        """How wide a square is there, in pixels."""
        return float(side_of(frame_at(self.homography, cell[::-1])))

    def placing(self, cell: Cell) -> Homography:
        """The map from the unit square about the origin to a square, where it really lies."""
        shift = self.centre(cell) - project(self.homography, cell[::-1])
        return similarity(*shift) @ self.homography @ similarity(*cell[::-1])

    def without(self, cells: Collection[Cell]) -> "Block":
        """The rest of it, when these squares turn out to belong elsewhere."""
        rest = {cell for cell, guess in self.guesses.items() if guess.filled > MAYBE_FILLED}
        near = with_rim(rest - set(cells))
        return replace(
            self,
            guesses={c: NOTHING if c in cells else g for c, g in self.guesses.items() if c in near},
            clear=self.clear - set(cells),
            unlike_table=self.unlike_table - set(cells),
        )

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
            homography=self.homography @ turn,
            centres={turned(cell): centre for cell, centre in self.centres.items()},
            clear=frozenset(map(turned, self.clear)),
            unseen={turned(cell): filled for cell, filled in self.unseen.items()},
            unlike_table=frozenset(map(turned, self.unlike_table)),
            washed_out=frozenset(map(turned, self.washed_out)),
        )

    def on_grid(self, points: Floats) -> Floats:
        """Points of the photo, as rows and columns of its grid."""
        return project(inverse(self.homography), points)[..., ::-1]

    def lying_on(self, other: "Block") -> set[Cell]:
        """Those of its squares that lie on the squares of another."""
        cells = list(self.filled)
        places = other.on_grid(np.array([self.centre(cell) for cell in cells]))
        theirs = other.on_grid(np.array([other.centre(cell) for cell in other.filled]))
        return set(
            compress(cells, (np.abs(places[:, None] - theirs).max(axis=2) < 0.55).any(axis=1))
        )


def with_rim(cells: Iterable[Cell]) -> set[Cell]:
    return {near for cell in cells for near in (cell, *around(cell))}


def distinct(blocks: Iterable[Block]) -> list[Block]:
    """The blocks without repeats: of two on the same squares, the clearer one keeps them."""
    kept: list[Block] = []
    for block in sorted(blocks, key=lambda each: (-len(each.clear), -len(each.filled))):
        shared = set().union(*(block.lying_on(other) for other in kept))
        if len(shared) <= len(block.filled) / 2:
            kept.append(block.without(shared - block.clear) if shared - block.clear else block)
    return kept
