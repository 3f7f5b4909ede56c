"""The people at the table, and their names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from companion.errors import InputError
from companion.messages import Message, capitalised, joined, msg, quoted
from companion.pieces.colours import Colour

MAX_NAME_LENGTH = 40
BETWEEN_TEAMMATES = " & "

INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
"""Characters that draw nothing. Some reverse all the text that follows them."""

_PLAIN_MARKS = str.maketrans("\u2018\u2019\u02bc\u00b4`\u2010\u2011\u2013", "'''''---")


class StandIn(Message):
    """What a player without a name is called: "Blue" or "Kingdom 3". It has no record."""

    @classmethod
    def called(cls, words: Message) -> "StandIn":
        return cls.of(("{words}",), {"words": words})


def stand_in(colour: Colour | None, number: int = 1) -> StandIn:
    """Call a player by their colour or, failing that, by their kingdom's number in the game."""
    return StandIn.called(
        capitalised(colour.noun) if colour else msg("Kingdom {number}", number=number)
    )


class Level(IntEnum):
    """How well the coach plays."""

    BEGINNER = 1
    CASUAL = 2
    STRONG = 3
    MASTER = 4

    @property
    def title(self) -> Message:
        return (msg("Beginner"), msg("Casual"), msg("Strong"), msg("Master"))[self - 1]


@dataclass(frozen=True)
class Player:
    """Someone at the table, and the colour of their castle and kings."""

    name: str
    colour: Colour
    level: Level | None = None
    """Set if the coach plays this colour."""

    @classmethod
    def unnamed(cls, colour: Colour, level: Level | None = None) -> "Player":
        return cls(stand_in(colour), colour, level)

    @property
    def is_named(self) -> bool:
        return not isinstance(self.name, StandIn)


def tidy_name(text: str) -> str:
    """A name without stray spaces or invisible characters, and with its accents composed."""
    if text.isascii() and text.isalnum():
        return text
    printable = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    spaced = " ".join(INVISIBLE.sub("", "".join(printable)).split())
    return unicodedata.normalize("NFC", spaced)


def parse_name(text: str) -> str:
    name = tidy_name(text)
    if not name:
        raise InputError(msg("a player's name may not be empty"))
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(
            msg(
                "the name {name} is over the limit of {most} letters",
                name=quoted(name),
                most=MAX_NAME_LENGTH,
            )
        )
    return name


def name_key(name: str) -> str:
    """What tells players apart: Ann and ANN are one, however a keyboard types an apostrophe."""
    return name.casefold() if name.isalnum() else name.translate(_PLAIN_MARKS).casefold()


def check_distinct(names: Sequence[str]) -> None:
    keys = [name_key(name) for name in names]
    if twice := next((name for at, name in enumerate(names) if keys[at] in keys[:at]), None):
        raise InputError(
            msg("two players are called {name}, so give one another name", name=quoted(twice))
        )


def told_apart(names: Iterable[str]) -> Iterator[str]:
    """The names of one game, with a number after any that came before."""
    seen: Counter[str] = Counter()
    for name in names:
        seen[key := name_key(name)] += 1
        if seen[key] == 1:
            yield name
        elif isinstance(name, StandIn):
            yield StandIn.called(joined(" ", [name, f"({seen[key]})"]))
        else:
            yield f"{name} ({seen[key]})"


def is_called(name: str | None, other: str) -> bool:
    return name_key(name or "") == name_key(other)


def reads_as_stand_in(text: str, colour: Colour | None) -> bool:
    """Tell whether a text is the English for a stand-in, as files before format 9 have it."""
    plain = re.sub(r" \(\d\)$", "", text)
    return plain == stand_in(colour) if colour else bool(re.fullmatch(r"Kingdom \d", plain))
