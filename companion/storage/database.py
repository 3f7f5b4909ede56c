"""Transactions on the file, and plain words for everything that can go wrong with it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.errors import InputError
from companion.messages import msg
from companion.storage.schema import APPLICATION_ID, MIGRATIONS

_PATIENCE_SECONDS = 5
_DAMAGED = msg("it is damaged and was left as it is, so move it away to start afresh")
_FULL = msg("the disk is full")
_READ_ONLY = msg("it or its folder is read-only")
_NO_FOLDER = msg("its folder cannot be made")
_CAUSES = {
    sqlite3.SQLITE_BUSY: msg("another program has locked it, so try again in a moment"),
    sqlite3.SQLITE_CANTOPEN: msg(
        "it does not open, so check that it and its folder may be written"
    ),
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: msg("reading or writing failed, so check whether the disk is full"),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
}
_OS_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,
    **dict.fromkeys((errno.EEXIST, errno.ENOENT, errno.ENOTDIR), _NO_FOLDER),
}


class StorageError(InputError):
    """The file cannot be used, and was not changed."""


class Database:
    """The file. Each transaction has its own connection, so others are never locked out long."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False
        self._writer: sqlite3.Connection | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if self._writer:
            yield self._writer
            return
        with self._explained():
            stored = self._stored_version()
            source = self.path if stored == len(MIGRATIONS) else ":memory:"
            with self._connection(source, "") as connection:
                # An older file is migrated in a copy, so that it opens on a read-only disk too.
                if 0 < stored < len(MIGRATIONS):
                    with self._connection(self.path, "") as older:
                        older.backup(connection)
                connection.execute("BEGIN")
                self._migrate(connection)
                yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, nested calls included: all of it reaches the disk, or none."""
        if self._writer:
            yield self._writer
            return
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connection(self.path, "BEGIN IMMEDIATE") as connection:
                self._migrate(connection)
                self._writer = connection
                try:
                    yield connection
                finally:
                    self._writer = None
                connection.commit()

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Report stored values that make no sense as damage, not as bad input."""
        try:
            yield
        except StorageError:
            raise
        except (InputError, ValueError, TypeError, LookupError, AttributeError):
            raise self._error(_DAMAGED) from None

    @contextmanager
    def _connection(self, path: Path | str, begin: str) -> Iterator[sqlite3.Connection]:
        connection = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)
        with closing(connection):
            connection.execute("PRAGMA foreign_keys = ON")
            # EXTRA also syncs the folder, without which a power cut can undo the last commit.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute(begin)
            yield connection

    def _stored_version(self) -> int:
        if not self.path.exists():
            return 0
        with self._connection(self.path, "BEGIN") as connection:
            return self._version(connection)

    def _version(self, connection: sqlite3.Connection) -> int:
        owner, version, tables = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > len(MIGRATIONS) and owner in (0, APPLICATION_ID):
            raise self._error(
                msg("it is from a newer version and was left as it is, so update the app")
            )
        if (owner or version or tables) and owner != APPLICATION_ID:
            raise self._error(msg("it belongs to another program, and was left as it is"))
        if tables and not self._checked:
            if version < 1 or connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._error(_DAMAGED)
            self._checked = True
        return int(version)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if due := MIGRATIONS[self._version(connection) :]:
            for statement in (statement for migration in due for statement in migration):
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            if self.path.is_file() and self.path.stat().st_size == 1:  # SQLite takes it for empty.
                raise self._error(_DAMAGED)
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self._error(_CAUSES.get(code, _DAMAGED)) from None
        except OSError as error:
            cause = _OS_CAUSES.get(error.errno or 0, error.strerror or str(error))
            raise self._error(cause) from None

    def _error(self, cause: str) -> StorageError:
        return StorageError(
            msg("The saved data in {path} cannot be used: {cause}", path=self.path, cause=cause)
        )
