"""Tells when the saved data has changed, whichever program changed it."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Watcher:
    """Asks SQLite, over a connection that stays open.

    Opening the file in any other way would, on closing it, drop this process's POSIX locks.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._version: int | None = None

    def stamp(self) -> tuple[int | None, int | None]:
        """A value that differs after every save. It never waits for another program."""
        try:
            inode = self._path.stat().st_ino
        except OSError:
            inode = None
        if inode != self._inode:  # The file was made, replaced or moved away.
            self.close()
            self._inode = inode
        if inode is not None:
            with suppress(sqlite3.Error):  # Such as a save under way, which a later look sees.
                self._version = self._connected().execute("PRAGMA data_version").fetchone()[0]
        return self._inode, self._version

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._inode = self._version = None

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            address = f"{self._path.absolute().as_uri()}?mode=ro"
            self._connection = sqlite3.connect(address, timeout=0, uri=True)
        return self._connection
