"""Reads CSV as a spreadsheet may have saved it again: its separators, numbers and dates."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from companion import InputError
from companion.messages import all_of, msg, plural, quoted

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADS = 30
_WHOLE_NUMBER = re.compile(r"(\d{1,9}|\d{1,3}(?:[,.'’\s]\d{3}){1,2})(?:[.,]0{1,2})?")  # noqa: RUF001
_YES, _NO = {"yes", "true", "1"}, {"no", "false", "0", ""}
_DATE = re.compile(
    r"(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})(?:,?[ T](\d{1,2})(:\d\d)(:\d\d)?\s*([AP]M)?)?", re.I
)


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    columns: Mapping[str, int]
    cells: Sequence[str]

    def __getitem__(self, column: str) -> str:
        at = self.columns.get(column, len(self.cells))
        return self.cells[at].strip() if at < len(self.cells) else ""

    def number_in(self, column: str) -> int:
        if not (match := _WHOLE_NUMBER.fullmatch(self[column])):
            raise self._error(column, msg("no whole number"))
        return int(re.sub(r"\D", "", match[1]))

    def says_yes(self, column: str) -> bool:
        if self[column].lower() not in _YES | _NO:
            raise self._error(column, msg("neither yes nor no"))
        return self[column].lower() in _YES

    def _error(self, column: str, fault: str) -> "CellError":
        return CellError(
            msg(
                "line {line} has {text} under {column}, which is {fault}",
                line=self.number,
                text=quoted(self[column]),
                column=column,
                fault=fault,
            )
        )


class CellError(InputError):
    """An error whose message names its line."""


def lines(text: str, needed: Sequence[str]) -> Iterator[Line]:
    """The lines under the heads that name the `needed` columns, without the empty ones."""
    found = (_below_heads(text, separator, needed) for separator in _SEPARATORS)
    columns, rows = max(found, key=lambda each: len(each[0].keys() & needed))
    missing = [column for column in needed if column not in columns]
    if len(missing) > len(needed) / 2:
        raise InputError(msg("this is no backup, and no JSON or CSV export of the history"))
    if missing:
        raise InputError(
            plural(
                "the column {columns} is missing",
                "the columns {columns} are missing",
                len(missing),
                columns=all_of(missing),
            )
        )
    for number, cells in rows:
        if any(map(str.strip, cells[max(columns.values()) + 1 :])):
            raise InputError(msg("line {line} has more cells than there are heads", line=number))
        if any(map(str.strip, cells)):
            yield Line(number, columns, cells)


class Dates:
    """Reads the dates of one column, which tell together whether the day or the month is first."""

    def __init__(self, column: Sequence[str]) -> None:
        dates = [match for text in column if (match := _DATE.fullmatch(text)) and len(match[1]) < 3]
        self._day_first = any(date[2] == "." or int(date[1]) > 12 for date in dates)
        self._month_first = any(int(date[3]) > 12 for date in dates)

    def read(self, text: str) -> str:
        """The same in ISO 8601. What is no date of a known form stays as it is."""
        if not (match := _DATE.fullmatch(text)):
            return text
        first, _, second, third, hour, minutes, seconds, half = match.groups(default="")
        if len(first) == 4:
            year, month, day = first, second, third
        elif self._day_first != self._month_first or int(first) == int(second):
            year, month, day = (third, second, first) if self._day_first else (third, first, second)
        else:
            raise InputError(
                msg(
                    "{text} may have the day or the month first, so write dates as 2026-01-31",
                    text=quoted(text),
                )
            )
        hours = int(hour or 0) % 12 + 12 * (half.upper() == "PM") if half else int(hour or 0)
        century = "20" if len(year) == 2 else ""
        return f"{century}{year}-{month:0>2}-{day:0>2}T{hours:02}{minutes}{seconds}"


_Rows = Iterator[tuple[int, list[str]]]


def _below_heads(text: str, separator: str, needed: Sequence[str]) -> tuple[dict[str, int], _Rows]:
    """Where each column is, and the rows after the heads; no columns if this separator is wrong."""
    for rows in (_rows(text, separator), _unpacked(_rows(text, separator), separator)):
        with suppress(InputError):
            for _, cells in islice(rows, _LINES_ABOVE_HEADS):
                heads = ["_".join(cell.lower().split()) for cell in cells]
                if len(set(heads) & set(needed)) > 1:
                    return {head: at for at, head in reversed(list(enumerate(heads)))}, rows
    return {}, iter(())


def _rows(text: str, separator: str) -> _Rows:
    lines_ = (match[0] for match in re.finditer(r"[^\r\n]*(?:\r\n|\r|\n|\Z)", text) if match[0])
    reader = csv.reader(lines_, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        yield from ((reader.line_num, cells) for cells in reader)
    except csv.Error:
        raise InputError(
            msg(
                "line {line} is cut off, too long, or has a stray quotation mark",
                line=reader.line_num,
            )
        ) from None


def _unpacked(rows: _Rows, separator: str) -> _Rows:
    """Excel puts a whole line into one cell where it expects semicolons, and saves it so."""
    for number, cells in rows:
        packed = io.StringIO(separator.join(cells).rstrip(separator), newline="")
        try:
            yield number, next(csv.reader(packed), [])
        except csv.Error:
            raise InputError(msg("line {line} is too long", line=number)) from None
