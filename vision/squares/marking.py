"""The grid between four corners that a person has marked."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from companion.errors import InputError
from companion.kingdom import MAX_SIDE
from companion.messages import msg
from vision.geometry import UNIT_CORNERS, Homography

_MIN_CELL_AREA = 16
"""In pixels. Anything smaller is a slip of the finger."""


def grid_between(corners: ArrayLike, shape: tuple[int, int]) -> Homography:
    """The map from (column, row), whole at a cell's centre, to four clockwise corners' plane."""
    if not 1 <= min(shape) <= max(shape) <= MAX_SIDE:
        raise InputError(msg("a grid has 1 to {most} rows and columns", most=MAX_SIDE))
    marked = np.asarray(corners, np.float32).reshape(4, 2)
    area = cv2.contourArea(marked, oriented=True)
    if not cv2.isContourConvex(marked) or area < _MIN_CELL_AREA * shape[0] * shape[1]:
        raise InputError(
            msg("the four marks must go around the kingdom, and their lines may not cross")
        )
    outline = (UNIT_CORNERS + 0.5) * shape[::-1] - 0.5
    return np.asarray(cv2.getPerspectiveTransform(outline.astype(np.float32), marked), float)
