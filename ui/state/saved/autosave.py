"""Saves as the app goes. When the disk fails, the app carries on in memory and says so."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from companion.storage import StorageError, Store
from ui.state.saved import codec
from ui.state.saved.settings import Settings
from ui.state.table.table import Table

Value = TypeVar("Value")


class Autosave:
    """The settings and the open table, as last saved or as they would have been."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.problem: str | None = None
        """Why the latest step could not be saved."""
        self.device_problem: str | None = None
        """Why a browser could not keep the file, after it was written."""
        self.settings = Settings()
        self.table: Table | None = None
        self.refresh()
        self._unreadable = self.problem

    def refresh(self) -> bool:
        """Take up what another program has saved. True if that changed the table."""
        if self.problem:  # What is in memory is newer.
            return False
        documents, before = self.store.documents, self.table
        settings = self.read(lambda: documents.load("settings", codec.decode_settings))
        table = self.read(lambda: documents.load("table", codec.decode_table))
        self.settings, self.table = settings or self.settings, table or before
        return self.table != before

    def read(self, load: Callable[[], Value]) -> Value | None:
        """Load something from the store. If that fails, note the problem and return None."""
        try:
            return load()
        except StorageError as error:
            self.problem = error.message
            return None

    @contextmanager
    def writing(self) -> Iterator[Store]:
        """Open one transaction. What could not be read at the start is never written over."""
        if self._unreadable:
            raise StorageError(self._unreadable)
        with self.store.database.writing():
            yield self.store
        self.problem = None

    def write(self, save: Callable[[Store], object]) -> None:
        """Save a step that counts even if it cannot be saved."""
        try:
            with self.writing() as store:
                save(store)
        except StorageError as error:
            self.problem = error.message

    def remember(self, **changes: Any) -> None:
        """Change some of the settings."""
        self.keep_settings(replace(self.settings, **changes))

    def keep_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.write(self._save)

    def keep_table(self, table: Table) -> None:
        """Save the open table. Names and rules changed there hold for the next game too."""
        if self.table and self.table.seats and table.seats:
            self.settings = self.settings.following(self.table, table)
        self.table = table
        self.write(self._save)

    def _save(self, store: Store) -> None:
        """Write both every time, so that one success makes up for any failure before it."""
        store.documents.save("settings", codec.encode_settings(self.settings))
        if self.table:
            store.documents.save("table", *codec.encode_table(self.table))
