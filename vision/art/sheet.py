"""The pictures of a taught box, as the one JPEG in which they are stored."""

import numpy as np

from companion.errors import InputError
from companion.messages import msg, quoted
from companion.taught import TaughtBox
from vision.backends import backend
from vision.crops import SQUARE_PIXELS, with_margin
from vision.geometry import RgbImage
from vision.photo import decode_photo

PICTURE_PIXELS = 64
"""A multiple of 16, so that compression never mixes two squares."""
_ACROSS = 12
_QUALITY = 90


async def sheet_of(squares: RgbImage) -> bytes:
    filled = np.pad(squares, ((0, -len(squares) % _ACROSS), (0, 0), (0, 0), (0, 0)))
    sheet = np.vstack([np.hstack(list(row)) for row in np.split(filled, len(filled) // _ACROSS)])
    return await backend.encode_jpeg(sheet, max(sheet.shape), _QUALITY)


async def squares_of(box: TaughtBox) -> RgbImage:
    """Each domino's two halves in turn, and then the start squares."""
    count = 2 * len(box.dominoes) + box.starts
    rows = -(-count // _ACROSS)
    try:
        sheet = (await decode_photo(box.pictures)).pixels
        squares = sheet.reshape(rows, PICTURE_PIXELS, _ACROSS, PICTURE_PIXELS, 3)
    except ValueError:
        cause = msg(
            "the pictures of the box {name} are damaged, so forget it", name=quoted(box.name)
        )
        raise InputError(cause) from None
    return squares.swapaxes(1, 2).reshape(-1, PICTURE_PIXELS, PICTURE_PIXELS, 3)[:count]


def as_crops(squares: RgbImage) -> RgbImage:
    size = SQUARE_PIXELS, SQUARE_PIXELS
    return with_margin(np.stack([backend.resize(np.ascontiguousarray(s), size) for s in squares]))
