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
from PIL import ExifTags, Image, JpegImagePlugin, UnidentifiedImageError, features

from companion.errors import OUT_OF_MEMORY, InputError
from companion.messages import msg
from vision.backends.interface import MAX_BASELINE_MEGAPIXELS, MAX_MEGAPIXELS, ImageFile
from vision.backends.orientation import Orientation
from vision.geometry import Floats, RgbImage

# Pillow's own guard would refuse a 200-megapixel phone photo; our own limits replace it.
Image.MAX_IMAGE_PIXELS = None

_FORMATS = ("PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF")
_STRIP = 128
_LARGE_WEBP = 20_000_000

_BYTES_TO_DECODE = 6
"""For each pixel. A progressive JPEG needs that much at any size."""
_JPEG_START = b"\xff\xd8\xff"
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, TypeError, struct.error)
_TRANSPOSES = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. Pillow turns an image several times as fast as numpy does."""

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
        return self._upright(loaded, reduction), Orientation(_orientation(image)).upright_size(size)

    async def decode_parts(
        self, side: int, boxes: Sequence[Floats]
    ) -> list[tuple[RgbImage, Floats]]:
        loaded, reduction = self._load(side)
        orientation, parts = Orientation(_orientation(self._image)), []
        for box in boxes:
            stored = orientation.stored_box(box) * loaded.size
            corners = (stored // reduction * reduction).astype(int)
            (left, top), (right, bottom) = corners.tolist()
            part = self._upright(loaded.crop((left, top, right, bottom)), reduction)
            parts.append((part, orientation.upright_box(corners / loaded.size)))
        return parts

    def _load(self, side: int) -> tuple[Image.Image, int]:
        """The image at the smallest size that its decoder offers, and how far to reduce that."""
        image = self._image
        if (excess := self.longer_side // side) > 1:
            image.draft("RGB", (max(1, image.width // excess), max(1, image.height // excess)))
        return _loaded(image, self._data), max(1, max(image.size) // side)

    def _upright(self, image: Image.Image, reduction: int) -> RgbImage:
        small, turn = _as_rgb(image, reduction), _TRANSPOSES.get(_orientation(self._image))
        return np.asarray(small if turn is None else small.transpose(turn))


@asynccontextmanager
async def opened(data: bytes) -> AsyncIterator[ImageFile]:
    pixels = 0
    try:
        # Pillow warns about odd metadata, which does not matter here.
        with warnings.catch_warnings(action="ignore"), _open(data) as image:
            _check_size(image)
            pixels = 0 if _is_baseline(image) else image.width * image.height
            yield _PillowFile(image, data)
    except InputError:
        raise
    except MemoryError:
        raise InputError(OUT_OF_MEMORY) from None
    except _DAMAGE:
        is_damaged = _has_memory_for(pixels)
        raise InputError(
            msg("the image is damaged or cut off") if is_damaged else OUT_OF_MEMORY
        ) from None


def _has_memory_for(pixels: int) -> bool:
    """Tell whether a decoder had room. They report a lack of memory as a broken file."""
    try:
        np.empty(pixels * _BYTES_TO_DECODE, np.uint8)
    except MemoryError:
        return False
    return True


def _open(data: bytes) -> Image.Image:
    # Directly, so that a phone's multi-picture file is read as the plain JPEG that it starts with.
    if data.startswith(_JPEG_START):
        return JpegImagePlugin.JpegImageFile(io.BytesIO(data))
    with suppress(UnidentifiedImageError):
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    if data.startswith(b"\x89PNG"):
        raise EOFError
    if data[8:12] == b"WEBP" and not features.check_module("webp"):  # As in the Android app.
        raise InputError(msg("WebP cannot be opened on this device, so use a JPEG"))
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
