"""Reads what a row says beside its points: when, which game, and any note."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import time

from companion.errors import InputError
from companion.history.files.sheets.layout import headings
from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.columns import Columns
from companion.history.files.sheets.layout.doubts import Doubts
from companion.history.files.sheets.refusal import SheetError
from companion.history.files.sheets.table import Row
from companion.history.files.sheets.values import titles
from companion.history.files.sheets.values.cells import (
    NO_RESULT,
    Kind,
    is_year,
    kind_of,
    number_in,
    year_in,
)
from companion.history.files.sheets.values.dates import time_in, written_date
from companion.history.files.sheets.values.words import (
    Role,
    folded,
    head_of,
    is_numbered_game,
    names_figures,
)
from companion.history.game import MAX_TOTAL
from companion.messages import msg, quoted
from companion.players import parse_name
from companion.rules.rules import Rules

_DITTO = re.compile(r"|ditto|dito|idem|same|same day")
_LIKE_A_DATE = re.compile(r"\d\s*[-/.]\s*\d|^\d+$")


@dataclass(slots=True)
class Line:
    """A row, with what it takes over from those above it."""

    row: Row
    date: str = ""
    """As written. Empty if none is known."""
    clock: time | None = None
    year: int | None = None
    """From a title, for a date that lacks one."""
    month: str = ""
    """From a heading, for a date that is only a day."""
    number: str = ""
    rules: Rules | None = None
    """None for another board game."""
    note: str = ""
    has_date: bool = False
    has_number: bool = False
    """Whether it has these in its own cells."""
    label: str = ""
    """The word that makes it a row of sums or the like."""
    odd_date: str = ""
    """Words that stand in place of its date."""
    follows_gap: bool = False


@dataclass(slots=True)
class Play:
    """A game whose date is not settled yet."""

    line: Line
    totals: Sequence[tuple[str, int]]
    winners: Sequence[str]
    note: str


def lines_of(block: Block, columns: Columns) -> Iterator[Line]:
    """The rows of a block, but for those that are only a title to the next ones."""
    over = headings.over(block)
    is_dated = Role.DATE in columns.of_role
    dates = (text for text in over if kind_of(text) is Kind.DATE)
    date = "" if is_dated else next(dates, headings.date_among_words(block))
    above = Line(block.heads, date, rules=Rules())
    above.month = next(filter(None, map(headings.month_in, over)), "")
    above.year = next(filter(None, map(year_in, over)), None)
    box = headings.box_named([*over, *block.table.rows[0].filled[:1]])
    heading = ""
    title, section, after_title = "", "", False
    repeats_titles = any(folded(row.cell(columns.title)) == "kingdomino" for row in block.rows)
    for row in block.rows:
        if _take_title(row, columns, above):
            after_title = True
            section = row.cells[-1] if names_figures(row.cells[-1]) else ""
            heading = row.cells[-1] if _may_name_variant(row, columns) else heading
            continue
        line = _line(block, row, columns, above)
        line.follows_gap = after_title or row.number > above.row.number + 1
        after_title = False
        if line.has_date or line.has_number:
            section = ""
        elif len(columns.names) == 1 and above.date:  # A label may stand for a row for each player.
            section = line.label if line.label and row.cell(columns.names[0]) else section
            line.label = line.label or section
        if line.label:
            above.row = row
        else:
            own_title = row.cell(columns.title)
            keeps_title = repeats_titles or not (line.has_date or line.has_number)
            title = own_title or (title if keeps_title else "")
            if titles.is_ours(title) if title else not titles.is_relative(heading):
                variant = row.cell(columns.of_role.get(Role.VARIANT))
                named = headings.variant_under(heading, box)
                if title:  # A row's own title names the box, and a heading may add the size.
                    named = title, "" if titles.names_box(heading) else heading
                line.rules = _rules(block, row, *named, variant)
            above = Line(row, line.date, line.clock, line.year, line.month, line.number)
        yield line


def points_in(block: Block, row: Row, at: int, doubts: Doubts) -> int | None:
    """A player's points. None for someone who did not play."""
    cell = row.cell(at)
    if kind_of(cell) is Kind.BLANK:
        return None
    number = number_in(cell)
    if number is not None and number.is_integer() and 0 <= number <= MAX_TOTAL:
        if not is_year(cell):
            return int(number)
    elif cell == NO_RESULT:
        raise no_result(block, row, at)
    elif not re.search(r"[\d#=]", cell):
        if quoted(cell) not in doubts.absences.first:
            doubts.absences.add(quoted(cell))
        return None
    raise SheetError(
        msg(
            "{place} has {text}, which is not a player's points",
            place=block.cell_place(row, at).words,
            text=quoted(cell),
        )
    )


def name_in(block: Block, row: Row, at: int, text: str) -> str:
    if text == NO_RESULT:
        raise no_result(block, row, at)
    try:
        return parse_name(text.removesuffix(":"))
    except InputError as error:
        raise refusal(block.cell_place(row, at).words, error.message) from None


def winners_named(cell: str, names: Sequence[str]) -> list[str]:
    """Those whom a cell names, in full or by the start of their names."""
    if not cell:
        return []
    if exact := [name for name in names if name.casefold() == cell.casefold()]:
        return exact
    words, named = f" {folded(cell)} ", []
    for name in sorted(names, key=len, reverse=True):  # "Ann Marie" before "Ann".
        if (own := f" {folded(name)} ") in words and own.strip():
            words = words.replace(own, " ")
            named.append(name)
    begun = [name for name in names if folded(cell) and folded(name).startswith(folded(cell))]
    return named or (begun if len(begun) == 1 else [])


def refusal(place: str, cause: str) -> SheetError:
    return SheetError(msg("{place}: {cause}", place=place, cause=cause))


def no_result(block: Block, row: Row, at: int) -> SheetError:
    return SheetError(
        msg(
            "{place} has a formula without its result,"
            " so open the file in a spreadsheet program and save it again",
            place=block.cell_place(row, at).words,
        )
    )


def _rules(block: Block, row: Row, *words: str) -> Rules:
    try:
        return titles.rules_named(*words)
    except InputError as error:
        raise refusal(block.row_place(row).words, error.message) from None


def _take_title(row: Row, columns: Columns, above: Line) -> bool:
    """Take a row of one cell that gives the year, date or number of the games under it."""
    if len(row.filled) > 1:
        return False
    text, at = row.cells[-1], len(row.cells) - 1
    has_points = at in columns.players or at in columns.points
    is_note = at in columns.notes and kind_of(text) is Kind.TEXT
    above.month = ("" if is_note else headings.month_in(text)) or above.month
    if not is_note and (date := headings.date_in(text)):
        above.date, above.clock, above.number = date, None, ""
        above.year = year_in(text) or above.year
    elif is_numbered_game(text):
        above.number = text
    elif year := year_in(text):
        above.year = year
    elif has_points and kind_of(text) is Kind.NUMBER:
        return False
    return True


def _may_name_variant(row: Row, columns: Columns) -> bool:
    """Tell a heading in words from a note, and from one that only says when."""
    text = row.cells[-1]
    is_when = is_numbered_game(text) or headings.month_in(text) or headings.date_in(text)
    if kind_of(text) is not Kind.TEXT or len(row.cells) - 1 in columns.notes:
        return False
    return not is_when or titles.names_box(text) or bool(headings.box_named([text]))


def _line(block: Block, row: Row, columns: Columns, above: Line) -> Line:
    def cell(role: Role) -> str:
        return row.cell(columns.of_role.get(role))

    line = Line(row, above.date, above.clock, above.year, above.month, above.number)
    line.note = ", ".join(text for at in columns.notes if _is_note(text := row.cell(at)))
    if is_year(cell(Role.YEAR)):
        line.year = int(cell(Role.YEAR))
    date = cell(Role.DATE)
    if date.isdigit() and len(date) < 3 and cell(Role.MONTH):
        date = f"{date}.{cell(Role.MONTH)}.{line.year or ''}"
    elif columns.has_day_numbers and line.month and (day := headings.day_number(date)):
        date = f"{day} {line.month}"
    line.has_date = bool(date and written_date(date))
    number = cell(Role.GAME)
    line.has_number = kind_of(number) is Kind.NUMBER or is_numbered_game(number)
    if not (line.has_date or line.has_number):
        line.label = _label(row, columns)
    elif not line.has_date and names_figures(date):
        line.label = date
    if line.label:
        return line
    if line.has_date:
        line.date, line.clock = date, None
        line.number = above.number if date == above.date or not above.date else ""
    elif date.isdigit() and len(date) < 3:  # The evenings are counted, and not dated.
        line.has_number, number = True, f"{date} {number}"
    elif date == NO_RESULT:
        raise no_result(block, row, columns.of_role[Role.DATE])
    elif _LIKE_A_DATE.search(date) and not is_year(date):
        raise refusal(
            block.cell_place(row, columns.of_role[Role.DATE]).words,
            msg("{text} is not a date such as 2026-01-31", text=quoted(date)),
        )
    elif "?" in date or not _DITTO.fullmatch(folded(date)):
        line.date, line.odd_date = "", date
    if line.has_number:
        line.number = number
    if clock := time_in(cell(Role.TIME)):
        line.clock = clock
    return line


def _label(row: Row, columns: Columns) -> str:
    for at, text in enumerate(row.cells):
        if at in columns.names or kind_of(text) is not Kind.TEXT or not names_figures(text):
            continue
        head = head_of(text)  # In a note or a column of winners, only a bare "Total" is a label.
        if at in columns.labels or (head.role in (Role.SUM, Role.FIGURE) and not head.rest):
            return text
    return ""


def _is_note(text: str) -> bool:
    return text != NO_RESULT and bool(text.strip("-\u2013\u2014"))
