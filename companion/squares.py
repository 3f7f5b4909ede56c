"""What one cell of a kingdom can hold."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import TypeAlias

from companion.errors import InputError
from companion.messages import counted, quoted

MAX_CROWNS = 3


class Terrain(StrEnum):
    WHEAT = "wheat"
    FOREST = "forest"
    LAKE = "lake"
    GRASSLAND = "grassland"
    SWAMP = "swamp"
    MINE = "mine"
    TOWN = "town"

    __hash__ = str.__hash__  # An enum's own is written in Python, and searches hash a lot.

    @property
    def letter(self) -> str:
        return self.name[0]


class Colour(StrEnum):
    """The colour of a player's castle and kings."""

    BLUE = "blue"
    GREEN = "green"
    PINK = "pink"
    YELLOW = "yellow"
    BROWN = "brown"
    RED = "red"
    ORANGE = "orange"
    PURPLE = "purple"
    WHITE = "white"


BASE_COLOURS = Colour.BLUE, Colour.GREEN, Colour.PINK, Colour.YELLOW


@dataclass(frozen=True, slots=True)
class Square:
    """Half of a domino. Each giant on it covers one of its crowns."""

    terrain: Terrain
    crowns: int = 0
    giants: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.crowns <= MAX_CROWNS:
            raise ValueError(f"a square has 0 to {MAX_CROWNS} crowns")
        if not 0 <= self.giants <= self.crowns:
            raise ValueError("each giant needs a crown to cover")

    @property
    def free_crowns(self) -> int:
        return self.crowns - self.giants

    @property
    def as_printed(self) -> "Square":
        """The square without what is put on it: giants, and the queen's tower on a town."""
        if self.crowns == 1 and self.terrain is Terrain.TOWN:
            return Square(Terrain.TOWN)
        return Square(self.terrain, self.crowns) if self.giants else self

    def __str__(self) -> str:
        return f"{self.terrain.letter}{self.crowns}{'g' * self.giants}"


class Mark(Enum):
    """A cell that is not half of a domino."""

    CASTLE = "C"
    EMPTY = "."

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value


Face: TypeAlias = Square | Mark
"""Whatever a cell shows. `str` gives its notation."""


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


def square_name(square: Square) -> str:
    """Such as "plain wheat", "2-crown mine" or "2-crown mine with 1 giant"."""
    name = f"{square.crowns}-crown {square.terrain}" if square.crowns else f"plain {square.terrain}"
    return f"{name} with {counted(square.giants, 'giant')}" if square.giants else name
