"""Some of the saved games, read a few at a time. One that makes no sense is passed over."""

from collections.abc import Iterator, Sequence

from companion.history.game import SavedGame
from companion.storage.codec import NONSENSE
from companion.storage.file.database import Database
from companion.storage.listing import batches
from companion.storage.rows import GameRow, decode_game, read_rows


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
        return (game for game, _ in self.with_rows())

    def with_rows(self) -> Iterator[tuple[SavedGame, GameRow]]:
        """Pass through the games. The file is not held meanwhile, so others can save."""
        self.unreadable, self.passed = [], 0
        for batch in batches(self.ids):
            with self._database.reading() as sql:
                rows = read_rows(sql, batch)
            for row in rows:
                self.passed += 1
                try:
                    game = decode_game(row)
                except NONSENSE:
                    self.unreadable.append(row.id)
                else:
                    yield game, row

    def part(self, start: int, count: int) -> "Selection":
        return Selection(self._database, self.ids[start : start + count])
