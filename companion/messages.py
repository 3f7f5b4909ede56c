"""Phrases for the sentences that explain a ruling. People count rows and columns from 1."""

import re
from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def sentence(message: str) -> str:
    """An error is worded to follow a file's name, so alone it needs a capital and a stop."""
    return message[:1].upper() + message[1:] + "." * (not message.endswith((".", "?")))


def without_flags(ruling: str) -> str:
    """A ruling names the option that would change it, as in "(--size 7)". Only a shell needs it."""
    return re.sub(r" \(--[a-z0-9 -]+\)", "", ruling)


def quoted(text: str) -> str:
    """A short, printable excerpt of the user's text, for a message."""
    return repr(text if len(text) <= 30 else f"{text[:30]}...")
