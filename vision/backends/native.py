"""The backend of computers and Android: OpenCV and Pillow. Its coroutines never wait."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import cv2
import numpy as np
from PIL import Image

from vision.backends.interface import Forward
from vision.backends.pillow_files import opened as opened
from vision.geometry import Floats, Homography, RgbImage


async def encode_jpeg(image: RgbImage, longest: int, quality: int) -> bytes:
    reduced = Image.fromarray(image)
    reduced.thumbnail((longest, longest), Image.Resampling.BILINEAR)
    reduced.save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def resize(image: RgbImage, size: tuple[int, int]) -> RgbImage:
    return np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA), np.uint8)


def warp(image: RgbImage, to_image: Homography, size: tuple[int, int], outside: int) -> RgbImage:
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpPerspective(image, to_image, size, flags=flags, borderValue=(outside,) * 3)
    return np.asarray(warped, np.uint8)


def load_network(file: Path) -> Forward:
    # From bytes, because OpenCV cannot open every path on Windows.
    with _memory_errors():
        net = cv2.dnn.readNetFromONNX(np.frombuffer(file.read_bytes(), np.uint8))
    busy = Lock()

    async def forward(batch: Floats) -> Floats:
        with busy, _memory_errors():  # `cv2.dnn` gives wrong answers to two threads at once.
            net.setInput(batch)
            return np.array(net.forward(), np.float32)

    return forward


@contextmanager
def _memory_errors() -> Iterator[None]:
    """Raise OpenCV's lack of memory as Python's own."""
    try:
        yield
    except cv2.error as error:
        if "bad_alloc" in str(error) or "Insufficient memory" in str(error):
            raise MemoryError from None
        raise
