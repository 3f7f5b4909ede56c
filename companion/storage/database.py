"""Transactions on the file. One that is old or damaged is read through a copy in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from companion.storage.codec import NONSENSE
from companion.storage.failures import DAMAGED, FOREIGN, NEWER, StorageError, cause_of, failure
from companion.storage.salvage import copy_readable
from companion.storage.schema import APPLICATION_ID, CONVERT_GAMES, FIRST_WITH_VERSIONS, MIGRATIONS

_PATIENCE_SECONDS = 5
_MEMORY = ":memory:"


class Condition(Enum):
    SOUND = auto()
    STALE = auto()
    """The tables that follow from the others have to be filled again."""
    DAMAGED = auto()


class Upkeep(Protocol):
    """What the file needs from those who know what its rows mean."""

    def convert(self, sql: sqlite3.Connection) -> None:
        """Take the migrations' step `CONVERT_GAMES`."""

    def inspect(self, sql: sqlite3.Connection) -> Condition:
        """Check the rows of a file in today's format."""

    def derive(self, sql: sqlite3.Connection) -> None:
        """Fill the tables that follow from the others."""


class Database:
    """The file. Each transaction has its own connection, so others are never locked out long."""

    def __init__(self, path: Path, upkeep: Upkeep, *, trusted: bool = True) -> None:
        """Of a file that is not `trusted`, only the rows are read, into tables of our own."""
        self.path, self._upkeep, self._trusted = path, upkeep, trusted
        self._condition = Condition.SOUND
        self._checked_inode: int | None = None
        self._writer: sqlite3.Connection | None = None
        self._copy: tuple[object, sqlite3.Connection] | None = None
        """The state of the file when it was copied, and the copy."""

    @property
    def is_damaged(self) -> bool:
        """Whether it was found so when it was last used."""
        return self._condition is Condition.DAMAGED

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if self._writer:
            yield self._writer
            return
        with self._explained():
            version = self._stored_version()
            if version == len(MIGRATIONS) and self._trusted and self._condition is Condition.SOUND:
                self.close()
                with closing(_connect(self.path)) as connection:
                    connection.execute("BEGIN")
                    yield connection
            else:
                yield self._copy_in_memory(version)

    @contextmanager
    def glancing(self) -> Iterator[sqlite3.Connection]:
        """Read for a long time without holding the file, which others may change meanwhile."""
        with self.reading() as connection:
            if connection is not self._writer:
                connection.commit()
            yield connection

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
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("BEGIN IMMEDIATE")
                if (version := self._version(connection)) < len(MIGRATIONS):
                    self._keep_older_file(version)
                    self._migrate(connection, version)
                elif self._condition is Condition.STALE:
                    self._upkeep.derive(connection)
                self._writer = connection
                try:
                    yield connection
                finally:
                    self._writer = None
                connection.commit()
                self._condition = Condition.SOUND

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Report stored values that make no sense as damage, not as bad input."""
        try:
            yield
        except StorageError:
            raise
        except NONSENSE:
            raise failure(self.path, DAMAGED) from None

    def touch(self) -> None:
        """Save a change that changes nothing, to find out whether saving works."""
        with self.writing() as connection:
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")

    def compact(self) -> None:
        """Write the file afresh, so that nothing that was deleted is left in its free room."""
        with self._explained(), closing(_connect(self.path)) as connection:
            connection.execute("PRAGMA temp_store = MEMORY")  # Android has no folder for SQLite.
            connection.execute("VACUUM")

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
            self._condition, self._checked_inode = Condition.SOUND, None
            return 0
        facts = self.path.stat()
        if facts.st_size == 1:  # SQLite takes it for empty.
            raise failure(self.path, DAMAGED)
        with closing(_connect(self.path)) as connection:
            if facts.st_ino != self._checked_inode:
                self._condition, self._checked_inode = self._inspected(connection), facts.st_ino
            if self.is_damaged:
                _be_lenient(connection)
            return self._version(connection)

    def _inspected(self, connection: sqlite3.Connection) -> Condition:
        # The full check also evaluates the indexes, which in a stranger's file may be any code.
        check = "integrity_check" if self._trusted else "quick_check"
        try:
            connection.execute("BEGIN")
            (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            # SQLite would fill up a last page that is cut off with zeros.
            if verdict != "ok" or self.path.stat().st_size % page_size:
                return Condition.DAMAGED
            is_current = self._trusted and self._version(connection) == len(MIGRATIONS)
            return self._upkeep.inspect(connection) if is_current else Condition.SOUND
        except (sqlite3.DatabaseError, UnicodeError) as error:
            if cause_of(error) is DAMAGED:
                return Condition.DAMAGED
            raise

    def _version(self, connection: sqlite3.Connection) -> int:
        owner, version, tables = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version < FIRST_WITH_VERSIONS and owner == APPLICATION_ID and _has_versions(connection):
            self._condition, version = Condition.DAMAGED, FIRST_WITH_VERSIONS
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
        self._apply(copy, MIGRATIONS[:version])
        if version:
            with closing(_connect(self.path)) as source:
                _be_lenient(source)
                source.execute("BEGIN")
                copy_readable(source, copy)
        self._migrate(copy, version)
        copy.commit()
        self._copy = state, copy
        return copy

    def _migrate(self, connection: sqlite3.Connection, version: int) -> None:
        self._apply(connection, MIGRATIONS[version:])
        self._upkeep.derive(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _apply(self, connection: sqlite3.Connection, migrations: list[tuple[str, ...]]) -> None:
        for statement in (statement for migration in migrations for statement in migration):
            if statement is CONVERT_GAMES:
                self._upkeep.convert(connection)
            else:
                connection.execute(statement)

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


def _has_versions(connection: sqlite3.Connection) -> bool:
    """Tell the format by its tables, since a flipped bit may have lowered its number."""
    query = "SELECT 1 FROM sqlite_master WHERE name = 'versions'"
    return bool(connection.execute(query).fetchone())
