"""What the window and every phone see alike: the saved data, the draft and the open game."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from companion import InputError
from companion.history.store import Store
from companion.storage.watcher import Watcher
from ui.session.editor import GameEditor, Purpose
from ui.session.places import GamePage
from ui.session.saved.autosave import Autosave
from ui.session.saved.history import HistoryCache
from ui.session.saved.settings import Activity
from ui.session.saved.tracker import Tracker

if TYPE_CHECKING:
    from ui.session.session import Session

POLL_SECONDS = 0.5


class SharedState:
    def __init__(self, store: Store) -> None:
        self._watcher = Watcher(store.database.path)
        self._stamp = self.stamp
        self.autosave = autosave = Autosave(store)
        self.tracker = Tracker(autosave)
        self._history = self._stamp, HistoryCache(autosave)
        self.editor = GameEditor(Purpose.GAME, autosave.game, autosave.keep_game)
        self.editor.snapshots, self.editor.counted = autosave.snapshots, autosave.counted
        self.members: list[Session] = []
        self.trusts_guests = False
        """Whether joined phones may do all that the computer may with the history."""
        self._activity = autosave.settings.busy_with

    @property
    def stamp(self) -> object:
        """A value that differs after every save."""
        return self._watcher.stamp()

    @property
    def history(self) -> HistoryCache:
        """The saved games, as they are now."""
        if (stamp := self.stamp) != self._history[0]:
            self._history = stamp, HistoryCache(self.autosave)
        return self._history[1]

    def poll(self) -> None:
        """Show what another program has saved since the last look."""
        if self.stamp != self._stamp:
            self._stamp = self.stamp
            self.tracker.refresh()
            if self.autosave.refresh():
                self.editor.adopt(self.autosave.game)
            self.editor.counted = self.autosave.counted
            self.show()

    def rescue(self) -> Path:
        """Begin a new file with all that can be read from a damaged one. Returns where that is."""
        self._watcher.close()  # Windows replaces no file that is open.
        kept = self.autosave.rescue(self.tracker.draft)
        self.tracker.start_afresh()
        return kept

    def show(self) -> None:
        for member in self.members:
            member.settle()

    def settle(self) -> None:
        """Tidy up after a step in any session, and show it in all."""
        self._drop_blank_kingdoms()
        self.autosave.keep_counted(self.editor.counted)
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
        opened = [
            page
            for each in self.members
            for page in each.navigator.pages
            if isinstance(page, GamePage)
        ]
        editing = {page.editor for page in opened if page.keeps_blank_kingdoms}
        for editor in {self.editor, *(page.editor for page in opened)} - editing:
            with suppress(InputError):  # They are tried again after the next step.
                editor.drop_blanks()

    def _current_activity(self) -> Activity | None:
        found = [page.activity(each) for each in self.members for page in each.navigator.pages]
        return next(filter(None, reversed(found)), None)
