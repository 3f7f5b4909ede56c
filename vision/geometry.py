"""Array types and the plane geometry that the stages share.

Points are (x, y) with a pixel's centre at whole numbers, as in OpenCV.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

RgbImage: TypeAlias = NDArray[np.uint8]
"""Height × width × 3, or a stack of such."""

Floats: TypeAlias = NDArray[np.floating]

Homography: TypeAlias = NDArray[np.floating]
"""3 × 3, from one plane to another."""

UNIT_CORNERS = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
"""The corners of a square about its centre, clockwise from the top left."""

_HALF_STEPS = np.eye(2) / 2


def project(homography: Homography, points: ArrayLike) -> Floats:
    """Map points of shape (..., 2)."""
    mapped: Floats = np.asarray(points, float) @ homography[:, :2].T + homography[:, 2]
    return mapped[..., :2] / mapped[..., 2:]


def frame_at(homography: Homography, point: ArrayLike) -> Floats:
    """For each point, the 2 × 2 matrix whose columns are where a step right and down lead."""
    here = np.asarray(point, float)[..., None, :]
    steps = project(homography, here + _HALF_STEPS) - project(homography, here - _HALF_STEPS)
    return steps.swapaxes(-1, -2)


def side_of(frames: Floats) -> Floats:
    """The side of a square as large as each frame."""
    side: Floats = np.sqrt(np.abs(np.linalg.det(frames)))
    return side


def side_at_origin(homography: Homography) -> float:
    """How long a unit step becomes there."""
    return float(abs(np.linalg.det(homography) / homography[2, 2] ** 3) ** 0.5)


def similarity(x: float = 0, y: float = 0, *, scale: float = 1, turn: float = 0) -> Homography:
    """Scale, turn clockwise by an angle in radians, then shift."""
    cos, sin = scale * np.cos(turn), scale * np.sin(turn)
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


QUARTER_TURNS = np.array([similarity(turn=k * np.pi / 2)[:2, :2].round() for k in range(4)])


def resizing(source: tuple[float, ...], target: tuple[float, ...]) -> Homography:
    """The map from an image's pixels to a resized copy's. Both are given as array shapes."""
    x, y = target[1] / source[1], target[0] / source[0]
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def zooming(scale: float) -> Homography:
    return similarity((scale - 1) / 2, (scale - 1) / 2, scale=scale)


def inverse(homography: Homography) -> Homography:
    return np.linalg.inv(homography)
