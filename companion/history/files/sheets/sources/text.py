"""Reads CSV and its kin into a table, whichever separator they have."""

import csv
import io
import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import islice

from companion.errors import InputError
from companion.history.files.sheets.refusal import SheetError
from companion.history.files.sheets.table import ROWS_TO_A_STEP, Row, Table, check_area
from companion.messages import msg

MAX_ROWS = 1_000_000

_SEPARATORS = "\t;|,"
_RARE_IN_A_CELL = re.compile("[\t;|]")
_ROWS_SAMPLED = 60

_Rows = Iterator[tuple[int, list[str]]]
_Splitter = Callable[[io.BytesIO, str], _Rows]


def tables(utf8: bytes) -> Generator[float, None, list[Table]]:
    """Read the one table, and yield how far that is, from 0 to 1."""
    ways = [(split, separator) for split in (_rows, _unpacked) for separator in _SEPARATORS]
    split, separator = max(ways, key=lambda way: _fit(utf8, *way))
    rows: list[Row] = []
    width = 0
    for number, cells in split(file := io.BytesIO(utf8), separator):
        if number > MAX_ROWS:
            raise InputError(msg("it is over the limit of {most} lines", most=MAX_ROWS))
        if (row := Row.of(number, cells)).cells:
            rows.append(row)
            width = max(width, len(row.cells))
            check_area(len(rows), width)
        if number % ROWS_TO_A_STEP == 0:
            yield file.tell() / len(utf8)
    return [Table(rows)]


def _fit(utf8: bytes, split: _Splitter, separator: str) -> int:
    """How many clean cells the first rows fall into."""
    count = 0
    with suppress(SheetError):
        for _, cells in islice(split(io.BytesIO(utf8), separator), _ROWS_SAMPLED):
            if len(cells) > 1:
                count += sum(1 for cell in cells if cell and not _RARE_IN_A_CELL.search(cell))
    return count


def _rows(file: io.BytesIO, separator: str, *, is_typed: bool = True) -> _Rows:
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.TextIOWrapper(file, "utf-8", newline=""):
            taken.append(line)
            yield line

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        taken.clear()
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error:
            # A typed line may have "Big" Bob. But a quotation mark left open swallows games.
            is_closed = len(taken) == 1 and taken[0].count('"') % 2 == 0
            if not (is_typed and is_closed):
                raise broken_line(number) from None
            yield number, _cells(number, taken[0], separator, strict=False)


def _unpacked(file: io.BytesIO, separator: str) -> _Rows:
    """Excel puts a whole line into one cell where it expects another separator, and saves it so."""
    packed_with = ";" if separator == "," else ","
    for number, cells in _rows(file, separator, is_typed=False):
        line = separator.join(cells).rstrip(separator)
        yield number, _cells(number, line, packed_with, strict=True)


def _cells(number: int, line: str, separator: str, *, strict: bool) -> list[str]:
    try:
        return next(
            csv.reader(io.StringIO(line, newline=""), delimiter=separator, strict=strict), []
        )
    except csv.Error:
        raise broken_line(number) from None


def broken_line(line: int) -> SheetError:
    return SheetError(
        msg("line {line} is cut off, too long, or has a stray quotation mark", line=line)
    )
