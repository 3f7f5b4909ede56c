"""The user's files: browsing for a photo, and putting pictures and exports where they expect."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from companion import InputError
from ui.shared.files import PHOTO_SUFFIXES, write_whole
from ui.state.photo_data import PhotoInput

_SAMPLE_FOLDER = Path(__file__).parents[2] / "samples"


@dataclass(frozen=True)
class Item:
    path: Path
    is_folder: bool
    modified: datetime


@dataclass(frozen=True)
class Sample:
    file: str
    title: str
    text: str

    def shot(self) -> PhotoInput:
        return PhotoInput(self.title, _SAMPLE_FOLDER / f"{self.file}.jpg")

    def preview(self) -> bytes:
        return (_SAMPLE_FOLDER / f"{self.file}.small.jpg").read_bytes()


SAMPLES = (
    Sample(
        "four-players", "Four players", "A tie for first place, and a domino that breaks a rule."
    ),
    Sample("mighty-duel", "Mighty Duel", "Two players, with kingdoms of 7×7."),
)


def places() -> dict[str, Path]:
    """Where photos usually are."""
    import platformdirs

    usual = {
        "Pictures": platformdirs.user_pictures_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Home": Path.home(),
    }
    return {name: path for name, path in usual.items() if path.is_dir()}


def first_folder(remembered: str | None) -> Path:
    if remembered and os.path.isdir(remembered):  # noqa: PTH112 - `Path` raises if forbidden.
        return Path(remembered)
    return next(iter(places().values()), Path.cwd())


def listing(folder: Path) -> list[Item]:
    """Photos, newest first, then folders by name."""
    items = []
    try:
        with os.scandir(folder) as entries:
            for entry in (entry for entry in entries if not entry.name.startswith(".")):
                with suppress(OSError, ValueError, OverflowError):  # Such as a broken link.
                    path, is_folder = Path(entry.path), entry.is_dir()
                    if is_folder or path.suffix.lower() in PHOTO_SUFFIXES:
                        items.append(
                            Item(path, is_folder, datetime.fromtimestamp(entry.stat().st_mtime))
                        )
    except OSError as error:
        raise InputError(f"this folder cannot be opened: {error.strerror}") from None
    photos = sorted((i for i in items if not i.is_folder), key=lambda i: i.modified, reverse=True)
    return photos + sorted((i for i in items if i.is_folder), key=lambda i: i.path.name.casefold())


def save_new(place: str, stem: str, suffix: str, write: Callable[[Path], object]) -> Path:
    """Into one of the usual places, under a name that no file there has."""
    folder = places().get(place, Path.home())
    dated = f"{stem}-{datetime.now():%Y-%m-%d}"
    try:
        paths = (folder / f"{dated}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        write_whole(path := next(path for path in paths if not path.exists()), write)
    except OSError as error:
        raise InputError(f"nothing can be saved in {folder}: {error.strerror or error}") from None
    return path
