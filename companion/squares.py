"""What one cell of a kingdom can hold."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import TypeAlias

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
