"""Empties the bin: its games go from the saved data, and from the copies that lie beside that."""

import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from companion.history.deeds import DeedKind
from companion.history.store import Store
from companion.history.tables import upkeep
from companion.history.tables.listing import Shelf
from companion.storage.database import Database
from companion.storage.failures import StorageError, cause_of, failure


def empty_bin(store: Store) -> int:
    """Erase the games in the bin, and return how many. No change before this can be undone."""
    if not (count := len(store.games.in_the_bin())):
        return 0
    with store.database.writing() as sql:
        with store.changes.making(DeedKind.DELETE) as change:
            for identity in _identities(sql, Shelf.BIN):
                change.erase(identity)
        store.changes.forget()
    erase_from_copies(store)  # Before compacting, which is slow enough to be interrupted.
    with suppress(StorageError):  # It needs room on the disk, and the rows are zeroed anyway.
        store.database.compact()
    return count


def erase_from_copies(store: Store) -> None:
    """Take all erased games out of the copies that were made before an upgrade or a rescue."""
    with store.database.reading() as sql:
        erased = set(_identities(sql, Shelf.ERASED))
    for pattern in ("version", "damaged"):
        for path in store.folder.glob(f"kingdomino.{pattern}-*.sqlite") if erased else ():
            try:
                _erase_from(path, erased)
            except (OSError, sqlite3.Error) as error:
                raise failure(path, cause_of(error)) from None


def _identities(sql: sqlite3.Connection, shelf: Shelf) -> list[str]:
    rows = sql.execute("SELECT identity FROM saved_games WHERE shelf = ?", [shelf])
    return [identity for (identity,) in rows]


def _erase_from(path: Path, erased: Collection[str]) -> None:
    """Delete games from a copy. One that is damaged cannot be written, and so goes whole."""
    numbers = []
    with closing(Database(path, upkeep)) as copy, suppress(StorageError), copy.reading() as sql:
        rows = sql.execute("SELECT id, identity FROM saved_games WHERE shelf != ?", [Shelf.ERASED])
        numbers = [(number,) for number, identity in rows if identity in erased]
    if ".damaged-" in path.name or copy.is_damaged:
        contents = path.read_bytes()
        if numbers or any(identity.encode() in contents for identity in erased):
            path.unlink()
    elif numbers:
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            for pragma in ("foreign_keys = ON", "secure_delete = ON", "temp_store = MEMORY"):
                sql.execute(f"PRAGMA {pragma}")
            sql.executemany("DELETE FROM games WHERE id = ?", numbers)
            sql.execute("VACUUM")
