"""The rules in force for one game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from companion.deck import BASE_DECK, Deck
from companion.errors import InputError
from companion.kingdom import Kingdom
from companion.squares import BASE_COLOURS, Colour

SIZES = SMALL, LARGE = 5, 7
BOXES = 1, 2


class Edition(IntEnum):
    FIRST = 1
    SECOND = 2


@dataclass(frozen=True, kw_only=True)
class Rules:
    edition: Edition = Edition.SECOND
    size: int | None = None
    """5, or 7 as in Mighty Duel. None leaves it to be told from the kingdoms."""
    middle_kingdom: bool = False
    harmony: bool = False
    boxes: int = 1

    def __post_init__(self) -> None:
        if self.edition not in tuple(Edition):
            raise InputError("the edition is 1 or 2")
        if self.size not in (None, *SIZES):
            raise InputError("a kingdom's size is 5 or 7")
        if self.boxes not in BOXES:
            raise InputError("a game is played with 1 or 2 boxes")

    @property
    def deck(self) -> Deck:
        return BASE_DECK * self.boxes

    @property
    def colours(self) -> tuple[Colour, ...]:
        """Those that the players can have."""
        return BASE_COLOURS

    @property
    def side(self) -> int:
        """How many rows and columns a kingdom may span."""
        return self.size or SMALL

    def sized_for(self, kingdoms: Iterable[Kingdom]) -> "Rules":
        """With no size given, a kingdom of more than 25 squares means 7×7."""
        large = any(len(kingdom.filled) > SMALL**2 for kingdom in kingdoms)
        return replace(self, size=self.size or (LARGE if large else SMALL))
