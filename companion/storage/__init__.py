"""Everything that is kept between runs, in one SQLite file."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from companion.storage.database import Database, StorageError
from companion.storage.documents import Documents
from companion.storage.drafts import Drafts

# The app opens the store as it starts, and needs the history only later.
if TYPE_CHECKING:
    from companion.storage.dynasties import Dynasties
    from companion.storage.games import Games

__all__ = ["StorageError", "Store", "data_folder"]


def data_folder() -> Path:
    if home := os.environ.get("KINGDOMINO_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("kingdomino", appauthor=False)


class Store:
    """Nothing is written until something is saved. Any call may raise `StorageError`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database((folder or data_folder()) / "kingdomino.sqlite")
        self.documents = Documents(self.database)
        self.drafts = Drafts(self.database)

    @cached_property
    def games(self) -> "Games":
        from companion.storage.games import Games

        return Games(self.database)

    @cached_property
    def dynasties(self) -> "Dynasties":
        from companion.storage.dynasties import Dynasties

        return Dynasties(self.database)
