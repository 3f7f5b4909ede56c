"""The grid between four corners that a person has marked."""

import numpy as np
from numpy.typing import ArrayLike

from companion.errors import InputError
from companion.kingdom import MAX_SIDE
from companion.messages import msg
from vision.geometry import UNIT_CORNERS, Floats, Homography, inverse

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
    grid = _from_basis(marked) @ inverse(_from_basis(outline))
    scaled: Homography = grid / grid[2, 2]
    return scaled


def _from_basis(corners: Floats) -> Homography:
    """The map that takes the three axes and their sum to four points."""
    points = np.vstack([corners.T, np.ones(4)])
    basis: Homography = points[:, :3] * np.linalg.solve(points[:, :3], points[:, 3])
    return basis
