"""Decodes image files with Pillow, no larger than is asked for."""

import io
import os
import struct
import sys
import warnings
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, JpegImagePlugin, UnidentifiedImageError

from companion.errors import InputError
from companion.messages import msg
from vision.backends.interface import MAX_MEGAPIXELS, ImageFile
from vision.geometry import Floats, RgbImage

MAX_BASELINE_MEGAPIXELS = 210
"""Higher, because only a baseline JPEG can be decoded straight to a smaller size."""

# Pillow's own guard would refuse a 200-megapixel phone photo; the limits above replace it.
Image.MAX_IMAGE_PIXELS = None

_FORMATS = ("PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF")
_STRIP = 128
_LARGE_WEBP = 20_000_000
_JPEG_START = b"\xff\xd8\xff"
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, TypeError, struct.error)
_TURNS = {
    2: (Image.Transpose.FLIP_LEFT_RIGHT, ((-1, 0), (0, 1))),
    3: (Image.Transpose.ROTATE_180, ((-1, 0), (0, -1))),
    4: (Image.Transpose.FLIP_TOP_BOTTOM, ((1, 0), (0, -1))),
    5: (Image.Transpose.TRANSPOSE, ((0, 1), (1, 0))),
    6: (Image.Transpose.ROTATE_270, ((0, -1), (1, 0))),
    7: (Image.Transpose.TRANSVERSE, ((0, -1), (-1, 0))),
    8: (Image.Transpose.ROTATE_90, ((0, 1), (-1, 0))),
}
"""By EXIF orientation: what turns the stored image upright, and the same as a matrix."""


_NO_HEIC = msg(
    "HEIC needs one more package, so use a JPEG, or `pip install pillow-heif` where the app is"
    " installed"
)
_NO_HEIC_IN_BUNDLE = msg(
    "HEIC needs one more package, so use a JPEG, or `pip install pillow-heif` in a Python install"
    " of the app"
)


class NotAnImageError(InputError):
    """The bytes are in no known image format."""


class _PillowFile:
    """An `ImageFile`."""

    def __init__(self, image: Image.Image, data: bytes) -> None:
        self._image, self._data = image, data
        self.decodes_small = _is_baseline(image)
        self.longer_side = max(image.size)

    async def decode(self, side: int) -> tuple[RgbImage, tuple[int, int]]:
        image, size = self._image, self._image.size
        loaded, reduction = self._load(side)
        if image.format == "TIFF":  # Its plugin has turned it upright already.
            size = image.size
        width, height = np.abs(self._turn[1] @ size).tolist()
        return self._upright(loaded, reduction), (width, height)

    async def decode_parts(
        self, side: int, boxes: Sequence[Floats]
    ) -> list[tuple[RgbImage, Floats]]:
        loaded, reduction = self._load(side)
        turn, parts = self._turn[1], []
        for box in boxes:
            stored = np.sort((box - 0.5) @ turn + 0.5, axis=0) * loaded.size
            corners = (stored // reduction * reduction).astype(int)
            (left, top), (right, bottom) = corners.tolist()
            part = self._upright(loaded.crop((left, top, right, bottom)), reduction)
            parts.append((part, np.sort((corners / loaded.size - 0.5) @ turn.T + 0.5, axis=0)))
        return parts

    def _load(self, side: int) -> tuple[Image.Image, int]:
        """The image at the smallest size that its decoder offers, and how far to reduce that."""
        image = self._image
        if (excess := self.longer_side // side) > 1:
            image.draft("RGB", (max(1, image.width // excess), max(1, image.height // excess)))
        return _loaded(image, self._data), max(1, max(image.size) // side)

    @property
    def _turn(self) -> tuple[Image.Transpose | None, NDArray[np.int_]]:
        turn, matrix = _TURNS.get(_orientation(self._image), (None, ((1, 0), (0, 1))))
        return turn, np.array(matrix)

    def _upright(self, image: Image.Image, reduction: int) -> RgbImage:
        small, turn = _as_rgb(image, reduction), self._turn[0]
        return np.asarray(small if turn is None else small.transpose(turn))


@asynccontextmanager
async def opened(data: bytes) -> AsyncIterator[ImageFile]:
    try:
        # Pillow warns about odd metadata, which does not matter here.
        with warnings.catch_warnings(action="ignore"), _open(data) as image:
            _check_size(image)
            yield _PillowFile(image, data)
    except InputError:
        raise
    except _DAMAGE:
        raise InputError(msg("the image is damaged or cut off")) from None


def _open(data: bytes) -> Image.Image:
    # Directly, so that a phone's multi-picture file is read as the plain JPEG that it starts with.
    if data.startswith(_JPEG_START):
        return JpegImagePlugin.JpegImageFile(io.BytesIO(data))
    with suppress(UnidentifiedImageError):
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    if data.startswith(b"\x89PNG"):
        raise EOFError
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        return _open_heic(data)
    raise NotAnImageError(msg("this is not a JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP or GIF image"))


def _open_heic(data: bytes) -> Image.Image:
    """Open a HEIC file. Its decoder is under the GPL, so it is optional and not in bundles."""
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        packed = getattr(sys, "frozen", False) or "ANDROID_ARGUMENT" in os.environ
        raise InputError(_NO_HEIC_IN_BUNDLE if packed else _NO_HEIC) from None
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(io.BytesIO(data), formats=["HEIF"])


def _is_baseline(image: Image.Image) -> bool:
    return isinstance(image, JpegImagePlugin.JpegImageFile) and "progressive" not in image.info


def _check_size(image: Image.Image) -> None:
    baseline = _is_baseline(image)
    limit = MAX_BASELINE_MEGAPIXELS if baseline else MAX_MEGAPIXELS
    if image.width * image.height <= limit * 10**6:
        return
    size = f"{image.width}×{image.height}"
    if baseline:
        raise InputError(
            msg("{size} is over the limit of {limit} megapixels for a JPEG", size=size, limit=limit)
        )
    raise InputError(
        msg(
            "{size} is over the limit of {limit} megapixels for anything but a baseline JPEG",
            size=size,
            limit=limit,
        )
    )


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except _DAMAGE:
        return 1


def _as_rgb(image: Image.Image, reduction: int) -> Image.Image:
    if image.mode == "RGB":
        return image.reduce(reduction) if reduction > 1 else image
    size = -(-image.width // reduction), -(-image.height // reduction)
    if image.mode.startswith(("I", "F")):
        # Pillow would clip deep greys rather than scale them.
        levels = np.asarray(image.resize(size, Image.Resampling.NEAREST)).astype(np.float32)
        grey = (levels * 255 / max(1, levels.max())).clip(0, 255).astype(np.uint8)
        return Image.fromarray(grey).convert("RGB")
    # In strips, because each conversion makes a copy, and the image may be very large.
    small = Image.new("RGB", size, "white")
    for top in range(0, size[1], _STRIP):
        box = 0, top * reduction, image.width, min(image.height, (top + _STRIP) * reduction)
        strip = image.crop(box).convert("RGBA").reduce(reduction)
        small.paste(strip, (0, top), strip)
    return small


def _loaded(image: Image.Image, data: bytes) -> Image.Image:
    if image.format != "WEBP" or image.width * image.height < _LARGE_WEBP:
        image.load()
        return image
    # Pillow would hold four copies of it.
    flags = cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION
    if (pixels := cv2.imdecode(np.frombuffer(data, np.uint8), flags)) is None:
        raise EOFError
    return Image.fromarray(pixels)
