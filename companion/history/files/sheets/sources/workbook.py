"""Reads the worksheets of an `.xlsx` file into tables. Import it late: openpyxl loads slowly."""

import warnings
import zlib
from collections.abc import Generator, Iterator
from datetime import datetime, time
from io import BytesIO
from itertools import repeat
from typing import Any
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook

from companion.errors import InputError
from companion.history.files.sheets.sources.workbook_limits import Extent, check_size, measure
from companion.history.files.sheets.table import ROWS_TO_A_STEP, Row, Table
from companion.history.files.sheets.values.cells import NO_RESULT
from companion.messages import msg
from companion.storage.codec import NONSENSE

_DAMAGE = (*NONSENSE, BadZipFile, EOFError, OSError, RuntimeError, SyntaxError, zlib.error)
"""What `zipfile`, the XML parser and openpyxl raise for a broken file."""
_SHARE_OF_MEASURING = 0.2

# It warns of features that would be lost in saving, which is never done here.
warnings.filterwarnings("ignore", module="openpyxl")


def tables(data: bytes) -> Generator[float, None, list[Table]]:
    """Read every worksheet, and yield how far that is, from 0 to 1."""
    check_size(len(data))
    try:
        return (yield from _tables(data))
    except InputError:
        raise
    except _DAMAGE:
        raise _unreadable() from None


def _unreadable() -> InputError:
    return InputError(msg("this is no .xlsx workbook, or it is damaged or cut off"))


def _tables(data: bytes) -> Generator[float, None, list[Table]]:
    with ZipFile(BytesIO(data)) as archive:
        for share in measure(archive, extent := Extent()):
            yield share * _SHARE_OF_MEASURING
    sheets = _worksheets(data, with_results=True)
    if len(sheets) > len(extent.heights):
        raise _unreadable()
    # openpyxl gives either the results or the formulas.
    twins = _worksheets(data, with_results=False) if extent.lacks_results else repeat(None)
    found = []
    for at, (sheet, twin) in enumerate(zip(sheets, twins, strict=False)):
        rows = []
        for number, cells in enumerate(_texts(sheet, twin, extent), start=1):
            if (row := Row.of(number, cells)).cells:
                rows.append(row)
            if number % ROWS_TO_A_STEP == 0:
                share = (at + number / extent.rows) / len(sheets)
                yield _SHARE_OF_MEASURING + share * (1 - _SHARE_OF_MEASURING)
        found.append(Table(rows, sheet.title, at + 1 if len(sheets) > 1 else 0))
    return found


def _worksheets(data: bytes, *, with_results: bool) -> list[Any]:
    book = load_workbook(BytesIO(data), read_only=True, data_only=with_results, keep_links=False)
    return list(book.worksheets)


def _texts(sheet: Any, with_formulas: Any, extent: Extent) -> Iterator[list[str]]:
    """The cells of each row. The size that a worksheet claims is often wrong, and is not used."""
    size = {"max_row": extent.rows or 1, "max_col": extent.columns or 1}
    if with_formulas is None:
        for values in sheet.iter_rows(**size, values_only=True):
            yield list(map(_text, values))
        return
    for row, twins in zip(sheet.iter_rows(**size), with_formulas.iter_rows(**size), strict=True):
        yield [
            NO_RESULT
            if twin.data_type == "f" and cell.value is None and cell.data_type != "str"
            else _text(cell.value)
            for cell, twin in zip(row, twins, strict=True)
        ]


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        is_day = value.time() == time()
        return value.date().isoformat() if is_day else value.isoformat(timespec="seconds")
    if isinstance(value, time):
        return value.isoformat(timespec="seconds")
    return f"{value:.12g}" if isinstance(value, float) else str(value)
