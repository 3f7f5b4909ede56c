"""How a box looks and speaks, and how it is taught, where that is not as in the base game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from companion.messages import Message
from companion.pieces.kingdom import Cell
from companion.pieces.squares import Token


@dataclass(frozen=True)
class Topic:
    """One part of the rules."""

    title: Message
    sentences: tuple[Message, ...]
    example: str | None = None
    """A kingdom, in the notation."""
    lit: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Drill:
    """A step of the lesson, in which the learner finds a place for a token."""

    topic: Topic
    task: Message
    praise: Message
    kingdom: str
    token: Token


@dataclass(frozen=True, kw_only=True, eq=False)
class Flavour:
    words: Mapping[str, str] = field(default_factory=dict)
    """Its English words for those of the base game. Each sentence with one is translated afresh."""
    art: str = ""
    """The folder of pictures that take the place of the usual tiles."""
    icons: Mapping[str, str] = field(default_factory=dict)
    """Its icons for the usual ones."""
    letters: Mapping[str, str] = field(default_factory=dict)
    """For the examples in the rules, its terrains for those of the base game that it lacks."""
    topics: tuple[Topic, ...] = ()
    drills: tuple[Drill, ...] = ()

    def reworded(self, template: str) -> str:
        """A message's template in its own words.

        >>> Flavour(words={"crown": "star"}).reworded("Crowns count: {crowns} crowns.")
        'Stars count: {crowns} stars.'
        """
        return _reworded(self, template) if self.words else template

    def example(self, notation: str) -> str:
        """An example of the base game, in its own terrains."""
        return notation.translate(str.maketrans(dict(self.letters)))


@cache
def _reworded(flavour: Flavour, template: str) -> str:
    words = {old.capitalize(): new.capitalize() for old, new in flavour.words.items()}
    words |= flavour.words
    placeholder_or_word = rf"{{[^}}]*}}|\b(?:{'|'.join(words)})(?=s?\b)"
    return re.sub(placeholder_or_word, lambda found: words.get(found[0], found[0]), template)
