"""Reads what a title or a heading says of the games under it: their date, month or variant."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.column import Column
from companion.history.files.sheets.values import titles
from companion.history.files.sheets.values.cells import Kind, kind_of
from companion.history.files.sheets.values.dates import NO_YEAR, written_date
from companion.history.files.sheets.values.words import Role, folded, head_of

_LONGEST_TITLE = 200
_MOST_WORDS_IN_A_DATE = 7
_HIGHEST_RANK = 8
_OF_ANOTHER_DAY = re.compile(
    r"\b(since|until|updated|as of|printed|next|seit|bis|stand|aktualisiert|desde|hasta"
    r"|actualizad[oa]|depuis|jusqu|mise? a jour|sinds|vanaf|bijgewerkt)\b"
)
_DAY_NUMBER = re.compile(r"(0?[1-9]|[12]\d|3[01])(?:\.|st|nd|rd|th|er|e)?", re.I)
_DAY_HEADS = {"date", "day", "datum", "tag", "fecha", "dia", "jour", "dag"}


def over(block: Block) -> list[str]:
    """The texts that may be titles of a block, nearest first."""
    return [*reversed(block.titles), block.heads.cell(0), block.table.name]


def date_among_words(block: Block) -> str:
    """The date of a block whose titles have one, but none in a cell of its own."""
    texts = over(block)
    has_own_cell = any(kind_of(text) is Kind.DATE for text in texts)
    return "" if has_own_cell else next(filter(None, map(date_in, texts)), "")


@lru_cache(maxsize=256)
def date_in(title: str) -> str:
    """The one date in a title, as written. Empty if it has none, or several.

    >>> date_in("Christmas Eve (24/12/2025)"), date_in("Rounds 1-3"), date_in("Since 3 May 2025")
    ('24/12/2025', '', '')
    """
    if kind_of(title) is Kind.DATE:
        return title
    if len(title) > _LONGEST_TITLE or _OF_ANOTHER_DAY.search(folded(title)):
        return ""
    words = [word for each in re.split(r"[\s_]+", title) if (word := each.strip("()[],:;!"))]
    found: list[str] = []
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _MOST_WORDS_IN_A_DATE), start, -1)
        end = next((end for end in ends if _is_surely_date(" ".join(words[start:end]))), None)
        if end:
            found.append(" ".join(words[start:end]))
        start = end or start + 1
    return found[0] if len(found) == 1 else ""


def month_in(title: str) -> str:
    """The month that a title names without a day, with any year. Else empty."""
    if written := written_date(date := date_in(title)):
        return date if written.lacks_day else ""
    return title if title.rstrip(".:").isalpha() and written_date(f"1 {title}") else ""


def day_number(cell: str) -> int | None:
    return int(match[1]) if (match := _DAY_NUMBER.fullmatch(cell)) else None


def has_days_of_months(block: Block, column: Column, *, is_first: bool) -> bool:
    """Tell whether a column has only the days, under headings that give the months."""
    if not (column.is_plainly(Role.DATE) or (is_first and not column.text)):
        return False
    days = [day for cell in column.cells if (day := day_number(cell))]
    headings = (row.cells[-1] for row in block.rows if len(row.filled) == 1)
    if len(days) * 2 <= len(column.cells) or not any(map(month_in, [*over(block), *headings])):
        return False
    if folded(column.text) in _DAY_HEADS:
        return True
    counts_games = days[0] == 1 and all(b in (1, a, a + 1) for a, b in pairwise(days))
    has_names = any(head_of(cell).role is Role.PLAYER for cell in block.heads.cells)
    return not counts_games and not (has_names and max(days) <= _HIGHEST_RANK)


def box_named(texts: Sequence[str]) -> str:
    """The nearest title that names our game. One that names both boxes says nothing."""
    title = next((text for text in texts if titles.is_ours(text) or titles.is_large(text)), "")
    return "" if {"kingdomino", "queendomino"} <= set(folded(title).split()) else title


@lru_cache(maxsize=256)
def variant_under(heading: str, box: str) -> tuple[str, ...]:
    """The titles that set the variant under a heading between the games. `box` is the sheet's."""
    if titles.names_box(heading):
        return (box_named([heading]),)
    if titles.is_small(heading):
        return ("" if titles.is_large(box) else box,)
    return box, box_named([heading])


def _is_surely_date(text: str) -> bool:
    """Among words, "1-3" and "45000" are no dates."""
    if not (written := written_date(text)) or re.fullmatch(r"\d{5}\S*", text):
        return False
    has_year = all(day.year != NO_YEAR for day in written.days.values())
    return not written.separator or (has_year and not re.fullmatch(r"[\d ]+", text))
