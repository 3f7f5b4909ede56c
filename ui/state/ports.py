"""What differs between a computer and a phone, behind one small interface."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ui.platform.desktop import folders
from ui.state import pages
from ui.state.table.editor import TableEditor

if TYPE_CHECKING:
    from ui.state.session import Session


class Device(Protocol):
    """A photo that it gets goes to `session.intake`, now or later."""

    is_phone: bool

    def start(self, session: Session) -> None:
        """Called once, as the app opens."""

    def take_photo(self, session: Session, editor: TableEditor) -> None: ...

    def pick_photo(self, session: Session, editor: TableEditor) -> None: ...

    def keep_awake(self, wanted: bool) -> None: ...

    def save(self, place: str, stem: str, suffix: str, write: Callable[[Path], object]) -> str:
        """Into "Pictures" or "Downloads". Says where it went. Called on a worker's thread."""


class Desktop:
    """The app's own pages stand in for a camera app and a photo picker."""

    is_phone = False

    def start(self, session: Session) -> None:
        pass

    def take_photo(self, session: Session, editor: TableEditor) -> None:
        session.navigator.push(pages.Viewfinder(editor))

    def pick_photo(self, session: Session, editor: TableEditor) -> None:
        folder = folders.first_folder(session.autosave.settings.folder)
        session.navigator.push(pages.Files(editor, folder))

    def keep_awake(self, wanted: bool) -> None:
        pass

    def save(self, place: str, stem: str, suffix: str, write: Callable[[Path], object]) -> str:
        return str(folders.save_new(place, stem, suffix, write))
