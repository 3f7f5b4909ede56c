"""One square in the notation: a terrain letter, its crowns, and a `g` per giant."""

import re

from companion.errors import InputError
from companion.squares import Face, Mark, Square, Terrain

_TERRAINS = {terrain.letter: terrain for terrain in Terrain}
_MARKS = {mark.value: mark for mark in Mark} | {"C0": Mark.CASTLE}
_SQUARE = re.compile(f"([{''.join(_TERRAINS)}])(?:([0-9])(G*))?")


def parse_square(text: str) -> Square:
    """Read a square such as `F1`, `w` or `M2g`."""
    match = _SQUARE.fullmatch(text.upper())
    if not match:
        letters = ", ".join(_TERRAINS)
        raise InputError(
            f"{quoted(text)} is not a square: write a terrain ({letters}) and its crowns, as in F1"
        )
    letter, crowns, giants = match.groups(default="")
    try:
        return Square(_TERRAINS[letter], int(crowns or 0), len(giants))
    except ValueError as reason:
        raise InputError(f"{quoted(text)} is not a square: {reason}") from None


def parse_face(text: str) -> Face:
    """Read a square, `C` for the castle or `.` for an empty cell."""
    return _MARKS.get(text.upper()) or parse_square(text)


def quoted(text: str) -> str:
    """A short, printable excerpt of the user's text, for a message."""
    return repr(text if len(text) <= 30 else f"{text[:30]}...")
