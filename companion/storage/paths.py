"""Where files are kept."""

import os
from itertools import chain, count
from pathlib import Path

from platformdirs import user_data_path

DATA_FILE = "kingdomino.sqlite"


def data_folder() -> Path:
    if home := os.environ.get("KINGDOMINO_HOME"):
        return Path(home).expanduser()
    return user_data_path("kingdomino", appauthor=False)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A path with that name or, if it is taken, with a number too."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not (path := folder / f"{each}{suffix}").exists())
