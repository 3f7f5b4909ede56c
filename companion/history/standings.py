"""Who is ahead, over an evening, a year or all time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import StrEnum, auto

from companion.history.records import Record
from companion.history.variant import Variant
from companion.messages import Message, day, msg

_DAWN = time(5)
"""A game after midnight still belongs to the evening before."""


class Period(StrEnum):
    TONIGHT = auto()
    YEAR = auto()
    EVER = auto()

    @property
    def caption(self) -> Message:
        return {
            Period.TONIGHT: msg("Tonight"),
            Period.YEAR: msg("This year"),
            Period.EVER: msg("All time"),
        }[self]

    def start(self, now: datetime) -> datetime | None:
        if self is Period.TONIGHT:
            evening = now.date() - timedelta(days=now.time() < _DAWN)
            return datetime.combine(evening, _DAWN).astimezone()
        return datetime(now.year, 1, 1).astimezone() if self is Period.YEAR else None

    def heading(self, now: datetime) -> Message:
        """Name it in words that are still true on a picture that is seen later."""
        if not (start := self.start(now)):
            return msg("All time, up to {day}", day=day(now))
        return day(start) if self is Period.TONIGHT else msg("The year {year}", year=str(now.year))


@dataclass(frozen=True)
class Standings:
    title: str
    variant: Variant
    records: Sequence[Record]
    """From the first place down."""


def merit(record: Record) -> tuple[int, float]:
    """What ranks the players: their wins, and then their average."""
    return record.wins, record.average


def places_of(records: Sequence[Record]) -> list[int]:
    """Give each of some ranked records its place. Equal ones share one."""
    first_with: dict[tuple[int, float], int] = {}
    return [first_with.setdefault(merit(each), at) for at, each in enumerate(records, start=1)]


def most_played(records: Mapping[Variant, Sequence[Record]]) -> Variant:
    return max(records, key=lambda variant: sum(record.games for record in records[variant]))
