"""Finds dominoes that lie side by side, as those of a draft line do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.kingdom import Cell
from vision.geometry import Homography, frame_at, inverse, project, side_at_origin, similarity
from vision.squares.blocks import Block
from vision.squares.classify import Guess
from vision.squares.detect import alike

LENGTHS = range(3, 6)

_MAX_STAGGER = 0.6
_MIN_STEP, _MAX_STEP = 0.8, 2.7
"""In squares: how far neighbours may be shifted along their length, and lie from each other."""
_UNEVEN = 1.4
_MAX_ASKEW = 0.45
_MAX_SLIP = 0.3
_APART = 1.2
"""Squares further from each other are halves of neighbours, and would make rows across lines."""
_UNDER_A_KING = 1.5
"""A king in the middle makes both halves seem narrower, and further apart."""


class Half(NamedTuple):
    block: Block
    cell: Cell

    @property
    def guess(self) -> Guess:
        return self.block.guesses[self.cell]

    @property
    def has_figure(self) -> bool:
        return self.guess.obstacles[Obstacle.FIGURE] > 0.5 and not self.guess.is_castle


@dataclass(frozen=True, eq=False)
class SquarePair:
    """Two squares that touch, and so may be one domino."""

    halves: tuple[Half, Half]
    pose: Homography
    """From coordinates about its middle, with its second half to the right, to the photo."""


DominoRow: TypeAlias = tuple[SquarePair, ...]


def rows_in(blocks: Iterable[Block]) -> Iterator[tuple[DominoRow, bool]]:
    """Every row of two to five dominoes, and whether it ends at both sides of its own accord."""
    pairs = list(_pairs([Half(b, cell) for b in blocks for cell in sorted(b.filled - b.castles)]))
    if not pairs:
        return
    neighbours = _neighbours(pairs)
    for first, nexts in neighbours.items():
        for second in nexts:
            row = [first, second]
            while row[-2] in neighbours[row[-1]]:
                if first < row[-1]:  # Each row is met from both ends.
                    whole = len(nexts) == len(neighbours[row[-1]]) == 1
                    yield tuple(pairs[index] for index in row), whole
                onward = [each for each in neighbours[row[-1]] if each not in row]
                if not onward or len(row) == LENGTHS[-1]:
                    break
                row.append(onward[0])


def is_evenly_spaced(row: DominoRow) -> bool:
    """A row across two lines is not: it has the gap between them in its middle."""
    steps = [abs(project(inverse(a.pose) @ b.pose, (0, 0))[1]) for a, b in pairwise(row)]
    return bool(max(steps) < _UNEVEN * min(steps))


def _pairs(halves: list[Half]) -> Iterator[SquarePair]:
    """Pair squares by where they lie, whatever their block: a king can unsettle the grid."""
    centres = np.reshape([block.centre(cell) for block, cell in halves], (-1, 2))
    placings = [block.placing(cell) for block, cell in halves]
    sides = np.array([side_at_origin(placing) for placing in placings])
    figures = np.array([half.has_figure for half in halves], bool)
    paired = set()
    # One half's grid can be askew, so each half looks for the other.
    for index, placing in enumerate(placings):
        steps = project(inverse(placing), centres)
        across, along = np.sort(np.abs(steps)).T
        reach = np.where(figures | figures[index], _UNDER_A_KING, _APART)
        touching = (across < _MAX_SLIP) & (along > 1 - _MAX_SLIP) & (along < reach)
        for other in np.flatnonzero(touching & alike(sides, sides[index])).tolist():
            if (other, index) not in paired:
                paired.add((index, other))
                x, y = steps[other]
                turn = np.round(np.arctan2(y, x) / (np.pi / 2)) * np.pi / 2
                pose = placing @ similarity(x / 2, y / 2, turn=turn) @ np.diag([along[other], 1, 1])
                yield SquarePair((halves[index], halves[other]), pose)


def _neighbours(pairs: list[SquarePair]) -> dict[int, list[int]]:
    """For each pair, the nearest parallel one on either side."""
    middles = np.array([project(pair.pose, (0, 0)) for pair in pairs])
    lengthwise = np.array([frame_at(pair.pose, (0, 0))[:, 0] for pair in pairs])
    neighbours = {}
    for index, pair in enumerate(pairs):
        to_own = inverse(pair.pose)
        (x, y), ends = project(to_own, middles).T, project(to_own, middles + lengthwise)
        along, across = np.abs(ends - np.column_stack([x, y])).T
        parallel = (np.abs(x) < _MAX_STAGGER) & (across < _MAX_ASKEW) & (np.abs(along - 1) < 0.35)
        sides = (np.where(parallel & (step > _MIN_STEP), step, np.inf) for step in (y, -y))
        neighbours[index] = [int(steps.argmin()) for steps in sides if steps.min() < _MAX_STEP]
    return neighbours
