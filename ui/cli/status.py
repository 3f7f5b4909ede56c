"""How a command ends."""

import sys
from enum import IntEnum

from companion import InputError
from companion.messages import Message, msg, sentence
from companion.storage.failures import DamageError
from ui.cli.words import printable, shown

RESCUE = msg("`history rescue` starts a new file with all that can be read")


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


def explained(error: InputError) -> Message:
    """An error as a sentence, with the way out if it is about damage."""
    if isinstance(error, DamageError):
        return msg("{cause}; {advice}", cause=error.message, advice=RESCUE)
    return sentence(error.message)
