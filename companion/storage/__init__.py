"""Everything that is kept between runs, in one SQLite file."""

import os
from pathlib import Path

from platformdirs import user_data_path

from companion.storage.database import Database, StorageError
from companion.storage.documents import Documents
from companion.storage.drafts import Drafts
from companion.storage.dynasties import Dynasties
from companion.storage.games import Games

__all__ = ["StorageError", "Store", "data_folder"]


def data_folder() -> Path:
    if home := os.environ.get("KINGDOMINO_HOME"):
        return Path(home).expanduser()
    return user_data_path("kingdomino", appauthor=False)


class Store:
    """The saved data. Nothing is written until it is saved. Any call may raise `StorageError`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database((folder or data_folder()) / "kingdomino.sqlite")
        self.documents = Documents(self.database)
        self.drafts = Drafts(self.database)
        self.games = Games(self.database)
        self.dynasties = Dynasties(self.database)
