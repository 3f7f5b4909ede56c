"""The rules in force for one game: which box and add-ons, and what those hold."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from companion.colours import Colour
from companion.deck import Deck, shuffled_together
from companion.errors import InputError
from companion.expansions.catalogue import EXPANSIONS
from companion.expansions.challenges import Challenge, parse_challenge
from companion.expansions.giants import AGE_OF_GIANTS, CHALLENGE_TILES
from companion.expansions.kingdomino import FIRST_EDITION, KINGDOMINO
from companion.expansions.queendomino import QUEENDOMINO
from companion.expansions.records import AddOn, Box, Expansion, TokenSet
from companion.kingdom import Cell, Kingdom, span
from companion.messages import Message, all_of, msg, quoted
from companion.squares import Terrain, Token

SIZES = SMALL, LARGE = 5, 7
BOXES = 1, 2

_WITH_A_FIELD = AGE_OF_GIANTS.name, QUEENDOMINO.name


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
    expansions: tuple[str, ...] = ()
    """Any other boxes and add-ons, by name: "court", "royal_wedding" or "challenge_tiles"."""

    def __post_init__(self) -> None:
        if self.edition not in tuple(Edition):
            raise InputError(msg("the edition is 1 or 2"))
        if self.size not in (None, *SIZES):
            raise InputError(msg("a kingdom's size is 5 or 7"))
        if self.boxes not in BOXES:
            raise InputError(msg("a game is played with 1 or 2 boxes"))
        self._tidy()
        self._check_combination()

    def _tidy(self) -> None:
        """Give the same rules the same fields, however they were asked for."""
        challenges = tuple(dict.fromkeys(map(parse_challenge, self.challenges)))
        names = self._names_given()
        if unknown := names - {each.name for each in EXPANSIONS}:
            raise InputError(msg("there is no expansion {name}", name=quoted(min(unknown))))
        if challenges:
            names.add(CHALLENGE_TILES.name)
        asked = [each for each in EXPANSIONS if each.name in names]
        included = {part.name for each in asked for part in each.includes}
        others = (each.name for each in asked if each.name not in (*_WITH_A_FIELD, *included))
        object.__setattr__(self, "challenges", challenges)
        object.__setattr__(self, "expansions", tuple(others))
        for name in _WITH_A_FIELD:
            object.__setattr__(self, name, name in names | included)

    def _names_given(self) -> set[str]:
        return {*self.expansions, *(name for name in _WITH_A_FIELD if getattr(self, name))}

    def _check_combination(self) -> None:
        box = self.box
        if (add_ons := self._chosen_add_ons) and not box.takes_add_ons:
            raise InputError(
                msg(
                    "the rules of {box} do not provide for {add_on}, so leave out one of the two",
                    box=box.title,
                    add_on=add_ons[0].title,
                )
            )
        if self.boxes > 1 and len(box.decks) > 1:
            raise InputError(msg("{box} has two boxes already, and takes no more", box=box.title))
        if self.challenges_drawn and self.bonuses:
            raise InputError(
                msg(
                    "with challenges in play, {bonus} pays only if it was drawn as a challenge",
                    bonus=self.bonuses[-1].caption,
                ).about_rule("challenges", self.bonuses[-1])
            )

    @property
    def in_force(self) -> list[Expansion]:
        """The expansions that are on, with those that they include."""
        names = self._names_given()
        on = [each for each in EXPANSIONS if each.name in names]
        return [each for each in EXPANSIONS if each in on or any(each in e.includes for e in on)]

    @property
    def chosen(self) -> list[Expansion]:
        """The expansions that are on, as people would name them: without those included."""
        on = self.in_force
        return [each for each in on if not any(each in other.includes for other in on)]

    @property
    def box(self) -> Box:
        base = FIRST_EDITION if self.edition == Edition.FIRST else KINGDOMINO
        return next((each for each in self.chosen if isinstance(each, Box)), base)

    @property
    def add_ons(self) -> list[AddOn]:
        return [each for each in self.in_force if isinstance(each, AddOn)]

    @property
    def parts(self) -> list[Expansion]:
        """The box, and then the add-ons."""
        return [self.box, *self.add_ons]

    @property
    def _chosen_add_ons(self) -> list[AddOn]:
        return [each for each in self.chosen if isinstance(each, AddOn)]

    @property
    def decks(self) -> tuple[Deck, ...]:
        """The stacks that the lines are drawn from, in turn."""
        added = tuple(domino for each in self.add_ons for domino in each.dominoes)
        return tuple(shuffled_together(deck, added) * self.boxes for deck in self.box.decks)

    @property
    def deck(self) -> Deck:
        """Every domino of the game."""
        return tuple(domino for deck in self.decks for domino in deck)

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours that the players can have."""
        return tuple(colour for part in self.parts for colour in part.colours)

    @property
    def tokens(self) -> list[Token]:
        """What may be put on a square."""
        return [token for part in self.parts if part.tokens for token in part.tokens.kinds]

    @property
    def flat_tokens(self) -> TokenSet | None:
        """Those that a photo may show in place of their squares, if there are any."""
        sets = (part.tokens for part in self.parts if part.tokens)
        return next((each for each in sets if each.hides_squares), None)

    @property
    def bonuses(self) -> list[Challenge]:
        """Those of the base game's two that are on. They go by the names of their challenges."""
        bonuses = {Challenge.MIDDLE_KINGDOM: self.middle_kingdom, Challenge.HARMONY: self.harmony}
        return [bonus for bonus, is_on in bonuses.items() if is_on]

    @property
    def challenges_drawn(self) -> int:
        """How many challenges a game should have."""
        return sum(each.challenges for each in self.add_ons)

    @property
    def has_towns(self) -> bool:
        return any(half.terrain is Terrain.TOWN for each in self.deck for half in each.halves)

    @property
    def has_editions(self) -> bool:
        return self.box in (KINGDOMINO, FIRST_EDITION)

    @property
    def game(self) -> Message:
        """Its name, for people."""
        if not (add_ons := [each.title for each in self._chosen_add_ons]):
            return self.box.title
        return msg("{game} with {add_ons}", game=self.box.title, add_ons=all_of(add_ons))

    @property
    def side(self) -> int:
        """How many rows and columns a kingdom may span."""
        return self.size or SMALL

    @property
    def dominoes_each(self) -> int:
        """How many dominoes a kingdom gets in a game."""
        return self.side**2 // 2

    @property
    def sizes(self) -> tuple[int, ...]:
        """The sizes that the kingdoms may turn out to have."""
        return (self.size,) if self.size else SIZES

    def is_filled_by(self, cells: Collection[Cell]) -> bool:
        """Whether a kingdom on these cells has all of its dominoes, and no gap."""
        return any(span(cells) == size and len(cells) == size**2 for size in self.sizes)

    def with_only(self, expansions: Iterable[Expansion]) -> "Rules":
        """Play with just these, and drop the bonuses or challenges that then lapse."""
        names = tuple(each.name for each in expansions)
        bare = Rules(edition=self.edition, size=self.size, boxes=self.boxes, expansions=names)
        if bare.challenges_drawn:
            return replace(bare, challenges=self.challenges)
        return replace(bare, middle_kingdom=self.middle_kingdom, harmony=self.harmony)

    def switched(self, expansion: Expansion, *, on: bool) -> "Rules":
        others = [each for each in self.chosen if each is not expansion]
        return self.with_only([*others, expansion] if on else others)

    def with_giants(self, played: bool) -> "Rules":
        """Switch Age of Giants on or off, and drop the bonuses or challenges that then lapse."""
        return self.switched(AGE_OF_GIANTS, on=played)

    def with_towns(self, *, played: bool) -> "Rules":
        """Change to the plain box that has towns, or to the one without, and keep the add-ons."""
        return self.with_only([*self.add_ons, QUEENDOMINO] if played else self.add_ons)

    def sized_for(self, kingdoms: Collection[Kingdom]) -> "Rules":
        """These rules with a size: 7×7 if none is set and a kingdom is no mere faulty 5×5."""
        if self.size:
            return self
        expected = len(kingdoms) in self.box.large_for
        large = any(
            len(each.filled) > SMALL**2 or (expected and max(each.height, each.width) > SMALL)
            for each in kingdoms
        )
        return replace(self, size=LARGE if large else SMALL)
