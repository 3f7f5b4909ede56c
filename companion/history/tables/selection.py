"""Some games of the history, which are read a few at a time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress

from companion.history.game import SavedGame
from companion.history.tables.listing import Shelf
from companion.history.tables.log import renames_in
from companion.history.versions.game_bodies import decode_game
from companion.history.versions.renames import Renames
from companion.history.versions.version import Topic, Version
from companion.storage.codec import NONSENSE
from companion.storage.database import Database

_BATCH = 200


class Selection:
    def __init__(self, database: Database, ids: Sequence[int]) -> None:
        self._database, self.ids = database, ids
        self.unreadable: list[int] = []
        """The ids of the games that the latest pass could not read."""
        self.passed = 0
        """How many games that pass has come by."""

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[SavedGame]:
        """Pass through the games. The file is not held meanwhile, so others can save."""
        self.unreadable, self.passed = [], 0
        for start in range(0, len(self.ids), _BATCH):
            batch = self.ids[start : start + _BATCH]
            with self._database.reading() as sql:
                versions, renames = _current_versions(sql, batch), renames_in(sql)
            for game_id in (each for each in batch if each in versions):
                self.passed += 1
                if game := _decoded(versions[game_id], renames, game_id):
                    yield game
                else:
                    self.unreadable.append(game_id)

    def part(self, start: int, count: int) -> "Selection":
        return Selection(self._database, self.ids[start : start + count])


def _current_versions(sql: sqlite3.Connection, ids: Sequence[int]) -> dict[int, Version]:
    rows = sql.execute(
        "SELECT g.id, kind, subject, v.id, at, replaces, body FROM saved_games g"
        " LEFT JOIN versions v ON (kind, subject, v.id) = (?, identity, version)"
        f" WHERE +shelf = ? AND g.id IN ({', '.join('?' * len(ids))})",
        [Topic.GAME, Shelf.HISTORY, *ids],
    )
    return {row[0]: Version._make(row[1:]) for row in rows}


def _decoded(version: Version, renames: Renames, game_id: int) -> SavedGame | None:
    with suppress(*NONSENSE):
        if version.is_sound:
            return decode_game(version.body, renames, game_id, version.subject)
    return None
