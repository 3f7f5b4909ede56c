"""What a game is known by on every device: when it was first saved, and a hash of what it held."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from companion.history.game import SavedGame
from companion.history.versions.version import checksum
from companion.players import reads_as_stand_in, tidy_name, told_apart

_NO_DATE = "19710101T000000"


def fingerprint(game: SavedGame, *, is_dated: bool = True) -> str:
    """Work out a game's identity, to which every release's exports lead alike."""
    names = told_apart(tidy_name(finish.name) for finish in game.finishes)
    grids = [str(each.kingdom) for each in game.entries] or [str(f.total) for f in game.finishes]
    kingdoms = sorted(
        ("" if reads_as_stand_in(name, finish.colour) else name.casefold(), grid)
        for name, finish, grid in zip(names, game.finishes, grids, strict=True)
    )
    rules = game.rules
    played = rules.side, rules.middle_kingdom, rules.harmony, sorted(map(str, rules.challenges))
    contents = sha256(json.dumps([played, kingdoms]).encode()).hexdigest()[:16]
    return f"{f'{game.played_at:%Y%m%dT%H%M%S}' if is_dated else _NO_DATE}-{contents}"


def with_twins(identity: str) -> Iterator[str]:
    """Yield an identity, and then those for further games that are just like the first."""
    yield identity
    when, _, contents = identity.partition("-")
    yield from (f"{when}-{checksum(contents, number)}" for number in count(2))


def is_identity(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(r"\d{8}T\d{6}-[0-9a-f]{16}", text))


def day_in(identity: str) -> str:
    return identity[:8]


def contents_in(identity: str) -> str:
    return identity.partition("-")[2]
