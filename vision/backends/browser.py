"""The backend of a browser, under Pyodide. `ui/web/site/worker` supplies `imaging`."""

import math
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import imagecodecs
import imaging
import numpy as np
from pyodide.ffi import JsException

from companion.errors import DeviceError, InputError
from companion.messages import msg
from vision.backends.interface import MAX_BASELINE_MEGAPIXELS, MAX_MEGAPIXELS, Forward, ImageFile
from vision.backends.orientation import Orientation
from vision.geometry import Floats, Homography, RgbImage

_JPEG_START, _JPEG_SCAN, _JPEG_END = b"\xff\xd8\xff", b"\xff\xda", b"\xff\xd9"
_JPEG_SCALES = 1, 2, 4, 8
_UNREADABLE = msg("this is no image that the browser knows, or it is damaged")


class _JpegFile:
    """An `ImageFile` that libjpeg reduces while it decodes. Safari would take a gigabyte."""

    def __init__(self, data: bytes, size: tuple[int, int], orientation: Orientation) -> None:
        if _is_cut_off(data):
            raise InputError(msg("the image is damaged or cut off"))
        self._data, self._size, self._orientation = data, size, orientation
        self.longer_side = max(size)
        self.decodes_small = not imagecodecs.jpeg_info(data)["progressive"]

    async def decode(self, side: int) -> tuple[RgbImage, tuple[int, int]]:
        return self._upright(*self._load(side)), self._orientation.upright_size(self._size)

    async def decode_parts(
        self, side: int, boxes: Sequence[Floats]
    ) -> list[tuple[RgbImage, Floats]]:
        loaded, reduction = self._load(side)
        size, parts = loaded.shape[1::-1], []
        for box in boxes:
            stored = self._orientation.stored_box(box) * size
            corners = (stored // reduction * reduction).astype(int)
            (left, top), (right, bottom) = corners.tolist()
            part = self._upright(loaded[top:bottom, left:right].copy(), reduction)
            parts.append((part, self._orientation.upright_box(corners / size)))
        return parts

    def _load(self, side: int) -> tuple[RgbImage, int]:
        """The image at the size that Pillow would decode it at, and how far to reduce that."""
        scale = max(each for each in _JPEG_SCALES if each <= max(1, self.longer_side // side))
        loaded = imagecodecs.jpeg_decode(self._data, scale=scale, outcolorspace="RGB")
        return loaded, max(1, max(loaded.shape) // side)

    def _upright(self, stored: RgbImage, reduction: int) -> RgbImage:
        if reduction > 1:
            width, height = (math.ceil(length / reduction) for length in stored.shape[1::-1])
            stored = resize(stored, (width, height))
        return self._orientation.upright(stored)


class _BrowserFile:
    """An `ImageFile` of any other kind, which the browser decodes at its full size."""

    decodes_small = False

    def __init__(self, data: bytes, size: tuple[int, int]) -> None:
        self._data, self.longer_side = data, max(size)

    async def decode(self, side: int) -> tuple[RgbImage, tuple[int, int]]:
        async with self._bitmap(side) as (bitmap, reduction):
            size = bitmap.width, bitmap.height
            return pixels_of(bitmap, (0, 0, *size), reduction), size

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
        """The upright image, and how far to reduce it."""
        bitmap = await imaging.decode(self._data)
        try:
            yield bitmap, max(1, self.longer_side // side)
        finally:
            bitmap.close()


@asynccontextmanager
async def opened(data: bytes) -> AsyncIterator[ImageFile]:
    try:
        width, height, orientation = imaging.measure(data)
        if _is_plain_jpeg(data):
            file: ImageFile = _JpegFile(data, (width, height), Orientation(orientation))
        else:
            file = _BrowserFile(data, (width, height))
        limit = MAX_BASELINE_MEGAPIXELS if file.decodes_small else MAX_MEGAPIXELS
        if width * height > limit * 10**6:
            raise InputError(
                msg(
                    "{size} is over the limit of {limit} megapixels in a browser",
                    size=f"{width}×{height}",
                    limit=limit,
                )
            )
        yield file
    except (JsException, imagecodecs.JpegError):
        raise InputError(_UNREADABLE) from None


def _is_plain_jpeg(data: bytes) -> bool:
    """Tell whether libjpeg gives it as 8-bit RGB, which it does not for a printer's CMYK."""
    facts = imagecodecs.jpeg_info(data) if data.startswith(_JPEG_START) else None
    return facts is not None and facts["num_components"] <= 3 and facts["bitspersample"] == 8


def _is_cut_off(jpeg: bytes) -> bool:
    """Tell whether a JPEG lacks its end. libjpeg would fill it up with grey, and say nothing."""
    at = 2  # Segment by segment, since a thumbnail in one of them has an end of its own.
    while jpeg[at : at + 1] == b"\xff" and jpeg[at : at + 2] != _JPEG_SCAN:
        is_padding = jpeg[at + 1 : at + 2] == b"\xff"
        at += 1 if is_padding else 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return jpeg.find(_JPEG_END, at) < 0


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
        try:
            output = await network.run(batch)
        except JsException:
            cause = msg("the reader could not be started, for lack of memory or of a connection")
            raise DeviceError(cause) from None
        return np.asarray(output.data.to_memoryview()).reshape(output.dims.to_py())

    return forward


def _blank(width: int, height: int) -> RgbImage:
    return np.empty((max(1, height), max(1, width), 3), np.uint8)
