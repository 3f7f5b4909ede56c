"""The error for one line of a text."""

from companion.errors import InputError
from companion.messages import msg


def refuse(line: int, cause: str) -> InputError:
    return InputError(msg("line {line}: {cause}", line=line, cause=cause))
