"""Reads one date as people write it, into all that it may mean."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from companion.history.files.sheets.values.words import folded
from companion.history.game import YEARS

NO_YEAR = 4
"""The year of a date that was written without one. It is a leap year."""

_LANGUAGES = "en", "de", "es", "fr", "nl"
_LONGEST_DATE = 60
_FILLERS = re.compile(
    r"st|nd|rd|th|er|e|o|ste|t|h|of|the|at|on|am|um|den|der|uhr|de|del|el|a|las?|le|op|om|uur"
)
_TIME = re.compile(
    r"(?<![\d:])(\d{1,2})"
    r"(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?|\s?h\s?(\d\d)?\b|\.(\d\d)(?=\s*u)|(?=\s*(?:[ap]\.?m\b|uhr)))"
    r"(?:\s*([ap])\.?\s?m\b\.?)?(?:\s*(?:uhr|uur|u)\b)?",
    re.I,
)
_ISO = re.compile(r"\d{4}-\d\d-\d\d.*|\d{8}(T.*)?")
_GAME_NUMBER = re.compile(
    r"\(\d{1,2}\)$|#\d+$|^(?:game|spiel|partie|partida|spel|potje)\s*\d+\b(?![./-]\d)", re.I
)
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_DAY_ZERO = datetime(1899, 12, 30)
"""From which spreadsheets count their days."""


class Order(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"


class WrittenDate(NamedTuple):
    days: dict[Order, date]
    """What it means in each order that it can be read in."""
    clock: time | None = None
    separator: str = ""
    """Between its numbers, if it has no month's name."""
    lacks_day: bool = False


@lru_cache(maxsize=1024)
def written_date(text: str) -> WrittenDate | None:
    """Read a date, perhaps with a weekday and a time. None if the text is no date."""
    if len(text) > _LONGEST_DATE or not re.search(r"\d", text):
        return None
    text = _GAME_NUMBER.sub("", text).strip(" '()")
    if _ISO.fullmatch(text):
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            return _settled(moment, has_time=len(text) > len("2026-01-31"))
    if _SERIAL.fullmatch(text):
        days = float(text.replace(",", "."))
        moment = _DAY_ZERO + timedelta(seconds=round(days * 86400))
        return _settled(moment, has_time=not days.is_integer())
    if not (clock := _TIME.search(text)):
        return _written_day(text)
    written, at = _written_day(text.replace(clock[0], " ")), _time_of(clock)
    return written._replace(clock=at) if written and at is not None else None


def time_in(text: str) -> time | None:
    """Read a time of day."""
    return _time_of(clock) if (clock := _TIME.fullmatch(text)) else None


def is_weekday(text: str) -> bool:
    return folded(text) in _calendar_words()[1]


def _settled(moment: datetime, *, has_time: bool) -> WrittenDate | None:
    at = moment.replace(microsecond=0).timetz() if has_time else None
    return WrittenDate(dict.fromkeys(Order, moment.date()), at) if moment.year in YEARS else None


def _time_of(clock: re.Match[str]) -> time | None:
    hour, half = int(clock[1]), (clock[6] or "").lower()
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    with suppress(ValueError):
        return time(hour, int(clock[2] or clock[4] or clock[5] or 0), int(clock[3] or 0))
    return None


def _written_day(text: str) -> WrittenDate | None:
    parts = folded(text).split()
    numbers = [part for part in parts if part.isdecimal()]
    words = [part for part in parts if not part.isdecimal() and not _FILLERS.fullmatch(part)]
    if not 1 <= len(numbers) <= 3:
        return None
    months, weekdays = _calendar_words() if words else ({}, {})
    # "mar" is a Tuesday as well as March, and the weekday comes first.
    month = next((word for word in reversed(words) if word in months), None)
    written: WrittenDate | None
    if month and len(numbers) < 3:
        words.remove(month)
        written = _with_month(months[month], numbers)
    else:
        written = _in_numbers(text, numbers)
    if not written or not written.days or not all(word in weekdays for word in words):
        return None
    named = {day for word in words for day in weekdays[word]}
    fitting = {
        order: day
        for order, day in written.days.items()
        if day.year != NO_YEAR and day.weekday() in named
    }
    return written._replace(days=fitting) if fitting else written


def _with_month(month: int, numbers: list[str]) -> WrittenDate:
    years = [each for each in numbers if len(each) == 4] or numbers[1:]
    year = years[0] if years else None
    day = next((each for each in numbers if len(each) < 4), None)
    found = _day(year, str(month), day or "1")
    return WrittenDate(dict.fromkeys(Order, found) if found else {}, lacks_day=day is None)


def _in_numbers(text: str, numbers: list[str]) -> WrittenDate | None:
    between = re.search(r"\d\s*([-/.\\ ])\s*\d", text)
    if len(numbers) < 2 or not between or (len(numbers) == 2 and between[1] == " "):
        return None
    first, second, third = numbers[0], numbers[1], numbers[2] if numbers[2:] else None
    if len(first) == 4:
        days = dict.fromkeys(Order, _day(first, second, third) if third else None)
    else:
        days = {
            Order.DAY_FIRST: _day(third, second, first),
            Order.MONTH_FIRST: _day(third, first, second),
            Order.YEAR_FIRST: _day(first, second, third) if third else None,
        }
    return WrittenDate({order: day for order, day in days.items() if day}, separator=between[1])


def _day(year: str | None, month: str, day: str) -> date | None:
    if max(len(month), len(day)) > 2 or (year and len(year) not in (2, 4)):
        return None
    number = NO_YEAR if year is None else int(year) + (2000 if len(year) == 2 else 0)
    with suppress(ValueError):
        return date(number, int(month), int(day)) if year is None or number in YEARS else None
    return None


@cache
def _calendar_words() -> tuple[dict[str, int], dict[str, set[int]]]:
    """The month for each name, and the weekdays that each name may mean, from 0 for Monday."""
    from babel import Locale  # Late, since most dates are numbers.

    months = {"janner": 1, "maerz": 3, "mrz": 3, "setiembre": 9, "fev": 2}
    weekdays = {"tues": {1}, "weds": {2}, "thur": {3}, "thurs": {3}, "sonnabend": {5}}
    for locale in map(Locale, _LANGUAGES):
        for use in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                months |= {folded(name): at for at, name in locale.months[use][width].items()}
                for at, name in locale.days[use][width].items():
                    weekdays.setdefault(folded(name), set()).add(at)
    return months, weekdays
