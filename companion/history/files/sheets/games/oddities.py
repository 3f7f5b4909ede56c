"""Remarks on dates and points that are likely to be slips of the pen."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from companion.history.files.sheets.games.lines import Play
from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.doubts import Listing
from companion.messages import Message, day, msg, quoted
from companion.rules.rules import LARGE

_MOST_LIKELY_POINTS = 250
_MOST_LIKELY_POINTS_IF_LARGE = 500


@dataclass
class Oddities:
    future_dates: Listing = field(default_factory=Listing)
    high_points: Listing = field(default_factory=Listing)
    last_day: date = field(default_factory=lambda: date.today() + timedelta(days=1))
    """Tomorrow, which is today in another time zone."""

    def check(self, when: datetime, block: Block, play: Play) -> None:
        if when.date() > self.last_day:
            self.future_dates.add(_labelled(block, play, day(when.date())))
        is_large = play.line.rules is not None and play.line.rules.size == LARGE
        for name, points in play.totals:
            if points > (_MOST_LIKELY_POINTS_IF_LARGE if is_large else _MOST_LIKELY_POINTS):
                self.high_points.add(_labelled(block, play, quoted(f"{name} {points}")))

    def remarks(self) -> Iterator[Message]:
        if self.future_dates.count:
            yield msg(
                "Check what is dated in the future: {places}.", places=self.future_dates.words
            )
        if self.high_points.count:
            yield msg(
                "Check these points, which are very high for a kingdom: {places}.",
                places=self.high_points.words,
            )


def _labelled(block: Block, play: Play, label: str) -> Message:
    return msg("{place} ({label})", place=block.row_place(play.line.row).words, label=label)
