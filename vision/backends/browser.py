"""The backend of a browser, under Pyodide. `ui/web/site/worker` supplies `imaging`."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import imaging
import numpy as np
from pyodide.ffi import JsException

from companion.errors import InputError
from companion.messages import msg
from vision.backends.interface import MAX_MEGAPIXELS, Forward, ImageFile
from vision.geometry import Floats, Homography, RgbImage

_JPEG_START = b"\xff\xd8\xff"
_JPEG_SCALES = 1, 2, 4, 8


class _Bitmap:
    """An `ImageFile` that the browser has decoded whole, and that is cut and reduced from there."""

    def __init__(self, bitmap: Any, *, is_jpeg: bool) -> None:
        self._bitmap, self._size = bitmap, (bitmap.width, bitmap.height)
        self.is_baseline_jpeg, self.longer_side = is_jpeg, max(self._size)

    async def decode(self, side: int) -> tuple[RgbImage, tuple[int, int]]:
        return pixels_of(self._bitmap, (0, 0, *self._size), self._reduction(side)), self._size

    async def decode_parts(
        self, side: int, boxes: Sequence[Floats]
    ) -> list[tuple[RgbImage, Floats]]:
        reduction = self._reduction(side)
        rounded = ((box * self._size // reduction * reduction).astype(int) for box in boxes)
        return [
            (pixels_of(self._bitmap, corners.ravel().tolist(), reduction), corners / self._size)
            for corners in rounded
        ]

    def _reduction(self, side: int) -> int:
        """The factor that libjpeg and Pillow would arrive at, so that both read the same sizes."""
        excess = max(1, self.longer_side // side)
        scale = max(each for each in _JPEG_SCALES if each <= excess) if self.is_baseline_jpeg else 1
        return scale * (excess // scale)


@asynccontextmanager
async def opened(data: bytes) -> AsyncIterator[ImageFile]:
    file = imaging.blobOf(data)
    try:
        width, height = await imaging.measure(file)
        if width * height > MAX_MEGAPIXELS * 10**6:
            raise InputError(
                msg(
                    "{size} is over the limit of {limit} megapixels in a browser",
                    size=f"{width}×{height}",
                    limit=MAX_MEGAPIXELS,
                )
            )
        bitmap = await imaging.decode(file)
    except JsException:
        raise InputError(msg("this is no image that the browser knows, or it is damaged")) from None
    try:
        yield _Bitmap(bitmap, is_jpeg=data.startswith(_JPEG_START))
    finally:
        bitmap.close()


def pixels_of(bitmap: Any, box: Sequence[int], reduction: int = 1) -> RgbImage:
    """Part of an `ImageBitmap`, given as left, top, right and bottom, reduced by averaging."""
    left, top, right, bottom = box
    pixels = _blank((right - left) // reduction, (bottom - top) // reduction)
    imaging.copyPixels(bitmap, left, top, reduction, pixels)
    return pixels


async def encode_jpeg(image: RgbImage, quality: int) -> bytes:
    return bytes((await imaging.encodeJpeg(image, quality / 100)).to_bytes())


def resize(image: RgbImage, size: tuple[int, int]) -> RgbImage:
    imaging.resize(image, resized := _blank(*size))
    return resized


def warp(image: RgbImage, to_image: Homography, size: tuple[int, int], outside: int) -> RgbImage:
    imaging.warp(image, np.ascontiguousarray(to_image, float), outside, warped := _blank(*size))
    return warped


def load_network(file: Path) -> Forward:
    network = imaging.Network.new(file.name)

    async def forward(batch: Floats) -> Floats:
        output = await network.run(batch)
        return np.asarray(output.data.to_memoryview()).reshape(output.dims.to_py())

    return forward


def _blank(width: int, height: int) -> RgbImage:
    return np.empty((max(1, height), max(1, width), 3), np.uint8)
