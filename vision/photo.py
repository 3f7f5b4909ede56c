"""A photo, loaded no larger than reading needs, and with more pixels where it needs them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path

import numpy as np

from companion.coroutines import at_once
from companion.errors import InputError, system_cause
from companion.messages import msg
from vision.backends import backend
from vision.crops import brightest
from vision.geometry import Floats, Homography, RgbImage, resizing, similarity

MAX_BYTES = 100_000_000

_QUICK_SIDE = 960
_SHARP_SIDE = 1400
"""The longer side is reduced to between one of these and twice that."""
_MAX_DECODED_PIXELS = 17_000_000
_MAX_CLOSE_UP_PIXELS = 5_000_000
"""Of the whole image while close-ups are cut from it, and of those together. They bound memory."""


@dataclass(frozen=True, eq=False)
class Photo:
    """An upright image, no larger than the reader needs."""

    pixels: RgbImage
    full_size: tuple[int, int]
    """Width and height of the upright original."""
    file: bytes | None = field(default=None, repr=False)
    """The file, of any format, if it has more pixels than were kept."""

    sharpens: bool = False
    """Whether that file is quick to decode again at a larger size."""

    @cached_property
    def sharper(self) -> "Photo":
        """The photo with more pixels, for showing; itself if there are none to gain quickly."""
        return at_once(sharpened(self))

    @cached_property
    def brightest(self) -> int:
        """The level, up to 255, that only the brightest specks exceed."""
        return brightest(self.pixels)

    @property
    def to_full_size(self) -> Homography:
        return resizing(self.pixels.shape, self.full_size[::-1])

    async def close_ups(
        self, boxes: Sequence[Floats], zoom: float
    ) -> list[tuple[RgbImage, Homography]]:
        """Parts of it, enlarged `zoom` times if the file allows, and maps from them to `pixels`.

        A box is two corners in `pixels`. The list is empty if there is no more to see.
        """
        size = np.array(self.pixels.shape[1::-1])
        share = sum(np.prod((box[1] - box[0]) / size) for box in boxes)
        most = min(_MAX_DECODED_PIXELS, _MAX_CLOSE_UP_PIXELS / share)
        longer, reduction = max(self.full_size), 1
        while (
            math.prod(self.full_size) / reduction**2 > most
            or longer / reduction / 2 >= size.max() * zoom
        ):
            reduction *= 2
        if not self.file or longer / reduction < size.max() * 1.2:
            return []
        async with backend.opened(self.file) as image:
            parts = await image.decode_parts(longer // reduction, [box / size for box in boxes])
        return [(part, _placed(part, box * size)) for part, box in parts]


def load_photo(source: bytes | str | PathLike[str]) -> Photo:
    """Load an image from its path or from its bytes, or raise `InputError`."""
    if isinstance(source, str | PathLike):
        try:
            with Path(source).open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except OSError as error:
            cause = msg("the file cannot be read: {cause}", cause=system_cause(error))
            raise InputError(cause) from None
    return at_once(decode_photo(source))


async def decode_photo(data: bytes) -> Photo:
    if not data:
        raise InputError(msg("the file is empty"))
    if len(data) > MAX_BYTES:
        raise InputError(
            msg("the file is over the limit of {megabytes} MB", megabytes=MAX_BYTES // 10**6)
        )
    async with backend.opened(data) as image:
        quick = image.decodes_small and image.longer_side >= 2 * _QUICK_SIDE
        pixels, full_size = await image.decode(_QUICK_SIDE if quick else _SHARP_SIDE)
    longer = max(pixels.shape)
    return Photo(
        pixels,
        full_size,
        file=data if longer < max(full_size) else None,
        sharpens=quick and longer < _SHARP_SIDE,
    )


async def sharpened(photo: Photo) -> Photo:
    if not (photo.file and photo.sharpens):
        return photo
    async with backend.opened(photo.file) as image:
        return Photo(*await image.decode(_SHARP_SIDE), file=photo.file)


def _placed(part: RgbImage, box: Floats) -> Homography:
    """The map from the pixels of a part to those of the whole, in which it fills a box."""
    width, height = box[1] - box[0]
    return similarity(*box[0]) @ resizing(part.shape, (height, width))
