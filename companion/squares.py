"""What one cell of a kingdom can hold, and how it is written: `W1`, `M2g`, `C` or `.`."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import TypeAlias

from companion.errors import InputError
from companion.messages import Message, msg, plural, quoted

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
        return _LETTERS[self]


_LETTERS = {terrain: terrain.name[0] for terrain in Terrain}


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
            raise InputError(msg("a square has 0 to {most} crowns", most=MAX_CROWNS))
        if not 0 <= self.giants <= self.crowns:
            raise InputError(msg("each giant needs a crown to cover"))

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
        return f"{_LETTERS[self.terrain]}{self.crowns}{'g' * self.giants}"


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
        raise InputError(
            msg(
                "{text} is not a square: write a terrain ({letters}) and its crowns, as in F1",
                text=quoted(text),
                letters=", ".join(_TERRAINS),
            )
        )
    letter, crowns, giants = match.groups(default="")
    try:
        return Square(_TERRAINS[letter], int(crowns or 0), len(giants))
    except InputError as error:
        raise InputError(
            msg("{text} is not a square: {cause}", text=quoted(text), cause=error.message)
        ) from None


def parse_face(text: str) -> Face:
    """Read a square, `C` for the castle or `.` for an empty cell."""
    return _MARKS.get(text.upper()) or parse_square(text)


def square_name(square: Square) -> Message:
    """A square in words, such as "plain wheat" or "2-crown mine with 1 giant"."""
    if square.crowns:
        name = msg("{count}-crown {terrain}", count=square.crowns, terrain=square.terrain)
    else:
        name = msg("plain {terrain}", terrain=square.terrain)
    if not square.giants:
        return name
    return plural(
        "{square} with {count} giant", "{square} with {count} giants", square.giants, square=name
    )
