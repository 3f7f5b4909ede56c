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
_MOST_SHADE = np.array([0.7, 0.06, 0.06, 0.06], np.float32)[:, None, None]
"""How far one square's lightness and tint may be from the others', as logarithms."""
_WEIGHTS = np.array([0.4, 1, 1, 1], np.float32)[:, None, None]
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
    return np.array([np.hypot(rows - y, columns - x) <= r for r, y, x in discs], np.float32)


_DISCS = _discs()


class _Patches(NamedTuple):
    """Weighted lightness and tint, by patch and then by swatch. A long last axis is quick."""

    colours: Floats
    least: Floats
    """Among each patch and those around it."""
    most: Floats


def covering(crops: Floats, pictures: Floats) -> Covering:
    """Both are swatches, and the pictures are in each turn and in the light of the crops."""
    seen, taught = _patches(crops), _patches(pictures)
    singles = (_Patches(*(each[..., [at]] for each in seen)) for at in range(len(crops)))
    wrong = np.stack([_mismatches(crop, taught) for crop in singles])
    bare = wrong.sum(axis=1)
    costs = _MISMATCH * (bare[:, None] - _DISCS @ wrong) + _LEFT_OUT * _DISCS.sum(axis=1)[:, None]
    logits = -_MISMATCH * bare, -costs.min(axis=1) - _ANY_TOKEN
    return Covering(*(each.reshape(len(crops), -1, 4) for each in logits))


def _patches(swatches: Floats) -> _Patches:
    rgb = np.ascontiguousarray(swatches.reshape(-1, _SIDE**2, 3).T, np.float32)
    lightness = rgb.mean(axis=0, keepdims=True)
    colours = np.concatenate([lightness, rgb - lightness]) * _WEIGHTS
    grid = colours.reshape(len(colours), _SIDE, _SIDE, -1)
    padded = np.pad(grid, [(0, 0), (1, 1), (1, 1), (0, 0)], mode="edge")
    around = [padded[:, y : y + _SIDE, x : x + _SIDE] for y, x in np.ndindex(3, 3)]
    least, most = (reduce(pick, around).reshape(colours.shape) for pick in (np.minimum, np.maximum))
    return _Patches(colours, least, most)


def _mismatches(crop: _Patches, pictures: _Patches) -> Floats:
    """For each patch and picture, from 0 to 1, how far the two differ."""
    apart = np.ascontiguousarray((crop.colours - pictures.colours).swapaxes(1, 2))
    apart.partition(half := _SIDE**2 // 2)  # Several times faster than `np.median`.
    shade = apart[:, None, :, half].clip(-_MOST_SHADE * _WEIGHTS, _MOST_SHADE * _WEIGHTS)
    too_high = np.maximum(crop.colours - pictures.most, crop.least - pictures.colours) - shade
    too_low = np.maximum(pictures.least - crop.colours, pictures.colours - crop.most) + shade
    off = np.maximum(too_high, too_low).max(axis=0)
    wrong: Floats = ((off - _FAIR) / (_WRONG - _FAIR)).clip(0, 1)
    return wrong
