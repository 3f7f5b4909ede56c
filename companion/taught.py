"""A family's own box, as they have taught it: its pictures, and what is printed on each domino."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256

from companion.boxes.catalogue import BASE_GAME, EXPANSIONS
from companion.boxes.records import Box, Expansion
from companion.errors import InputError
from companion.messages import msg
from companion.pieces.deck import Deck, Halves
from companion.players import tidy_name
from companion.rules.rules import Rules

MOST_STARTS = 8
LONGEST_NAME = 40


@dataclass(frozen=True)
class TaughtBox:
    name: str
    dominoes: Deck
    """In rising order. Each has its halves as they lie in its picture."""
    starts: int
    """How many start squares follow the dominoes in the pictures."""
    pictures: bytes = field(repr=False)
    """One JPEG of all its squares."""
    is_built_in: bool = False
    """Whether the reader knew this art without being taught."""

    @cached_property
    def identity(self) -> str:
        """A checksum of all but its name."""
        faces = " ".join(map(str, self.dominoes))
        return sha256(f"{self.set} {faces} {self.starts}".encode() + self.pictures).hexdigest()

    @property
    def set(self) -> str:
        return self.dominoes[0].set

    @property
    def expansion(self) -> Expansion:
        return with_set(self.set)

    @property
    def title(self) -> str:
        """Its name, which goes into each language for as long as it is that of its game."""
        return self.expansion.title if self.name == self.expansion.title else self.name

    def renamed(self, name: str) -> "TaughtBox":
        if not 0 < len(name := tidy_name(name)) <= LONGEST_NAME:
            raise InputError(msg("a box's name has 1 to {most} letters", most=LONGEST_NAME))
        return replace(self, name=name)

    def with_halves(self, at: int, halves: Halves) -> "TaughtBox":
        """Say what one of its pictures shows, from left to right."""
        domino = replace(self.dominoes[at], first=halves[0], second=halves[1])
        if domino.design != self.dominoes[at].design and not may_differ(self.expansion):
            raise InputError(msg("every box of Kingdomino has the same dominoes"))
        return replace(self, dominoes=(*self.dominoes[:at], domino, *self.dominoes[at + 1 :]))


def teachable() -> list[Expansion]:
    return [each for each in (BASE_GAME, *EXPANSIONS) if each.printed]


def with_set(set: str) -> Expansion:
    """The box that has a set of dominoes."""
    (expansion,) = (each for each in teachable() if each.printed[0].set == set)
    return expansion


def game_of(expansion: Expansion) -> Box:
    """A box itself or, for an add-on, the base game."""
    return expansion if isinstance(expansion, Box) else BASE_GAME


def may_differ(expansion: Expansion) -> bool:
    """Whether our list of its dominoes rests on one source, so that a real box overrules it."""
    return expansion is not BASE_GAME


def named_by(rules: Rules) -> Expansion:
    """The box that some rules mean, for teaching: an add-on with dominoes, or else the game."""
    if rules.decks[1:]:
        raise InputError(msg("{box} has two boxes, so teach each by itself", box=rules.box.title))
    return next((each for each in rules.add_ons if each.printed), rules.box.game)


def with_own_lists(rules: Rules, boxes: Iterable[TaughtBox]) -> Rules:
    """Have taught boxes take the place of our lists. Of two of one kind, the later counts."""
    lists = {box.set: box.dominoes for box in boxes if may_differ(box.expansion)}
    return replace(rules, own_dominoes=tuple(each for deck in lists.values() for each in deck))


def untaught_in(rules: Rules, boxes: Iterable[TaughtBox]) -> list[Expansion]:
    """The parts of a game that can be taught, and have not been."""
    sets = {domino.set for domino in rules.deck} - {box.set for box in boxes}
    return [each for each in teachable() if each.printed[0].set in sets]
