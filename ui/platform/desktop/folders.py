"""The user's files: browsing them, and putting pictures and exports where they expect."""

import os
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from string import ascii_uppercase
from typing import BinaryIO

import platformdirs

from companion import InputError
from companion.errors import system_cause
from companion.messages import msg
from companion.storage.paths import unused_path
from ui.session.ports import Destination, FolderItem, Shortcut
from ui.shared.files import written_whole


class DesktopFolders:
    """Lists, opens and saves the user's files: `Folders` and `Files`."""

    def shortcuts(self) -> list[Shortcut]:
        usual = (
            Shortcut("pictures", msg("Pictures"), platformdirs.user_pictures_path()),
            Shortcut("downloads", msg("Downloads"), platformdirs.user_downloads_path()),
            Shortcut("home", msg("My files"), Path.home()),
        )
        return [shortcut for shortcut in usual if _is_folder(shortcut.folder)]

    def first(self, remembered: str | None) -> Path:
        if remembered and _is_folder(Path(remembered)):
            return Path(remembered)
        return next((shortcut.folder for shortcut in self.shortcuts()), Path.cwd())

    def listing(self, folder: Path, suffixes: Collection[str]) -> list[FolderItem]:
        """List a folder. The top one of a drive begins with the other drives."""
        try:
            items = list(_files_and_folders(folder, suffixes))
        except OSError as error:
            raise InputError(
                msg("this folder cannot be opened: {cause}", cause=system_cause(error))
            ) from None
        files = sorted(
            (i for i in items if not i.is_folder), key=lambda i: i.modified, reverse=True
        )
        folders = sorted((i for i in items if i.is_folder), key=lambda i: i.path.name.casefold())
        others = [drive for drive in drives() if drive != folder] if folder == folder.parent else []
        return [*(FolderItem(drive, True, datetime.min, 0) for drive in others), *files, *folders]

    def open(self, file: Path) -> BinaryIO:
        if file.is_dir():
            raise InputError(msg("this is a folder, so choose the photos in it instead"))
        if not file.is_file():
            raise InputError(msg("there is no such file"))
        return file.open("rb")

    @contextmanager
    def create(
        self, destination: Destination, stem: str, suffix: str
    ) -> Iterator[tuple[BinaryIO, str]]:
        """Open a file under today's date, with a number if that name is taken."""
        pictures = destination is Destination.PICTURES
        usual = (
            platformdirs.user_pictures_path() if pictures else platformdirs.user_downloads_path()
        )
        folder = usual if _is_folder(usual) else Path.home()
        try:
            path = unused_path(folder, f"{stem}-{date.today()}", suffix)
            with written_whole(path) as unfinished, unfinished.open("wb") as file:
                yield file, str(path)
        except OSError as error:
            raise InputError(
                msg(
                    "nothing can be saved in {folder}: {cause}",
                    folder=folder,
                    cause=system_cause(error),
                )
            ) from None


def drives() -> list[Path]:
    """The drives of Windows. Other systems have one tree, and so none."""
    letters = ascii_uppercase if sys.platform == "win32" else ""
    return [drive for letter in letters if _is_folder(drive := Path(f"{letter}:/"))]


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - `Path.is_dir` raises if it is forbidden.


def _files_and_folders(folder: Path, suffixes: Collection[str]) -> Iterator[FolderItem]:
    with os.scandir(folder) as entries:
        for entry in (entry for entry in entries if not entry.name.startswith(".")):
            with suppress(OSError, ValueError, OverflowError):  # Such as a broken link.
                path, is_folder = Path(entry.path), entry.is_dir()
                if is_folder or path.suffix.lower() in suffixes:
                    facts = entry.stat()
                    yield FolderItem(
                        path, is_folder, datetime.fromtimestamp(facts.st_mtime), facts.st_size
                    )
