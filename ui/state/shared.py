"""What the window and every phone see alike: the saved data, the draft and the open game."""

from contextlib import suppress
from pathlib import Path
from typing import Protocol

from companion import InputError
from companion.storage import Store
from companion.storage.file.watcher import Watcher
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.saved.autosave import Autosave
from ui.state.saved.history import SavedGames
from ui.state.saved.rescue import rescue
from ui.state.saved.settings import Activity
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Purpose, TableEditor

POLL_SECONDS = 0.5


class Member(Protocol):
    """A session, as far as the others know it."""

    navigator: Navigator

    def settle(self) -> None:
        """Bring its pages in line with the shared state, and have them shown."""


class SharedState:
    def __init__(self, store: Store) -> None:
        self._watcher = Watcher(store.database.path)
        self._stamp = self.stamp
        self.autosave = autosave = Autosave(store)
        self.tracker = Tracker(autosave)
        self.saved_games = SavedGames(autosave, self._watcher)
        table = autosave.table or autosave.settings.fresh_table()
        self.editor = TableEditor(Purpose.GAME, table, autosave.keep_table)
        self.members: list[Member] = []
        self._activity = autosave.settings.busy_with

    @property
    def stamp(self) -> object:
        """A value that differs after every save."""
        return self._watcher.stamp()

    def poll(self) -> None:
        """Show what another program has saved since the last look."""
        if self.stamp != self._stamp:
            self._stamp = self.stamp
            self.tracker.refresh()
            if self.autosave.refresh() and self.autosave.table:
                self.editor.adopt(self.autosave.table)
            self.show()

    def rescue(self) -> Path:
        """Begin a new file with all that can be read from a damaged one. Returns where that is."""
        self._watcher.close()  # Windows replaces no file that is open.
        kept = rescue(self.autosave, self.tracker.draft)
        self.tracker.start_afresh()
        return kept

    def show(self) -> None:
        for member in self.members:
            member.settle()

    def settle(self) -> None:
        """Tidy up after a step in any session, and show it in all."""
        self._drop_blank_kingdoms()
        self.show()
        # Only when it changes here, or two programs would keep correcting each other.
        if (activity := self._current_activity()) != self._activity:
            self._activity = activity
            self.autosave.remember(busy_with=activity)
        self._stamp = self.stamp

    def close(self) -> None:
        """End cleanly, so that the next start is on the first screen."""
        self.autosave.remember(busy_with=None)
        self._watcher.close()

    def _drop_blank_kingdoms(self) -> None:
        opened = [page for page in self._open_pages() if isinstance(page, pages.TablePage)]
        editing = {page.editor for page in opened if isinstance(page, pages.EditKingdom)}
        for editor in {self.editor, *(page.editor for page in opened)} - editing:
            with suppress(InputError):  # They are tried again after the next step.
                editor.drop_blanks()

    def _current_activity(self) -> Activity | None:
        editor = self.editor
        for page in reversed(self._open_pages()):
            if isinstance(page, pages.TablePage) and page.editor is editor and editor.table.entries:
                return "table"
            if isinstance(page, pages.Tracking):
                return "draft"
        return None

    def _open_pages(self) -> list[pages.Page]:
        return [page for member in self.members for page in member.navigator.pages]
