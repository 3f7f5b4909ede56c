"""The parts of the saved data, over one file."""

from collections.abc import Iterable
from pathlib import Path
from time import time

from companion.draft.audit import drafted_player
from companion.draft.log import Draft
from companion.draft.watching.follow import completed
from companion.errors import InputError
from companion.game.game import Game
from companion.history.game import SavedGame, now
from companion.history.tables import upkeep
from companion.history.tables.changes import Changes, Clock
from companion.history.tables.dynasties import Dynasties
from companion.history.tables.extras import Extras
from companion.history.tables.games import Games
from companion.history.tables.people import People
from companion.messages import msg
from companion.pieces.kingdom import Kingdom
from companion.players import check_distinct
from companion.scoring.result import Standing
from companion.storage.boxes import Boxes
from companion.storage.database import Database
from companion.storage.documents import Documents
from companion.storage.drafts import Drafts
from companion.storage.paths import DATA_FILE, data_folder
from companion.storage.reports import Reports


class Store:
    """The saved data. Nothing is written until it is saved. Any call may raise `StorageError`."""

    def __init__(
        self, folder: Path | None = None, *, trusted: bool = True, clock: Clock = time
    ) -> None:
        self.folder = folder or data_folder()
        self.database = Database(self.folder / DATA_FILE, upkeep, trusted=trusted)
        self.documents = Documents(self.database)
        self.drafts = Drafts(self.database)
        self.boxes = Boxes(self.database)
        self.reports = Reports(self.database)
        self.changes = Changes(self.database, clock)
        self.dynasties = Dynasties(self.database, self.changes)
        self.games = Games(self.database, self.changes, self.dynasties)
        self.people = People(self.database, self.changes)

    def save(self, game: Game, photo: bytes | None = None) -> tuple[SavedGame, bool]:
        """Put a game into the history, and end its draft. Also tell whether it is new there.

        One that was saved within the hour is not added again.
        """
        result = game.result
        if result.deciding_question:
            raise InputError(msg("an open question could change the places"))
        entries = [standing.entry for standing in result.standings]
        check_distinct([entry.name for entry in entries if entry.name])
        saved, draft = SavedGame.of(entries, result.rules, now()), game.draft
        with self.database.writing():
            for stored in self.drafts.all() if draft else ():
                if draft and stored.draft.is_same_game(draft):
                    draft = max(stored.draft, draft, key=lambda each: len(each.events))
                    self.drafts.delete(stored.id)
                    break
            draft = draft and completed(draft, _kingdoms_by_player(draft, result.standings))
            if earlier := self.games.repeated_by(saved):
                self.games.complete(earlier, Extras(draft, photo))
                return earlier, False
            return self.games.get(self.games.add(saved, Extras(draft, photo))), True


def _kingdoms_by_player(draft: Draft, standings: Iterable[Standing]) -> dict[int, Kingdom]:
    owned = ((drafted_player(draft, each.name, each.colour), each.kingdom) for each in standings)
    return {player: kingdom for player, kingdom in owned if player is not None}
