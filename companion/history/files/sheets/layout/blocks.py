"""Finds the blocks of a table: each is a row of heads with the rows under it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from companion.history.files.sheets.table import Row, Table, column_letters, width_of
from companion.history.files.sheets.values.cells import Kind, is_points, kind_of
from companion.history.files.sheets.values.words import (
    Role,
    head_of,
    is_numbered_game,
    names_figures,
)
from companion.messages import Message, msg, quoted

_ROWS_SAMPLED = 200


class Place(NamedTuple):
    """A row, a column or a cell of a file."""

    words: Message
    topic: str
    """For a question about it."""


@dataclass(frozen=True)
class Block:
    table: Table
    heads: Row
    rows: list[Row]
    column_numbers: Sequence[int]
    """Where each of its columns is in the table."""
    titles: list[str] = field(default_factory=list)
    """The cells above the heads."""
    is_turned: bool = False
    """Whether its rows are the table's columns."""

    def row_place(self, row: Row) -> Place:
        return self._line(row.number, is_column=self.is_turned)

    def column_place(self, at: int) -> Place:
        return self._line(self.column_numbers[at], is_column=not self.is_turned)

    def cell_place(self, row: Row, at: int) -> Place:
        across, down = self.column_numbers[at], row.number
        if self.is_turned:
            across, down = down, across
        name = f"{column_letters(across)}{down}"
        return self._place(msg("cell {name}", name=name), f"cell-{name}")

    def _line(self, number: int, *, is_column: bool) -> Place:
        if is_column:
            letters = column_letters(number)
            return self._place(msg("column {letters}", letters=letters), f"column-{letters}")
        return self._place(msg("row {number}", number=str(number)), f"row-{number}")

    def _place(self, words: Message, topic: str) -> Place:
        if not self.table.position:
            return Place(words, topic)
        return Place(
            msg("{place} of the sheet {name}", place=words, name=quoted(self.table.name)),
            f"sheet-{self.table.position}-{topic}",
        )


def side_by_side(table: Table) -> list[range]:
    """The columns of each table that lies beside another, such as standings beside the games."""
    rows, width = table.rows[:_ROWS_SAMPLED], width_of(table.rows)
    starts, with_points, after_gap = [0], 0, False
    for at in range(width):
        cells = [cell for row in rows if (cell := row.cell(at))]
        kinds = Counter(map(kind_of, cells))
        has_labels = kinds[Kind.TEXT] + kinds[Kind.DATE] > max(1, kinds[Kind.NUMBER])
        if after_gap and has_labels and with_points > 1 and not _is_next_player(cells[0]):
            beside = (row.cell(at + 1) for row in rows)
            if any(map(is_points, beside)) and not _heads_games(cells[0]):
                starts.append(at)
                with_points = 0
        with_points += bool(kinds[Kind.NUMBER]) and not has_labels
        after_gap = not cells
    return [range(start, end) for start, end in pairwise([*starts, width])]


def games_lie_across(rows: Sequence[Row]) -> bool | None:
    """Tell by the dates and game numbers whether each game is a column. None if they do not say."""
    sample = rows[:_ROWS_SAMPLED]
    for is_mark in (_is_date, is_numbered_game):
        marks = [(sum(map(is_mark, row.cells)), any(map(is_points, row.cells))) for row in sample]
        across = sum(count for count, has_points in marks if count > 1 and not has_points)
        down = sum(count > 0 for count, has_points in marks if has_points)
        if across != down:
            return across > down
    return None


def upright(table: Table, rows: Sequence[Row], numbers: Sequence[int]) -> list[Block]:
    return list(_blocks(table, rows, numbers, [], is_turned=False))


def turned(table: Table, rows: Sequence[Row], numbers: Sequence[int]) -> list[Block]:
    """The blocks of a table that has a column for each game, turned to have a row for each."""
    blocks: list[Block] = []
    for titles, band in _bands(rows):
        columns = [
            column
            for at in range(width_of(band))
            if (column := Row.of(numbers[at], (row.cell(at) for row in band))).cells
        ]
        blocks += _blocks(table, columns, [row.number for row in band], titles, is_turned=True)
    return blocks


def _blocks(
    table: Table, rows: Sequence[Row], numbers: Sequence[int], titles: list[str], *, is_turned: bool
) -> Iterator[Block]:
    block: Block | None = None
    above: list[Row] = []  # The rows since the last points.
    for row in rows:
        has_points = any(map(is_points, row.cells))
        heads = _heads_among(above, row, block, is_turned=is_turned) if has_points else None
        if has_points and not heads and not block and not is_turned and _is_one_score(row):
            heads = Row(row.number, ())
        if heads:
            if block:
                yield block
            before = [each for each in above if each.number < heads.number]
            own = [cell for each in before for cell in each.filled]
            body = [each for each in above if each.number > heads.number]
            block = Block(table, heads, body, numbers, [*titles, *own], is_turned)
            titles, above = [], []
        if not has_points:
            above.append(row)
        elif block:
            block.rows.extend([*above, row])
            above = []
        elif not is_turned:
            titles = [*titles, *(cell for each in (*above, row) for cell in each.filled)]
            above = []
    if block:
        block.rows.extend(above)
        yield block


def _heads_among(
    above: Sequence[Row], first: Row, current: Block | None, *, is_turned: bool
) -> Row | None:
    """The heads over a row with points, if one of the rows just above it has them."""

    def covered(row: Row) -> int:
        return sum(1 for at, cell in enumerate(row.cells) if cell and is_points(first.cell(at)))

    candidates = [row for row in above if _may_be_heads(row) and covered(row)]
    if not candidates:
        return None
    # In a turned table, the names may have their colours or teams beside them.
    heads = max(
        candidates if is_turned else reversed(candidates),
        key=lambda row: (_has_plain_heads(row), covered(row), _begins_with_player(row)),
    )
    if current and not _starts_anew(heads, above, current):
        return None
    at = above.index(heads)
    is_lower_of_two = at > 0 and len(above[at - 1].filled) > 1
    return _joined(above[at - 1], heads) if is_lower_of_two else heads


def _may_be_heads(row: Row) -> bool:
    kinds = Counter(map(kind_of, row.cells))
    return kinds[Kind.TEXT] > 1 and kinds[Kind.DATE] <= (kind_of(row.filled[0]) is Kind.DATE)


def _begins_with_player(row: Row) -> bool:
    return head_of(row.filled[0]).role is Role.PLAYER


def _has_plain_heads(row: Row) -> bool:
    """Tell a row of heads from a game that has words in place of points."""
    return not any(map(_marks_game, row.filled[:1]))


def _starts_anew(heads: Row, above: Sequence[Row], current: Block) -> bool:
    if names_figures(heads.filled[0]) and len(set(heads.filled)) < len(heads.filled):
        return False
    is_set_apart = heads is not above[0] or heads.number > current.rows[-1].number + 1
    repeats = any(cell and cell == current.heads.cell(at) for at, cell in enumerate(heads.cells))
    return repeats or (is_set_apart and _has_plain_heads(heads))


def _joined(upper: Row, lower: Row) -> Row:
    """One row of heads from two, such as each name over "Points" and "Place"."""
    over_points = [head_of(cell).role in (Role.SCORE, Role.SUM) for cell in lower.cells]
    cells = []
    name = ""  # A merged cell has its text in its first column, which may not be that of points.
    for at in range(width_of([upper, lower])):
        high, low = upper.cell(at), lower.cell(at)
        if high or not low:
            is_name = not head_of(high).roles and kind_of(high) is Kind.TEXT
            name = high if is_name and head_of(low).role is not Role.DATE else ""
        if not low:
            cells.append(high if head_of(high).roles and not head_of(high).rest else "")
        elif name and over_points[at] and sum(over_points) > 1:
            cells.append(name)
            name = ""
        else:
            cells.append(low)
    return Row.of(lower.number, cells)


def _is_one_score(row: Row) -> bool:
    return list(map(kind_of, row.filled)) == [Kind.DATE, Kind.TEXT, Kind.NUMBER]


def _bands(rows: Sequence[Row]) -> Iterator[tuple[list[str], list[Row]]]:
    """Part rows of players wherever new heads begin, and set each part's titles aside."""
    start = next((at for at, row in enumerate(rows) if _heads_band(row)), 0)
    if sum(any(map(is_points, row.cells)) for row in rows[start + 1 :]) == 0:
        start = 0  # The dates are under the points.
    titles: list[str] = []
    band: list[Row] = []
    pending: list[str] = []
    labels: set[str] = set()
    has_points = False
    first_column = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    for at, row in enumerate(rows):
        label = row.cell(first_column)
        is_known = head_of(label).roles and not head_of(label).rest
        is_lone = len(row.filled) == 1 and not _is_beside_labels(row, first_column)
        if is_lone or (at < start and not is_known):
            (pending if has_points else titles).extend(row.filled)
            continue
        is_heads = _heads_band(row)
        if is_heads and has_points and (label in labels or head_of(label).role is Role.PLAYER):
            yield titles, band
            titles, band, labels, has_points = pending, [], set(), False
        pending = []
        band.append(row)
        if is_heads:
            labels.add(label)
        else:
            has_points |= any(map(is_points, row.cells))
    yield titles, band


def _is_beside_labels(row: Row, labels: int) -> bool:
    """Tell a lone date or number over a game's column from a title."""
    return len(row.cells) > labels + 1 and (_marks_game(row.cells[-1]) or is_points(row.cells[-1]))


def _heads_band(row: Row) -> bool:
    first, *others = row.filled
    head = head_of(first)
    if head.role in (Role.PLAYER, Role.DATE, Role.GAME) and not head.rest and others:
        return not any(each.isdigit() for each in first)  # "Player 1" has points.
    return sum(map(_marks_game, row.filled)) > 1


def _is_date(cell: str) -> bool:
    return kind_of(cell) is Kind.DATE


def _marks_game(cell: str) -> bool:
    return _is_date(cell) or is_numbered_game(cell)


def _heads_games(cell: str) -> bool:
    """Tell whether a head belongs to the games on its left."""
    return head_of(cell).role in (Role.WINNER, Role.NOTE, Role.LOCATION)


def _is_next_player(cell: str) -> bool:
    return head_of(cell).role is Role.PLAYER and cell[-1].isdigit()
