"""Turns a text file into text, however it was saved."""

import logging
import re

from companion.errors import InputError
from companion.messages import msg

MAX_TEXT_BYTES = 1_000_000

logging.getLogger("bs4.dammit").disabled = True  # What it cannot decode is refused here.
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


class NotTextError(InputError):
    """The input is no plain text within the limit, so it may be a photo."""


def plain_text(data: str | bytes, limit: int = MAX_TEXT_BYTES) -> str:
    """Read UTF-8, Windows-1252 or what a byte order mark says, and refuse what is not text."""
    if len(data) > limit:
        raise NotTextError(
            msg("the text is over the limit of {megabytes} MB", megabytes=limit // 10**6)
        )
    text = data if isinstance(data, str) else _decoded(data)
    if text is None or _CONTROL_CODES.search(text):
        raise NotTextError(msg("this is not plain text, or it is damaged or cut off"))
    return text


def _decoded(data: bytes) -> str | None:
    from bs4 import UnicodeDammit  # Late, since it takes a tenth of a second.

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
