"""How a command ends."""

import sys
from enum import IntEnum


class Status(IntEnum):
    DONE = 0
    FAULT = 1
    """No kingdom was found, or `check` found a problem."""
    BAD_INPUT = 2


def printable(text: str) -> str:
    """File names can hold line breaks and escape codes, which a terminal would obey."""
    return "".join("?" if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)


def complain(message: str) -> None:
    ended = message if message.endswith((".", "?", ")")) else f"{message}."
    print(printable(ended), file=sys.stderr)
