"""Joins detected squares into grids."""

from collections.abc import Collection, Iterator

import numpy as np
from numpy.typing import NDArray

from companion.kingdom import MAX_SIDE, Cell, around, beside, bounds
from vision.detect import Detections, alike
from vision.geometry import UNIT_CORNERS, Floats, Homography, frame_at, project, side_of, similarity

_CLEAR_SCORE = 0.7
_MAX_SEEDS = 60
_MAX_OFFSET = 0.34
"""How far, in squares, a square may lie from where its neighbours expect it."""
_MAX_MISMATCH = 0.44
"""How far its edges may differ from the grid's, in length or direction."""
_CORNER_WEIGHT = 0.4
_QUARTER_TURNS = np.array([similarity(turn=k * np.pi / 2)[:2, :2] for k in range(4)])


class Lattice:
    """A grid that grows outward from one square, and claims the detections that fit it.

    Grid coordinates are (column, row), with each cell's centre at whole numbers.
    """

    def __init__(self, detections: Detections, free: NDArray[np.bool_], seed: int) -> None:
        self._detections, self._free = detections, free
        self._members: dict[Cell, int] = {}
        self._frames: dict[Cell, Floats] = {}
        self._claim((0, 0), seed, detections.frames[seed])
        self.homography = self._fit()
        self.grow()

    @property
    def cells(self) -> Collection[Cell]:
        """The cells in which a square was detected."""
        return self._members.keys()

    def score(self, cell: Cell) -> float:
        return float(self._detections.scores[self._members[cell]]) if cell in self._members else 0

    def is_clear(self, cell: Cell) -> bool:
        return self.score(cell) > _CLEAR_SCORE

    def grow(self, bridges: Collection[Cell] = ()) -> None:
        """Claim neighbours until none fits. Bridges are squares that the detector missed."""
        tried: set[Cell] = set()
        while self._claim_ring(bridges, tried, corners=False) or self._claim_ring(
            bridges, tried, corners=True
        ):
            self.homography = self._fit()

    def placing(self, cell: Cell) -> Homography:
        """From the unit square to the photo. Dominoes lie askew, so it follows the squares seen."""
        known = [cell] if cell in self._members else [c for c in around(cell) if c in self._members]
        shift = np.zeros(2)
        if known:
            seen = self._detections.centres[[self._members[c] for c in known]]
            shift = (seen - project(self.homography, np.array(known)[:, ::-1])).mean(axis=0)
        return similarity(*shift) @ self.homography @ similarity(cell[1], cell[0])

    def overlaps_stranger(self, cell: Cell) -> bool:
        """Whether a cell beyond the grid is covered by a square that is out of line, or taken."""
        rows, columns = bounds(self._members)
        if cell[0] in rows and cell[1] in columns:
            return False
        placing, found = self.placing(cell), self._detections
        side = float(side_of(frame_at(placing, (0, 0))))
        strangers = (found.scores > _CLEAR_SCORE) & alike(side_of(found.frames), side)
        strangers[list(self._members.values())] = False
        offsets = self._offsets(placing)
        elsewhere = (offsets > _MAX_OFFSET) | ~self._free
        return bool((strangers & elsewhere & (offsets < 0.7)).any())

    def _claim_ring(self, bridges: Collection[Cell], tried: set[Cell], *, corners: bool) -> bool:
        taken = {*self._members, *bridges}
        ring = {cell for inner in taken for cell in (around if corners else beside)(inner)}
        claimed = False
        for cell in sorted(ring - self._members.keys() - tried):
            if self._claim_best_fit(cell, _MAX_OFFSET * (0.75 if corners else 1)):
                claimed = True
                # A new neighbour gives a better idea of where these should be.
                tried.difference_update(around(cell))
            else:
                tried.add(cell)
        return claimed

    def _claim_best_fit(self, cell: Cell, max_offset: float) -> bool:
        if max(map(len, bounds([*self._members, cell]))) > MAX_SIDE:
            return False
        placing = self.placing(cell)
        for index in np.flatnonzero(self._free & (self._offsets(placing) < max_offset)):
            frames = self._detections.frames[index] @ _QUARTER_TURNS
            relative = np.linalg.inv(frame_at(placing, (0, 0))) @ frames
            mismatches = np.abs(relative - np.eye(2)).max(axis=(1, 2))
            if mismatches.min() < _MAX_MISMATCH:
                self._claim(cell, int(index), frames[mismatches.argmin()])
                return True
        return False

    def _offsets(self, placing: Homography) -> Floats:
        """How many squares each detection lies from the middle of a cell."""
        to_cell = np.linalg.inv(frame_at(placing, (0, 0)))
        local = (self._detections.centres - project(placing, (0, 0))) @ to_cell.T
        offsets: Floats = np.abs(local).max(axis=1)
        return offsets

    def _claim(self, cell: Cell, index: int, frame: Floats) -> None:
        self._members[cell], self._frames[cell], self._free[index] = index, frame, False

    def _fit(self) -> Homography:
        """Fit to the centres. The corners count too, so that a single row fixes a plane."""
        indices = list(self._members.values())
        marks = np.vstack([(0, 0), UNIT_CORNERS])
        frames = np.array(list(self._frames.values()))
        grid = np.array(list(self._members))[:, None, ::-1] + marks
        seen = self._detections.centres[indices, None] + marks @ frames.transpose(0, 2, 1)
        corner_weight = _CORNER_WEIGHT / np.sqrt(len(indices))
        weights = np.outer(self._detections.scores[indices], [1, *[corner_weight] * 4])
        return _weighted_homography(grid.reshape(-1, 2), seen.reshape(-1, 2), weights.ravel())


def find_lattices(detections: Detections) -> Iterator[Lattice]:
    """Lazily, so that one lattice can finish growing before the next takes what is left."""
    free = np.ones(len(detections), bool)
    seeds = (seed for seed in np.flatnonzero(detections.scores > _CLEAR_SCORE) if free[seed])
    for _, seed in zip(range(_MAX_SEEDS), seeds, strict=False):
        lattice = Lattice(detections, free, int(seed))
        if sum(map(lattice.is_clear, lattice.cells)) > 1:
            yield lattice
        else:
            free[seed] = True


def _weighted_homography(source: Floats, target: Floats, weights: Floats) -> Homography:
    """Least squares, held near an affine map until enough points show the perspective.

    `cv2.findHomography` offers neither the weights nor that restraint.
    """
    middle = target.mean(axis=0)
    scale = float(target.std(axis=0).sum() / source.std(axis=0).sum())
    target = (target - middle) / scale
    plain = np.column_stack([source, np.ones(len(source))])
    blank = np.zeros_like(plain)
    equations = np.vstack(
        [
            np.hstack([plain, blank, -source * target[:, :1]]),
            np.hstack([blank, plain, -source * target[:, 1:]]),
        ]
    )
    weighted = equations.T * np.tile(weights**2, 2)
    restraint = np.diag([0, 0, 0, 0, 0, 0, 0.3, 0.3])
    solution = np.linalg.solve(weighted @ equations + restraint, weighted @ target.T.ravel())
    centred: Homography = np.append(solution, 1).reshape(3, 3)
    return similarity(*middle, scale=scale) @ centred
