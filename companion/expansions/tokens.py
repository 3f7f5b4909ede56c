"""What the expansions put on top of a square, and where it may stand."""

from dataclasses import replace
from enum import Enum, auto

from companion.errors import InputError
from companion.messages import msg
from companion.squares import Face, Square, Terrain


class Token(Enum):
    GIANT = auto()
    """Covers one crown."""
    QUEENS_TOWER = auto()
    """Stands on a town, where it counts as a crown."""


_NO_ROOM = {
    Token.GIANT: msg("a giant covers a crown, and that square has none"),
    Token.QUEENS_TOWER: msg("buildings go on town squares only"),
}


def placings(token: Token, face: Face) -> list[Square]:
    """A square with one of a token on it, then with two, and so on while there is room."""
    if not isinstance(face, Square):
        return []
    if token is Token.GIANT:
        return [replace(face, giants=count) for count in range(1, face.crowns + 1)]
    return [Square(Terrain.TOWN, crowns=1)] if face.terrain is Terrain.TOWN else []


def with_one_more(token: Token, face: Face) -> Square:
    """A square with one more of a token or, when it has no room for more, with none."""
    options = placings(token, face)
    if not options or not isinstance(face, Square):
        raise InputError(_NO_ROOM[token])
    standing = face.giants if token is Token.GIANT else face.crowns
    if standing < len(options):
        return options[standing]
    return replace(face, giants=0) if token is Token.GIANT else Square(Terrain.TOWN)
