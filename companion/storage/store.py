"""The parts of the saved data, over one file."""

import os
from pathlib import Path

from platformdirs import user_data_path

from companion.storage.documents import Documents
from companion.storage.drafts import Drafts
from companion.storage.dynasties import Dynasties
from companion.storage.file.database import Database
from companion.storage.games import Games
from companion.storage.people import People


def data_folder() -> Path:
    if home := os.environ.get("KINGDOMINO_HOME"):
        return Path(home).expanduser()
    return user_data_path("kingdomino", appauthor=False)


class Store:
    """The saved data. Nothing is written until it is saved. Any call may raise `StorageError`."""

    def __init__(self, folder: Path | None = None, *, trusted: bool = True) -> None:
        self.folder = folder or data_folder()
        self.database = Database(self.folder / "kingdomino.sqlite", trusted=trusted)
        self.documents = Documents(self.database)
        self.drafts = Drafts(self.database)
        self.games = Games(self.database)
        self.people = People(self.database)
        self.dynasties = Dynasties(self.database)
