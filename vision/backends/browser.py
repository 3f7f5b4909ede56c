"""The backend of a browser, under Pyodide. `ui/web/site/worker` supplies `imaging`."""

import math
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


class _BrowserFile:
    """An `ImageFile`."""

    def __init__(self, data: bytes, size: tuple[int, int]) -> None:
        self._data, self._size = data, size
        self._is_jpeg, self.longer_side = data.startswith(_JPEG_START), max(size)
        self.decodes_small = self._is_jpeg and bool(imaging.canDecodeSmall())

    async def decode(self, side: int) -> tuple[RgbImage, tuple[int, int]]:
        async with self._bitmap(side) as (bitmap, reduction):
            return pixels_of(bitmap, (0, 0, bitmap.width, bitmap.height), reduction), self._size

    async def decode_parts(
        self, side: int, boxes: Sequence[Floats]
    ) -> list[tuple[RgbImage, Floats]]:
        async with self._bitmap(side) as (bitmap, reduction):
            size = bitmap.width, bitmap.height
            rounded = ((box * size // reduction * reduction).astype(int) for box in boxes)
            return [
                (pixels_of(bitmap, corners.ravel().tolist(), reduction), corners / size)
                for corners in rounded
            ]

    @asynccontextmanager
    async def _bitmap(self, side: int) -> AsyncIterator[tuple[Any, int]]:
        """The image as small as the browser will decode it, and how far to reduce that.

        Together they come to what libjpeg and Pillow do, so that both read the same sizes.
        """
        excess = max(1, self.longer_side // side)
        scale = max(each for each in _JPEG_SCALES if each <= excess) if self._is_jpeg else 1
        width, height = (math.ceil(length / scale) for length in self._size)
        may_be_small = scale > 1 and self.decodes_small
        small = may_be_small and await imaging.decodeJpeg(self._data, width, height)
        bitmap = small or await imaging.decode(self._data)
        if not small:  # It knows better than the header which way is up.
            self._size = bitmap.width, bitmap.height
        try:
            yield bitmap, excess // scale * (1 if small else scale)
        finally:
            bitmap.close()


@asynccontextmanager
async def opened(data: bytes) -> AsyncIterator[ImageFile]:
    try:
        width, height = imaging.measure(data)
        if width * height > MAX_MEGAPIXELS * 10**6:
            raise InputError(
                msg(
                    "{size} is over the limit of {limit} megapixels in a browser",
                    size=f"{width}×{height}",
                    limit=MAX_MEGAPIXELS,
                )
            )
        yield _BrowserFile(data, (width, height))
    except JsException:
        raise InputError(msg("this is no image that the browser knows, or it is damaged")) from None


def pixels_of(bitmap: Any, box: Sequence[int], reduction: int = 1) -> RgbImage:
    """Part of an `ImageBitmap`, given as left, top, right and bottom, reduced by averaging."""
    left, top, right, bottom = box
    pixels = _blank((right - left) // reduction, (bottom - top) // reduction)
    imaging.copyPixels(bitmap, left, top, reduction, pixels)
    return pixels


async def encode_jpeg(image: RgbImage, longest: int, quality: int) -> bytes:
    return bytes((await imaging.encodeJpeg(image, longest, quality / 100)).to_bytes())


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
