"""What the detector should answer at each of its output cells."""

import numpy as np

from vision.geometry import Floats, side_of
from vision.squares.detect import STRIDE, TYPICAL_SIDE, encode_frames

FOUND_SIDES = 12, 46
"""Squares of these widths in pixels must be found."""

IGNORED_SIDES = 8, 62
"""Within these, either answer will do. Beyond them, details of the art must not pass."""

TINY_SIDES = 2.2, 11
"""Squares of these widths must be noticed, so that the reader can look closer."""


def detector_targets(centres: Floats, frames: Floats, pixels: int) -> Floats:
    """Planes of: heat, its weight, the weight of place, place (7 numbers), tiny, its weight."""
    cells = pixels // STRIDE
    planes = np.zeros((cells * cells, 12), np.float32)
    planes[:, 1] = planes[:, 11] = 1
    if len(centres):
        grid = np.indices((cells, cells), np.float32)[::-1].reshape(2, -1).T
        grid = grid * STRIDE + (STRIDE - 1) / 2
        to_squares = np.linalg.inv(frames)
        origins = np.einsum("nij,nj->ni", to_squares, centres)
        across, down = (grid @ to_squares[:, axis].T - origins[:, axis] for axis in (0, 1))
        distances = across**2 + down**2
        nearest, distance = distances.argmin(axis=1), np.sqrt(distances.min(axis=1))

        side = side_of(frames)[nearest]
        found = (FOUND_SIDES[0] <= side) & (side <= FOUND_SIDES[1])
        allowed = (IGNORED_SIDES[0] <= side) & (side <= IGNORED_SIDES[1])
        planes[:, 0] = ((0.42 - distance) / 0.22).clip(0, 1) * found
        planes[:, 1] = ~(allowed & ~found & (distance < 0.5))
        planes[:, 2] = ((0.45 - distance) / 0.2).clip(0, 1) * allowed * (TYPICAL_SIDE / side) ** 2
        planes[:, 3:5] = (centres[nearest] - grid) / side[:, None] * 4
        planes[:, 5:10] = encode_frames(frames)[nearest]
        tiny = (TINY_SIDES[0] <= side) & (side <= TINY_SIDES[1])
        on_it, near_it = distance < 0.72, (distance - 0.72) * side < STRIDE
        planes[:, 10] = tiny & on_it
        planes[:, 11] = (tiny & on_it) | ~near_it | (side > TINY_SIDES[1] * 1.5)
    return planes.T.reshape(-1, cells, cells)
