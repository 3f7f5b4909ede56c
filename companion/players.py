"""The people at the table, and their names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from companion.colours import Colour
from companion.errors import InputError
from companion.messages import Message, capitalised, joined, msg, quoted

MAX_NAME_LENGTH = 40
BETWEEN_TEAMMATES = " & "

INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
"""Characters that draw nothing. Some reverse all the text that follows them."""
_STAND_IN = re.compile(
    rf"(?:(?P<colour>{'|'.join(map(str.title, Colour))})|Kingdom (?P<number>\d))"
    r"(?P<again>(?: \(\d\))?)"
)


@dataclass(frozen=True)
class Player:
    name: str
    colour: Colour

    @classmethod
    def unnamed(cls, colour: Colour) -> "Player":
        """A player who is called by their colour."""
        return cls(colour.title(), colour)

    @property
    def is_named(self) -> bool:
        return self != Player.unnamed(self.colour)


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
    """What tells players apart: Ann and ANN are one."""
    return name.casefold()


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
        yield name if seen[key] == 1 else f"{name} ({seen[key]})"


def is_stand_in(name: str, colour: Colour | None) -> bool:
    """Whether this is only what a kingdom without a name is called: "Blue" or "Kingdom 3"."""
    found = _STAND_IN.fullmatch(name)
    return found is not None and found["colour"] == (colour and colour.title())


def spoken_name(name: str) -> str:
    """A stand-in such as "Blue" as a message, so that it can be translated. Any other text stays.

    Stand-ins are stored in English, so that Blue is one player in every language.
    """
    if isinstance(name, Message):
        return name
    if len(members := name.split(BETWEEN_TEAMMATES)) == 2:
        return joined(BETWEEN_TEAMMATES, map(spoken_name, members))
    if not (found := _STAND_IN.fullmatch(name)):
        return name
    if found["colour"]:
        spoken = capitalised(Colour(found["colour"].lower()).noun)
    else:
        spoken = msg("Kingdom {number}", number=found["number"])
    return joined("", [spoken, found["again"]])
