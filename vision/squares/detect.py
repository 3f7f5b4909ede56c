"""Finds single squares: where each is, and how it is turned and foreshortened."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.crops import OUTSIDE, Cropper
from vision.geometry import Floats, Homography, RgbImage, project, side_of, zooming
from vision.networks import Network

STRIDE = 4
TYPICAL_SIDE = 24
"""The width in pixels at which the detector sees a square best."""

CLEAR_SCORE = 0.7

_DEEPEST_STRIDE = 16
_SMALLEST_VIEW = 80
_VIEWS_ALWAYS_TRIED = 200
_VIEWS_TRIED_BLINDLY = 700
"""Views are tried up to the first that is this large; larger ones only if squares look small."""
_SMALL_SIDE = 18
"""Squares below this in a view may have neighbours too small to be seen in it."""
_CONVINCING = 8
_MIN_SCORE = 0.25
_MAX_PER_VIEW = 400


@dataclass(frozen=True)
class Detections:
    """Squares in a photo, likeliest first."""

    scores: Floats
    centres: Floats
    frames: Floats
    """Per square, its two edge vectors as columns. Which edge is "right" is arbitrary."""

    def __len__(self) -> int:
        return len(self.scores)

    def mapped(self, zoom: Homography) -> "Detections":
        """The same squares in a resized copy of the photo."""
        return Detections(self.scores, project(zoom, self.centres), zoom[:2, :2] @ self.frames)

    @property
    def clear_sides(self) -> Floats:
        return side_of(self.frames[self.scores > CLEAR_SCORE])


def detect_squares(cropper: Cropper, network: Network) -> Detections:
    """Look at the photo at doubling sizes, until no square can be too small to have been seen."""
    longer = max(cropper.size)
    found: list[Detections] = []
    for times in range(int(math.log2(max(1, longer / _SMALLEST_VIEW))), -1, -1):
        seen = _detect_in(cropper.halved(times), network)
        found.append(seen.mapped(zooming(2**times)))
        convinced = sum(len(each.clear_sides) for each in found[-2:]) >= _CONVINCING
        enough = _VIEWS_ALWAYS_TRIED if convinced else _VIEWS_TRIED_BLINDLY
        if longer >> times >= enough and (seen.clear_sides < _SMALL_SIDE).sum() < 2:
            break
    return _without_overlaps(found)


def encode_frames(frames: Floats) -> Floats:
    """Five numbers that stay the same when a square is turned by a quarter.

    A frame is a stretch after a rotation. They are the logarithm of the size, the stretch's
    two components, and the rotation's angle times four as a point on the circle.
    """
    (a, b), (c, d) = frames.transpose(1, 2, 0)
    turn, skew = (a + d + 1j * (c - b)) / 2, (a - d + 1j * (c + b)) / 2
    stretch, spin = 4 * skew / turn.conj(), (turn / np.abs(turn)) ** 4
    size = 2 * np.log(side_of(frames) / TYPICAL_SIDE)
    return np.column_stack([size, stretch.real, stretch.imag, spin.real, spin.imag])


def decode_places(places: Floats) -> tuple[Floats, Floats]:
    """Offsets and frames, from rows of two numbers for the offset and five for the frame."""
    x, y, size, stretch_x, stretch_y, spin_x, spin_y = places.T.astype(float)
    side = TYPICAL_SIDE * np.exp(size.clip(-4, 4) / 2)
    turn = np.exp(1j * np.arctan2(spin_y, spin_x) / 4)
    skew = (stretch_x.clip(-2, 2) + 1j * stretch_y.clip(-2, 2)) / 4 * turn.conj()
    right, down = turn + skew, 1j * (turn - skew)
    frames = np.array([[right.real, down.real], [right.imag, down.imag]]).transpose(2, 0, 1)
    offsets = np.column_stack([x, y]) * side[:, None] / 4
    return offsets, frames * (side / side_of(frames))[:, None, None]


def alike(sides: Floats, side: Floats | float) -> NDArray[np.bool_]:
    """Which squares are near enough in size to be from the same box."""
    return (sides > side / 1.4) & (sides < side * 1.4)


def _detect_in(view: RgbImage, network: Network) -> Detections:
    # `cv2.dnn` only warns when the two sides of the U disagree in shape.
    below, right = (-side % _DEEPEST_STRIDE for side in view.shape[:2])
    padded = cv2.copyMakeBorder(view, 0, below, 0, right, cv2.BORDER_CONSTANT, value=OUTSIDE)
    planes = network(np.asarray(padded, np.uint8)[None])[0]
    heat = 1 / (1 + np.exp(-planes[0].clip(-30, 30)))
    rows, columns = np.nonzero((heat >= cv2.dilate(heat, np.ones((3, 3)))) & (heat > _MIN_SCORE))
    best = np.argsort(-heat[rows, columns])[:_MAX_PER_VIEW]
    rows, columns = rows[best], columns[best]
    offsets, frames = decode_places(planes[1:, rows, columns].T)
    centres = np.column_stack([columns, rows]) * STRIDE + (STRIDE - 1) / 2 + offsets
    return Detections(heat[rows, columns], centres, frames)


def _without_overlaps(views: list[Detections]) -> Detections:
    """Of squares that lie on one another, keep the likeliest.

    Four plain squares can pass for one large one, so close rivals of another size all stay.
    """
    columns = zip(*((view.scores, view.centres, view.frames) for view in views), strict=True)
    scores, centres, frames = map(np.concatenate, columns)
    to_squares, sides = np.linalg.inv(frames), side_of(frames)
    free = np.ones(len(scores), bool)
    kept = []
    for index in np.argsort(-scores):
        if free[index]:
            kept.append(index)
            apart = np.abs((centres - centres[index]) @ to_squares[index].T).max(axis=1) > 0.55
            free &= apart | (~alike(sides, sides[index]) & (scores > scores[index] - 0.2))
    return Detections(scores[kept], centres[kept], frames[kept])
