"""Reads what one cell holds: `W1`, `C`, `.`, or a square with tokens, such as `W0[king]`."""

import re

from companion.errors import InputError
from companion.expansions.catalogue import tokens_by_mark
from companion.messages import msg, quoted
from companion.squares import Face, Mark, Square, Token, not_a_square, parse_square

_MARKS = {mark.value: mark for mark in Mark} | {"C0": Mark.CASTLE}
_TOKEN = re.compile(r"\[[^\]]*\]?|\+\d*|.", re.DOTALL)
_PRINTED = re.compile(r"([a-z.](?:[0-9](?![0-9]))?)((?:(?<=[0-9])g|[*+\[]).*)", re.IGNORECASE)
"""A face, and then what can only be meant as tokens."""
_MOST_TOKENS = 6


def parse_face(text: str) -> Face:
    """Read a square with any tokens, `C` for the castle or `.` for an empty cell."""
    if not (parts := _PRINTED.fullmatch(text)):
        return _MARKS.get(text.upper()) or parse_square(text)
    printed, marks = parts.groups()
    if printed.upper() in _MARKS:
        raise not_a_square(text, msg("a token needs half of a domino to be on"))
    square = parse_square(printed)
    try:
        return _with_tokens(square, _TOKEN.findall(marks.lower()))
    except InputError as error:
        raise not_a_square(text, error.message) from None


def _with_tokens(square: Square, marks: list[str]) -> Square:
    if len(marks) > _MOST_TOKENS:
        raise InputError(msg("it has more tokens than the limit of {most}", most=_MOST_TOKENS))
    return square.carrying([*square.tokens, *map(_token, marks)])


def _token(mark: str) -> Token:
    if mark in (known := tokens_by_mark()):
        return known[mark]
    raise InputError(
        msg("{mark} is none of the tokens {known}", mark=quoted(mark), known=", ".join(known))
    )
