"""Transactions on the file. One that is old or damaged is read through a copy in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.storage.codec import NONSENSE
from companion.storage.file.failures import DAMAGED, FOREIGN, NEWER, StorageError, cause_of, failure
from companion.storage.file.salvage import copy_readable
from companion.storage.file.schema import APPLICATION_ID, MIGRATIONS
from companion.storage.listing import list_all_games

_PATIENCE_SECONDS = 5
_MEMORY = ":memory:"


class Database:
    """The file. Each transaction has its own connection, so others are never locked out long."""

    def __init__(self, path: Path, *, trusted: bool = True) -> None:
        """Of a file that is not `trusted`, only the rows are read, into tables of our own."""
        self.path, self._trusted = path, trusted
        self.is_damaged = False
        """Whether it was found so when it was last used."""
        self._checked_inode: int | None = None
        self._writer: sqlite3.Connection | None = None
        self._copy: tuple[object, sqlite3.Connection] | None = None
        """The state of the file when it was copied, and the copy."""

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if self._writer:
            yield self._writer
            return
        with self._explained():
            version = self._stored_version()
            if version == len(MIGRATIONS) and self._trusted and not self.is_damaged:
                self.close()
                with closing(_connect(self.path)) as connection:
                    connection.execute("BEGIN")
                    yield connection
            else:
                yield self._copy_in_memory(version)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, nested calls included: all of it reaches the disk, or none."""
        if self._writer:
            yield self._writer
            return
        with self._explained():
            self._stored_version()
            if self.is_damaged:
                raise failure(self.path, DAMAGED)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_connect(self.path)) as connection:
                connection.execute("PRAGMA foreign_keys = ON")
                # EXTRA also syncs the folder, without which a power cut can undo the last commit.
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("BEGIN IMMEDIATE")
                if (version := self._version(connection)) < len(MIGRATIONS):
                    self._keep_older_file(version)
                    _migrate(connection, version)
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
        except NONSENSE:
            raise failure(self.path, DAMAGED) from None

    def copy_to(self, target: Path) -> None:
        """Write all that can be read into a new file, in today's format."""
        with self.reading() as source, closing(_connect(target)) as copy:
            source.backup(copy)

    def close(self) -> None:
        """Let go of the copy in memory."""
        if self._copy:
            self._copy[1].close()
        self._copy = None

    __del__ = close

    def _stored_version(self) -> int:
        """The file's format, or 0 if there is none. A file that is new to us is checked whole."""
        if not self.path.exists():
            self.is_damaged, self._checked_inode = False, None
            return 0
        facts = self.path.stat()
        if facts.st_size == 1:  # SQLite takes it for empty.
            raise failure(self.path, DAMAGED)
        with closing(_connect(self.path)) as connection:
            if facts.st_ino != self._checked_inode:
                self.is_damaged, self._checked_inode = not self._is_sound(connection), facts.st_ino
            if self.is_damaged:
                _be_lenient(connection)
            return self._version(connection)

    def _is_sound(self, connection: sqlite3.Connection) -> bool:
        # The full check also evaluates the indexes, which in a stranger's file may be any code.
        check = "integrity_check" if self._trusted else "quick_check"
        try:
            connection.execute("BEGIN")
            (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            # SQLite would fill up a last page that is cut off with zeros.
            return verdict == "ok" and not self.path.stat().st_size % page_size
        except (sqlite3.DatabaseError, UnicodeError) as error:
            if cause_of(error) is DAMAGED:
                return False
            raise

    def _version(self, connection: sqlite3.Connection) -> int:
        owner, version, tables = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > len(MIGRATIONS) and owner in (0, APPLICATION_ID):
            raise failure(self.path, NEWER)
        if (owner or version or tables) and owner != APPLICATION_ID:
            raise failure(self.path, FOREIGN)
        if tables and version < 1:
            raise failure(self.path, DAMAGED)
        return int(version)

    def _copy_in_memory(self, version: int) -> sqlite3.Connection:
        """The file in today's format. It stays as it is, so it opens on a read-only disk too."""
        facts = self.path.stat() if version else None
        state = facts and (facts.st_ino, facts.st_mtime_ns, facts.st_size)
        if self._copy and self._copy[0] == state:
            return self._copy[1]
        self.close()
        copy = _connect(_MEMORY)
        self._copy = object(), copy  # Matches no state, should the rest fail.
        copy.execute("BEGIN")
        _apply(copy, MIGRATIONS[:version])
        if version:
            with closing(_connect(self.path)) as source:
                _be_lenient(source)
                source.execute("BEGIN")
                copy_readable(source, copy)
        _migrate(copy, version)
        copy.commit()
        self._copy = state, copy
        return copy

    def _keep_older_file(self, version: int) -> None:
        """Leave a copy beside the file, which the release that wrote it can still open."""
        if not version:
            return
        kept = self.path.with_suffix(f".version-{version}.sqlite")
        unfinished = kept.with_suffix(".part")
        unfinished.unlink(missing_ok=True)
        with closing(_connect(self.path)) as source, closing(_connect(unfinished)) as copy:
            source.backup(copy)
        unfinished.replace(kept)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, UnicodeError) as error:
            self._checked_inode = None
            raise failure(self.path, cause_of(error)) from None
        except OSError as error:
            raise failure(self.path, cause_of(error)) from None


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )
    # A broken letter must spoil only its own row, and not the whole query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA trusted_schema = OFF")
    return connection


def _be_lenient(connection: sqlite3.Connection) -> None:
    """Have SQLite open a file that is cut off, or whose schema is damaged in part."""
    connection.execute("PRAGMA writable_schema = ON")


def _apply(connection: sqlite3.Connection, migrations: list[tuple[str, ...]]) -> None:
    for statement in (statement for migration in migrations for statement in migration):
        connection.execute(statement)


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    _apply(connection, MIGRATIONS[version:])
    list_all_games(connection)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
