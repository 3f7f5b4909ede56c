"""How a command ends."""

import sys
from enum import IntEnum

from ui.cli.words import printable, shown


class Status(IntEnum):
    DONE = 0
    FAULT = 1
    """No kingdom was found, or `check` found a problem."""
    BAD_INPUT = 2
    INTERRUPTED = 130


def complain(message: str) -> None:
    """Print one line on standard error."""
    words = printable(shown(message))
    print(words if words.endswith((".", "?", ")")) else f"{words}.", file=sys.stderr)
