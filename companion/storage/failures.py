"""Plain words for everything that can go wrong with the file."""

import errno
import sqlite3
from pathlib import Path

from companion.errors import InputError, system_cause
from companion.messages import msg

DAMAGED = msg("it is damaged and was left as it is")
NEWER = msg("it is from a newer version and was left as it is, so update the app")
FOREIGN = msg("it belongs to another program, and was left as it is")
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

    cause = ""
    """The message, without the file's name."""


class DamageError(StorageError):
    """The file, or a part of it that is needed, makes no sense."""


def cause_of(error: sqlite3.Error | OSError | UnicodeError) -> str:
    if isinstance(error, OSError):
        return _OS_CAUSES.get(error.errno or 0, system_cause(error))
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, DAMAGED)


def failure(path: Path, cause: str) -> StorageError:
    kind = DamageError if cause is DAMAGED else StorageError
    error = kind(msg("The saved data in {path} cannot be used: {cause}", path=path, cause=cause))
    error.cause = cause
    return error
