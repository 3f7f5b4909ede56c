"""Matches squares on which a token may lie, by the colours that show around it.

Each picture is tried bare, and with a disc of it left out in several places and sizes. A patch
counts as a mismatch only if nothing near it has its colour, since a crop never lies quite true.
"""

from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np

from vision.geometry import Floats

_SIDE = 9
_RADII, _OFFSETS = (1.8, 2.7, 3.6), (-1.5, 0, 1.5)
"""Of the discs, in patches."""
_MOST_SHADE = np.array([0.7, 0.06, 0.06, 0.06], np.float32)
"""How far one square's lightness and tint may be from the others', as logarithms."""
_WEIGHTS = np.array([0.4, 1, 1, 1], np.float32)
"""Lightness tells less than tint, since a shadow's edge may cross the square."""
_FAIR, _WRONG = 0.04, 0.16
"""By how much a patch's colour may be off for nothing, and with how much it counts in full."""
_MISMATCH, _LEFT_OUT, _ANY_TOKEN = 0.7, 0.12, 1.5
"""As logits: the cost of a patch that is wrong, of one under the disc, and of any disc."""


class Covering(NamedTuple):
    """Logits for each crop, picture and turn. A perfect match has 0."""

    bare: Floats
    covered: Floats


def _discs() -> Floats:
    rows, columns = np.indices((_SIDE, _SIDE)).reshape(2, -1) - _SIDE // 2
    discs = product(_RADII, _OFFSETS, _OFFSETS)
    return np.array([np.hypot(rows - y, columns - x) <= r for r, y, x in discs], np.float32).T


_DISCS = _discs()


def covering(crops: Floats, pictures: Floats) -> Covering:
    """Both are swatches, and the pictures are in each turn and in the light of the crops."""
    crops, pictures = _lightness_and_tint(crops), _lightness_and_tint(pictures)
    ranges = _range_around(pictures)
    wrong = np.stack([_mismatches(crop, pictures, ranges) for crop in crops])
    bare = wrong.sum(axis=2)
    costs = _MISMATCH * (bare[..., None] - wrong @ _DISCS) + _LEFT_OUT * _DISCS.sum(axis=0)
    logits = -_MISMATCH * bare, -costs.min(axis=2) - _ANY_TOKEN
    return Covering(*(each.reshape(len(crops), -1, 4) for each in logits))


def _lightness_and_tint(swatches: Floats) -> Floats:
    colours = swatches.reshape(-1, _SIDE, _SIDE, 3).astype(np.float32)
    lightness = colours.mean(axis=3, keepdims=True)
    return np.concatenate([lightness, colours - lightness], axis=3)


def _mismatches(crop: Floats, pictures: Floats, ranges: tuple[Floats, Floats]) -> Floats:
    """For each picture and patch, from 0 to 1, how far the two differ."""
    apart = np.moveaxis(crop - pictures, -1, 1).reshape(len(pictures), -1, _SIDE**2)
    middle = np.sort(apart)[..., _SIDE**2 // 2]  # Several times faster than `np.median`.
    shade = middle.clip(-_MOST_SHADE, _MOST_SHADE)[:, None, None]
    extra, missing = _beyond(crop - shade, ranges), _beyond(pictures + shade, _range_around(crop))
    wrong: Floats = ((np.maximum(extra, missing) - _FAIR) / (_WRONG - _FAIR)).clip(0, 1)
    return wrong.reshape(len(pictures), -1)


def _range_around(swatches: Floats) -> tuple[Floats, Floats]:
    """The least and the most of each colour, in each patch and those around it."""
    margins = [(0, 0)] * (swatches.ndim - 3) + [(1, 1), (1, 1), (0, 0)]
    padded = np.pad(swatches, margins, mode="edge")
    shifted = [padded[..., y : y + _SIDE, x : x + _SIDE, :] for y, x in np.ndindex(3, 3)]
    return np.min(shifted, axis=0), np.max(shifted, axis=0)


def _beyond(swatches: Floats, ranges: tuple[Floats, Floats]) -> Floats:
    off = np.maximum(ranges[0] - swatches, swatches - ranges[1]) * _WEIGHTS
    most: Floats = reduce(np.maximum, np.moveaxis(off, -1, 0))  # Faster than `max` on so few.
    return most
