"""Changes to the history. Each adds some versions, and the latest can be undone."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import cast

from companion.draft.log import Draft
from companion.errors import InputError
from companion.history.deeds import Deed, DeedKind
from companion.history.tables import log
from companion.history.tables.listing import Shelf, games_touched_by, list_games
from companion.history.tables.log import Presence
from companion.history.versions.game_bodies import decode_outline
from companion.history.versions.renames import Rename, Renames, Renaming
from companion.history.versions.version import DELETED, ERASED, Topic, Version, following, united
from companion.messages import msg
from companion.storage.database import Database
from companion.storage.draft_codec import draft_text

Clock = Callable[[], float]
"""Gives the seconds since 1970."""


@dataclass
class Change:
    """A change under way."""

    sql: sqlite3.Connection
    id: int
    now: int
    """In milliseconds."""
    listed_under: Renames
    is_empty: bool = True
    _unlisted: dict[str, None] = field(default_factory=dict)
    """The identities of the games that it has touched, in that order."""

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.now // 1000).astimezone()

    def begin(self, kind: Topic, subject: str, body: str) -> None:
        """Add a subject's first version."""
        self._add(Version.of(kind, subject, body), is_own=True)

    def write(self, kind: str, subject: str, body: str) -> None:
        """Add the version that counts from now on. It takes the place of this change's last."""
        earlier = log.versions_of(self.sql, kind, subject)
        self.sql.execute(
            "DELETE FROM versions WHERE (kind, subject, +change) = (?, ?, ?) AND at > 0",
            [kind, subject, self.id],
        )
        self._add(following(earlier, kind, subject, body, self.now), is_own=True)

    def erase(self, identity: str) -> None:
        """Leave only a tombstone of a game."""
        earlier = self._with_waiting(Topic.GAME, identity)
        self.sql.execute(
            "DELETE FROM versions WHERE (kind, subject) = (?, ?)", [Topic.GAME, identity]
        )
        self._add(following(earlier, Topic.GAME, identity, ERASED, self.now), is_own=True)

    def receive(self, arriving: Sequence[Version]) -> None:
        """Add one subject's versions from another history."""
        for version in (*arriving, *log.woken_by(self.sql, arriving)):
            self._add(version, is_own=False)
        if any(version.body == ERASED for version in arriving):
            stored = self._with_waiting(arriving[0].kind, arriving[0].subject)
            for version in set(stored).difference(united(stored)):
                log.set_status(self.sql, version, Presence.ERASED)

    def touch(self, kind: str, subject: str) -> None:
        """Note that a subject has changed."""
        self.is_empty = False
        if kind == Topic.GAME:
            self._unlisted[subject] = None

    def list_games(self) -> None:
        """Bring the lists up to all that has changed so far."""
        renames = log.renames_in(self.sql)
        if renames.steps != self.listed_under.steps:
            self._unlisted |= dict.fromkeys(games_touched_by(self.sql, renames, self.listed_under))
        list_games(self.sql, self._unlisted)
        self._unlisted, self.listed_under = {}, renames

    def revert(self, kind: str, subject: str) -> None:
        """Add a version that is as the subject was before this change."""
        query = "SELECT id FROM versions WHERE (kind, subject) = (?, ?) AND +change >= ?"
        since = {id for (id,) in self.sql.execute(query, [kind, subject, self.id])}
        versions = log.versions_of(self.sql, kind, subject)
        before = [each for each in versions if each.id not in since]
        body = before[-1].body if before and before[-1].has_contents else DELETED
        self._add(following(versions, kind, subject, body, self.now), is_own=True)

    def _add(self, version: Version, *, is_own: bool) -> None:
        log.insert(self.sql, version, self.id, is_own=is_own)
        self.touch(version.kind, version.subject)

    def _with_waiting(self, kind: str, subject: str) -> list[Version]:
        statuses = Presence.LIVE, Presence.WAITING
        return [v for each in statuses for v in log.versions_of(self.sql, kind, subject, each)]


class Changes:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._under_way: Change | None = None

    @contextmanager
    def making(self, kind: DeedKind, continuing: int | None = None) -> Iterator[Change]:
        """Make one change, nested calls included. It may continue the latest, given by its id."""
        if self._under_way:
            yield self._under_way
            return
        with self._database.writing() as sql:
            change_id = continuing if continuing == _latest_id(sql) else None
            if not change_id:
                _drop_what_was_erased(sql)
                query = "INSERT INTO changes (kind, at) VALUES (?, ?)"
                change_id = sql.execute(query, [kind, self._now()]).lastrowid or 0
            with self._listing(sql, change_id) as change:
                yield change
            if change.is_empty and change_id != continuing:
                sql.execute("DELETE FROM changes WHERE id = ? AND drafts = '[]'", [change_id])

    def latest(self) -> Deed | None:
        """Find the change that `undo` would take back."""
        with self._database.reading() as sql, self._database.decoding():
            query = "SELECT id, kind, at FROM changes ORDER BY id DESC LIMIT 1"
            if not (row := sql.execute(query).fetchone()):
                return None
            deed = Deed(
                row[0], DeedKind(row[1]), datetime.fromtimestamp(row[2] // 1000).astimezone()
            )
            if deed.kind is DeedKind.IMPORT:
                return deed
            for kind, subject in _subjects_of(sql, deed.id):
                known = [each for each in log.versions_of(sql, kind, subject) if each.has_contents]
                if known and kind == Topic.GAME:
                    deed = replace(
                        deed, game=decode_outline(known[-1].body, log.renames_in(sql)).game
                    )
                elif known and kind == Topic.RENAME:
                    deed = replace(deed, rename=Rename.of(known[-1]))
            return deed

    def undo(self, expected: int | None = None) -> tuple[Deed, list[Renaming]]:
        """Take back the latest change, if it has the id expected. Also say what that renames.

        An import is taken out of this history alone. Anything else gets a version that travels.
        """
        if not self.latest():  # Before writing would create the file.
            raise InputError(msg("there is no change to the history that can be undone"))
        with self._database.writing() as sql:
            deed, renames = self.latest(), log.renames_in(sql)
            if not deed or expected not in (None, deed.id):
                raise InputError(msg("the history has changed again since then"))
            with self._listing(sql, deed.id) as change:
                if deed.kind is DeedKind.IMPORT:
                    _withdraw(change)
                else:
                    for kind, subject in _subjects_of(sql, deed.id):
                        change.revert(kind, subject)
            sql.execute("DELETE FROM changes WHERE id = ?", [deed.id])
            _drop_unused_extras(sql)
            return deed, log.renames_in(sql).since(renames)

    def note_drafts(self, change: Change, drafts: Sequence[Draft]) -> None:
        """Note the drafts that an import has brought, so that they go if it is undone."""
        texts = json.dumps(list(map(draft_text, drafts)))
        change.sql.execute("UPDATE changes SET drafts = ? WHERE id = ?", [texts, change.id])

    def forget(self) -> None:
        """Make all changes so far final."""
        with self._database.writing() as sql:
            sql.execute("DELETE FROM changes")
            _drop_what_was_erased(sql)
            _drop_unused_extras(sql)

    @contextmanager
    def _listing(self, sql: sqlite3.Connection, change_id: int) -> Iterator[Change]:
        """Give out a change, and afterwards list the games that it has touched."""
        self._under_way = change = Change(sql, change_id, self._now(), log.renames_in(sql))
        try:
            yield change
        finally:
            self._under_way = None
        change.list_games()

    def _now(self) -> int:
        return int(self._clock() * 1000)


def _latest_id(sql: sqlite3.Connection) -> int | None:
    return cast(int | None, sql.execute("SELECT max(id) FROM changes").fetchone()[0])


def _subjects_of(sql: sqlite3.Connection, change_id: int) -> list[tuple[str, str]]:
    query = "SELECT DISTINCT kind, subject FROM versions WHERE status = ? AND change = ?"
    return sql.execute(query, [Presence.LIVE, change_id]).fetchall()


def _withdraw(change: Change) -> None:
    """Take out what an import brought. What was made here on top of that waits for its return."""
    sql = change.sql
    since = "(kind, subject) = (?, ?) AND +change >= ? AND +status = ?"
    sql.execute("UPDATE versions SET status = ? WHERE status = ?", [Presence.LIVE, Presence.ERASED])
    for kind, subject in _subjects_of(sql, change.id):
        values = [kind, subject, change.id, Presence.LIVE]
        sql.execute(f"DELETE FROM versions WHERE {since} AND NOT is_own", values)
        sql.execute(f"UPDATE versions SET status = ? WHERE {since}", [Presence.WAITING, *values])
        change.touch(kind, subject)
    (drafts,) = sql.execute("SELECT drafts FROM changes WHERE id = ?", [change.id]).fetchone()
    sql.execute("DELETE FROM drafts WHERE json IN (SELECT value FROM json_each(?))", [drafts])


def _drop_what_was_erased(sql: sqlite3.Connection) -> None:
    """Finish what the tombstones of the latest import began. They can then not be undone."""
    query = "SELECT DISTINCT subject FROM versions WHERE status = ?"
    if not (identities := sql.execute(query, [Presence.ERASED]).fetchall()):
        return
    sql.execute("DELETE FROM versions WHERE status = ?", [Presence.ERASED])
    sql.executemany(
        "UPDATE versions SET change = 0 WHERE (kind, subject) = (?, ?)",
        [(Topic.GAME, identity) for (identity,) in identities],
    )
    _drop_unused_extras(sql)


def _drop_unused_extras(sql: sqlite3.Connection) -> None:
    sql.execute(
        "DELETE FROM game_extras WHERE identity NOT IN"
        " (SELECT identity FROM saved_games WHERE shelf != ?)",
        [Shelf.ERASED],
    )
