"""The app's ports on Android, in terms of the calls in `system.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, BinaryIO

from ui.platform.jobs import ThreadJobs
from ui.platform.late_images import load_images
from ui.shared.files import MEDIA_TYPES
from ui.state.ports import Destination, Platform

if TYPE_CHECKING:
    from ui.platform.android.system import System

_FOLDERS = {Destination.PICTURES: "Pictures", Destination.DOWNLOADS: "Download"}


def android(system: System) -> Platform:
    gallery = Gallery(system)
    return Platform(
        jobs=ThreadJobs,
        images=load_images,
        files=gallery,
        photo_apps=gallery,
        open_link=system.open_link,
        languages=system.languages,
        keep_awake=system.keep_awake,
    )


class Gallery:
    """Takes, picks and saves files through the system's media store: `PhotoApps` and `Files`."""

    def __init__(self, system: System) -> None:
        self._system = system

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
        uri = self._system.create(folder, name, MEDIA_TYPES[suffix])
        try:
            with self._system.writing(uri) as file:
                yield file, f"{folder}/Kingdomino/{name}"
        except BaseException:
            self._system.delete(uri)
            raise


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"
