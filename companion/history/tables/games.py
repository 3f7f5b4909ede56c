"""The saved games, by their numbers on this device."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from companion.entry import Entry
from companion.errors import InputError
from companion.history.deeds import DeedKind
from companion.history.game import SavedGame
from companion.history.tables import log
from companion.history.tables.changes import Changes
from companion.history.tables.dynasties import Dynasties
from companion.history.tables.extras import NO_EXTRAS, Extras, complete_extras, read_extras
from companion.history.tables.listing import DAMAGED, Shelf, number_of
from companion.history.tables.selection import Selection
from companion.history.variant import Variant, variants_of
from companion.history.versions.game_bodies import encode_game, names_in
from companion.history.versions.identities import fingerprint, with_twins
from companion.history.versions.past import PastVersion, past_of
from companion.history.versions.renames import Name
from companion.history.versions.version import DELETED, Topic, checksum
from companion.messages import msg
from companion.players import check_distinct, name_key
from companion.rules.rules import Rules
from companion.storage.codec import NONSENSE
from companion.storage.database import Database

_LAST_ID = 2**63 - 1
_SECONDS_IN_AN_HOUR = 3600


class Games:
    """Lists are by date, newest first."""

    def __init__(self, database: Database, changes: Changes, dynasties: Dynasties) -> None:
        self._database, self._changes, self._dynasties = database, changes, dynasties

    def add(self, game: SavedGame, extras: Extras = NO_EXTRAS) -> int:
        """Save a game under the next number. It may count for a dynasty under way."""
        with self._changes.making(DeedKind.SAVE) as change:
            sql = change.sql
            twins = with_twins(fingerprint(game))
            identity = next(each for each in twins if not _is_taken(sql, each))
            change.begin(Topic.GAME, identity, encode_game(game, log.renames_in(sql)))
            complete_extras(sql, identity, extras)
            self._dynasties.offer(replace(game, identity=identity))
            return number_of(sql, identity)

    def repeated_by(self, game: SavedGame) -> SavedGame | None:
        """Find the same game among those of the hour before it."""
        moment = int(game.played_at.timestamp())
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT id FROM saved_games WHERE shelf = ? AND moment BETWEEN ? AND ?"
                " ORDER BY id DESC",
                [Shelf.HISTORY, moment - _SECONDS_IN_AN_HOUR, moment],
            )
            ids = [each for (each,) in rows]
        return next(filter(game.repeats, Selection(self._database, ids)), None)

    def complete(self, game: SavedGame, extras: Extras) -> None:
        """Give a game whichever of these it lacks."""
        with self._database.writing() as sql:
            complete_extras(sql, game.identity, extras)

    def change(
        self, game_id: int, changed: Callable[[SavedGame], SavedGame], continuing: int | None = None
    ) -> SavedGame:
        """Read, change and write a game as one. `continuing` is as for `Changes.making`."""
        self.get(game_id)  # Before writing would create the file.
        with self._changes.making(DeedKind.CORRECT, continuing) as change:
            game = changed(before := self.get(game_id))
            earlier = log.versions_of(change.sql, Topic.GAME, before.identity)[-1].body
            if (body := encode_game(game, log.renames_in(change.sql), earlier)) != earlier:
                change.write(Topic.GAME, before.identity, body)
            return game

    def correct(
        self, game_id: int, entries: Sequence[Entry], rules: Rules, continuing: int | None = None
    ) -> SavedGame:
        check_distinct([entry.name for entry in entries if entry.name])

        def corrected(game: SavedGame) -> SavedGame:
            return game.corrected(SavedGame.of(entries, rules, game.played_at))

        return self.change(game_id, corrected, continuing)

    def delete(self, game_id: int) -> None:
        """Put a game into the bin, even one that cannot be read."""
        identity = self._identity(game_id, Shelf.HISTORY)
        with self._changes.making(DeedKind.DELETE) as change:
            change.write(Topic.GAME, identity, DELETED)

    def past(self, game_id: int) -> list[PastVersion]:
        """Read all that a game has been, newest first, also if it is in the bin."""
        identity = self._identity(game_id)
        with self._database.reading() as sql, suppress(*NONSENSE):
            versions = log.versions_of(sql, Topic.GAME, identity)
            return past_of(versions, log.renames_in(sql), game_id)
        raise _damaged(game_id)

    def restore(self, game_id: int, version_id: str | None = None) -> None:
        """Make a game as one of its versions has it. With none given, take it out of the bin."""
        identity = self._identity(game_id, None if version_id else Shelf.BIN)
        with self._changes.making(DeedKind.RESTORE) as change:
            versions = log.versions_of(change.sql, Topic.GAME, identity)
            wanted = [v for v in versions if (v.id == version_id if version_id else v.has_contents)]
            if not wanted:
                raise InputError(msg("game {number} has no such version", number=game_id))
            change.write(
                Topic.GAME, identity, wanted[-1].body if wanted[-1].has_contents else DELETED
            )

    def get(self, game_id: int) -> SavedGame:
        self._identity(game_id, Shelf.HISTORY)
        for game in Selection(self._database, [game_id]):
            return game
        raise _damaged(game_id)

    def extras(self, game_id: int) -> Extras:
        """Read a game's extras, as far as they make sense, with its players' names of today."""
        identity = self._identity(game_id)
        with self._database.reading() as sql:
            extras, renames = read_extras(sql, identity), log.renames_in(sql)
            versions = log.versions_of(sql, Topic.GAME, identity)
        first = next((each for each in versions if each.has_contents), None)
        if not (draft := extras.draft) or not first or not renames.steps:
            return extras
        knew = {id for name in names_in(first.body) for id in name.knew}
        names = renames.applied([Name(name, knew) for name in draft.names])
        players = (
            replace(each, name=name) for each, name in zip(draft.players, names, strict=True)
        )
        return replace(extras, draft=replace(draft, players=tuple(players)))

    def select(
        self,
        player: str | None = None,
        variant: Variant | None = None,
        since: datetime | None = None,
    ) -> Selection:
        wanted = {
            "player = ?" if player else "shelf = ?": name_key(player) if player else Shelf.HISTORY,
            "variant = ?": variant and variant.code,
            "moment >= ?": since and int(since.timestamp()),
        }
        given = {condition: value for condition, value in wanted.items() if value}
        table, number = ("results", "game") if player else ("saved_games", "id")
        query = f"SELECT {number} FROM {table} WHERE {' AND '.join(given)}"
        ids = self._numbers(f"{query} ORDER BY moment DESC, {number} DESC", *given.values())
        return Selection(self._database, ids)

    def all(self) -> list[SavedGame]:
        return list(self.select())

    def count(self) -> int:
        return self._numbers("SELECT count(*) FROM saved_games WHERE shelf = ?", Shelf.HISTORY)[0]

    def in_the_bin(self) -> list[int]:
        query = "SELECT id FROM saved_games WHERE shelf = ? ORDER BY moment DESC, id DESC"
        return self._numbers(query, Shelf.BIN)

    def disputed(self) -> list[int]:
        """Find those that two devices have changed, and between which nobody has chosen."""
        return self._numbers("SELECT id FROM saved_games WHERE is_disputed = true ORDER BY id")

    def damaged(self) -> list[int]:
        query = "SELECT id FROM saved_games WHERE shelf = ? AND variant = ? ORDER BY id"
        return self._numbers(query, Shelf.HISTORY, DAMAGED)

    def erased_count(self) -> int:
        return self._numbers("SELECT count(*) FROM saved_games WHERE shelf = ?", Shelf.ERASED)[0]

    def digest(self) -> str:
        """Make a short text that changes whenever the history does."""
        with self._database.reading() as sql:
            query = "SELECT id FROM versions WHERE status = ? ORDER BY id"
            return checksum(*sql.execute(query, [log.Presence.LIVE]))[:8]

    def variants(self) -> list[Variant]:
        """Find those that have been played."""
        with self._database.reading() as sql:
            query = "SELECT DISTINCT variant FROM saved_games WHERE shelf = ?"
            return variants_of([code for (code,) in sql.execute(query, [Shelf.HISTORY])])

    def _numbers(self, query: str, *values: object) -> list[int]:
        with self._database.reading() as sql:
            return [number for (number,) in sql.execute(query, values)]

    def _identity(self, game_id: int, expected: Shelf | None = None) -> str:
        with self._database.reading() as sql:
            query = "SELECT identity, shelf FROM saved_games WHERE id = ?"
            row = sql.execute(query, [game_id]).fetchone() if 0 < game_id <= _LAST_ID else None
        identity, shelf = row or ("", Shelf.ERASED)
        if shelf == Shelf.ERASED:
            raise InputError(msg("there is no saved game number {number}", number=game_id))
        if expected is Shelf.HISTORY and shelf != expected:
            raise InputError(msg("game {number} is in the bin", number=game_id))
        if expected is Shelf.BIN and shelf != expected:
            raise InputError(msg("game {number} is not in the bin", number=game_id))
        return str(identity)


def _is_taken(sql: sqlite3.Connection, identity: str) -> bool:
    query = (
        "SELECT 1 FROM saved_games WHERE identity = :identity UNION ALL"
        " SELECT 1 FROM versions WHERE (kind, subject) = (:kind, :identity)"
    )
    return bool(sql.execute(query, {"kind": Topic.GAME, "identity": identity}).fetchone())


def _damaged(game_id: int) -> InputError:
    return InputError(msg("saved game number {number} is damaged", number=game_id))
