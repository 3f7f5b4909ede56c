"""The table `versions`, from which all the rest of the history follows."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto

from companion.history.versions.renames import Renames
from companion.history.versions.version import Topic, Version, in_order

COLUMNS = ", ".join(Version._fields)


class Presence(StrEnum):
    """Whether a version is part of the history. These names are stored."""

    LIVE = auto()
    WAITING = auto()
    """Made here on top of an import that was undone. It is back when that is imported again."""
    ERASED = auto()
    """By the latest import. It stays until the next change, so that the import can be undone."""
    SPOILED = auto()
    """It fails its checksum."""


def versions_of(
    sql: sqlite3.Connection, kind: str, subject: str, status: Presence = Presence.LIVE
) -> list[Version]:
    """Read one subject's versions, in order."""
    query = f"SELECT {COLUMNS} FROM versions WHERE kind = ? AND subject = ? AND +status = ?"
    return in_order(map(Version._make, sql.execute(query, [kind, subject, status])))


def every_version(sql: sqlite3.Connection, kind: str) -> Iterator[Version]:
    query = f"SELECT {COLUMNS} FROM versions WHERE kind = ? AND +status = ?"
    return map(Version._make, sql.execute(query, [kind, Presence.LIVE]))


def woken_by(sql: sqlite3.Connection, arriving: Sequence[Version]) -> list[Version]:
    """Find the versions that have been waiting for any of these, which are of one subject."""
    ids = {version.id for version in arriving}
    waiting = versions_of(sql, arriving[0].kind, arriving[0].subject, Presence.WAITING)
    return [version for version in waiting if ids.intersection(version.replaced)]


def current(versions: Iterable[Version]) -> list[Version]:
    """Pick the version that counts for each subject."""
    by_subject = defaultdict(list)
    for version in versions:
        by_subject[version.subject].append(version)
    return [in_order(own)[-1] for own in by_subject.values()]


def renames_in(sql: sqlite3.Connection) -> Renames:
    return Renames(current(every_version(sql, Topic.RENAME)))


def insert(
    sql: sqlite3.Connection, version: Version, change: int = 0, *, is_own: bool = True
) -> None:
    """Store a version as part of a change. One that was made here stays known as such."""
    sql.execute(
        "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " (at, replaces, body, change, status)"
        " = (excluded.at, excluded.replaces, excluded.body, excluded.change, excluded.status)",
        [*version, change, is_own, Presence.LIVE],
    )


def set_status(sql: sqlite3.Connection, version: Version, status: Presence) -> None:
    query = "UPDATE versions SET status = ? WHERE (kind, subject, id) = (?, ?, ?)"
    sql.execute(query, [status, version.kind, version.subject, version.id])
