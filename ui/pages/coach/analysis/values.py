"""Shows a verdict: what a move lost, and the best moves with their values."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from companion.coach.search.situation import Move
from companion.messages import msg
from ui.shared import coach_wording as words
from ui.shared import theme
from ui.view.controls import tappable
from ui.view.nodes import Button, Text
from ui.view.parts import Part, column, hint, icon, row
from ui.view.pieces import domino_picture

if TYPE_CHECKING:
    from companion.coach.review.verdict import Rated, Verdict


def judgement(verdict: Verdict, shown: Move | None) -> Part:
    if shown not in (None, verdict.move):
        words_on_it = Text(msg("The coach suggests this move"), size=16, bold=True)
        return row(icon("bulb", 22), words_on_it).announced()
    symbol, tint = ("warning", theme.FAULT) if verdict.is_slip else ("check", theme.GOOD)
    headline = row(icon(symbol, 22, tint), Text(words.headline(verdict), size=16, bold=True))
    reasons = (Text(loss.why, size=14) for loss in verdict.losses if verdict.is_slip)
    return column(headline, *reasons, gap=2).announced()


def moves_with_values(
    verdict: Verdict, shown: Move | None, show: Callable[[Move], object], own: str
) -> Iterator[Part]:
    """`own` is what to call the move that was judged."""
    titles = msg("1st choice"), msg("2nd choice"), msg("3rd choice")
    named: dict[Rated, str] = dict(zip(verdict.options, titles, strict=False))
    named.setdefault(verdict.played, own)

    def offer(at: int, rated: Rated, title: str) -> Button:
        slot, is_shown = rated.move.slot, rated.move == (shown or verdict.move)
        pick = slot is not None and domino_picture(*verdict.situation.line[slot].halves).high(24)
        parts = (
            Text(own if rated is verdict.played else title, size=12, centred=True, one_line=True),
            Text(words.lead(rated.value), size=16, bold=True, centred=True),
            pick,
        )
        action = partial(show, rated.move)
        chip = tappable(f"plan:{at}", action, *parts, vertical=True, gap=0, pad=3, chosen=is_shown)
        if is_shown:
            return chip.filled(theme.GOLD, radius=10, rim=theme.INK)
        return chip.filled(theme.CARD, radius=10, lip=2)

    offers = (offer(at, *each) for at, each in enumerate(named.items(), start=1))
    yield row(*offers, gap=4, align="fill")
    yield hint(words.VALUES_EXPLAINED)
