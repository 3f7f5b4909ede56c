"""A worksheet or a CSV file as rows of text."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from sys import intern
from typing import NamedTuple

from companion.errors import InputError
from companion.messages import msg

MAX_AREA = 10_000_000
"""How many cells, filled or not, the rows and columns of a file may span."""
ROWS_TO_A_STEP = 500
"""How many rows are read between two reports of progress."""
ROWS_ABOVE_HEADS = 30


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    """Without the empty ones at its end."""

    @classmethod
    def of(cls, number: int, cells: Iterable[str]) -> "Row":
        texts = [intern(cell.strip()) for cell in cells]  # Most cells repeat an earlier one.
        while texts and not texts[-1]:
            texts.pop()
        return cls(number, tuple(texts))

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    """Without the empty ones."""
    name: str = ""
    position: int = 0
    """Its place in a workbook of several, from 1. Else 0."""


def width_of(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def check_area(rows: int, columns: int) -> None:
    if rows * columns > MAX_AREA:
        raise InputError(
            msg(
                "its {rows} rows and {columns} columns are over the limit of {most} cells",
                rows=rows,
                columns=columns,
                most=MAX_AREA,
            )
        )


def column_letters(number: int) -> str:
    """What a spreadsheet calls a column.

    >>> column_letters(1), column_letters(28)
    ('A', 'AB')
    """
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (column_letters(before) if before else "") + ascii_uppercase[last]
