"""Charts who stands better, move by move."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor
from typing import TYPE_CHECKING

from companion.messages import about, joined, msg
from ui.shared import theme
from ui.shared.coach_wording import RUNNING_CAPTION
from ui.view.nodes import Chart, Curve, Group, Text
from ui.view.parts import Part, card, column, grid, heading, hint, row, spacer
from ui.view.pieces import king

if TYPE_CHECKING:
    from companion.coach.review.review import KingdomReview

_STEP = 10
"""The axis begins and ends at a multiple of so many points."""
_HEIGHT = 130


def standing_chart(kingdoms: Sequence[KingdomReview], shown: KingdomReview) -> Part:
    """Of the final scores to expect or, where too few moves were judged, of the points so far."""
    series = [(own, _expected(own)) for own in kingdoms]
    caption = msg("The final score that each player could expect, round by round.")
    if any(len(points) < 2 for _, points in series):
        series, caption = [(own, _running(own)) for own in kingdoms], RUNNING_CAPTION
    if not (series := [(own, points) for own, points in series if len(points) > 1]):
        return None
    figures = [each for _, points in series for each in points.values()]
    low, high = _STEP * floor(min(figures) / _STEP), _STEP * ceil((max(figures) + 1) / _STEP)
    last = max(round_ for _, points in series for round_ in points)

    def curve(own: KingdomReview, points: dict[int, float]) -> Curve:
        dots = (((at - 1) / (last - 1), (high - y) / (high - low)) for at, y in points.items())
        return Curve(tuple(dots), theme.on_paper(own.standing.colour), bold=own is shown)

    curves = tuple(sorted((curve(*each) for each in series), key=lambda each: each.bold))
    chart = Chart(curves, joined(". ", (_read_out(*each) for each in series))).high(_HEIGHT)
    ticks = (_tick(str(each)) for each in (high, (high + low) // 2, low))
    scale = column(next(ticks), spacer(), next(ticks), spacer(), next(ticks), gap=0)
    ends = _tick(msg("Round {number}", number=1)).wide(56), spacer(), _tick(msg("The end")).wide(56)
    return card(
        heading(msg("Who stands better")),
        row(scale.wide(30), chart, gap=2, align="fill"),
        row(*ends, pad=(24, 0, 0, 0)),
        grid(2, (_key(*each) for each in series), gap=4),
        hint(caption),
        gap=4,
    )


def _expected(own: KingdomReview) -> dict[int, float]:
    return {own.turns[at].round: each.played.score for at, each in sorted(own.verdicts.items())}


def _running(own: KingdomReview) -> dict[int, float]:
    return {at: points for at, points in enumerate(own.running, start=1) if points is not None}


def _tick(words: str) -> Text:
    return Text(words, size=11, colour=theme.MUTED, centred=True, one_line=True)


def _key(own: KingdomReview, points: dict[int, float]) -> Group:
    """The points at which its line ends tell that line without its colour."""
    words = Text(about(own.standing.name, str(round(points[max(points)]))), one_line=True)
    return row(king(own.standing.colour, 20), words, gap=6)


def _read_out(own: KingdomReview, points: dict[int, float]) -> str:
    return about(own.standing.name, joined(", ", (str(round(each)) for each in points.values())))
