"""Straightened pictures of single cells. Training cuts them in exactly this way."""

import math
from functools import cache

import numpy as np

from vision import geometry
from vision.backends import backend
from vision.geometry import UNIT_CORNERS, Floats, Homography, RgbImage

CROP_PIXELS = 64
SQUARE_PIXELS = 44
"""The rest of a crop is margin: edges and neighbours tell a plain square from a bare table."""

CLAIM_PIXELS = 80
CLAIM_SQUARE_PIXELS = 36
"""A claim is a domino with a king on it, or a castle, which leans out of its square."""

OUTSIDE = (128, 128, 128)
"""The colour of whatever lies beyond the photo. The networks see it as zero."""

_LIGHT = 220
_MAX_GAIN = 4


class Cropper:
    """Cuts cells from the copy of a photo that is nearest in size, so that they do not alias."""

    def __init__(self, image: RgbImage) -> None:
        self.size = image.shape[1], image.shape[0]
        self._halvings = [image]
        self._close_ups: list[tuple[Cropper, Homography, Floats]] = []

    def add_close_up(self, close_up: "Cropper", to_photo: Homography) -> None:
        """Offer a part of the photo that has more pixels, for the cells that lie within it."""
        box = geometry.project(to_photo, np.array([(0, 0), close_up.size]) - 0.5)
        # Beyond the photo's own edge, the whole has no more to show than the part.
        box[0, box[0] < 1], box[1, box[1] > np.subtract(self.size, 2)] = -np.inf, np.inf
        self._close_ups.append((close_up, geometry.inverse(to_photo), box))

    def halved(self, times: int) -> RgbImage:
        while len(self._halvings) <= times:
            last = self._halvings[-1]
            # Exactly two to one is several times quicker than any other ratio.
            height, width = (max(2, side) // 2 * 2 for side in last.shape[:2])
            self._halvings.append(shrink(last[:height, :width], 0.5))
        return self._halvings[times]

    def crop(self, square_to_photo: Homography) -> RgbImage:
        """Cut out the unit square about the origin, with its margin."""
        return self._around(square_to_photo, CROP_PIXELS, SQUARE_PIXELS)

    def crop_claim(self, square_to_photo: Homography) -> RgbImage:
        """Cut out a start square, or a domino that lies along the x axis, in good light."""
        return brightened(self._around(square_to_photo, CLAIM_PIXELS, CLAIM_SQUARE_PIXELS))

    def straighten(self, grid: Homography, rows: range, columns: range, side: int) -> RgbImage:
        """These cells of a grid as seen from straight above, each `side` pixels wide."""
        inset = 0.5 / side - 0.5
        to_grid = geometry.similarity(columns.start + inset, rows.start + inset, scale=1 / side)
        middle = (columns[0] + columns[-1]) / 2, (rows[0] + rows[-1]) / 2
        excess = float(geometry.side_of(geometry.frame_at(grid, middle))) / side
        return self._warp(grid @ to_grid, (len(columns) * side, len(rows) * side), excess)

    def _around(self, square_to_photo: Homography, pixels: int, side: int) -> RgbImage:
        excess = geometry.side_at_origin(square_to_photo) / side
        return self._warp(square_to_photo @ _to_square(pixels, side), (pixels, pixels), excess)

    def _warp(self, to_photo: Homography, size: tuple[int, int], excess: float) -> RgbImage:
        for close_up, to_close_up, (low, high) in self._close_ups:
            corners = geometry.project(to_photo, (UNIT_CORNERS + 0.5) * size)
            if ((low <= corners) & (corners <= high)).all():
                zoom = geometry.side_at_origin(to_close_up)
                return close_up._warp(to_close_up @ to_photo, size, excess * zoom)
        times = min(4, int(math.log2(max(1, excess * 1.25))))
        return backend.warp(
            self.halved(times), geometry.zooming(0.5**times) @ to_photo, size, OUTSIDE[0]
        )


@cache
def _to_square(pixels: int, side: int) -> Homography:
    corner = -(pixels - 1) / 2 / side
    return geometry.similarity(corner, corner, scale=1 / side)


def with_margin(squares: RgbImage) -> RgbImage:
    """Make crops of pictures that show nothing but their square."""
    margin = ((CROP_PIXELS - SQUARE_PIXELS) // 2,) * 2
    return np.pad(squares, ((0, 0), margin, margin, (0, 0)), constant_values=OUTSIDE[0])


def brightest(image: RgbImage) -> int:
    """The level, up to 255, that only the brightest specks exceed."""
    step = min(16, max(1, max(image.shape) // 40))
    levels = np.sort(image[::step, ::step].max(axis=2), axis=None)
    return int(levels[len(levels) * 995 // 1000])


def brightened(image: RgbImage) -> RgbImage:
    """Lift a dim picture until its brightest parts are light."""
    gain = min(_MAX_GAIN, _LIGHT / max(1, brightest(image)))
    if gain <= 1.1:
        return image
    levels = np.rint(np.arange(256, dtype=np.float32) * gain).clip(0, 255).astype(np.uint8)
    # Several times quicker than indexing the levels with the image.
    lifted = bytearray(image.tobytes()).translate(levels.tobytes())
    return np.frombuffer(lifted, np.uint8).reshape(image.shape)


def shrink(image: RgbImage, scale: float) -> RgbImage:
    """Resize by averaging."""
    width, height = (max(1, round(side * scale)) for side in image.shape[1::-1])
    return backend.resize(image, (width, height))
