"""What a cell holds: nothing, a number, a date or words."""

import re
from enum import Enum, auto
from functools import lru_cache
from math import prod

from companion.history.files.sheets.values.dates import written_date
from companion.history.files.sheets.values.words import folded
from companion.history.game import YEARS

NO_RESULT = "=?"
"""Stands for a formula that was saved without its result."""

_ABSENT = re.compile(
    r"x*|n a|na|n d|nan|null|none|dnp|dns|dnf|k a|n v t|nvt|abs|absente?|ausente|abwesend|afwezig"
    r"|did not play|didn t play|not played|nicht (dabei|(mit)?gespielt)|no jugo|(n a )?pas joue"
    r"|niet (mee)?(gespeeld|gedaan)"
)
_UNIT = r"(?:p|pts?|points?|pkt|punkte?|puntos?|ptos|punten|vp)\.?"
_WON = r"(?:[*!★⭐👑🏆✓✔]\ufe0f?)+|\((?:w|won|win|winner|\*)\)"
_ASIDE = r"\([^()]*\)"
_DECORATED = re.compile(
    rf"'?(?:{_WON})?\s*(.*?)\s*(?:{_UNIT})?\s*(?:{_WON}|{_ASIDE})?", re.I | re.S
)
_THOUSANDS = re.compile("([1-9]\\d{0,2}(?:[,.'\u2019\\s]\\d{3}){1,2})(?:[.,]0{1,2})?")
_FACTOR = r"\d{1,9}(?:[.,]\d{1,20})?"
_EXPONENT = re.compile(r"\d(\.\d{1,20})?e\+?0?\d", re.I)
_SUM = re.compile(rf"[-+]?{_FACTOR}(?:\s*[-+*x×]\s*{_FACTOR})*")
_LONGEST_NUMBER = 100


class Kind(Enum):
    BLANK = auto()
    """Also a dash or a word for someone who did not play."""
    NUMBER = auto()
    DATE = auto()
    TEXT = auto()


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    if cell == NO_RESULT or number_in(cell) is not None:
        return Kind.NUMBER
    if _ABSENT.fullmatch(folded(cell)) and not _is_picture(cell):
        return Kind.BLANK
    return Kind.DATE if written_date(cell) else Kind.TEXT


@lru_cache(maxsize=4096)
def number_in(cell: str) -> float | None:
    """Read a number, with any unit or winner's mark beside it.

    >>> [number_in(cell) for cell in ("45", "45,5", "52 pts", "52*", "40+5", "1.204", "14-3")]
    [45.0, 45.5, 52.0, 52.0, 45.0, 1204.0, None]
    """
    if len(cell) > _LONGEST_NUMBER or not (match := _DECORATED.fullmatch(cell)):
        return None
    if _EXPONENT.fullmatch(bare := match[1]):
        return round(float(bare), 9)
    if thousands := _THOUSANDS.fullmatch(bare):
        whole, point, decimals = bare.replace(",", ".").partition(".")
        is_padded = point and decimals == "000" and len(whole) > 1
        return float(whole if is_padded else re.sub(r"\D", "", thousands[1]))
    return None if re.search(r"\d\s*[-x×]", bare) else worked_out(bare)  # A date, or 7x7.


def worked_out(text: str) -> float | None:
    """The value of a number, or of a sum such as 12+3x10."""
    if len(text) > _LONGEST_NUMBER or not _SUM.fullmatch(text):
        return None
    terms = re.findall(r"[-+]?[^-+]+", "".join(text.replace(",", ".").split()))
    return sum(prod(map(float, re.split("[*x×]", term))) for term in terms)


def is_marked_as_won(cell: str) -> bool:
    return not cell.isdigit() and bool(re.search(_WON, cell, re.I))


def is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdecimal() and int(cell) in YEARS


def is_points(cell: str) -> bool:
    return kind_of(cell) is Kind.NUMBER and not is_year(cell)


def year_in(text: str) -> int | None:
    """The first year in a title."""
    return int(match[0]) if (match := re.search(r"(?<!\d)20\d\d(?!\d)", text)) else None


def _is_picture(cell: str) -> bool:
    """Tell whether a cell is an emoji, which may stand for a player."""
    return any(ord(each) > 0xFFFF for each in cell)
