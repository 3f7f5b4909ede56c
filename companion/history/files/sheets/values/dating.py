"""Settles what the dates of a file mean: the order of their numbers, and any missing year."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from companion.errors import InputError
from companion.history.files.ambiguity import AmbiguousError, Answers, answer_to
from companion.history.files.sheets.values.cells import is_year
from companion.history.files.sheets.values.dates import NO_YEAR, Order, WrittenDate, written_date
from companion.messages import Message, any_of, day, msg, quoted

_FIRST_PUBLISHED = date(2016, 1, 1)
_YEARS_OFFERED = 6
_MONTHS_BACK_AT_NEW_YEAR = 6


def typed_date(text: str) -> date | datetime:
    """Read one date in any form that the import reads. Without a zone, a time is local.

    >>> typed_date("14 mars 2025"), typed_date("3.4.25")
    (datetime.date(2025, 3, 14), datetime.date(2025, 4, 3))
    """
    written = written_date(text.strip())
    if not written or written.lacks_day:
        raise no_date(text)
    if any(each.year == NO_YEAR for each in written.days.values()):
        raise InputError(msg("{text} has no year, so write it as 2026-01-31", text=quoted(text)))
    days = sorted({written.days[order] for order in _likely_orders([written])})
    if len(days) > 1:
        raise InputError(
            msg(
                "{text} may mean {days}, so write it as {example}",
                text=quoted(text),
                days=any_of(map(day, days)),
                example=days[0].isoformat(),
            )
        )
    return days[0] if written.clock is None else moment_at(days[0], written.clock)


def no_date(text: str) -> InputError:
    return InputError(msg("{text} is not a date such as 2026-01-31", text=quoted(text)))


def moment_at(when: date, at: time | None) -> datetime:
    """A day's moment, which is noon if the time is not known."""
    moment = datetime.combine(when, time(12) if at is None else at)
    return moment if moment.tzinfo else moment.astimezone()


def stated_time(written: WrittenDate) -> time | None:
    """A date's time of day. Spreadsheets write midnight where they have none."""
    return None if written.clock == time() else written.clock


def days_of(
    texts: Iterable[str], answers: Answers, hints: Mapping[str, date] | None = None
) -> dict[str, date]:
    """The day for each text that is a date. Together, they tell the order of their numbers.

    `hints` has the day that the file gives elsewhere for some of them.
    """
    days: dict[str, date] = {}
    open_: dict[str, WrittenDate] = {}
    for text in dict.fromkeys(texts):
        if not (written := written_date(text)):
            continue
        if len(written.days) == len(Order) and len(set(written.days.values())) == 1:
            days[text] = written.days[Order.DAY_FIRST]
        else:
            open_[text] = written
    order = _order_of(open_, answers, hints or {})
    return days | {text: _in_order(written, order) for text, written in open_.items()}


def with_years(
    days: Sequence[date], years: Sequence[int | None], example: str, answers: Answers
) -> list[date]:
    """Give a year to the days that lack one: that of their title, or of the game before.

    `years` has the year in the title over each. `example` is the first such date as written.
    """
    steps = [after.month - before.month for before, after in pairwise(days)]
    ordinary = [step for step in steps if abs(step) < _MONTHS_BACK_AT_NEW_YEAR]
    direction = -1 if sum(ordinary) < 0 else 1
    dated: list[date] = []
    for at, (when, titled) in enumerate(zip(days, years, strict=True)):
        if when.year != NO_YEAR:
            year = when.year
        elif at == 0 or (titled and titled != years[at - 1]):
            year = titled or _asked_year(example, answers)
        else:
            is_new_year = steps[at - 1] * direction <= -_MONTHS_BACK_AT_NEW_YEAR
            year = dated[-1].year + (direction if is_new_year else 0)
        try:
            dated.append(when.replace(year=year))
        except ValueError:
            raise InputError(msg("{year} has no 29 February", year=str(year))) from None
    return dated


def _asked_year(example: str, answers: Answers) -> int:
    if is_year(answer := answers.get("year", "")):
        return int(answer)
    years = (str(date.today().year - back) for back in range(_YEARS_OFFERED))
    raise AmbiguousError(
        msg("In which year was the game of {text}?", text=quoted(example)),
        "year",
        {year: year for year in years},
    )


def _order_of(
    dates: Mapping[str, WrittenDate], answers: Answers, hints: Mapping[str, date]
) -> Order:
    orders = _likely_orders(list(dates.values()))
    hinted = {
        order: sum(
            each.days.get(order) == hints.get(text, date.min) for text, each in dates.items()
        )
        for order in orders
    }
    orders = [order for order in orders if hinted[order] == max(hinted.values())]

    def meanings(text: str) -> int:
        return len({dates[text].days[order] for order in orders if order in dates[text].days})

    example = max(dates, key=meanings, default=None)
    if example is None or meanings(example) < 2:
        return orders[0]
    days = dates[example].days
    choices = {order.value: _in_words(days[order]) for order in orders if order in days}
    question = msg("Which day is {text}?", text=quoted(example))
    return Order(answer_to(question, "dates", choices, answers))


def _likely_orders(dates: Sequence[WrittenDate]) -> list[Order]:
    """The orders that fit every date or, if the dates disagree, the two usual ones."""
    orders = [order for order in Order if all(order in each.days for each in dates)]
    separators = {each.separator for each in dates}
    if Order.DAY_FIRST in orders and Order.MONTH_FIRST in orders and separators == {"."}:
        orders.remove(Order.MONTH_FIRST)
    if Order.YEAR_FIRST in orders and len(orders) > 1:
        tomorrow = date.today() + timedelta(days=1)
        possible = [
            order
            for order in orders
            if all(_FIRST_PUBLISHED <= each.days[order] <= tomorrow for each in dates)
        ]
        is_usual = "-" in separators or possible == [Order.YEAR_FIRST]
        if not (is_usual and Order.YEAR_FIRST in possible):
            orders.remove(Order.YEAR_FIRST)
    return orders or [Order.DAY_FIRST, Order.MONTH_FIRST]


def _in_order(written: WrittenDate, order: Order) -> date:
    return written.days.get(order) or next(iter(written.days.values()))


def _in_words(when: date) -> Message:
    if when.year == NO_YEAR:
        return msg("Day {day} of month {month}", day=when.day, month=when.month)
    return msg("{when:%d %B %Y}", when=when)  # A short date is all figures in some languages.
