"""Reads the cells of a table whose heads are known, as those of our export are."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from companion.errors import InputError
from companion.history.files.sheets.table import ROWS_ABOVE_HEADS, Table
from companion.history.files.sheets.values.cells import NO_RESULT, number_in
from companion.history.files.sheets.values.words import NO, YES, folded
from companion.messages import msg, quoted


class CellError(InputError):
    """An error whose message names its line."""


@dataclass(frozen=True, slots=True)
class SheetRow:
    number: int
    columns: Mapping[str, int]
    cells: tuple[str, ...]

    def __getitem__(self, column: str) -> str:
        at = self.columns.get(column, len(self.cells))
        return self.cells[at] if at < len(self.cells) else ""

    def with_cell(self, column: str, text: str) -> "SheetRow":
        at = self.columns[column]
        before = (*self.cells, *[""] * at)[:at]
        return replace(self, cells=(*before, text, *self.cells[at + 1 :]))

    def number_in(self, column: str) -> int:
        if self[column] == NO_RESULT:
            raise self._error(column, msg("a formula without its result"))
        number = number_in(self[column])
        if number is None or number < 0 or not number.is_integer():
            raise self._error(column, msg("no whole number"))
        return int(number)

    def says_yes(self, column: str) -> bool:
        word = folded(self[column])
        if word and word not in YES and word not in NO:
            raise self._error(column, msg("neither yes nor no"))
        return word in YES

    def _error(self, column: str, fault: str) -> CellError:
        return CellError(
            msg(
                "line {line} has {text} under {column}, which is {fault}",
                line=self.number,
                text=quoted(self[column]),
                column=column,
                fault=fault,
            )
        )


def heads_of(table: Table, known: Collection[str]) -> tuple[int, dict[str, int]]:
    """The number of the row that has the most of the `known` heads, and where each head is."""
    found = [
        (row.number, {_spelt(head): at for at, head in reversed(list(enumerate(row.cells)))})
        for row in table.rows[:ROWS_ABOVE_HEADS]
    ]
    return max(found, key=lambda each: len(each[1].keys() & known), default=(0, {}))


def rows_under(table: Table, heads: int, columns: Mapping[str, int]) -> Iterator[SheetRow]:
    width = max(columns.values()) + 1
    for number, cells in table.rows:
        if number > heads and len(cells) > width:
            raise InputError(msg("line {line} has more cells than there are heads", line=number))
        if number > heads:
            yield SheetRow(number, columns, cells)


def _spelt(head: str) -> str:
    return "_".join(head.lower().split())
