"""The rules in force for one game."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from enum import IntEnum

from companion.deck import BASE_DECK, Deck
from companion.errors import InputError
from companion.expansions import giants, queendomino
from companion.expansions.challenges import Challenge, parse_challenge
from companion.expansions.tokens import Token
from companion.kingdom import Cell, Kingdom, span
from companion.messages import Message, msg
from companion.squares import BASE_COLOURS, Colour

SIZES = SMALL, LARGE = 5, 7
BOXES = 1, 2

_DEPEND_ON_GIANTS = {"giants", "challenges", "harmony", "middle_kingdom"}
"""The rules that make sense only with Age of Giants on, or only with it off."""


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
            raise InputError(msg("the edition is 1 or 2"))
        if self.size not in (None, *SIZES):
            raise InputError(msg("a kingdom's size is 5 or 7"))
        if self.boxes not in BOXES:
            raise InputError(msg("a game is played with 1 or 2 boxes"))
        object.__setattr__(
            self, "challenges", tuple(dict.fromkeys(map(parse_challenge, self.challenges)))
        )
        if self.challenges and not self.giants:
            raise InputError(msg("challenges are part of Age of Giants"))
        if self.giants and (self.harmony or self.middle_kingdom):
            bonus = Challenge.HARMONY if self.harmony else Challenge.MIDDLE_KINGDOM
            raise InputError(
                msg(
                    "with Age of Giants, {bonus} pays only if it was drawn as a challenge",
                    bonus=bonus.caption,
                ).about_rule("challenges", bonus)
            )

    @property
    def deck(self) -> Deck:
        deck = queendomino.QUEENDOMINO_DECK if self.queendomino else BASE_DECK
        return (giants.shuffled_into(deck) if self.giants else deck) * self.boxes

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours that the players can have."""
        own = queendomino.COLOURS if self.queendomino else BASE_COLOURS
        return (*own, giants.COLOUR) if self.giants else own

    @property
    def game(self) -> Message:
        """Its name, for people."""
        own = msg("Queendomino") if self.queendomino else msg("Kingdomino")
        return msg("{game} with Age of Giants", game=own) if self.giants else own

    @property
    def side(self) -> int:
        """How many rows and columns a kingdom may span."""
        return self.size or SMALL

    @property
    def sizes(self) -> tuple[int, ...]:
        """The sizes that the kingdoms may turn out to have."""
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
        """These rules with a size: 7×7 if none is set and a kingdom is no mere faulty 5×5."""
        duel = self.queendomino and len(kingdoms) == 2
        large = any(
            len(each.filled) > SMALL**2 or (duel and max(each.height, each.width) > SMALL)
            for each in kingdoms
        )
        return replace(self, size=self.size or (LARGE if large else SMALL))


def tokens_in(rules: Rules) -> list[Token]:
    """What may be put on a square in this game."""
    played = {Token.QUEENS_TOWER: rules.queendomino, Token.GIANT: rules.giants}
    return [token for token, is_played in played.items() if is_played]


def changed_alike(rules: Rules, before: Rules, after: Rules) -> Rules:
    """Make the change from `before` to `after` in other rules too, and leave the rest of them."""
    changed = dict(asdict(after).items() - asdict(before).items())
    if _DEPEND_ON_GIANTS & changed.keys():
        rules = rules.with_giants(after.giants)
    return replace(rules, **changed)


def contradicts(asked: Rules, played: Rules) -> bool:
    """Whether `asked` needs another deck or size than a game was played with."""
    adds_a_box = (asked.giants and not played.giants) or (
        asked.queendomino and not played.queendomino
    )
    return adds_a_box or asked.size not in (None, played.size)


def with_extras(played: Rules, asked: Rules) -> Rules:
    """The rules played, with whatever in `asked` is not the default."""
    extras = dict(asdict(asked).items() - asdict(Rules()).items())
    return replace(played, **extras)
