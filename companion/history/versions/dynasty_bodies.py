"""A dynasty, and a game's membership of one, as the bodies of versions."""

import json
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from companion.history.dynasty import Dynasty
from companion.history.game import parse_moment
from companion.history.versions.renames import Name, Renames
from companion.history.versions.version import Version
from companion.storage.codec import decode_name, encode_name


class Membership(NamedTuple):
    dynasty: str
    order: int
    """The games of a dynasty count in this order."""

    @classmethod
    def of(cls, version: Version) -> "Membership":
        stored = json.loads(version.body)
        return cls(str(stored["dynasty"]), int(stored["order"]))

    @property
    def body(self) -> str:
        return json.dumps(self._asdict())


def encode_dynasty(dynasty: Dynasty, started: datetime, renames: Renames) -> str:
    players = [
        {"name": encode_name(text), "knew": knew}
        for text, knew in map(renames.stored, dynasty.names)
    ]
    return json.dumps({"players": players, "started": started.isoformat(), "ended": dynasty.ended})


def as_ended(body: str) -> str:
    return json.dumps(json.loads(body) | {"ended": True})


def as_part_of(body: str, dynasty: Dynasty) -> str:
    return json.dumps(json.loads(body) | {"part_of": dynasty.identity})


def part_of(version: Version) -> str:
    """Find the identity of the dynasty that this one has joined, or else its own."""
    stored = json.loads(version.body) if version.has_contents else {}
    return str(stored.get("part_of", version.subject))


def decode_dynasty(version: Version, renames: Renames) -> Dynasty:
    """Read a dynasty, without its games."""
    stored = json.loads(version.body)
    names = [Name(decode_name(each["name"]), list(each["knew"])) for each in stored["players"]]
    return replace(
        Dynasty.of(renames.applied(names)),
        identity=version.subject,
        started=parse_moment(stored["started"]),
        ended=bool(stored["ended"]),
    )
