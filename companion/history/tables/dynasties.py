"""The dynasties. Each is its players, and the games that were played for it."""

import sqlite3
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from companion.errors import InputError
from companion.history.deeds import DeedKind
from companion.history.dynasty import GAMES, Dynasty
from companion.history.game import SavedGame
from companion.history.tables import log
from companion.history.tables.changes import Change, Changes
from companion.history.tables.selection import Selection
from companion.history.versions.dynasty_bodies import (
    Membership,
    as_ended,
    as_part_of,
    decode_dynasty,
    encode_dynasty,
    part_of,
)
from companion.history.versions.version import DELETED, Topic, Version, checksum
from companion.messages import all_of, msg
from companion.storage.database import Database


class Dynasties:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database, self._changes = database, changes

    def all(self) -> list[Dynasty]:
        """Read them all, newest first, but for those that ended without a game."""
        dynasties = self._with_games(self._outlines())
        return [each for each in dynasties if each.games or not each.ended]

    def current(self) -> Dynasty | None:
        """Find the newest that has not been ended."""
        return next(self._not_ended(), None)

    def counting(self, game: SavedGame) -> Dynasty | None:
        """Find the one that a game counts for."""
        with self._database.reading() as sql, self._database.decoding():
            members = _members(sql)
        ours = [
            each
            for each in self._outlines()
            if any(identity == game.identity for _, identity in members[each.identity])
        ]
        return next((each for each in self._with_games(ours) if each.counts(game.id)), None)

    def open_to(self, game: SavedGame) -> Dynasty | None:
        """Find one that is under way between a game's players."""
        return next(
            (each for each in self._not_ended() if each.is_under_way and each.fits(game)), None
        )

    def start(self, dynasty: Dynasty, first_games: Iterable[SavedGame] = ()) -> str:
        """Begin a dynasty, perhaps with saved games, and return its identity. Any other ends."""
        with self._changes.making(DeedKind.DYNASTY) as change:
            for other in self._not_ended():
                self.end(other)
            body = encode_dynasty(dynasty, change.time, log.renames_in(change.sql))
            identity = checksum(body, change.now, change.id)
            change.begin(Topic.DYNASTY, identity, body)
            for game in first_games:
                _join(change, identity, game)
            return identity

    def end(self, dynasty: Dynasty) -> None:
        """Let no further game count. It keeps those that it has."""
        with self._changes.making(DeedKind.DYNASTY) as change:
            latest = log.versions_of(change.sql, Topic.DYNASTY, dynasty.identity)[-1]
            change.write(Topic.DYNASTY, dynasty.identity, as_ended(latest.body))

    def offer(self, game: SavedGame) -> None:
        """Count a game that is being saved, if it was played for a dynasty."""
        if (dynasty := self.open_to(game)) and dynasty.expects(game):
            self.admit(game)

    def admit(self, game: SavedGame) -> None:
        """Count a game for its players' dynasty, whenever it was played."""
        with self._changes.making(DeedKind.DYNASTY) as change:
            if self.counting(game):
                raise InputError(msg("this game counts for a dynasty already"))
            if not (dynasty := self.open_to(game)):
                names = all_of(finish.name for finish in game.finishes)
                raise InputError(msg("no dynasty of {names} is under way", names=names))
            _join(change, dynasty.identity, game)

    def leave_out(self, game: SavedGame) -> None:
        with self._changes.making(DeedKind.DYNASTY) as change:
            if not self.counting(game):
                raise InputError(msg("this game counts for no dynasty"))
            change.write(Topic.MEMBERSHIP, game.identity, DELETED)

    def join_up(self, change: Change) -> None:
        """Make one of any two that the same players have under way, if their games fit into one.

        Every device that does this comes to the same version.
        """
        under_way = [each for each in self._not_ended() if each.is_under_way][::-1]
        for first, second in combinations(under_way, 2):
            if first.is_between(second.names) and len(first.games + second.games) <= GAMES:
                earlier = log.versions_of(change.sql, Topic.DYNASTY, second.identity)
                body, at = as_part_of(earlier[-1].body, first), earlier[-1].at + 1
                change.receive([Version.of(Topic.DYNASTY, second.identity, body, at, earlier)])
                self.join_up(change)
                return

    def _not_ended(self) -> Iterator[Dynasty]:
        return self._with_games([each for each in self._outlines() if not each.ended])

    def _outlines(self) -> list[Dynasty]:
        """Read the dynasties without their games, newest first."""
        with self._database.reading() as sql, self._database.decoding():
            renames, versions = log.renames_in(sql), log.every_version(sql, Topic.DYNASTY)
            whole = (each for each in log.current(versions) if part_of(each) == each.subject)
            found = [decode_dynasty(each, renames) for each in whole if each.has_contents]
        return sorted(found, key=lambda d: (d.started, not d.ended, d.identity), reverse=True)

    def _with_games(self, dynasties: list[Dynasty]) -> Iterator[Dynasty]:
        if not dynasties:
            return
        with self._database.reading() as sql, self._database.decoding():
            members, numbers = _members(sql), {}
            for dynasty in dynasties:
                query = "SELECT id FROM saved_games WHERE identity = ?"
                rows = (sql.execute(query, [game]) for _, game in members[dynasty.identity])
                numbers[dynasty.identity] = [number for row in rows for (number,) in row]
        for dynasty in dynasties:
            yield dynasty.over(Selection(self._database, numbers[dynasty.identity]))


def _members(sql: sqlite3.Connection) -> dict[str, list[tuple[int, str]]]:
    """For each dynasty, the order and identity of each game that was played for it."""
    members: dict[str, list[tuple[int, str]]] = defaultdict(list)
    joined = {v.subject: part_of(v) for v in log.current(log.every_version(sql, Topic.DYNASTY))}
    for version in log.current(log.every_version(sql, Topic.MEMBERSHIP)):
        if version.has_contents:
            dynasty, order = Membership.of(version)
            for _ in joined:  # Bounded, since a file could have them join each other.
                if dynasty == (dynasty := joined.get(dynasty, dynasty)):
                    break
            insort(members[dynasty], (order, version.subject))
    return members


def _join(change: Change, dynasty: str, game: SavedGame) -> None:
    order = max([change.now, *(order + 1 for order, _ in _members(change.sql)[dynasty])])
    change.write(Topic.MEMBERSHIP, game.identity, Membership(dynasty, order).body)
