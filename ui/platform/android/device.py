"""The app's ports on Android, in terms of the calls in `system.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import PurePath
from typing import TYPE_CHECKING, BinaryIO

from ui.platform.jobs import ThreadJobs
from ui.platform.late_images import load_images
from ui.session.ports import Destination, Platform
from ui.shared.files import MEDIA_TYPES

if TYPE_CHECKING:
    from ui.platform.android.system import System

_FOLDERS = {Destination.PICTURES: "Pictures", Destination.DOWNLOADS: "Download"}
_AUTOMATIC = "kingdomino-automatic-backup-"
_AUTOMATIC_KEPT = 3


def android(system: System) -> Platform:
    gallery = Gallery(system)
    return Platform(
        jobs=ThreadJobs,
        images=load_images,
        files=gallery,
        share=gallery.share,
        photo_apps=gallery,
        vault=DownloadVault(system),
        describe=system.describe,
        open_link=system.open_link,
        languages=system.languages,
        keep_awake=system.keep_awake,
        is_dark=system.is_dark,
    )


class Gallery:
    """Takes, picks and saves files through the system's media store: `PhotoApps` and `Files`."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._uris: dict[str, str] = {}
        """Of the files that were saved, by where the user was told that they are."""

    def listen(self, returned: Callable[[str | None], object]) -> None:
        self._system.listen(returned)

    def new_photo(self) -> str:
        return self._system.create("Pictures", f"table-{_now()}.jpg", "image/jpeg")

    def open_camera(self, uri: str) -> None:
        self._system.open_camera(uri)

    def open_picker(self, *, photos: bool) -> None:
        if photos:
            self._system.open_picker()
        else:
            self._system.open_file_picker()

    def open(self, uri: str) -> BinaryIO:
        return self._system.open(uri)

    def delete(self, uri: str) -> None:
        self._system.delete(uri)

    @contextmanager
    def create(
        self, destination: Destination, stem: str, suffix: str
    ) -> Iterator[tuple[BinaryIO, str]]:
        folder, name = _FOLDERS[destination], f"{stem}-{_now()}{suffix}"
        where = f"{folder}/Kingdomino/{name}"
        with _written_whole(self._system, folder, name) as (file, self._uris[where]):
            yield file, where

    def share(self, where: str) -> None:
        self._system.share(self._uris[where], MEDIA_TYPES[PurePath(where).suffix])


class DownloadVault:
    """A `Vault` among the downloads, which stay when the app is removed or its data is cleared.

    Android then no longer counts them as the app's own, so an empty history replaces none.
    """

    def __init__(self, system: System) -> None:
        self._system = system

    def holds(self, mark: str, erased: int) -> bool:
        return any(name.endswith(mark + _ending(erased)) for name, _ in self._backups()[-1:])

    @contextmanager
    def add(self, mark: str, erased: int) -> Iterator[BinaryIO]:
        name = f"{_AUTOMATIC}{_now()}-{mark}{_ending(erased)}"
        with _written_whole(self._system, "Download", name) as (file, _):
            yield file

    def prune(self, erased: int) -> None:
        backups = self._backups()
        kept = [uri for name, uri in backups if name.endswith(_ending(erased))][-_AUTOMATIC_KEPT:]
        for _, uri in backups:
            if uri not in kept:
                self._system.delete(uri)

    def _backups(self) -> list[tuple[str, str]]:
        own = self._system.own_files("Download")
        return [(name, uri) for name, uri in own if name.startswith(_AUTOMATIC)]


@contextmanager
def _written_whole(system: System, folder: str, name: str) -> Iterator[tuple[BinaryIO, str]]:
    """Give a new file and its URI. Others see it once it is whole."""
    uri = system.create(folder, name, MEDIA_TYPES[PurePath(name).suffix], pending=True)
    try:
        with system.writing(uri) as file:
            yield file, uri
        system.publish(uri)
    except BaseException:
        system.delete(uri)
        raise


def _ending(erased: int) -> str:
    return f"-{erased}.sqlite"


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"
