"""Checks the history's versions, and lists them afresh. The module is the file's `Upkeep`."""

import sqlite3

from companion.history.tables import log
from companion.history.tables.conversion import convert
from companion.history.tables.listing import Shelf, list_as_damaged, list_games
from companion.history.tables.log import Presence
from companion.history.versions.dynasty_bodies import Membership, decode_dynasty
from companion.history.versions.game_bodies import NO_RENAMES
from companion.history.versions.renames import Rename
from companion.history.versions.version import Topic, Version
from companion.storage.codec import NONSENSE
from companion.storage.database import Condition

__all__ = ["convert", "derive", "inspect", "is_usable"]


def inspect(sql: sqlite3.Connection) -> Condition:
    """A spoiled game is left out by itself. Any other version may bear on all the games."""
    if not (kinds := {kind for _, kind in _spoiled(sql)}):
        return Condition.SOUND
    return Condition.STALE if kinds == {Topic.GAME} else Condition.DAMAGED


def derive(sql: sqlite3.Connection) -> None:
    for row, _ in _spoiled(sql):
        sql.execute("UPDATE versions SET status = ? WHERE rowid = ?", [Presence.SPOILED, row])
    sql.execute("DELETE FROM results")
    identities = {each.subject: None for each in log.every_version(sql, Topic.GAME)}
    listed = sql.execute("SELECT id, identity, version, shelf FROM saved_games").fetchall()
    for game_id, identity, latest, shelf in listed:
        versions = log.versions_of(sql, Topic.GAME, identity)
        # An earlier version must not pass for the game, as if it had never been corrected.
        has_its_latest = latest in ("", *(each.id for each in versions))
        has_contents = any(each.has_contents for each in versions)
        if not has_its_latest or (not has_contents and shelf != Shelf.ERASED):
            list_as_damaged(sql, game_id)
            identities.pop(identity, None)
    list_games(sql, identities)


def is_usable(version: Version) -> bool:
    """Check a version's checksum and, unless it is a game's, that its body makes sense."""
    if not version.is_sound or not all(isinstance(each, str | int) for each in version):
        return False
    try:
        match Topic(version.kind) if version.has_contents else None:
            case Topic.RENAME:
                Rename.of(version)
            case Topic.DYNASTY:
                decode_dynasty(version, NO_RENAMES)
            case Topic.MEMBERSHIP:
                Membership.of(version)
    except NONSENSE:
        return False
    return True


def _spoiled(sql: sqlite3.Connection) -> list[tuple[int, str]]:
    """Find the row and the kind of each version that cannot be used, and is not marked so."""
    rows = sql.execute(
        f"SELECT rowid, {log.COLUMNS} FROM versions WHERE status != ?", [Presence.SPOILED]
    )
    return [(row[0], row[1]) for row in rows if not is_usable(Version._make(row[1:]))]
