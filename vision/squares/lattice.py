"""Joins detected squares into grids."""

from collections.abc import Collection, Iterator, Sequence
from operator import sub

import numpy as np
from numpy.typing import NDArray

from companion.kingdom import MAX_SIDE, Cell, around, beside, bounds
from companion.rules import SIZES
from vision.geometry import (
    UNIT_CORNERS,
    Floats,
    Homography,
    frame_at,
    inverse,
    project,
    side_of,
    similarity,
)
from vision.squares.detect import CLEAR_SCORE, Detections, alike

_MAX_SEEDS = 60
_MAX_OFFSET = 0.27
"""How far, in squares, a square may lie from where its neighbours expect it."""
_MAX_MISMATCH = 0.44
"""How far its edges may differ from the grid's, in length or direction."""
_NARROW_GAP, _WIDE_GAP = 0.09, 0.17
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
        return self.score(cell) > CLEAR_SCORE

    def grow(self, bridges: Collection[Cell] = ()) -> None:
        """Claim neighbours until none fits. Bridges are squares that the detector missed."""
        while self._claim_ring(bridges, corners=False) or self._claim_ring(bridges, corners=True):
            self.homography = self._fit()

    def placings(self, cells: Sequence[Cell]) -> list[Homography]:
        """From the unit square to the photo, for each cell."""
        moves = np.tile(np.eye(3), (2, len(cells), 1, 1))
        moves[0, :, :2, 2], moves[1, :, :2, 2] = self._shifts(cells), _points(cells)
        return list(moves[0] @ self.homography @ moves[1])

    def foreign(self, cells: Sequence[Cell]) -> set[Cell]:
        """Those beyond the grid that are covered by a square that is out of line, or taken."""
        rows, columns = bounds(self._members)
        cells = [cell for cell in cells if cell[0] not in rows or cell[1] not in columns]
        found, (frames, offsets) = self._detections, self._offsets(cells)
        strangers = alike(side_of(found.frames), side_of(frames)[:, None])
        strangers &= found.scores > CLEAR_SCORE
        strangers[:, list(self._members.values())] = False
        covering = strangers & (offsets < 0.7) & ((offsets > _MAX_OFFSET) | ~self._free)
        return {cells[at] for at in np.nonzero(covering)[0]}

    def loose(self, cells: Collection[Cell]) -> set[Cell]:
        """Those of these cells that a gap parts from most of them.

        A narrow gap is enough for squares that make the kingdom larger than any should be.
        """
        parted, barely = (self._parted(cells, gap) for gap in (_WIDE_GAP, _NARROW_GAP))
        whole, rest = (max(map(len, bounds(each))) for each in (cells, set(cells) - barely))
        return barely if rest in SIZES and whole > rest else parted

    def _parted(self, cells: Collection[Cell], gap: float) -> set[Cell]:
        clear = [cell for cell in cells if self.is_clear(cell)]
        seen = self._detections.centres[[self._members[cell] for cell in clear]]
        places = dict(zip(clear, project(inverse(self.homography), seen).tolist(), strict=True))

        def touch(first: Cell, second: Cell) -> bool:
            if first not in places or second not in places:
                return True
            return bool(max(map(abs, map(sub, places[first], places[second]))) < 1 + gap)

        groups = {cell: {cell} for cell in cells}
        for cell in cells:
            for other in beside(cell):
                if other in groups and groups[other] is not groups[cell] and touch(cell, other):
                    joined = groups[cell] | groups[other]
                    groups.update(dict.fromkeys(joined, joined))
        return set(cells) - max(groups.values(), key=len)

    def _claim_ring(self, bridges: Collection[Cell], *, corners: bool) -> bool:
        taken = {*self._members, *bridges}
        ring = {cell for inner in taken for cell in (around if corners else beside)(inner)}
        rows, columns = (
            range(s.stop - MAX_SIDE, s.start + MAX_SIDE) for s in bounds(self._members)
        )
        cells = sorted(c for c in ring - self._members.keys() if c[0] in rows and c[1] in columns)
        expected, offsets = self._offsets(cells)
        at, indices = np.nonzero(self._free & (offsets < _MAX_OFFSET * (0.75 if corners else 1)))
        frames = self._detections.frames[indices, None] @ _QUARTER_TURNS
        relative = np.linalg.inv(expected)[at, None] @ frames
        mismatches = np.abs(relative - np.eye(2)).max(axis=(2, 3))
        before = len(self._members)
        for match in np.flatnonzero(mismatches.min(axis=1) < _MAX_MISMATCH):
            cell, index = cells[at[match]], int(indices[match])
            if cell not in self._members and self._free[index]:
                self._claim(cell, index, frames[match, mismatches[match].argmin()])
        return len(self._members) > before

    def _shifts(self, cells: Sequence[Cell]) -> Floats:
        """Dominoes lie askew, so a cell follows the square seen in it, or else those around it."""
        known = _points(list(self._members))
        seen = self._detections.centres[list(self._members.values())]
        steps = np.abs(_points(cells)[:, None] - known).max(axis=2)
        near = steps == steps.min(axis=1, keepdims=True).clip(0, 1)
        shares = near / near.sum(axis=1, keepdims=True).clip(1)
        shifts: Floats = shares @ (seen - project(self.homography, known))
        return shifts

    def _offsets(self, cells: Sequence[Cell]) -> tuple[Floats, Floats]:
        """Each cell's frame, and how many squares each detection lies from its middle."""
        points = _points(cells)
        frames = frame_at(self.homography, points)
        middles = project(self.homography, points) + self._shifts(cells)
        local = np.linalg.inv(frames) @ (self._detections.centres.T - middles[..., None])
        return frames, np.abs(local).max(axis=1)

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
    seeds = (seed for seed in np.flatnonzero(detections.scores > CLEAR_SCORE) if free[seed])
    for _, seed in zip(range(_MAX_SEEDS), seeds, strict=False):
        lattice = Lattice(detections, free, int(seed))
        if sum(map(lattice.is_clear, lattice.cells)) > 1:
            yield lattice
        else:
            free[seed] = True


def _points(cells: Sequence[Cell]) -> Floats:
    return np.array(cells, float).reshape(-1, 2)[:, ::-1]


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
