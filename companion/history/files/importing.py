"""Reads a file of any kind that a history can come in."""

from collections.abc import Generator, Iterator
from os import SEEK_END
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import BinaryIO

from companion import InputError
from companion.history.files import box_file, csv_file, json_file, parcel
from companion.history.files.ambiguity import Answers
from companion.history.files.incoming import Incoming
from companion.history.files.sheets import reading
from companion.history.files.sheets.sources import text
from companion.history.files.sheets.table import Table
from companion.history.store import Store
from companion.messages import msg
from companion.notation.encoding import NotTextError, plain_text
from companion.storage.failures import DamageError, StorageError

MAX_HISTORY_BYTES = 250_000_000

SQLITE_START = b"SQLite format 3\0"
_ZIP_START = b"PK\3\4"
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
"""Of an `.xls` file, and of an `.xlsx` file that has a password."""
_NO_ANSWERS: Answers = MappingProxyType({})
_SHARE_OF_CELLS = 0.3


def read(
    name: str, file: BinaryIO, incoming: Incoming, answers: Answers = _NO_ANSWERS
) -> Iterator[float]:
    """Add what a file holds to `incoming`, and yield how far that is, from 0 to 1.

    Where it raises `AmbiguousError`, read the file again into a new `Incoming`, with the answer.
    """
    size = _known_size(file)
    data = b"" if size > MAX_HISTORY_BYTES else file.read(MAX_HISTORY_BYTES + 1)
    if max(size, len(data)) > MAX_HISTORY_BYTES:
        raise InputError(
            msg("it is over the limit of {megabytes} MB", megabytes=MAX_HISTORY_BYTES // 10**6)
        )
    if not data:
        raise InputError(msg("the file is empty"))
    if data.startswith(SQLITE_START):
        return _read_data_file(data, incoming)
    is_other_program = PurePath(name).suffix.lower() in (".numbers", ".ods")
    if is_other_program or data.startswith(_OLD_OFFICE_START):
        raise InputError(
            msg(
                "this spreadsheet cannot be read, so save it as CSV, or as .xlsx without a password"
            )
        )
    if data.startswith(_ZIP_START):
        from companion.history.files.sheets.sources import (
            workbook,
        )  # Late, since it loads openpyxl.

        return _read_tables(workbook.tables(data), incoming, answers)
    try:
        content = plain_text(data, MAX_HISTORY_BYTES).removeprefix("\ufeff")
    except NotTextError:
        raise InputError(msg("this is no backup, export or score sheet")) from None
    del data
    if box_file.is_box(content):
        incoming.boxes.append(box_file.read(content))
        return iter(())
    if parcel.is_parcel(content):
        return parcel.read(content, incoming)
    if content[:100].lstrip().startswith("{"):
        return json_file.read(content, incoming)
    # As UTF-8, since one emoji makes Python keep four bytes for every letter.
    return _read_tables(text.tables(content.encode(errors="replace")), incoming, answers)


def _read_tables(
    steps: Generator[float, None, list[Table]], incoming: Incoming, answers: Answers
) -> Iterator[float]:
    """Read the cells, and then the games: of our own export, or else of a family's sheets."""
    try:
        while True:
            yield next(steps) * _SHARE_OF_CELLS
    except StopIteration as done:
        tables: list[Table] = done.value
    read_games = csv_file.read if any(map(csv_file.is_export, tables)) else reading.read
    for share in read_games(tables, incoming, answers):
        yield _SHARE_OF_CELLS + share * (1 - _SHARE_OF_CELLS)


def _known_size(file: BinaryIO) -> int:
    """A file's size, or 0 for a pipe."""
    if not file.seekable():
        return 0
    size = file.seek(0, SEEK_END)
    file.seek(0)
    return size


def _read_data_file(data: bytes, incoming: Incoming) -> Iterator[float]:
    """Read a copy, since SQLite may write to any file that it opens."""
    with TemporaryDirectory() as folder:
        store = Store(Path(folder), trusted=False)
        store.database.path.write_bytes(data)
        try:
            yield from incoming.read(store)
        except DamageError:
            raise InputError(msg("it is too damaged for anything to be read from it")) from None
        except StorageError as error:
            raise InputError(error.cause) from None
