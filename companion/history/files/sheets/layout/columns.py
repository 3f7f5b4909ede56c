"""Works out what each column of a block holds, from its head and its cells."""

from dataclasses import dataclass, field
from statistics import median

from companion.history.files.sheets.layout import headings, owners
from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.column import ROWS_COMPARED, Column
from companion.history.files.sheets.layout.doubts import Doubts
from companion.history.files.sheets.layout.ranks import ranks_beside
from companion.history.files.sheets.refusal import SheetError
from companion.history.files.sheets.table import Row, width_of
from companion.history.files.sheets.values import figures, titles
from companion.history.files.sheets.values.cells import NO_RESULT, Kind, is_year, kind_of, number_in
from companion.history.files.sheets.values.dates import is_weekday, time_in, written_date
from companion.history.files.sheets.values.words import (
    EXTREMES,
    Role,
    folded,
    head_of,
    is_numbered_game,
    names_figures,
)
from companion.messages import msg
from companion.players import name_key

MAX_COLUMNS = 300

_ROWS_TO_BE_SURE = 3
_HIGHEST_RANK_OR_COUNT = 8


@dataclass
class Columns:
    """Where a block has what."""

    of_role: dict[Role, int] = field(default_factory=dict)
    title: int | None = None
    """The column that names the board game."""
    notes: list[int] = field(default_factory=list)
    labels: list[int] = field(default_factory=list)
    """Those in which words such as "Total this winter" make a row one of figures."""
    players: dict[int, str | None] = field(default_factory=dict)
    """The name over each column of one player's points, if it has any."""
    guests: dict[int, int] = field(default_factory=dict)
    """For those of them that are for whoever came, the column of the names."""
    ranks: dict[int, int] = field(default_factory=dict)
    """For each column of points, that of the same player's place."""
    has_day_numbers: bool = False
    """Whether the dates are only days, under headings that give the months."""
    names: list[int] = field(default_factory=list)
    points: list[int] = field(default_factory=list)
    """Those that go with the names in cells."""


def columns_of(block: Block, doubts: Doubts) -> Columns:
    width = width_of([block.heads, *block.rows])
    if width > MAX_COLUMNS:
        raise SheetError(msg("it is over the limit of {most} players", most=MAX_COLUMNS))
    rows = [row for row in block.rows if len(row.filled) > 1 and not _is_figures(row)]
    found = [column for at in range(width) if (column := Column.of(block, rows, at)).cells]
    columns = Columns()
    for column in found:
        if headings.has_days_of_months(block, column, is_first=column is found[0]):
            columns.of_role[Role.DATE], columns.has_day_numbers = column.at, True
    dates_first = sorted(found, key=lambda each: (each.kind != Kind.DATE, each.role != Role.DATE))
    taken = [column for column in dates_first if _take_occasion(column, columns)]
    rest = [column for column in found if column not in taken]
    words = [column for column in rest if column.kind is Kind.TEXT]
    numbers = [column for column in rest if column.kind is Kind.NUMBER]
    guests = owners.guests_among(block, words, numbers, doubts)
    has_named_heads = guests or owners.heads_name_players(block, words, numbers, doubts)
    if has_named_heads or not _take_names_in_cells(words, numbers, columns):
        columns.guests = {at: names.at for at, names in guests.items()}
        _take_players(block, rows, rest, columns, doubts)
    used = {*columns.players, *columns.guests.values(), *columns.names, *columns.points}
    if len(columns.names) != 1:
        players = columns.players or dict.fromkeys(columns.points)
        columns.ranks = ranks_beside(block.heads, players, used)
        used.update(columns.ranks.values())
    for column in rest:
        if column.at not in used and not _take_extra(column, columns):
            doubts.leave_out(block.column_place(column.at), column.text)
    if Role.WINNER not in columns.of_role:  # Its marks may all look like blanks.
        for at, text in enumerate(block.heads.cells):
            if head_of(text).role is Role.WINNER and at not in {
                *used,
                *(each.at for each in found),
            }:
                columns.of_role.setdefault(Role.WINNER, at)
    first_points = min([*columns.players, *columns.points], default=0)
    prose = [each.at for each in rest if each.role in (Role.NOTE, Role.LOCATION)]
    labels = (at for at in range(width) if at < first_points or not block.heads.cell(at))
    columns.labels = [at for at in labels if at not in prose]
    return columns


def _is_figures(row: Row) -> bool:
    first = row.filled[0]
    return kind_of(first) is Kind.TEXT and names_figures(first) and folded(first) not in EXTREMES


def _take_occasion(column: Column, columns: Columns) -> bool:
    """Take a column that says when or what was played."""
    if column.at == columns.of_role.get(Role.DATE):
        return True
    if columns.title is None and _has_titles(column):
        columns.title = column.at
        return True
    role = _role_by_cells(column)
    if role is Role.GAME and role in columns.of_role and column.role is Role.GAME:
        columns.of_role[role] = column.at  # Of a row's number and a game's, the latter counts.
        return True
    return role is not None and columns.of_role.setdefault(role, column.at) == column.at


def _has_titles(column: Column) -> bool:
    may_have = column.role in (None, Role.GAME, Role.VARIANT) or Role.GAME in column.head.roles
    if column.kind is not Kind.TEXT or not may_have:
        return False
    texts = set(column.cells)
    if column.role is Role.VARIANT:  # "7x7" and "normal" are no other board games.
        return any(folded(text) == "kingdomino" for text in texts)
    short = [text for text in texts if column.role or len(text.split()) < 3]
    return any(titles.is_ours(text) or titles.is_relative(text) for text in short)


def _role_by_cells(column: Column) -> Role | None:
    cells, role = column.cells, column.role
    may_be_dates = column.is_plainly(Role.DATE, Role.GAME, Role.PLAYER) or not column.text
    if column.kind is Kind.DATE and role not in (Role.NOTE, Role.SCORE, Role.FIGURE):
        return Role.DATE
    if may_be_dates and column.kind is Kind.NUMBER and all(map(written_date, cells[:20])):
        return Role.DATE if role is Role.DATE or column.at == 0 else None  # As in 14.3
    if role is Role.DATE and any(kind_of(cell) is Kind.DATE for cell in cells):
        return Role.DATE
    if all(map(is_year, cells)):
        return Role.YEAR
    if role in (None, Role.TIME) and all(map(time_in, cells)):
        return Role.TIME
    if column.is_plainly(Role.MONTH):
        return Role.MONTH
    if column.kind is Kind.TEXT and sum(map(is_numbered_game, cells)) * 2 > len(cells):
        return Role.GAME
    if column.is_plainly(Role.DATE):
        is_day_of_week = column.kind is Kind.TEXT and all(map(is_weekday, cells))
        return None if is_day_of_week else Role.DATE
    if column.is_plainly(Role.PLAYER) and column.numbers[:1] == [1] and column.at == 0:
        return Role.GAME if figures.counts_on(column.numbers) else None  # A turned corner.
    is_one_game = is_numbered_game(column.text)
    if column.is_plainly(Role.GAME) and column.kind is Kind.NUMBER and not is_one_game:
        return Role.GAME
    return None


def _take_names_in_cells(words: list[Column], numbers: list[Column], columns: Columns) -> bool:
    """Find a column of names and its points, or several such pairs."""
    points = [each for each in numbers if {Role.SCORE, Role.SUM} & each.head.roles]
    unknown = [each for each in numbers if each.role is None]
    heads = {name_key(each.text) for each in unknown}
    # One that names the heads says who won or began, in a row for each game.
    words = [each for each in words if name_key(each.cells[0]) not in heads]
    names = [each for each in words if each.role is Role.PLAYER]
    after = {each.at - 1: each for each in numbers if each in points or not each.text}
    pairs = [each for each in words if each.at in after and _may_have_names(each)]
    if len(pairs) > 1:
        names, points = pairs, [after[each.at] for each in pairs]
    elif len(names) > 1 and len(points) >= len(names):
        points = points[: len(names)]
    else:
        games = [each for each in numbers if is_numbered_game(each.text)]
        candidates = [each for each in unknown if not figures.counts_on(each.numbers)]
        if not names and len(candidates) + bool(points) == 1:
            names = [each for each in words if each.role is None and not _has_weekdays(each)]
        if not names:
            return False
        plain = [each for each in points if each.role in (Role.SCORE, Role.SUM)]
        plain = [each for each in plain if not each.head.rest] or plain
        if len(plain) > 1:
            plain = [_final_score(plain, any(each.role is Role.PART for each in numbers))]
        names, points = names[:1], games or plain or candidates
        if not points or (len(points) > 1 and not games):
            return False
    columns.names, columns.points = [each.at for each in names], [each.at for each in points]
    return True


def _may_have_names(column: Column) -> bool:
    is_host = folded(column.text) == "host"
    return is_host or column.role in (Role.PLAYER, Role.WINNER, Role.RANK, None)


def _has_weekdays(column: Column) -> bool:
    return all(map(is_weekday, column.cells))


def _final_score(points: list[Column], has_bonus: bool) -> Column:
    """Of "Points" and "Total", the latter runs on from game to game, unless it adds a bonus."""
    wanted = Role.SUM if has_bonus else Role.SCORE
    return next((each for each in points if each.role is wanted), points[0])


def _take_players(
    block: Block, rows: list[Row], found: list[Column], columns: Columns, doubts: Doubts
) -> None:
    plain = {name_key(each.text) for each in found if each.role is None}
    plain |= {name_key(each.head.rest) for each in found if each.role is Role.SCORE}
    candidates = [each for each in found if each.numbers or _is_like_points(each)]
    candidates = [
        each for each in candidates if each.at in columns.guests or _may_be_player(each, plain)
    ]
    points: dict[int, figures.Points] = {
        each.at: [number_in(row.cell(each.at)) for row in rows[:ROWS_COMPARED]]
        for each in candidates
    }
    all_points = [number for each in candidates for number in each.numbers[:ROWS_COMPARED]]
    usual = median(all_points) if all_points else 0
    named = [each for each in candidates if each.text]
    if figures.are_places(zip(*(points[each.at] for each in named), strict=True)):
        columns.players = {each.at: each.text for each in named}  # None is a sum or a count.
        return
    margins = _margins(block, candidates, points, doubts)
    candidates = [each for each in candidates if not margins.get(each.at)]
    for column in candidates:
        if column.at in columns.guests:
            has_own_head = column.text and column.role is None
            head = block.heads.cell(column.at if has_own_head else columns.guests[column.at])
            columns.players[column.at] = head or None
            continue
        before = [points[at] for at in columns.players]
        after = [points[each.at] for each in candidates if each.at > column.at and each.text]
        verdict = _is_player(column, points[column.at], [before, after, before + after], usual)
        if verdict is None or column.at in margins:
            verdict = doubts.is_player(block.column_place(column.at), [column.text, *column.cells])
        if verdict:
            is_described = column.role in (Role.SCORE, Role.SUM) and column.head.rest
            columns.players[column.at] = column.head.rest if is_described else column.text or None
        elif not column.text and column.numbers and figures.counts_on(column.numbers):
            columns.of_role.setdefault(Role.GAME, column.at)


def _margins(
    block: Block, candidates: list[Column], points: dict[int, figures.Points], doubts: Doubts
) -> dict[int, bool]:
    """For each column that looks like differences between the others, whether it is."""
    named = [each for each in candidates if each.text]
    margins = {}
    for column in candidates:
        before = [points[each.at] for each in named if each.at < column.at]
        after = [points[each.at] for each in named if each.at > column.at]
        verdict = figures.is_margin(points[column.at], before, after)
        if verdict is None and column.text:
            shown = [column.text, *column.cells]
            margins[column.at] = not doubts.is_player(block.column_place(column.at), shown)
        elif verdict is not False:
            margins[column.at] = True
    return margins


def _is_like_points(column: Column) -> bool:
    """Tell whether a column would be a player's, if only its cells could be read."""
    begin_with_digits = all(cell[0].isdigit() for cell in column.cells)
    return NO_RESULT in column.cells or (column.kind is Kind.TEXT and begin_with_digits)


def _may_be_player(column: Column, plain_names: set[str]) -> bool:
    if column.role is None:
        return not is_numbered_game(column.text)
    if not column.head.rest:
        return column.role is Role.PLAYER and column.text[-1].isdigit()
    if folded(column.head.rest) in EXTREMES and column.role is Role.SCORE:
        return True
    is_about_another = name_key(column.head.rest) in plain_names and column.role is not Role.SCORE
    return not is_about_another and column.kind is Kind.NUMBER


def _is_player(
    column: Column, points: figures.Points, groups: list[list[figures.Points]], usual: float
) -> bool | None:
    """Tell whether a column of numbers is a player's. None if only its owner can say."""
    numbers = column.numbers
    if not numbers:
        if not column.text:
            return False
        return True if NO_RESULT in column.cells else None
    rows = len(figures.given(points))
    is_sum = rows > 0 and any(figures.adds_up(points, others) for others in groups)
    is_figure = rows > 0 and figures.is_figure_of(points, groups[0])
    is_extreme = folded(column.head.rest) in EXTREMES
    is_small = max(numbers) <= _HIGHEST_RANK_OR_COUNT < usual / 2
    if not column.text:
        is_other = is_sum or is_figure or is_small or figures.counts_on(numbers)
        return False if is_other or column.kind is not Kind.NUMBER else None
    if len(numbers) > 1 and min(numbers) <= 1 and figures.counts_on(numbers):
        return False
    if (is_sum or is_figure) and rows >= _ROWS_TO_BE_SURE:
        return False
    is_counting = len(numbers) > _ROWS_TO_BE_SURE and figures.counts_on(numbers)
    is_odd = column.kind is not Kind.NUMBER or column.role not in (None, Role.SCORE, Role.PLAYER)
    is_gap = figures.is_spread_of(points, groups[0])
    is_whole = all(number.is_integer() for number in numbers)
    if (is_figure and (is_extreme or not is_whole)) or ((is_sum or is_gap) and rows > 1):
        return None
    return None if is_odd or is_counting or (is_small and len(numbers) > 1) else True


def _take_extra(column: Column, columns: Columns) -> bool:
    """Take a column of notes, winners, ranks or variants."""
    role, is_text = column.role, column.kind is Kind.TEXT
    if column.at in columns.of_role.values():
        return True
    if role is Role.NOTE or (is_text and (not column.text or role is Role.GAME)):
        if not _has_weekdays(column):
            columns.notes.append(column.at)
        return True
    if role is Role.SCORE and is_text:  # "Result": won or lost.
        role = Role.WINNER
    is_about_ties = role is Role.WINNER and (is_text or max(column.numbers, default=0) <= 1)
    if is_about_ties or role is Role.VARIANT or (role is Role.RANK and columns.names):
        return role is not None and columns.of_role.setdefault(role, column.at) == column.at
    return False
