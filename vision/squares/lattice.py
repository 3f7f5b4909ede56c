"""Makes grids: of detected squares, or between four corners that a person has marked."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from companion.errors import InputError
from companion.messages import msg
from companion.pieces.kingdom import MAX_SIDE, Cell, around, beside, bounds
from vision import geometry
from vision.geometry import QUARTER_TURNS, UNIT_CORNERS, Floats, Homography
from vision.squares.detect import CLEAR_SCORE, FAINT_SCORE, Detections, alike

_MAX_SEEDS, _MAX_FAINT_SEEDS = 60, 16
_MAX_OFFSET = 0.27
"""How far, in squares, a square may lie from where its neighbours expect it."""
_MAX_MISMATCH = 0.44
"""How far its edges may differ from the grid's, in length or direction."""
_COVERING = 0.8
"""A square this near to a cell shows in too much of it for the cell to be judged."""
_CORNER_WEIGHT = 0.4


class Lattice:
    """A grid that grows outward from one square, and claims the detections that fit it.

    Grid coordinates are (column, row), with each cell's centre at whole numbers.
    """

    def __init__(self, detections: Detections, free: NDArray[np.bool_], seed: int) -> None:
        self._detections, self._free = detections, free
        self._members: dict[Cell, int] = {}
        self._frames: dict[Cell, Floats] = {}
        self._claim((0, 0), seed, detections.frames[seed])
        self.homography = self._fit(list(self._members))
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
            self.homography = self._fit(list(self._members))

    def release(self) -> None:
        """Leave its squares to other lattices."""
        self._free[list(self._members.values())] = True

    def placings(self, cells: Sequence[Cell]) -> list[Homography]:
        """For each cell, the map from the unit square to the photo."""
        moves = np.tile(np.eye(3), (2, len(cells), 1, 1))
        moves[0, :, :2, 2], moves[1, :, :2, 2] = self._shifts(cells), _points(cells)
        return list(moves[0] @ self.homography @ moves[1])

    def centres(self, cells: Sequence[Cell]) -> Floats:
        """Where each cell's square really lies in the photo."""
        return geometry.project(self.homography, _points(cells)) + self._shifts(cells)

    def fitted_to(self, cells: Collection[Cell]) -> Homography:
        """The grid of these cells alone, which the others do not distort."""
        own = [cell for cell in self._members if cell in cells]
        return self._fit(own) if 0 < len(own) < len(self._members) else self.homography

    def foreign(self, cells: Sequence[Cell]) -> set[Cell]:
        """The cells that are covered by a domino that is out of line, or of another lattice."""
        cells = [cell for cell in cells if cell not in self._members]
        found, (frames, offsets) = self._detections, self._offsets(cells)
        strangers = alike(found.sides, geometry.side_of(frames)[:, None]) & (
            found.scores > CLEAR_SCORE
        )
        strangers[:, list(self._members.values())] = False
        covering = strangers & (offsets < _COVERING)
        # One square alone is more likely one of this lattice's own, seen in the wrong place.
        others = found.centres[strangers.any(axis=0)]
        for index in np.flatnonzero(covering.any(axis=0)):
            steps = np.abs(found.where([int(index)]).offsets(others)[0])
            covering[:, index] &= (np.abs(np.sort(steps) - (0, 1)).max(axis=1) < _MAX_OFFSET).any()
        return {cells[at] for at in np.nonzero(covering)[0]}

    def _claim_ring(self, bridges: Collection[Cell], *, corners: bool) -> bool:
        taken = {*self._members, *bridges}
        ring = {cell for inner in taken for cell in (around if corners else beside)(inner)}
        rows, columns = (
            range(s.stop - MAX_SIDE, s.start + MAX_SIDE) for s in bounds(self._members)
        )
        cells = sorted(c for c in ring - self._members.keys() if c[0] in rows and c[1] in columns)
        expected, offsets = self._offsets(cells)
        at, indices = np.nonzero(self._free & (offsets < _MAX_OFFSET * (0.75 if corners else 1)))
        frames = self._detections.frames[indices, None] @ QUARTER_TURNS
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
        shifts: Floats = shares @ (seen - geometry.project(self.homography, known))
        return shifts

    def _offsets(self, cells: Sequence[Cell]) -> tuple[Floats, Floats]:
        """Each cell's frame, and how many squares each detection lies from its middle."""
        points = _points(cells)
        frames = geometry.frame_at(self.homography, points)
        middles = geometry.project(self.homography, points) + self._shifts(cells)
        local = np.linalg.inv(frames) @ (self._detections.centres.T - middles[..., None])
        return frames, np.abs(local).max(axis=1)

    def _claim(self, cell: Cell, index: int, frame: Floats) -> None:
        self._members[cell], self._frames[cell], self._free[index] = index, frame, False

    def _fit(self, cells: list[Cell]) -> Homography:
        """Fit to the centres. The corners count too, so that a single row fixes a plane."""
        indices = [self._members[cell] for cell in cells]
        marks = np.vstack([(0, 0), UNIT_CORNERS])
        frames = np.array([self._frames[cell] for cell in cells])
        grid = np.array(cells)[:, None, ::-1] + marks
        seen = self._detections.centres[indices, None] + marks @ frames.transpose(0, 2, 1)
        corner_weight = _CORNER_WEIGHT / np.sqrt(len(indices))
        weights = np.outer(self._detections.scores[indices], [1, *[corner_weight] * 4])
        return _weighted_homography(grid.reshape(-1, 2), seen.reshape(-1, 2), weights.ravel())


def find_lattices(detections: Detections) -> Iterator[Lattice]:
    """Lazily, so that one lattice can finish growing before the next takes what is left.

    Lone and faint squares come last, since a larger lattice may yet claim them.
    """
    free = np.ones(len(detections), bool)
    # From the middle of a kingdom, so that the line beside it cannot take its rim.
    inmost = np.argsort(-detections.neighbours_in(detections.clear), kind="stable")
    seeds = (seed for seed in inmost if free[seed] and detections.scores[seed] > CLEAR_SCORE)
    for _, seed in zip(range(_MAX_SEEDS), seeds, strict=False):
        lattice = Lattice(detections, free, int(seed))
        if sum(map(lattice.is_clear, lattice.cells)) > 1:
            yield lattice
        else:
            lattice.release()
    # What lies on a square that is taken is a detail of it, or it and its neighbours as one.
    offsets = detections.where(~free & (detections.scores > CLEAR_SCORE)).offsets(
        detections.centres
    )
    apart = (np.abs(offsets).max(axis=2) > _COVERING).all(axis=0)
    for seed in np.flatnonzero(apart & (detections.scores > FAINT_SCORE))[:_MAX_FAINT_SEEDS]:
        if free[seed]:
            yield Lattice(detections, free, int(seed))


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
    return geometry.similarity(*middle, scale=scale) @ centred


_MIN_CELL_AREA = 16
"""In pixels. Anything smaller is a slip of the finger."""


def grid_between(corners: ArrayLike, shape: tuple[int, int]) -> Homography:
    """The map from (column, row), whole at a cell's centre, to four clockwise corners' plane."""
    if not 1 <= min(shape) <= max(shape) <= MAX_SIDE:
        raise InputError(msg("a grid has 1 to {most} rows and columns", most=MAX_SIDE))
    marked = np.asarray(corners, float).reshape(4, 2)
    edges = np.roll(marked, -1, axis=0) - marked
    turns = np.linalg.det(np.stack([edges, np.roll(edges, -1, axis=0)], axis=1))
    area = turns.sum() / 4
    if not (turns > 0).all() or area < _MIN_CELL_AREA * shape[0] * shape[1]:
        raise InputError(
            msg("the four marks must go around the kingdom, and their lines may not cross")
        )
    outline = (UNIT_CORNERS + 0.5) * shape[::-1] - 0.5
    grid = _from_basis(marked) @ geometry.inverse(_from_basis(outline))
    scaled: Homography = grid / grid[2, 2]
    return scaled


def _from_basis(corners: Floats) -> Homography:
    """The map that takes the three axes and their sum to four points."""
    points = np.vstack([corners.T, np.ones(4)])
    basis: Homography = points[:, :3] * np.linalg.solve(points[:, :3], points[:, 3])
    return basis
