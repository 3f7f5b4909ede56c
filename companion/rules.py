"""The rules in force for one game."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import IntEnum

from companion.deck import BASE_DECK, Deck
from companion.errors import InputError
from companion.expansions import giants, queendomino
from companion.expansions.challenges import Challenge, parse_challenge
from companion.kingdom import Cell, Kingdom, span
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
    giants: bool = False
    """Age of Giants."""
    challenges: tuple[Challenge, ...] = ()
    queendomino: bool = False

    def __post_init__(self) -> None:
        if self.edition not in tuple(Edition):
            raise InputError("the edition is 1 or 2")
        if self.size not in (None, *SIZES):
            raise InputError("a kingdom's size is 5 or 7")
        if self.boxes not in BOXES:
            raise InputError("a game is played with 1 or 2 boxes")
        object.__setattr__(
            self, "challenges", tuple(dict.fromkeys(map(parse_challenge, self.challenges)))
        )
        if self.challenges and not self.giants:
            raise InputError("challenges are part of Age of Giants")
        if self.giants and (self.harmony or self.middle_kingdom):
            bonus = Challenge.HARMONY if self.harmony else Challenge.MIDDLE_KINGDOM
            raise InputError(
                f"with Age of Giants, {bonus.caption} pays only if it was drawn as a challenge"
                f" (--challenge {bonus})"
            )

    @property
    def deck(self) -> Deck:
        deck = queendomino.QUEENDOMINO_DECK if self.queendomino else BASE_DECK
        return (giants.shuffled_into(deck) if self.giants else deck) * self.boxes

    @property
    def colours(self) -> tuple[Colour, ...]:
        """Those that the players can have."""
        own = queendomino.COLOURS if self.queendomino else BASE_COLOURS
        return (*own, giants.COLOUR) if self.giants else own

    @property
    def game(self) -> str:
        """Its name, for people."""
        own = "Queendomino" if self.queendomino else "Kingdomino"
        return f"{own} with Age of Giants" if self.giants else own

    @property
    def side(self) -> int:
        """How many rows and columns a kingdom may span."""
        return self.size or SMALL

    @property
    def sizes(self) -> tuple[int, ...]:
        """Those that the kingdoms may turn out to have."""
        return (self.size,) if self.size else SIZES

    def is_filled_by(self, cells: Collection[Cell]) -> bool:
        """Whether a kingdom on these cells has all of its dominoes, and no gap."""
        return any(span(cells) == size and len(cells) == size**2 for size in self.sizes)

    def with_giants(self, played: bool) -> "Rules":
        """Switch Age of Giants on or off, and drop the bonuses or challenges that then lapse."""
        if played:
            return replace(self, giants=True, harmony=False, middle_kingdom=False)
        return replace(self, giants=False, challenges=())

    def sized_for(self, kingdoms: Collection[Kingdom]) -> "Rules":
        """With no size given, a kingdom too large to be a faulty 5×5 means 7×7."""
        duel = self.queendomino and len(kingdoms) == 2
        large = any(
            len(each.filled) > SMALL**2 or (duel and max(each.height, each.width) > SMALL)
            for each in kingdoms
        )
        return replace(self, size=self.size or (LARGE if large else SMALL))
