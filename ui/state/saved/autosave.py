"""Saves as the app goes. When the disk fails, the app carries on in memory and says so."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from companion.storage import DamageError, StorageError, Store
from companion.storage.file.failures import DAMAGED, failure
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
        self.is_damaged = False
        """Whether that problem is one that a rescue mends."""
        self.device_problem: str | None = None
        """Why a browser could not keep the file, after it was written."""
        self.settings = Settings()
        self.table: Table | None = None
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget any problem, and read the file as if for the first time."""
        self.problem, self.is_damaged = None, False
        self.refresh()
        if self.store.database.is_damaged and not self.problem:
            self._note(failure(self.store.database.path, DAMAGED))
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
            self._note(error)
            return None

    @contextmanager
    def writing(self) -> Iterator[Store]:
        """Open one transaction. What could not be read at the start is never written over."""
        if self._unreadable:
            raise (DamageError if self.is_damaged else StorageError)(self._unreadable)
        with self.store.database.writing():
            yield self.store
        self.problem, self.is_damaged = None, False

    def write(self, save: Callable[[Store], object]) -> None:
        """Save a step that counts even if it cannot be saved."""
        try:
            with self.writing() as store:
                save(store)
        except StorageError as error:
            self._note(error)

    def remember(self, **changes: Any) -> None:
        """Change some of the settings."""
        self.keep_settings(replace(self.settings, **changes))

    def keep_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.write(self.save_to)

    def keep_table(self, table: Table) -> None:
        """Save the open table. Rules changed there hold for the next game too."""
        if self.table and self.table.seats and table.seats:
            self.settings = self.settings.following(self.table, table)
        self.table = table
        self.write(self.save_to)

    def save_to(self, store: Store) -> None:
        """Write both every time, so that one success makes up for any failure before it."""
        save_documents(store, self.settings, self.table)

    def _note(self, error: StorageError) -> None:
        self.problem = error.message
        self.is_damaged = isinstance(error, DamageError) or self.store.database.is_damaged


def save_documents(store: Store, settings: Settings, table: Table | None) -> None:
    store.documents.save("settings", codec.encode_settings(settings))
    if table:
        store.documents.save("table", *codec.encode_table(table))
