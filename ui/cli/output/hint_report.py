"""A hint, as text for people."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.deck import domino_name
from companion.kingdom import place
from companion.messages import all_of, msg
from ui.cli.output.grid import NEW, numbered_grid
from ui.cli.output.report import OUTSIDE_KEY
from ui.cli.output.terminal import Terminal

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint


def print_hint(found: Hint) -> None:
    terminal, situation = Terminal(), found.situation
    terminal.line(msg("A hint for {name}.", name=situation.own.name), "dim")
    if (kingdom := situation.own.kingdom) and found.placement:
        laid = dict(found.placement)
        terminal.line(numbered_grid({**kingdom.filled, **laid}, dict.fromkeys(laid, NEW)))
        halves = (msg("{face} at {place}", face=half, place=place(c)) for c, half in laid.items())
        terminal.line(msg("Place {halves}.", halves=all_of(halves)), "bold")
    if found.why_there:
        terminal.line(found.why_there)
    if any(min(cell) < 0 for cell, _ in found.placement or ()):
        terminal.line(OUTSIDE_KEY, "dim")
    if found.slot is not None and found.why_that:
        pick = situation.line[found.slot]
        words = msg("Pick {label}: {faces}.", label=pick.label, faces=domino_name(*pick.halves))
        terminal.line(words, "bold")
        terminal.line(found.why_that)
    for note in found.notes:
        terminal.remark("-", note)
