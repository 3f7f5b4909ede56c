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
from ui.state.photo_data import PhotoInput
from ui.state.saved.history import SavedGameEditor
from ui.state.saved.settings import Awaited
from ui.state.session import Session
from ui.state.table.editor import Purpose, TableEditor

if TYPE_CHECKING:
    from ui.platform.android.system import System

_MIME_TYPES = {".png": "image/png", ".csv": "text/csv", ".json": "application/json"}


class Android:
    is_phone = True

    def __init__(self, system: System, scratch: Path) -> None:
        self._system, self._scratch = system, scratch
        self._editor: TableEditor | None = None
        """The one that asked for a photo, if the app has lived since."""
        self._awake = False

    def start(self, session: Session) -> None:
        def returned(succeeded: bool, uri: str | None) -> None:
            session.deliver(lambda: self._collect(session, uri if succeeded else None))

        self._system.listen(returned)
        # Android drops the camera's answer if it comes before a restarted app is listening.
        if session.autosave.settings.awaited:
            returned(False, None)

    def take_photo(self, session: Session, editor: TableEditor) -> None:
        uri = self._system.create("Pictures", f"table-{_now()}.jpg", "image/jpeg")
        saved_game = editor.game.id if isinstance(editor, SavedGameEditor) else None
        self._editor = editor
        session.autosave.remember(awaited=Awaited(uri, editor.purpose.name, saved_game))
        try:
            self._system.open_camera(uri)
        except InputError:
            self._collect(session, None)
            raise

    def pick_photo(self, session: Session, editor: TableEditor) -> None:
        self._editor = editor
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
        awaited, editor, self._editor = session.autosave.settings.awaited, self._editor, None
        if awaited:
            session.autosave.remember(awaited=None)
            if data := self._taken(awaited):
                session.photo_import.read(
                    editor or _reopen(session, awaited), PhotoInput("The photo", data)
                )
        elif picked and editor:
            session.photo_import.read(editor, PhotoInput("The photo", self._system.read(picked)))

    def _taken(self, awaited: Awaited) -> bytes | None:
        """Whether there is a photo is told by its file: the camera's own word may be lost."""
        with suppress(InputError):
            if data := self._system.read(awaited.uri):
                return data
        with suppress(InputError):
            self._system.delete(awaited.uri)
        return None


def _reopen(session: Session, awaited: Awaited) -> TableEditor:
    """Go back to where the photo was asked for, before the app was killed."""
    if awaited.saved_game is not None:
        session.navigator.push(pages.Results(session.saved_games.open(awaited.saved_game)))
    elif awaited.purpose == Purpose.PLACING.name:
        errands.ask_placing(session, session.tracker.draft if session.navigator.pages[1:] else None)
    else:
        return session.game.editor
    page = session.navigator.page
    assert isinstance(page, pages.TablePage)
    return page.editor


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"
