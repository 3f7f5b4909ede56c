"""What the reader asks of a backend. Whatever a browser cannot do at once is a coroutine."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Protocol, TypeAlias

from vision.geometry import Floats, Homography, RgbImage

MAX_MEGAPIXELS = 65
"""For an image that has to be decoded at its full size."""
MAX_BASELINE_MEGAPIXELS = 210
"""Higher, because only a baseline JPEG can be decoded straight to a smaller size."""
Forward: TypeAlias = Callable[[Floats], Awaitable[Floats]]
"""Runs a network on one batch. Callers may overlap, and then take turns."""


class ImageFile(Protocol):
    """An image that has been opened, and can be decoded once: upright, and in 8-bit RGB."""

    decodes_small: bool
    """Whether a small copy takes little time and memory, so that decoding twice is worth it."""
    longer_side: int

    async def decode(self, side: int) -> tuple[RgbImage, tuple[int, int]]:
        """Its pixels, reduced to between `side` and twice that, and the size of the original."""

    async def decode_parts(
        self, side: int, boxes: Sequence[Floats]
    ) -> list[tuple[RgbImage, Floats]]:
        """Parts of what `decode` would give, each with its box as rounded to whole pixels.

        A box is its top left and bottom right corners, from 0 to 1 across the upright image.
        """


class Backend(Protocol):
    def opened(self, data: bytes) -> AbstractAsyncContextManager[ImageFile]:
        """Open an image file. Whatever is wrong with it, found now or later, is an `InputError`."""

    async def encode_jpeg(self, image: RgbImage, longest: int, quality: int) -> bytes:
        """Encode an image, reduced if a side is above `longest`."""

    def resize(self, image: RgbImage, size: tuple[int, int]) -> RgbImage:
        """Reduce an image to a width and height, by averaging."""

    def warp(
        self, image: RgbImage, to_image: Homography, size: tuple[int, int], outside: int
    ) -> RgbImage:
        """Sample an image bilinearly where a map leads. Beyond it lies the grey `outside`."""

    def load_network(self, file: Path) -> Forward: ...
