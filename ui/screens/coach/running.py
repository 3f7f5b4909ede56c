"""A chart of everyone's points, round by round."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from companion.messages import joined, msg
from ui.shared import theme
from ui.shared.coach_wording import RUNNING_CAPTION
from ui.shared.wording import about
from ui.view.boxes import Part, card, column, grid, row, spacer
from ui.view.nodes import Box, Chart, Curve, Text
from ui.view.pieces import king
from ui.view.text import heading, hint

if TYPE_CHECKING:
    from companion.coach.review.review import KingdomReview

_STEP = 20
"""The axis ends at a multiple of so many points."""
_HEIGHT = 150


def running_scores(kingdoms: Sequence[KingdomReview], shown: int) -> Part:
    tracked = [each for each in kingdoms if any(each.running)]
    if not tracked:
        return None
    rounds = len(tracked[0].running)
    top = _STEP * ceil(max(points or 0 for each in tracked for points in each.running) / _STEP)

    def curve(own: KingdomReview) -> Curve:
        known = ((at, points) for at, points in enumerate(own.running) if points is not None)
        return Curve(
            tuple((at / (rounds - 1), 1 - points / top) for at, points in known),
            theme.on_paper(own.standing.colour),
            bold=own is kingdoms[shown],
        )

    curves = tuple(sorted(map(curve, tracked), key=lambda each: each.bold))
    chart = Chart(curves, joined(". ", map(_read_out, tracked))).high(_HEIGHT)
    scale = column(_tick(str(top)), spacer(), _tick(str(top // 2)), spacer(), _tick("0"), gap=0)
    first, last = (_tick(msg("Round {number}", number=number)) for number in (1, rounds))
    return card(
        heading(msg("Round by round")),
        row(scale.wide(30), chart, gap=2, align="fill"),
        row(first.wide(56), spacer(), last.wide(56), pad=(24, 0, 0, 0)),
        grid(2, map(_key, tracked), gap=4),
        hint(RUNNING_CAPTION),
        gap=4,
    )


def _tick(words: str) -> Text:
    return Text(words, size=11, colour=theme.MUTED, centred=True, one_line=True)


def _key(own: KingdomReview) -> Box:
    return row(king(own.standing.colour, 20), Text(own.standing.name, one_line=True), gap=6)


def _read_out(own: KingdomReview) -> str:
    points = ("?" if each is None else str(each) for each in own.running)
    return about(own.standing.name, joined(", ", points))
