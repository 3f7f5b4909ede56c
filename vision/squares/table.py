"""Compares cells with the bare table around them. An empty cell looks like it; a cover does not."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vision.crops import SQUARE_PIXELS
from vision.geometry import Floats, RgbImage

_MIDDLE = np.s_[:, 16:48, 16:48]
"""Of a crop. Tiles throw shadows on a cell's edge, and never lie quite on the grid."""
_MIN_SAMPLES = 6
_USUAL_SPREAD = np.array([0.035, 0.045, 0.14, 0.22])
"""How far one plain table varies in each part of a look."""
_ALIKE, _UNLIKE = 2.0, 3.4
"""In spreads, from the table's usual look."""
_BY_DEGREES = 1.5
"""In spreads, between two cells that differ only in their light."""
_DEEPEST_SHADOW = -2.3
"""A tenth of the light. Anything darker is a black thing."""
_WHITE = 235
_PLAINER = 4
"""A cover with so many times less pattern than the table shows, even in the table's colour."""
_SEAM = np.s_[21:43]
"""Of the 64 columns from one square's middle to the next's, those around their common edge."""
_SAME_HUE, _SAME_LIGHT = 0.14, 0.5


@dataclass(frozen=True)
class Likeness:
    """How each cell compares with the table. With too little table, none is alike or unlike."""

    alike: NDArray[np.bool_]
    unlike: NDArray[np.bool_]
    washed_out: NDArray[np.bool_]
    """Pure white, although the table is not."""


def compare_with_table(crops: RgbImage, bare: NDArray[np.bool_]) -> Likeness:
    """Compare each crop with the table, as shown by most of those that `bare` marks as empty."""
    middles = crops[_MIDDLE]
    white = (middles[:, ::6, ::6].min(axis=3) > _WHITE).mean(axis=(1, 2)) > 0.6
    washed_out = white & (white[bare].sum() < bare.sum() / 2)
    if bare.sum() < _MIN_SAMPLES:
        return Likeness(np.zeros_like(bare), np.zeros_like(bare), washed_out)
    looks = _looks(middles)
    apart = looks - np.median(looks[bare], axis=0)
    spread = np.maximum(_USUAL_SPREAD, 1.5 * np.median(np.abs(apart[bare]), axis=0))
    alike = np.linalg.norm(apart / np.minimum(spread, 2 * _USUAL_SPREAD), axis=1) < _ALIKE
    shadowed = (apart[:, 2] > _DEEPEST_SHADOW) & (apart[:, 2] < 0)
    apart[shadowed, 2] = 0
    apart /= spread
    table = np.linalg.norm(apart, axis=1) < _UNLIKE
    # Light changes a table by degrees, whereas a cover begins all at once.
    similar = np.linalg.norm(apart[:, None] - apart, axis=2) < _BY_DEGREES
    for _ in range(2):
        table |= similar[table & bare].any(axis=0)
    pattern = np.log(middles[..., 1].astype(np.float32) + 4).std(axis=(1, 2)) + 0.01
    is_plain = pattern * _PLAINER < np.median(pattern[bare])
    return Likeness(alike, ~table | is_plain, washed_out)


def surfaces_apart(first: RgbImage, second: RgbImage) -> tuple[float, float]:
    """How far two sets of empty cells differ, in spreads: in all, and in their colour alone."""
    looks = [np.median(_looks(crops[_MIDDLE]), axis=0) for crops in (first, second)]
    apart = (looks[0] - looks[1]) / _USUAL_SPREAD
    return float(np.linalg.norm(apart)), float(np.linalg.norm(apart[:2]))


def table_between(lefts: RgbImage, rights: RgbImage, bare: RgbImage) -> Floats:
    """How wide a strip of table shows between pairs of squares, in squares.

    Each pair is given as two crops, with a third of the bare table nearby. A tile of the table's
    own colour shows no strip.
    """
    table = np.median(bare[:, 18:48:4, 18:48:4].reshape(len(bare), -1, 3), axis=1)[:, None]
    across = np.concatenate([lefts[:, 18:48:4, 22:], rights[:, 18:48:4, 20:42]], axis=2)
    red, green, blue = np.log((np.median(across, axis=1) + 4) / (table + 4)).transpose(2, 0, 1)
    like = (np.hypot(red - green, blue - green) < _SAME_HUE) & (np.abs(green) < _SAME_LIGHT)
    within = like[:, _SEAM].sum(axis=1)
    beyond = like.sum(axis=1) - within
    widths: Floats = (within - beyond).clip(0) / SQUARE_PIXELS
    return widths


def _looks(middles: RgbImage) -> Floats:
    """For each cell, as logarithms: its red and blue against its green, its light, and its grain.

    A shadow changes the light alone.
    """
    pixels = np.log(middles[:, ::2, ::2].astype(np.float32) + 4)
    red, green, blue = np.median(pixels[:, ::2, ::2].reshape(len(pixels), -1, 3), axis=1).T
    light = pixels[..., 1]
    # The lower half of the steps leaves out the edge of a shadow, but the lines of a mat too.
    steps = np.abs(np.diff(light, axis=1))[:, :, 1:] + np.abs(np.diff(light, axis=2))[:, 1:]
    grain = np.log(np.median(steps.reshape(len(steps), -1), axis=1) + 0.012)
    return np.column_stack([red - green, blue - green, (red + green + blue) / 3, grain])
