"""A hint: where to place, what to pick, and why."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from companion.draft.log import Draft
from companion.kingdom import around, bounds
from companion.messages import all_of, msg
from companion.watching.memory import is_up_to_date, kingdom_so_far
from ui.screens.context import View
from ui.shared import theme
from ui.state import pages
from ui.state.actions.placing import PlacingActions
from ui.view.boxes import Part, column, row
from ui.view.controls import Style, button
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Box, Text
from ui.view.pieces import domino_picture, king
from ui.view.scaffolds import page, staged
from ui.view.text import hint, icon

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint

_FEW_SQUARES = 7
"""A smaller kingdom gets room all round its castle, or its tiles would be huge."""


def hinted(view: View, here: pages.Hinted, actions: PlacingActions) -> Box:
    found, own = here.hint, here.hint.situation.own
    title = msg("Hint for {name}", name=own.name) if own.colour else msg("Hint")
    parts = [_placing(found), _picking(found), *map(hint, _notes(found))]
    footer = [button("done", msg("Close"), view.back)]
    if here.draft:
        follow = partial(actions.follow, found)
        footer.append(button("follow", msg("I did that"), follow, "check", Style.PRIMARY))
    if here.draft and _lacks_kingdom(here.draft, found):
        parts.append(
            button("show-kingdom", msg("Show it my kingdom"), actions.show_kingdom, "camera")
        )
    if not own.kingdom:
        return page(view, title, *parts, footer=footer)
    laid = dict(found.placement or ())
    faces = {**own.kingdom.filled, **laid}
    frame = bounds(
        [*faces, *around(own.kingdom.castles[0])] if len(faces) < _FEW_SQUARES else faces
    )
    tiles = Tiles(*frame, faces=faces, castle=own.colour, marks=Marks(lit=list(laid)))
    return staged(view, title, tiles, *parts, footer=footer, least=160)


def _lacks_kingdom(draft: Draft, found: Hint) -> bool:
    """Whether a hint rests on the draft's memory of a kingdom, which is missing or out of date."""
    player, kingdom = found.situation.player, found.situation.own.kingdom
    return kingdom == kingdom_so_far(draft, player) and not is_up_to_date(draft, player)


def _placing(found: Hint) -> Part:
    if not found.why_there or not (domino := found.situation.domino):
        return None
    what = msg("Discard this one") if found.must_discard else msg("Put it on the bright squares")
    picture = domino_picture(*domino.halves).high(28).wide(56)
    return _advice(row(picture, Text(what, size=16, bold=True, level=2)), Text(found.why_there))


def _picking(found: Hint) -> Part:
    if found.slot is None or not found.why_that:
        return None
    what = msg("Then pick this one") if found.why_there else msg("Pick this one")
    slots = (_slot(found, at) for at in range(len(found.situation.line)))
    line = row(*slots, gap=2, align="fill")
    return _advice(Text(what, size=16, bold=True, level=2), line, Text(found.why_that))


def _slot(found: Hint, slot: int) -> Box:
    situation = found.situation
    picture = domino_picture(*situation.line[slot].halves).high(34)
    number = Text(str(slot + 1), bold=slot == found.slot, snug=True)
    if slot == found.slot:
        shown = column(picture, row(icon("up", 18), number, gap=2), gap=2, pad=3)
        return shown.filled(theme.GOLD, radius=8, rim=theme.INK)
    if (owner := situation.owners.get(slot)) is not None:
        taken = column(picture).faded(0.4)
        return column(taken, king(situation.builders[owner].colour, 20), gap=2, pad=3)
    return column(picture, row(number), gap=2, pad=3)


def _advice(*parts: Part) -> Box:
    return column(*parts, gap=4, pad=(10, 8)).filled(theme.CARD, radius=14)


def _notes(found: Hint) -> Iterator[str]:
    yield from found.notes
    if bonuses := [bonus.caption for bonus in found.situation.rules.bonuses]:
        yield msg("This counts on {bonuses}.", bonuses=all_of(bonuses))
