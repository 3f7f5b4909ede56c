"""The dynasties. Each is stored as its players and its start, so it follows any correction."""

import json

from companion.history.dynasty import Dynasty
from companion.storage.database import Database
from companion.storage.games import Games


class Dynasties:
    def __init__(self, database: Database) -> None:
        self._database = database

    def current(self) -> Dynasty | None:
        """The dynasty that was started last."""
        with self._database.reading() as sql, self._database.decoding():
            row = sql.execute("SELECT after_game, names FROM dynasties ORDER BY id DESC").fetchone()
            if not row:
                return None
            after, names = row[0], json.loads(row[1])
        return Dynasty(tuple(names)).over(reversed(Games(self._database).summaries(after)))

    def start(self, dynasty: Dynasty) -> None:
        with self._database.writing() as sql:
            sql.execute(
                "INSERT INTO dynasties SELECT NULL, coalesce(max(id), 0), ? FROM games",
                [json.dumps(dynasty.names)],
            )
