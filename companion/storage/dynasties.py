"""The dynasty. It is stored as its players, so it follows any correction of its games."""

import json
from collections.abc import Iterable

from companion.history.dynasty import Dynasty
from companion.players import name_key
from companion.storage.codec import NONSENSE
from companion.storage.file.database import Database
from companion.storage.selection import Selection

_LATEST = "(SELECT max(id) FROM dynasties)"


class Dynasties:
    def __init__(self, database: Database) -> None:
        self._database = database

    def current(self) -> Dynasty | None:
        """The dynasty that was started last, unless it makes no sense."""
        with self._database.reading() as sql:
            row = sql.execute("SELECT id, after_game, names FROM dynasties ORDER BY id DESC")
            try:
                dynasty_id, after, stored = row.fetchone()
                dynasty = Dynasty.of(json.loads(stored))
            except NONSENSE:
                return None
            players = list(map(name_key, dynasty.names))
            with_them_all = sql.execute(
                "SELECT id FROM games JOIN finishes ON game = id WHERE id > ? AND dynasty = ?"
                f" AND +player IN ({', '.join('?' * len(players))})"
                " GROUP BY id HAVING count(*) = ? ORDER BY id",
                [after, dynasty_id, *players, len(players)],
            )
            ids = [game for (game,) in with_them_all]
        return dynasty.over(Selection(self._database, ids))

    def start(self, dynasty: Dynasty, first_games: Iterable[int] = ()) -> None:
        """Begin a dynasty, in place of any other, perhaps with games that are saved already."""
        with self._database.writing() as sql:
            sql.execute(
                "INSERT INTO dynasties SELECT NULL, coalesce(max(id), 0), ? FROM games",
                [json.dumps(dynasty.names)],
            )
            self.admit(first_games)

    def admit(self, game_ids: Iterable[int]) -> None:
        """Let games count that were saved before it began, or elsewhere."""
        with self._database.writing() as sql:
            for game in game_ids:
                sql.execute(f"UPDATE games SET dynasty = {_LATEST} WHERE id = ?", [game])
                sql.execute(
                    f"UPDATE dynasties SET after_game = min(after_game, ?) WHERE id = {_LATEST}",
                    [game - 1],
                )

    def rename(self, old: str, new: str) -> bool:
        """Rename one of its players. False if they are none."""
        with self._database.writing() as sql:
            dynasty = self.current()
            if not dynasty or name_key(old) not in map(name_key, dynasty.names):
                return False
            names = json.dumps(dynasty.renamed(old, new).names)
            sql.execute(f"UPDATE dynasties SET names = ? WHERE id = {_LATEST}", [names])
            return True

    def end(self) -> None:
        """Forget it. Its games stay."""
        with self._database.writing() as sql:
            sql.execute("DELETE FROM dynasties")
