"""The placements that cost a player most, each beside a better one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion import Colour, Mark
from companion.kingdom import Cell, bounds
from companion.messages import msg
from companion.squares import Face
from companion.watching.layouts import Layout
from ui.screens.context import View
from ui.shared import coach_wording as words
from ui.shared import theme
from ui.view.boxes import Part, card, column, row
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Box, Text
from ui.view.text import heading, hint, icon

if TYPE_CHECKING:
    from companion.coach.review.review import KingdomReview
    from companion.coach.review.slips import Slip


def slips_card(view: View, own: KingdomReview) -> Part:
    if own.slips is None:
        return None
    return card(
        heading(msg("Placements to learn from")),
        *(_slip(view, slip, own.standing.colour) for slip in own.slips),
        hint(words.SLIPS_JUDGED) if own.slips else Text(words.NO_SLIP),
        gap=14,
    )


def _slip(view: View, slip: Slip, colour: Colour | None) -> Box:
    before: dict[Cell, Face] = {(0, 0): Mark.CASTLE, **slip.before}
    frame = bounds([*before, *slip.played, *slip.better])  # One for both, so that nothing shifts.
    height = min(len(frame[0]) * 40, 150 if view.compact else 200)

    def shown(caption: str, symbol: str, tint: str, domino: Layout) -> Box:
        tiles = Tiles(*frame, faces={**before, **domino}, castle=colour, marks=Marks(lit=[*domino]))
        title = row(icon(symbol, 18, tint), Text(caption, bold=True, snug=True), gap=4)
        return column(title, tiles.high(height), gap=2)

    return column(
        Text(words.slip_title(slip), bold=True),
        row(
            shown(words.PLACED, "close", theme.FAULT, slip.played),
            shown(words.BETTER, "check", theme.GOOD, slip.better),
            gap=10,
        ),
        Text(slip.why),
        gap=4,
    )
