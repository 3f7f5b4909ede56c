"""The system's camera and photo picker. Android may kill this app while either is open."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from companion import InputError
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.photo_data import Shot
from ui.state.saved.history import SavedDesk
from ui.state.saved.settings import Awaited
from ui.state.session import Session
from ui.state.table.editor import Desk, Purpose

if TYPE_CHECKING:
    from ui.platform.android.system import System

_MIME_TYPES = {".png": "image/png", ".csv": "text/csv", ".json": "application/json"}


class Android:
    is_phone = True

    def __init__(self, system: System, scratch: Path) -> None:
        self._system, self._scratch = system, scratch
        self._desk: Desk | None = None
        """The one that asked for a photo, if the app has lived since."""
        self._awake = False

    def start(self, session: Session) -> None:
        def returned(succeeded: bool, uri: str | None) -> None:
            session.deliver(lambda: self._collect(session, uri if succeeded else None))

        self._system.listen(returned)
        # Android drops the camera's answer if it comes before a restarted app is listening.
        if session.keeper.settings.awaited:
            returned(False, None)

    def take_photo(self, session: Session, desk: Desk) -> None:
        uri = self._system.create("Pictures", f"table-{_now()}.jpg", "image/jpeg")
        saved_game = desk.game.id if isinstance(desk, SavedDesk) else None
        self._desk = desk
        session.keeper.remember(awaited=Awaited(uri, desk.purpose.name, saved_game))
        try:
            self._system.open_camera(uri)
        except InputError:
            self._collect(session, None)
            raise

    def pick_photo(self, session: Session, desk: Desk) -> None:
        self._desk = desk
        self._system.open_picker()

    def keep_awake(self, wanted: bool) -> None:
        if wanted != self._awake:
            self._awake = wanted
            self._system.keep_awake(wanted)

    def save(self, place: str, stem: str, suffix: str, write: Callable[[Path], object]) -> str:
        folder, name = "Download" if place == "Downloads" else place, f"{stem}-{_now()}{suffix}"
        with TemporaryDirectory(dir=self._scratch) as scratch:
            write(file := Path(scratch) / name)
            data = file.read_bytes()
        self._system.write(self._system.create(folder, name, _MIME_TYPES[suffix]), data)
        return f"{folder}/Kingdomino/{name}"

    def _collect(self, session: Session, picked: str | None) -> None:
        awaited, desk, self._desk = session.keeper.settings.awaited, self._desk, None
        if awaited:
            session.keeper.remember(awaited=None)
            if data := self._taken(awaited):
                session.intake.read(desk or _reopen(session, awaited), Shot("The photo", data))
        elif picked and desk:
            session.intake.read(desk, Shot("The photo", self._system.read(picked)))

    def _taken(self, awaited: Awaited) -> bytes | None:
        """Whether there is a photo is told by its file: the camera's own word may be lost."""
        with suppress(InputError):
            if data := self._system.read(awaited.uri):
                return data
        with suppress(InputError):
            self._system.delete(awaited.uri)
        return None


def _reopen(session: Session, awaited: Awaited) -> Desk:
    """Go back to where the photo was asked for, before the app was killed."""
    if awaited.saved_game is not None:
        session.navigator.go(pages.Results(session.archive.open(awaited.saved_game)))
    elif awaited.purpose == Purpose.PLACING.name:
        errands.ask_placing(session, session.tracker.draft if session.navigator.pages[1:] else None)
    else:
        return session.scoring.desk
    page = session.navigator.page
    assert isinstance(page, pages.AtDesk)
    return page.desk


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"
