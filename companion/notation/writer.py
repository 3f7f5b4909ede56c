"""Writes names so that the parser reads them back. A kingdom's rows are its `str`."""

from contextlib import suppress

from companion.errors import InputError
from companion.notation.lexer import Name, read_lines


def name_line(name: str) -> str:
    """A name and its colon, in quotes if it could be taken for anything else."""
    plain = f"{name}:"
    with suppress(InputError):
        match list(read_lines(plain)):
            case [Name(text=text, has_colon=True, columns=1, or_detail=None)] if text == name:
                return plain
    escaped = name.replace('"', '""')
    return f'"{escaped}":'
