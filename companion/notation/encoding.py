"""Turns a text file into text, however it was saved."""

import re
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from companion.errors import InputError
from companion.messages import msg

MAX_TEXT_BYTES = 1_000_000

_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
]
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


class NotTextError(InputError):
    """The input is no plain text within the limit, so it may be a photo."""


def plain_text(data: str | bytes, limit: int = MAX_TEXT_BYTES) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and refuse what is not text."""
    if len(data) > limit:
        raise NotTextError(
            msg("the text is over the limit of {megabytes} MB", megabytes=limit // 10**6)
        )
    text = data if isinstance(data, str) else _decoded(data)
    if text is None or _CONTROL_CODES.search(str(text)):
        raise NotTextError(msg("this is not plain text, or it is damaged or cut off"))
    return str(text)


def _decoded(data: bytes) -> CharsetMatch | None:
    # A grid is no prose, so no decoding is ruled out for looking untidy. Nor does UTF-8 lose its
    # place for an emoji that is newer than Python's tables.
    matches = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS)
    return max(
        matches, key=lambda m: m.encoding == "utf_8" and m.multi_byte_usage > 0, default=None
    )
