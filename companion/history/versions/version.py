"""One state of a game, a rename or a dynasty, and which of several states counts."""

from collections.abc import Collection, Iterable
from datetime import datetime
from enum import StrEnum, auto
from hashlib import sha256
from typing import NamedTuple

DELETED = "deleted"
"""The body of a version that puts a game into the bin, or takes anything else back."""
ERASED = "erased"
"""The body of a tombstone. Every history that gets it drops the versions that it replaces."""

_FIRST_REAL_TIME = 10**6
_LAST_REAL_TIME = 10**14


class Topic(StrEnum):
    """What a version is of. These names are stored."""

    GAME = auto()
    RENAME = auto()
    DYNASTY = auto()
    MEMBERSHIP = auto()
    """That a game was played for a dynasty. Its subject is the game's identity."""


class Version(NamedTuple):
    kind: str
    """A `Topic`."""
    subject: str
    """Which one of that kind it is, on every device."""
    id: str
    """A checksum of all the rest."""
    at: int
    """Milliseconds since 1970, and later than all that it replaces, whatever the clocks say.

    A first version has 0, so that it is the same wherever it is made. Small numbers order those
    from files that do not say when a game was changed.
    """
    replaces: str
    """The ids of all earlier versions that its device knew of, with spaces between."""
    body: str

    @classmethod
    def of(
        cls, kind: str, subject: str, body: str, at: int = 0, earlier: Iterable["Version"] = ()
    ) -> "Version":
        known = {id for each in earlier for id in (each.id, *each.replaced)}
        replaces = " ".join(sorted(known))
        return cls(kind, subject, checksum(kind, subject, at, replaces, body), at, replaces, body)

    @property
    def is_sound(self) -> bool:
        kind, subject, id, at, replaces, body = self
        is_in_range = isinstance(at, int) and 0 <= at < _LAST_REAL_TIME
        return is_in_range and id == checksum(kind, subject, at, replaces, body)

    @property
    def replaced(self) -> list[str]:
        return self.replaces.split()

    @property
    def has_contents(self) -> bool:
        return self.body not in (DELETED, ERASED)

    @property
    def is_timed(self) -> bool:
        return self.at >= _FIRST_REAL_TIME

    @property
    def time(self) -> datetime | None:
        return datetime.fromtimestamp(self.at // 1000).astimezone() if self.is_timed else None


def checksum(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode(errors="replace")).hexdigest()[:16]


def following(
    earlier: Collection[Version], kind: str, subject: str, body: str, now: int
) -> Version:
    """Make the version that takes the place of all the earlier ones."""
    at = max(now, _FIRST_REAL_TIME, *(each.at + 1 for each in earlier))
    return Version.of(kind, subject, body, at, earlier)


def in_order(versions: Iterable[Version]) -> list[Version]:
    """Sort one subject's versions, so that the one that counts is last on every device.

    Of two first versions the fuller counts, since the other may have come by way of BG Stats.
    """
    return sorted(versions, key=lambda version: (version.at, len(version.body), version.id))


def united(*histories: Iterable[Version]) -> list[Version]:
    """Merge one subject's versions, in order, without those that a tombstone has erased."""
    versions = {version.id: version for history in histories for version in history}.values()
    if not (tombstones := [version for version in versions if version.body == ERASED]):
        return in_order(versions)
    erased = {id for tombstone in tombstones for id in tombstone.replaced}
    return in_order(each for each in versions if each.is_timed and each.id not in erased)


def unreplaced(versions: Collection[Version]) -> list[Version]:
    """Find those that no other has replaced. If several, they knew nothing of each other."""
    replaced = {id for version in versions for id in version.replaced}
    return [version for version in versions if version.id not in replaced]
