"""Finds single squares: where each is, and how it is turned and foreshortened."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from vision.crops import OUTSIDE
from vision.geometry import Floats, Homography, RgbImage, project, side_of, similarity
from vision.networks import Network

STRIDE = 4
TYPICAL_SIDE = 24
"""The width in pixels at which the detector sees a square best."""

TINY_SIDE = 8
"""What to expect of squares that were only noticed."""

CLEAR_SCORE, FAINT_SCORE = 0.7, 0.45

_DEEPEST_STRIDE = 16
_MIN_SCORE = 0.25
_MAX_PER_VIEW = 400
_NEARBY, _OUTVOTING = 2.7, 4
"""Within so many of their own widths, so many larger squares can rule out a small one."""


@dataclass(frozen=True)
class Detections:
    """Squares in a photo, likeliest first."""

    scores: Floats
    centres: Floats
    frames: Floats
    """Per square, its two edge vectors as columns. Which edge is "right" is arbitrary."""

    def __len__(self) -> int:
        return len(self.scores)

    @classmethod
    def joined(cls, parts: Sequence["Detections"]) -> "Detections":
        columns = zip(*((part.scores, part.centres, part.frames) for part in parts), strict=True)
        return cls(*map(np.concatenate, columns))

    def where(self, chosen: NDArray[np.bool_] | list[int]) -> "Detections":
        return Detections(self.scores[chosen], self.centres[chosen], self.frames[chosen])

    def mapped(self, zoom: Homography) -> "Detections":
        """The same squares in a resized copy of the photo."""
        return Detections(self.scores, project(zoom, self.centres), zoom[:2, :2] @ self.frames)

    @cached_property
    def sides(self) -> Floats:
        return side_of(self.frames)

    @property
    def clear(self) -> "Detections":
        return self.where(self.scores > CLEAR_SCORE)

    def neighbours_in(self, others: "Detections") -> NDArray[np.int_]:
        """For each square, how many of the others lie around it as in a tight grid."""
        steps = np.abs(self.offsets(others.centres)).max(axis=2)
        counts: NDArray[np.int_] = (np.abs(steps - 1) < 0.15).sum(axis=1)
        return counts

    def offsets(self, points: Floats) -> Floats:
        """For each square, where each point lies from its centre, in its own widths."""
        apart = points[None] - self.centres[:, None]
        offsets: Floats = apart @ np.linalg.inv(self.frames).transpose(0, 2, 1)
        return offsets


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


async def detect_in(view: RgbImage, network: Network) -> tuple[Detections, Detections]:
    """The squares in one picture, and spots at which it shows squares too small to place."""
    # Or the two sides of the U would disagree in shape, of which `cv2.dnn` only warns.
    below, right = (-side % _DEEPEST_STRIDE for side in view.shape[:2])
    padded = np.pad(view, ((0, below), (0, right), (0, 0)), constant_values=OUTSIDE[0])
    planes = (await network(padded[None]))[0]
    heat, tiny = 1 / (1 + np.exp(-planes[[0, 8]].clip(-30, 30)))
    rows, columns = np.nonzero((heat >= _highest_around(heat)) & (heat > _MIN_SCORE))
    best = np.argsort(-heat[rows, columns])[:_MAX_PER_VIEW]
    rows, columns = rows[best], columns[best]
    offsets, frames = decode_places(planes[1:8, rows, columns].T)
    centres = np.column_stack([columns, rows]) * STRIDE + (STRIDE - 1) / 2 + offsets
    points = np.argwhere(tiny > _MIN_SCORE)[:, ::-1] * STRIDE + (STRIDE - 1) / 2
    specks = np.tile(np.eye(2) * TINY_SIDE, (len(points), 1, 1))
    return (
        Detections(heat[rows, columns], centres, frames),
        Detections(tiny[tiny > _MIN_SCORE], points, specks),
    )


async def detect_turned(view: RgbImage, network: Network) -> tuple[Detections, Detections]:
    """As `detect_in`, but from the other side of the table, where it makes other mistakes."""
    squares, tiny = await detect_in(view[::-1, ::-1], network)
    back = similarity(view.shape[1] - 1, view.shape[0] - 1, turn=np.pi)
    return squares.mapped(back), tiny.mapped(back)


def _highest_around(heat: Floats) -> Floats:
    """For each point, the highest of it and its eight neighbours."""
    padded = np.pad(heat, 1)
    rows = np.maximum(np.maximum(padded[:-2], padded[1:-1]), padded[2:])
    highest: Floats = np.maximum(np.maximum(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])
    return highest


def sifted(found: Detections) -> Detections:
    """One detection for each square, from those of all views."""
    clear = _without_overlaps(found.clear)
    # One forest can pass for four, but not among squares of twice their size.
    distances = np.abs(clear.offsets(found.centres)).max(axis=2)
    ratios = clear.sides[:, None] / found.sides
    larger = ((ratios > 1.5) & (ratios < 3) & (distances < _NEARBY)).sum(axis=0)
    peers = (alike(ratios, 1) & (distances < 2 * _NEARBY)).sum(axis=0)
    return _without_overlaps(found.where((larger < _OUTVOTING) | (peers > 2 * larger)))


def _without_overlaps(found: Detections) -> Detections:
    """Of squares that lie on one another, keep the likeliest, placed as the last view saw it.

    Four plain squares can pass for one large one, so close rivals of another size all stay.
    """
    scores, sides = found.scores, found.sides
    distances = np.abs(found.offsets(found.centres)).max(axis=2)
    free = np.ones(len(scores), bool)
    kept, placed = [], []
    for index in np.argsort(-scores).tolist():
        if free[index]:
            same_size = alike(sides, sides[index])
            trusted = scores >= min(CLEAR_SCORE, scores[index])
            kept.append(index)
            placed.append(np.flatnonzero(same_size & trusted & (distances[index] < 0.3))[-1])
            free &= (distances[index] > 0.68) | (~same_size & (scores > scores[index] - 0.2))
    return Detections(scores[kept], found.centres[placed], found.frames[placed])
