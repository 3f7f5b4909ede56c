"""Loads a photo: upright, in 8-bit RGB, and no larger than reading needs."""

import io
import os
import struct
import sys
import warnings
from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np
from PIL import ExifTags, Image, JpegImagePlugin, UnidentifiedImageError

from companion.errors import InputError
from vision.geometry import Homography, RgbImage, resizing

MAX_BYTES = 100_000_000
MAX_BASELINE_MEGAPIXELS = 210
MAX_MEGAPIXELS = 65
"""Lower, because only a baseline JPEG can be decoded straight to a smaller size."""

_QUICK_SIDE = 960
_SHARP_SIDE = 1400
"""The longer side is reduced to between one of these and twice that."""

# Pillow's own guard would refuse a 200-megapixel phone photo; the limits above replace it.
Image.MAX_IMAGE_PIXELS = None

_FORMATS = ("PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF")
_STRIP = 128
_LARGE_WEBP = 20_000_000
_JPEG_START = b"\xff\xd8\xff"
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, TypeError, struct.error)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = {_TURNS[orientation] for orientation in (5, 6, 7, 8)}


class NotAnImageError(InputError):
    """The bytes are in no known image format."""


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: RgbImage
    full_size: tuple[int, int]
    """Width and height of the upright original."""
    jpeg: bytes | None = field(default=None, repr=False)
    """The file, if it is quick to decode again at a larger size."""

    @cached_property
    def sharper(self) -> "Photo":
        """With more pixels, for small squares or for showing; itself if there are none to gain."""
        return _load(self.jpeg, sharp=True) if self.jpeg else self

    @cached_property
    def brightest(self) -> int:
        """The level, up to 255, that only the brightest specks exceed."""
        levels = np.sort(self.pixels[::16, ::16].max(axis=2), axis=None)
        return int(levels[len(levels) * 995 // 1000])

    @property
    def to_full_size(self) -> Homography:
        return resizing(self.pixels.shape, self.full_size[::-1])


def load_photo(data: bytes) -> Photo:
    """Decode the bytes of an image file, or raise `InputError`."""
    if not data:
        raise InputError("the file is empty")
    if len(data) > MAX_BYTES:
        raise InputError(f"the file is over the limit of {MAX_BYTES // 10**6} MB")
    return _load(data, sharp=False)


def _load(data: bytes, *, sharp: bool) -> Photo:
    try:
        # Pillow warns about odd metadata, which does not matter here.
        with warnings.catch_warnings(action="ignore"), _open(data) as image:
            _check_size(image)
            if sharp or not _is_baseline(image) or max(image.size) < 2 * _QUICK_SIDE:
                return _decode(image, data, _SHARP_SIDE)
            quick = _decode(image, data, _QUICK_SIDE)
            return replace(quick, jpeg=data if max(quick.pixels.shape) < _SHARP_SIDE else None)
    except InputError:
        raise
    except _DAMAGE:
        raise InputError("the image is damaged or cut off") from None


def _open(data: bytes) -> Image.Image:
    # A JPEG or PNG then spares the import of every other plugin.
    if data.startswith(_JPEG_START):
        return JpegImagePlugin.JpegImageFile(io.BytesIO(data))
    for formats in (_FORMATS[:1], _FORMATS[1:]):
        try:
            return Image.open(io.BytesIO(data), formats=formats)
        except UnidentifiedImageError:
            continue
    if data.startswith(b"\x89PNG"):
        raise EOFError
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        return _open_heic(data)
    raise NotAnImageError("this is not a JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP or GIF image")


def _open_heic(data: bytes) -> Image.Image:
    """Its decoder is under the GPL, so it is an optional extra and stays out of bundles."""
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        packed = getattr(sys, "frozen", False) or "ANDROID_ARGUMENT" in os.environ
        where = "in a Python install of the app" if packed else "where the app is installed"
        raise InputError(
            f"HEIC needs one more package, so use a JPEG, or `pip install pillow-heif` {where}"
        ) from None
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(io.BytesIO(data), formats=["HEIF"])


def _is_baseline(image: Image.Image) -> bool:
    return isinstance(image, JpegImagePlugin.JpegImageFile) and "progressive" not in image.info


def _check_size(image: Image.Image) -> None:
    baseline = _is_baseline(image)
    limit = MAX_BASELINE_MEGAPIXELS if baseline else MAX_MEGAPIXELS
    if image.width * image.height > limit * 10**6:
        kind = "a JPEG" if baseline else "anything but a baseline JPEG"
        raise InputError(
            f"{image.width}×{image.height} is over the limit of {limit} megapixels for {kind}"
        )


def _decode(image: Image.Image, data: bytes, side: int) -> Photo:
    width, height = image.size
    if (excess := max(image.size) // side) > 1:
        image.draft("RGB", (max(1, width // excess), max(1, height // excess)))
    drafted = image.size
    loaded = _loaded(image, data)
    if image.format == "TIFF":  # Its plugin has turned it upright already.
        width, height = drafted = image.size
    turn = _TURNS.get(_orientation(image))
    small = _as_rgb(loaded, max(1, max(drafted) // side))
    upright = small if turn is None else small.transpose(turn)
    return Photo(np.asarray(upright), (height, width) if turn in _SIDEWAYS else (width, height))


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
