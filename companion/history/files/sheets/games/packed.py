"""Gives each name and each score a column with a head, where a sheet has them packed or bare."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from companion.history.files.sheets.games.lines import refusal
from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.column import ROWS_COMPARED, Column
from companion.history.files.sheets.table import ROWS_ABOVE_HEADS, Row, Table, width_of
from companion.history.files.sheets.values.cells import Kind, is_points, kind_of
from companion.history.files.sheets.values.words import Role, folded, head_of, names_figures
from companion.messages import msg

_NAME_HEAD, _POINTS_HEAD = "Player", "Score"
_MOST_PLAYERS = 8
_LONGEST_LIST = 500
_AND = r"\s(?:and|und|y|et|en|vs?\.?|gegen|contra|contre|tegen|to|zu|[-\u2013])\s"
_BETWEEN_NAMES = re.compile(rf"[,;/&+\n]|{_AND}")
_BETWEEN_POINTS = re.compile(rf"[,;/&\n]|(?<=[\d*])\s*[-\u2013:]|(?<=\d) (?=\d)|{_AND}")
_SIDES = re.compile(
    r"home|away|host|guest|visitor|heim|gast|auswarts|local|visitante|domicile|exterieur|thuis|uit"
)


def unpacked(table: Table, rows: list[Row], numbers: list[int]) -> tuple[list[Row], list[int]]:
    """The rows with a cell for each name and score, and where each column is in the table."""
    for at, heads in enumerate(rows[:ROWS_ABOVE_HEADS]):
        block = Block(table, heads, rows[at + 1 : at + 1 + ROWS_COMPARED], numbers)
        if packing := _packing(block):
            under = rows[at + 1 :]
            most = max(len(_scores(row.cell(packing.points))) for row in under)
            count = min(max(most, len(packing.names)), _MOST_PLAYERS + 1)
            spread = [packing.spread(row, count) for row in (heads, *under)]
            return [*rows[:at], *spread], packing.numbers(count)
    return _with_heads(rows), numbers


@dataclass(frozen=True)
class _Packing:
    """A column that has all the points of a game, and the one or more that have the names."""

    block: Block
    names: list[int]
    points: int

    def spread(self, row: Row, count: int) -> Row:
        if len(row.filled) == 1 and not _scores(row.cell(self.points)):
            return row
        if row.cells == self.block.heads.cells:
            names = [row.cell(at) for at in self.names if len(self.names) > 1]
            names = [name if head_of(name).role is Role.WINNER else _NAME_HEAD for name in names]
            pairs = [(name, _POINTS_HEAD) for name in (names + [_NAME_HEAD] * count)[:count]]
        else:
            pairs = (self._pairs(row) + [("", "")] * count)[:count]
        before, after = self._others()
        cells = [cell for pair in pairs for cell in pair]
        return Row.of(row.number, [*map(row.cell, before), *cells, *map(row.cell, after)])

    def numbers(self, count: int) -> list[int]:
        before, after = self._others()
        names = (self.names + self.names[-1:] * count)[:count]
        pairs = [at for name in names for at in (name, self.points)]
        return [self.block.column_numbers[at] for at in (*before, *pairs, *after)]

    def _others(self) -> tuple[range, list[int]]:
        own = {*self.names, self.points}
        later = range(min(own), len(self.block.column_numbers))
        return range(min(own)), [at for at in later if at not in own]

    def _pairs(self, row: Row) -> list[tuple[str, str]]:
        text = row.cell(self.points)
        if not any(map(str.isdigit, text)) or names_figures(row.filled[0]):
            return []
        names = [cell for at in self.names if (cell := row.cell(at))]
        if len(self.names) == 1:
            names = _parts(_BETWEEN_NAMES, row.cell(self.names[0]))
        points = _parts(_BETWEEN_POINTS, text)
        if len(names) != len(points) or any(map(is_points, names)):
            place = self.block.cell_place(row, self.points).words
            raise refusal(place, msg("there is not one score for each name"))
        return list(zip(names, points, strict=True))


def _packing(block: Block) -> _Packing | None:
    heads = list(map(head_of, block.heads.cells))
    if not any(head.role is Role.SCORE and not head.rest for head in heads):
        return None
    rows = [row for row in block.rows if len(row.filled) > 1]
    found = [column for at in range(len(heads)) if (column := Column.of(block, rows, at)).cells]
    points = next((each for each in found if _is_packed(each)), None)
    numbers = [each for each in found if each.kind is Kind.NUMBER and each is not points]
    if not points or any(each.text and each.role in (None, Role.SCORE) for each in numbers):
        return None
    words = [each for each in found if each.kind is Kind.TEXT and each is not points]
    for each in words:
        lists = sum(len(_parts(_BETWEEN_NAMES, cell)) > 1 for cell in each.cells)
        if each.role is Role.PLAYER and lists * 2 > len(each.cells):
            return _Packing(block, [each.at], points.at)
    if points.kind is Kind.NUMBER:  # "45,5" is one score.
        return None
    sides = [each for each in words if _is_side(each)]
    if len(sides) < 2:
        sides = [each for each in words if each.is_plainly(Role.WINNER, Role.RANK)]
    if len(sides) < 2:  # Under any heads, the same people take turns.
        sides = [each for each in words if each.role is None]
        if len(sides) != 2 or set(sides[0].cells).isdisjoint(sides[1].cells):
            return None
    return _Packing(block, [each.at for each in sides], points.at)


def _is_packed(column: Column) -> bool:
    lists = sum(len(_scores(cell)) > 1 for cell in column.cells)
    return column.is_plainly(Role.SCORE) and lists * 2 > len(column.cells)


def _is_side(column: Column) -> bool:
    return column.is_plainly(Role.PLAYER) or bool(_SIDES.fullmatch(folded(column.text)))


def _scores(cell: str) -> list[str]:
    """The parts of a cell, if any of them is points."""
    parts = _parts(_BETWEEN_POINTS, cell)
    return parts if any(map(is_points, parts)) else []


def _parts(between: re.Pattern[str], cell: str) -> list[str]:
    parts = between.split(cell) if len(cell) <= _LONGEST_LIST else [cell]
    return [part.strip() for part in parts if part.strip()]


def _with_heads(rows: list[Row]) -> list[Row]:
    """Put heads over rows that have none, and in which each name has its points beside it."""
    sample = [row for row in rows[:ROWS_COMPARED] if len(row.filled) > 1]
    games = [row for row in sample if not names_figures(row.filled[0])]
    if not games or not all(map(_has_only_pairs, games)):
        return rows
    first = rows.index(games[0])
    if any(not any(map(is_points, row.cells)) for row in sample if row.number < games[0].number):
        return rows
    heads = [""] * width_of(rows)
    for at in {at for row in rows[first:] for at in _names_before_points(row)}:
        heads[at : at + 2] = _NAME_HEAD, _POINTS_HEAD
    return [*rows[:first], Row.of(games[0].number, heads), *rows[first:]]


def _has_only_pairs(row: Row) -> bool:
    """Tell whether a row has several names, and after the first no points without one."""
    names = _names_before_points(row)
    return len(names) > 1 and sum(map(is_points, row.cells[names[0] :])) == len(names)


def _names_before_points(row: Row) -> Sequence[int]:
    return [
        at
        for at, cell in enumerate(row.cells)
        if kind_of(cell) is Kind.TEXT and is_points(row.cell(at + 1)) and not names_figures(cell)
    ]
