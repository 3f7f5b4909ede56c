"""Reads what one cell holds: `W1`, `C`, `.`, or a square with tokens, such as `W0[king]`."""

import re

from companion.boxes.catalogue import all_terrains, all_tokens
from companion.errors import InputError
from companion.messages import msg, quoted
from companion.pieces.squares import Face, Mark, Square, Token, not_a_square, parse_square

_MARKS = {mark.value: mark for mark in Mark} | {"C0": Mark.CASTLE}
_TOKEN = re.compile(r"\[[^\]]*\]?|\+\d*|.", re.DOTALL)
_PRINTED = re.compile(r"([a-z.](?:[0-9](?![0-9]))?)((?:(?<=[0-9])g|[*+\[]).*)", re.IGNORECASE)
"""A face, and then what can only be meant as tokens."""
_MOST_TOKENS = 6


def parse_face(text: str) -> Face:
    """Read a square with any tokens, `C` for the castle or `.` for an empty cell."""
    if not (parts := _PRINTED.fullmatch(text)):
        return _MARKS.get(text.upper()) or as_written(parse_square(text, all_terrains()))
    printed, marks = parts.groups()
    if printed.upper() in _MARKS:
        raise not_a_square(text, msg("a token needs half of a domino to be on"))
    square = as_written(parse_square(printed, all_terrains()))
    try:
        return _with_tokens(square, _TOKEN.findall(marks.lower()))
    except InputError as error:
        raise not_a_square(text, error.message) from None


def as_written(square: Square) -> Square:
    """Tell what a terrain and a digit stand for: a town's crown is the queen's tower."""
    for token in all_tokens() if square.crowns else ():
        if not token.mark and square.terrain in token.terrains and square.crowns == token.crowns:
            return Square(square.terrain, 0, (token, *square.tokens))
    return square


def _with_tokens(square: Square, marks: list[str]) -> Square:
    if len(marks) > _MOST_TOKENS:
        raise InputError(msg("it has more tokens than the limit of {most}", most=_MOST_TOKENS))
    return square.carrying([*square.tokens, *map(_token, marks)])


def _token(mark: str) -> Token:
    """The first with that mark. `as_meant` tells which it is, once the rules are known."""
    known = {token.mark: token for token in reversed(all_tokens()) if token.mark}
    if mark in known:
        return known[mark]
    raise InputError(
        msg(
            "{mark} is none of the tokens {known}",
            mark=quoted(mark),
            known=", ".join(sorted(known)),
        )
    )


JOINS = {"<": (0, -1), "^": (-1, 0)}
"""After a square, each says where the other half of its domino lies."""


def without_join(word: str) -> str:
    return word[:-1] if word[1:] and word[-1] in JOINS else word
