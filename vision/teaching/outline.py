"""Fits a piece to its edges, which show because there is table all round it."""

from typing import NamedTuple

import numpy as np

from vision.crops import Cropper
from vision.geometry import Floats, Homography, similarity

_PIXELS = 32
"""To a square."""
_NUDGE, _STRETCH = 0.16, 0.12
"""How far a piece may lie from where it was detected, and how far its size may be off."""
_INSET = 5
_FAINT, _SHARP = 10, 50
"""Changes of colour across an edge. Anything sharper is no better, since it may be in the art."""


class Outline(NamedTuple):
    pose: Homography
    sharpness: float
    """How far the colour changes across its faintest edge."""

    @property
    def is_closed(self) -> bool:
        return self.sharpness > _FAINT

    @property
    def is_plain(self) -> bool:
        """Whether no grain in the table could pass for it."""
        return self.sharpness > _SHARP * 0.7


class _Span(NamedTuple):
    shift: float
    stretch: float
    sharpness: float
    """Of the fainter of its two edges."""


def outlined(
    cropper: Cropper,
    pose: Homography,
    length: int,
    slide: float = _NUDGE,
    stretch: float = _STRETCH,
) -> Outline:
    """Move a piece of so many squares onto its edges, and by up to `slide` along its length."""
    along = _span(_flat(cropper, pose, length), length, slide, stretch)
    pose = pose @ similarity(along.shift) @ np.diag([along.stretch, 1, 1])
    flat = _flat(cropper, pose, length).swapaxes(0, 1)
    across = _span(flat, 1, _NUDGE, stretch)
    squares = (flat[at * _PIXELS : (at + 3) * _PIXELS] for at in range(length))
    sharpness = min(
        along.sharpness, *(_span(each, 1, _NUDGE, stretch).sharpness for each in squares)
    )
    pose = pose @ similarity(0, across.shift) @ np.diag([1, across.stretch, 1])
    return Outline(pose, sharpness)


def _flat(cropper: Cropper, pose: Homography, length: int) -> Floats:
    """The piece from straight above, with a square's width of table around it."""
    first = pose @ similarity((1 - length) / 2)
    return cropper.straighten(first, range(-1, 2), range(-1, length + 1), _PIXELS).astype(float)


def _span(flat: Floats, extent: int, reach: float, give: float) -> _Span:
    """Find the piece's left and right edges."""
    middle = flat[_PIXELS + _INSET : -_PIXELS - _INSET].mean(axis=0)
    changes = np.linalg.norm(middle[3:] - middle[:-3], axis=1)
    is_peak = np.r_[False, (changes[1:-1] >= changes[:-2]) & (changes[1:-1] >= changes[2:]), False]
    steps = changes.clip(0, _SHARP) * np.where(is_peak, 1, 0.7)
    shifts = np.arange(-round(reach * _PIXELS), round(reach * _PIXELS) + 1)
    left, right = np.ix_(*(steps[at * _PIXELS - 2 + shifts] for at in (1, 1 + extent)))
    near, far = np.ix_(shifts / _PIXELS, shifts / _PIXELS)
    shift, stretch = (near + far) / 2, (far - near) / extent
    merits = (left + right + np.minimum(left, right)) / _SHARP
    merits -= (stretch / give) ** 2 + (shift / reach) ** 2 / 2
    best = np.unravel_index(merits.argmax(), merits.shape)
    return _Span(float(shift[best]), 1 + float(stretch[best]), float(np.minimum(left, right)[best]))
