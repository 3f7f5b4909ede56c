"""Searches a photo for squares, from coarse to fine, and looks closer where they are small."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from companion.pieces.kingdom import around, bounds, clusters
from vision.crops import Cropper, brightened
from vision.geometry import Floats, Homography, RgbImage, similarity, zooming
from vision.photo import Photo
from vision.squares.detect import FAINT_SCORE, TINY_SIDE, Detections, sifted

_SMALLEST_VIEW = 80
_WHOLE_VIEW_PIXELS = 120_000
"""Views are searched whole up to the first that has this many pixels, and then only in parts."""
_SMALL_SIDE = 16
"""Squares below this in a view may have neighbours too small to be placed in it."""
_BEST_SIDE = 26
"""Below this, the detector does better still in a view of twice the size."""
_ENOUGH_SIDE = 30
"""With fewer pixels across a square, crowns are hard to count."""
_MARGIN = 28
"""At least this many pixels are kept around the squares in a part."""
_MAX_PARTS = 8

Detect: TypeAlias = Callable[[RgbImage], Awaitable[tuple[Detections, Detections]]]


@dataclass(frozen=True)
class Found:
    squares: Detections
    tiny: Detections
    """Spots at which there are squares too small to place, even with all the pixels there are."""

    def mapped(self, zoom: Homography) -> "Found":
        return Found(self.squares.mapped(zoom), self.tiny.mapped(zoom))

    @classmethod
    def joined(cls, parts: list["Found"]) -> "Found":
        squares = Detections.joined([part.squares for part in parts])
        return cls(squares, Detections.joined([part.tiny for part in parts]))

    def points_below(self, side: float) -> Floats:
        """Where it has squares narrower than this."""
        clear = self.squares.clear
        return np.concatenate([self.tiny.centres, clear.centres[clear.sides < side]])

    def unsettled(self) -> Floats:
        """Where a larger view would help: at small squares, and those that are in no tight grid."""
        squares = self.squares
        seen = squares.where((squares.scores > FAINT_SCORE) & (squares.sides < _BEST_SIDE))
        loose = seen.neighbours_in(squares.clear) < 3
        return np.concatenate([self.points_below(_SMALL_SIDE), seen.centres[loose]])


async def find_squares(photo: Photo, cropper: Cropper, detect: Detect) -> Found:
    """Close-ups that are decoded on the way are left with the cropper, for reading the squares."""
    found = await _coarse_to_fine(cropper, detect)
    boxes = _boxes(found.points_below(_ENOUGH_SIDE), 2 * _MARGIN, cropper.size)
    if not boxes:
        return found
    smallest = TINY_SIDE if len(found.tiny) else np.percentile(found.squares.clear.sides, 10)
    close_ups, closer = await photo.close_ups(boxes, _ENOUGH_SIDE / float(smallest)), []
    small = found.points_below(_SMALL_SIDE)
    for (pixels, to_photo), (low, high) in zip(close_ups, boxes, strict=False):
        close_up = Cropper(brightened(pixels))
        cropper.add_close_up(close_up, to_photo)
        if ((low <= small) & (small <= high)).all(axis=1).any():
            closer.append((await _coarse_to_fine(close_up, detect)).mapped(to_photo))
    if not closer:
        return found
    both = Found.joined([Found(found.squares, found.tiny.where([])), *closer])
    return Found(sifted(both.squares), both.tiny)


async def _coarse_to_fine(cropper: Cropper, detect: Detect) -> Found:
    """Look at doubling sizes, until no square can be too small to have been placed."""
    views: list[Detections] = []
    wanted: Floats | None = None
    for times in range(int(math.log2(max(1, max(cropper.size) / _SMALLEST_VIEW))), -1, -1):
        view = cropper.halved(times)
        size = view.shape[1], view.shape[0]
        whole = [np.array([(0, 0), size], float)]
        parts = []
        for box in whole if wanted is None else _boxes(wanted * 2, 2 * _MARGIN, size):
            (left, top), (right, bottom) = box.astype(int)
            seen = Found(*await detect(view[top:bottom, left:right]))
            parts.append(seen.mapped(similarity(left, top)))
        if not parts:
            return Found(sifted(Detections.joined(views)), views[0].where([]))
        found = _without_art(Found.joined(parts), views, times)
        views.append(found.squares.mapped(zooming(2**times)))
        if math.prod(size) >= _WHOLE_VIEW_PIXELS:
            wanted = found.unsettled()
    return Found(sifted(Detections.joined(views)), found.tiny)


def _without_art(found: Found, views: list[Detections], times: int) -> Found:
    """Drop the points that lie on larger squares, whose art can pass for a tiny kingdom."""
    if not len(found.tiny):
        return found
    earlier = (view.mapped(zooming(0.5**times)) for view in views)
    known = Detections.joined([found.squares, *earlier]).clear
    known = known.where(known.sides >= _SMALL_SIDE)
    # The reverse holds too, but a tiny kingdom that passes for a square has no neighbour.
    known = known.where(known.neighbours_in(known) > 0)
    on_one = (np.abs(known.offsets(found.tiny.centres)).max(axis=2) < 0.6).any(axis=0)
    return Found(found.squares, found.tiny.where(~on_one))


def _boxes(points: Floats, margin: int, size: tuple[int, int]) -> list[Floats]:
    """A box around each group of three or more points, with a margin; the fullest first."""
    cells = [(row, column) for column, row in (points // (margin / 2)).astype(int).tolist()]
    near = {each for cell in set(cells) for each in (cell, *around(cell))}
    groups = {group: sum(cell in group for cell in cells) for group in clusters(near)}
    boxes = []
    for group in sorted(groups, key=groups.__getitem__, reverse=True)[:_MAX_PARTS]:
        rows, columns = bounds(group)
        box = np.array([(columns.start - 1, rows.start - 1), (columns.stop + 1, rows.stop + 1)])
        if groups[group] >= 3:
            boxes.append((box * margin / 2).clip(0, size))
    return [box for box in boxes if (box[1] - box[0]).min() >= _SMALL_SIDE]
