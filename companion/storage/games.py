"""The history. Totals and places are stored too, so that a list need not score every grid."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from companion.draft.log import Draft
from companion.entry import Entry
from companion.errors import InputError
from companion.history.game import SavedGame, now
from companion.history.variant import Variant, variants_of
from companion.messages import msg
from companion.players import check_distinct, name_key
from companion.rules import Rules
from companion.storage.codec import draft_from, draft_text
from companion.storage.file.database import Database
from companion.storage.listing import list_game
from companion.storage.rows import GAME_COLUMNS, KINGDOM_COLUMNS, GameRow, encode_game
from companion.storage.selection import Selection

MAX_PHOTO_BYTES = 1_000_000
_LAST_ID = 2**63 - 1


@dataclass(frozen=True)
class Extras:
    """What a game may have besides its scores. No list or export needs it."""

    draft: Draft | None = None
    photo: bytes | None = None
    """A small JPEG of the table."""


NO_EXTRAS = Extras()


class Games:
    """The saved games. Lists are by date, newest first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self,
        entries: Sequence[Entry],
        rules: Rules,
        played_at: datetime | None = None,
        extras: Extras = NO_EXTRAS,
    ) -> int:
        check_distinct([entry.name for entry in entries if entry.name])
        return self.add(SavedGame.of(entries, rules, played_at or now()), extras)

    def add(self, game: SavedGame, extras: Extras = NO_EXTRAS) -> int:
        """Save a game under the next number. It may count for the dynasty under way."""
        with self._database.writing() as sql:
            game_id = self.insert(encode_game(game)._replace(id=0))
            self.complete(game_id, extras)
            latest = "(SELECT max(id) FROM dynasties)"
            sql.execute(f"UPDATE games SET dynasty = {latest} WHERE id = ?", [game_id])
            return game_id

    def insert(self, row: GameRow) -> int:
        """Store a game. It keeps its number if no game here has had that or a higher one."""
        with self._database.writing() as sql:
            used = sql.execute("SELECT seq FROM sqlite_sequence WHERE name = 'games'").fetchone()
            wanted = row.id if (used[0] if used else 0) < row.id < 2**31 else None
            added = sql.execute(
                f"INSERT INTO games ({GAME_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)",
                [wanted, *row[1:-1]],
            )
            _write_kingdoms(sql, row := row._replace(id=added.lastrowid or 0))
            return row.id

    def complete(self, game_id: int, extras: Extras, note: str = "") -> None:
        """Give a game whichever of these it lacks."""
        with self._database.writing() as sql:
            if extras.draft or extras.photo:
                sql.execute(
                    "INSERT INTO extras VALUES (?, ?, ?) ON CONFLICT (game) DO UPDATE SET"
                    " draft = coalesce(draft, excluded.draft),"
                    " photo = coalesce(photo, excluded.photo)",
                    [game_id, extras.draft and draft_text(extras.draft), extras.photo],
                )
            if note:
                sql.execute("UPDATE games SET note = ? WHERE id = ? AND note = ''", [note, game_id])

    def change(self, game_id: int, change: Callable[[SavedGame], SavedGame]) -> SavedGame:
        """Read, change and write a game as one."""
        self.get(game_id)  # Before writing would create the file.
        with self._database.writing() as sql:
            row = encode_game(game := change(self.get(game_id)))
            sql.execute(
                f"UPDATE games SET ({GAME_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?",
                [*row[:-1], game_id],
            )
            sql.execute("DELETE FROM kingdoms WHERE game = ?", [game_id])
            _write_kingdoms(sql, row)
            return game

    def correct(self, game_id: int, entries: Sequence[Entry], rules: Rules) -> SavedGame:
        check_distinct([entry.name for entry in entries if entry.name])
        return self.change(
            game_id, lambda game: game.corrected(SavedGame.of(entries, rules, game.played_at))
        )

    def delete(self, game_id: int) -> None:
        """Delete a game, even one that cannot be read."""
        self._find(game_id)
        with self._database.writing() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", [game_id])

    def get(self, game_id: int) -> SavedGame:
        if found := self._find(game_id):
            return found
        raise InputError(msg("saved game number {number} is damaged", number=game_id))

    def extras(self, game_id: int) -> Extras:
        """A game's extras, as far as they make sense."""
        with self._database.reading() as sql:
            row = sql.execute(
                "SELECT draft, photo FROM extras WHERE game = ?", [game_id]
            ).fetchone()
        draft, photo = row or (None, None)
        is_photo = isinstance(photo, bytes) and len(photo) <= MAX_PHOTO_BYTES
        return Extras(draft_from(draft), photo if is_photo else None)

    def select(self, player: str | None = None, variant: Variant | None = None) -> Selection:
        wanted = {"player": player and name_key(player), "variant": variant and variant.code}
        where = " AND ".join([f"{name} = :{name}" for name in wanted if wanted[name]] or ["true"])
        table = "finishes" if player else "listing"
        with self._database.reading() as sql:
            query = f"SELECT game FROM {table} WHERE {where} ORDER BY moment DESC, game DESC"
            return Selection(self._database, [game for (game,) in sql.execute(query, wanted)])

    def all(self) -> list[SavedGame]:
        return list(self.select())

    def count(self) -> int:
        with self._database.reading() as sql:
            return int(sql.execute("SELECT count(*) FROM listing").fetchone()[0])

    def variants(self) -> list[Variant]:
        """Those that have been played."""
        with self._database.reading() as sql:
            codes = [code for (code,) in sql.execute("SELECT DISTINCT variant FROM listing")]
        return variants_of(codes)

    def _find(self, game_id: int) -> SavedGame | None:
        """A game, or None if it cannot be read."""
        one = Selection(self._database, [game_id] if 0 < game_id <= _LAST_ID else [])
        if not (found := list(one)) and not one.unreadable:
            raise InputError(msg("there is no saved game number {number}", number=game_id))
        return next(iter(found), None)


def _write_kingdoms(sql: sqlite3.Connection, row: GameRow) -> None:
    sql.executemany(
        f"INSERT INTO kingdoms (game, {KINGDOM_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(row.id, *kingdom) for kingdom in row.kingdoms],
    )
    list_game(sql, row)
