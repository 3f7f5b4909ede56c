"""Straightened pictures of single cells. Training cuts them in exactly this way."""

import math

import cv2
import numpy as np

from vision.geometry import (
    Homography,
    RgbImage,
    frame_at,
    side_at_origin,
    side_of,
    similarity,
    zooming,
)

CROP_PIXELS = 64
SQUARE_PIXELS = 44
"""The rest of a crop is margin: edges and neighbours tell a plain square from a bare table."""

OUTSIDE = (128, 128, 128)
"""The colour of whatever lies beyond the photo. The networks see it as zero."""

_MIDDLE = -(CROP_PIXELS - 1) / 2 / SQUARE_PIXELS
_CROP_TO_SQUARE = similarity(_MIDDLE, _MIDDLE, scale=1 / SQUARE_PIXELS)


class Cropper:
    """Cuts cells from the copy of a photo that is nearest in size, so that they do not alias."""

    def __init__(self, image: RgbImage) -> None:
        self.size = image.shape[1], image.shape[0]
        self._halvings = [image]

    def halved(self, times: int) -> RgbImage:
        while len(self._halvings) <= times:
            last = self._halvings[-1]
            # Exactly two to one is several times quicker than any other ratio.
            height, width = (max(2, side) // 2 * 2 for side in last.shape[:2])
            self._halvings.append(shrink(last[:height, :width], 0.5))
        return self._halvings[times]

    def crop(self, square_to_photo: Homography) -> RgbImage:
        """Cut out the unit square about the origin, with its margin."""
        excess = side_at_origin(square_to_photo) / SQUARE_PIXELS
        return self._warp(square_to_photo @ _CROP_TO_SQUARE, (CROP_PIXELS, CROP_PIXELS), excess)

    def straighten(self, grid: Homography, rows: range, columns: range, side: int) -> RgbImage:
        """These cells of a grid as seen from straight above, each `side` pixels wide."""
        inset = 0.5 / side - 0.5
        to_grid = similarity(columns.start + inset, rows.start + inset, scale=1 / side)
        middle = (columns[0] + columns[-1]) / 2, (rows[0] + rows[-1]) / 2
        excess = float(side_of(frame_at(grid, middle))) / side
        return self._warp(grid @ to_grid, (len(columns) * side, len(rows) * side), excess)

    def _warp(self, to_photo: Homography, size: tuple[int, int], excess: float) -> RgbImage:
        times = min(4, int(math.log2(max(1, excess * 1.25))))
        warped = cv2.warpPerspective(
            self.halved(times),
            zooming(0.5**times) @ to_photo,
            size,
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderValue=OUTSIDE,
        )
        return np.asarray(warped, np.uint8)


def shrink(image: RgbImage, scale: float) -> RgbImage:
    """Resize by averaging."""
    size = [max(1, round(side * scale)) for side in image.shape[1::-1]]
    return np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA), np.uint8)
