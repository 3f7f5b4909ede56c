"""Turns the bytes of a text file into text, however it was saved."""

import codecs
import re

from companion.errors import InputError

MAX_TEXT_BYTES = 1_000_000

# UTF-32 comes first: its mark begins like that of UTF-16.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE_BYTES = 1024


def looks_like_text(start: bytes) -> bool:
    """Judge a file by its first bytes."""
    sample = start[:_SAMPLE_BYTES]
    return not _BINARY.search(sample.decode(_wide_encoding(sample) or "latin-1", "ignore"))


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"the text is over the limit of {MAX_TEXT_BYTES // 10**6} MB")
    wide = _wide_encoding(data[:_SAMPLE_BYTES])
    try:
        text = data.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            raise InputError("the text is damaged or cut off") from None
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    if _BINARY.search(text):
        raise InputError("this is not plain text")
    return text


def _wide_encoding(sample: bytes) -> str | None:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if sample.startswith(marks):
            return encoding
    # Without a mark, UTF-16 still shows: in the notation, every other byte is zero.
    for high_bytes, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if high_bytes.count(0) > 0.7 * len(high_bytes):
            return encoding
    return None
