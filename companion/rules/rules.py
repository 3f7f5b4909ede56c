"""The rules in force for one game: which box and add-ons, and what those hold."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from companion.boxes.catalogue import BASE_GAME, EXPANSIONS
from companion.boxes.challenges import Challenge, parse_challenge
from companion.boxes.records import AddOn, Box, Expansion, TokenSet
from companion.errors import InputError
from companion.messages import Message, all_of, msg
from companion.pieces.colours import Colour
from companion.pieces.deck import Deck, shuffled_together
from companion.pieces.kingdom import Cell, span
from companion.pieces.squares import Token

SIZES = SMALL, LARGE = 5, 7
BOXES = 1, 2


class Edition(IntEnum):
    """The rulebook's edition. The first has one more tiebreak, and shorter lines for three."""

    FIRST = 1
    SECOND = 2

    @property
    def title(self) -> Message:
        return msg("First edition") if self is Edition.FIRST else msg("Second edition")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one game: a box, its add-ons, and the players' choices.

    >>> from companion import AGE_OF_GIANTS, QUEENDOMINO
    >>> Rules(box=QUEENDOMINO, add_ons=(AGE_OF_GIANTS,)).game
    'Queendomino with Age of Giants'
    """

    box: Box = BASE_GAME
    add_ons: tuple[AddOn, ...] = ()
    """Those that another includes are filled in."""
    edition: Edition | None = None
    """None leaves it open. It is then asked for if it decides the game."""
    size: int | None = None
    """5, or 7 as in Mighty Duel. None leaves it open, to be told from the kingdoms or asked for."""
    boxes: int = 1
    """How many copies of the box the dominoes came from."""
    middle_kingdom: bool = False
    harmony: bool = False
    challenges: tuple[Challenge, ...] = ()
    """The challenge tiles in play. They take the place of the two bonuses."""
    own_dominoes: Deck = field(default=(), repr=False)
    """Those of the players' taught boxes. Each takes the place of the listed one with its label."""

    def __post_init__(self) -> None:
        if self.edition not in (None, *Edition):
            raise InputError(msg("the edition is 1 or 2"))
        if self.size not in (None, *SIZES):
            raise InputError(msg("a kingdom's size is 5 or 7"))
        if self.boxes not in BOXES:
            raise InputError(msg("a game is played with 1 or 2 boxes"))
        # The same rules get the same fields, however they were asked for.
        challenges = tuple(dict.fromkeys(map(parse_challenge, self.challenges)))
        add_ons = {part for each in self.add_ons for part in (each, *each.includes)}
        if challenges:
            add_ons.add(next(e for e in EXPANSIONS if isinstance(e, AddOn) and e.challenges))
        object.__setattr__(self, "challenges", challenges)
        object.__setattr__(self, "add_ons", tuple(sorted(add_ons, key=EXPANSIONS.index)))
        self._check_combination()

    @classmethod
    def of(cls, expansions: Iterable[Expansion], **choices: Any) -> "Rules":
        """Make rules from any mix of boxes and add-ons, and the other fields."""
        named = _not_included(list(expansions))
        box, *others = [e for e in dict.fromkeys(named) if isinstance(e, Box)] or [BASE_GAME]
        if others:
            raise InputError(
                msg(
                    "{first} and {second} are two games, so choose one of them",
                    first=box.title,
                    second=others[0].title,
                )
            )
        add_ons = tuple(each for each in named if isinstance(each, AddOn))
        return cls(box=box, add_ons=add_ons, **choices)

    def _check_combination(self) -> None:
        box = self.box
        if self.add_ons and not box.takes_add_ons:
            raise InputError(
                msg(
                    "the rules of {box} do not provide for {add_on}, so leave out one of the two",
                    box=box.title,
                    add_on=self.add_ons[0].title,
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
        on = self.box, *self.box.includes, *self.add_ons
        return [each for each in EXPANSIONS if each in on]

    @property
    def chosen(self) -> list[Expansion]:
        """The expansions that are on, as people would name them: without those included."""
        return _not_included(self.in_force)

    @property
    def edition_of_box(self) -> Box:
        """The box as this edition has it. While that is open, it is the second."""
        is_first = self.edition == Edition.FIRST
        return self.box.first_edition if is_first and self.box.first_edition else self.box

    @property
    def parts(self) -> list[Expansion]:
        """The box, and then the add-ons."""
        return [self.edition_of_box, *self.add_ons]

    @property
    def decks(self) -> tuple[Deck, ...]:
        """The stacks that the lines are drawn from, in turn."""
        added = tuple(domino for each in self.add_ons for domino in each.dominoes)
        decks = (shuffled_together(deck, added) for deck in self.box.decks)
        if own := {(domino.set, domino.label): domino for domino in self.own_dominoes}:
            decks = (tuple(own.get((d.set, d.label), d) for d in deck) for deck in decks)
        return tuple(deck * self.boxes for deck in decks)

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
    def supplied(self) -> Token | None:
        """The token that comes with every square that can take it, if there is one."""
        return self.box.tokens.supplied if self.box.tokens else None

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
    def has_editions(self) -> bool:
        return self.box.first_edition is not None

    @property
    def game(self) -> Message:
        """Its name, for people."""
        if not (add_ons := [each.title for each in _not_included(self.add_ons)]):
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
        bare = Rules.of(
            expansions,
            edition=self.edition,
            size=self.size,
            boxes=self.boxes,
            own_dominoes=self.own_dominoes,
        )
        if bare.challenges_drawn:
            return replace(bare, challenges=self.challenges)
        return replace(bare, middle_kingdom=self.middle_kingdom, harmony=self.harmony)

    def switched(self, expansion: Expansion, *, on: bool) -> "Rules":
        """Switch an expansion on or off. A box takes the place of any other."""
        leaves = self.box if isinstance(expansion, Box) and on else expansion
        others = [each for each in self.chosen if each is not leaves]
        return self.with_only([*others, expansion] if on else others)

    def with_flipped(self, bonus: Challenge) -> "Rules":
        """Switch one of the two bonuses on or off."""
        if bonus is Challenge.HARMONY:
            return replace(self, harmony=not self.harmony)
        return replace(self, middle_kingdom=not self.middle_kingdom)

    def in_box(self, box: Box) -> "Rules":
        """Change to another box, and keep the add-ons if it takes any."""
        return self.with_only([box, *(self.add_ons if box.takes_add_ons else ())])


def _not_included(expansions: Sequence[Expansion]) -> list[Expansion]:
    return [each for each in expansions if not any(each in other.includes for other in expansions)]
