"""Tells when a camera's picture is worth reading: something has changed, and has come to rest."""

import numpy as np
from numpy.typing import NDArray

from vision.crops import shrink
from vision.geometry import Floats, RgbImage

LOOK_SECONDS = 0.2
"""Looking more often than this gains nothing."""
_STEADY_SECONDS = 0.7
_PATIENCE_SECONDS = 2.5
"""How long a change waits for the rest of the picture, where someone may keep fidgeting."""
_WIDTH = 160
"""Of the copy that is compared. A king is then two or three pixels."""
_CHANGE = 0.22
"""In one colour, as a share of the picture's mean brightness."""
_DRIFT = 0.3
"""How much of a lesser change is taken over with each frame, so that noise never adds up."""
_LEAST_PIXELS = 2
_MARGIN = 3


class Moving:
    def __init__(self, points: Floats) -> None:
        """Each point is right and down, from 0 to 1 across the picture."""
        self._points = points

    def touches(self, *outlines: Floats) -> bool:
        corners, margin = np.vstack(outlines), _MARGIN / _WIDTH
        low, high = corners.min(axis=0) - margin, corners.max(axis=0) + margin
        within = ((low <= self._points) & (self._points <= high)).all(axis=1)
        return bool(within.sum() >= _LEAST_PIXELS)


class Stillness:
    def __init__(self) -> None:
        self._settled: Floats = np.zeros((0, 0, 3))
        """Each pixel as it has lately been."""
        self._changed_at: Floats = np.zeros((0, 0))
        self._read: Floats = self._settled
        self._waiting_since: float | None = None

    def look(self, frame: RgbImage, now: float) -> Moving | None:
        """If this frame is to be read, the parts of it that are still moving."""
        small = _evenly_lit(frame)
        if small.shape != self._settled.shape:
            self._settled, self._read = small.copy(), np.full_like(small, np.inf)
            self._changed_at = np.full(small.shape[:2], now)
        changed = _differs(small, self._settled)
        self._settled += (small - self._settled) * np.where(changed, 1, _DRIFT)[..., None]
        self._changed_at[changed] = now
        moving = now - self._changed_at < _STEADY_SECONDS
        if (_differs(small, self._read) & ~moving).sum() < _LEAST_PIXELS:
            self._waiting_since = None
            return None
        if self._waiting_since is None:
            self._waiting_since = now
        if moving.sum() >= _LEAST_PIXELS and now - self._waiting_since < _PATIENCE_SECONDS:
            return None
        self._read, self._waiting_since = np.where(moving[..., None], np.inf, small), None
        return Moving(np.argwhere(moving)[:, ::-1] / small.shape[1::-1])


def _evenly_lit(frame: RgbImage) -> Floats:
    """A small copy, which a dimmer or warmer lamp does not change."""
    step = max(1, max(frame.shape) // (4 * _WIDTH))
    sparse = np.ascontiguousarray(frame[::step, ::step])
    small = shrink(sparse, min(1, _WIDTH / max(sparse.shape))).astype(np.float32)
    lit: Floats = small / (np.median(small, axis=(0, 1)) + small.mean() + 1) * 2
    return lit


def _differs(first: Floats, second: Floats) -> NDArray[np.bool_]:
    return np.asarray((np.abs(first - second) > _CHANGE).any(axis=2))
