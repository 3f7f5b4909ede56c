"""Compares the colours of crops and pictures, once the light of the photo has been worked out.

The matcher sees one crop at a time, so it has to allow for any lamp. But the squares of one photo
share theirs, and those that are plain to match tell what it does to the pictures' colours.
"""

from typing import NamedTuple

import numpy as np

from vision.geometry import Floats, RgbImage

_MIDDLE, _PATCHES = np.s_[:, 14:50, 14:50], 9
_TURNED = np.array(
    [np.rot90(np.arange(_PATCHES**2).reshape(_PATCHES, -1), turns).ravel() for turns in range(4)]
)
"""The order of a swatch's patches after each number of quarter turns."""
_FEWEST = 4
_STIFFNESS = 1.0
"""How far the colours' map is held near to a mere tint, as a sum of squares of logarithms."""
_LEAST_SPREADS = np.array([0.12, 0.035, 0.025])
_WEIGHTS = np.array([0.8, 1.6, 2.0])
"""Of the light, the hue and the pattern."""
_LEEWAY_FOR_CONTRAST = 5


class Comparison(NamedTuple):
    logits: Floats
    """For each crop, picture and turn. It is about 0 for an ordinary match."""
    oddness: Floats
    """The same for how far the patterns differ. It is about 1 for an ordinary match."""
    lit: Floats
    """The pictures' swatches in each turn, and in the light of the photo."""


def swatches_of(crops: RgbImage) -> Floats:
    """The logarithm of each crop's colour in a few patches."""
    middles = crops[_MIDDLE].astype(np.float32)
    side = middles.shape[1] // _PATCHES
    # One axis at a time is several times faster than both at once.
    rows = middles.reshape(len(crops), _PATCHES, side, _PATCHES, side, 3).mean(axis=2)
    return np.asarray(np.log(rows.mean(axis=3) + 16))


def compare(
    crops: Floats, pictures: Floats, matched: dict[int, tuple[int, int]]
) -> Comparison | None:
    """`matched` has the picture and its turn for the crops that are plain, if there are enough."""
    if len(matched) < _FEWEST:
        return None
    pictures, crops = pictures.reshape(len(pictures), -1, 3), crops.reshape(len(crops), -1, 3)
    rows, (which, turns) = list(matched), np.array(list(matched.values())).T
    lit = _relit(pictures, pictures[which[:, None], _TURNED[turns]], crops[rows])

    our_means, their_means = crops.mean(axis=1, keepdims=True), lit.mean(axis=1, keepdims=True)
    means = our_means[:, None] - their_means
    light = means.mean(axis=3)
    hue = np.linalg.norm(means - light[..., None], axis=3)
    ours = (crops - our_means).reshape(len(crops), -1)
    theirs = (lit - their_means).take(_TURNED, axis=1).reshape(-1, ours.shape[1])
    squares = (ours**2).sum(axis=1)[:, None] + (theirs**2).sum(axis=1) - 2 * ours @ theirs.T
    # A crop never lies quite as its picture does, which shows more in bold art than in plain.
    leeway = 1 + _LEEWAY_FOR_CONTRAST * np.sqrt((theirs**2).mean(axis=1))
    pattern = (np.sqrt(squares.clip(0) / ours.shape[1]) / leeway).reshape(len(crops), -1, 4)

    apart = np.stack(np.broadcast_arrays(np.abs(light), hue, pattern), axis=3)
    apart /= np.maximum(_LEAST_SPREADS, np.percentile(apart[rows, which, turns], 70, axis=0))
    # The tails are heavy, since glare or a shadow can change a square far more than is usual.
    logits = -np.log((1 + apart**2) / 2) @ _WEIGHTS
    return Comparison(logits, apart[..., 2], lit.take(_TURNED, axis=1))


def _relit(pictures: Floats, known: Floats, seen: Floats) -> Floats:
    """Map the pictures' colours as those of some `known` ones must be, to become as `seen`."""
    changes = seen - known
    # Each square may lie in more light or less than the others.
    changes -= (own := changes.mean(axis=(1, 2), keepdims=True)) - np.median(own)
    middle = known.mean(axis=(0, 1))
    inputs = np.column_stack([(known - middle).reshape(-1, 3), np.ones(known.size // 3)])
    restraint = np.diag([_STIFFNESS] * 3 + [0])
    weights = np.ones(len(inputs))
    for _ in range(3):
        weighted = inputs.T * weights
        mapping = np.linalg.solve(weighted @ inputs + restraint, weighted @ changes.reshape(-1, 3))
        errors = np.linalg.norm(inputs @ mapping - changes.reshape(-1, 3), axis=1)
        weights = 1 / (1 + (errors / (np.median(errors) + 1e-3)) ** 2)
    return np.asarray(pictures + (pictures - middle) @ mapping[:3] + mapping[3])
