"""The people at the table, and their names."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from companion.errors import InputError
from companion.messages import quoted
from companion.squares import Colour

MAX_NAME_LENGTH = 40


@dataclass(frozen=True)
class Player:
    name: str
    colour: Colour


def tidy_name(text: str) -> str:
    """Without stray spaces or control characters, and with accents composed."""
    spaced = " ".join(text.split())
    visible = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", visible).strip()


def parse_name(text: str) -> str:
    name = tidy_name(text)
    if not name:
        raise InputError("a player's name may not be empty")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"the name {quoted(name)} is over the limit of {MAX_NAME_LENGTH} letters")
    return name


def name_key(name: str) -> str:
    """Ann and ANN are one player."""
    return name.casefold()


def check_distinct(names: Sequence[str]) -> None:
    keys = [name_key(name) for name in names]
    if twice := next((name for at, name in enumerate(names) if keys[at] in keys[:at]), None):
        raise InputError(f"two players are called {quoted(twice)}, so give one another name")
