"""A saved game's draft and kingdoms, replayed round by round."""

from functools import partial

from companion.draft.log import Draft
from companion.draft.position import Line, Slot, kings_on
from companion.kingdom import bounds
from companion.messages import msg, n_points
from companion.watching.replay import Step, steps_of
from ui.screens.context import View
from ui.shared import theme
from ui.shared.wording import NOT_TRACKED, round_of
from ui.state import pages
from ui.view.boxes import card, column, grid, row
from ui.view.controls import key_button
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Action, Box, Text
from ui.view.pieces import domino_picture, king
from ui.view.scaffolds import page
from ui.view.text import hint, icon


def saved_draft(view: View, here: pages.GameDraft, draft: Draft | None) -> Box:
    if not draft or not (lines := draft.position.picked_lines):
        return page(view, msg("The draft"), hint(NOT_TRACKED))
    round_ = min(here.round, len(lines))

    def go_to(other: int) -> Action | None:
        return partial(view.navigator.choose, round=other) if 1 <= other <= len(lines) else None

    steps = (_kingdom(view, draft, step) for step in steps_of(draft, round_) if step)
    which = Text(round_of(round_, draft.position.schedule.rounds), size=18, bold=True, centred=True)
    return page(
        view,
        msg("The draft"),
        _line(draft, lines[round_ - 1]),
        grid(4 if view.landscape else 2, steps),
        footer=[
            key_button("previous", msg("Previous round"), go_to(round_ - 1), "previous"),
            column(which).announced(),
            key_button("next", msg("Next round"), go_to(round_ + 1), "next"),
        ],
        widest=860,
    )


def _line(draft: Draft, line: Line) -> Box:
    if not kings_on(line):
        return card(hint(NOT_TRACKED))
    slots = row(*(_slot(draft, slot) for slot in line), gap=4, align="top")
    return card(hint(msg("Who took which domino, from the lowest number on.")), slots, gap=4)


def _slot(draft: Draft, slot: Slot) -> Box:
    player, domino = None if slot.king is None else draft.players[slot.king], slot.domino
    return column(
        domino_picture(domino.first, domino.second).high(30) if domino and domino.certain else None,
        king(player.colour, 24) if player else icon("minus", 24, theme.MUTED),
        Text(player.name if player else msg("Nobody"), size=12, centred=True, one_line=True),
        gap=2,
    )


def _kingdom(view: View, draft: Draft, step: Step) -> Box:
    player, faces = draft.players[step.player], step.kingdom.filled
    tiles = Tiles(*bounds(faces), faces=faces, castle=player.colour, marks=Marks(lit=step.new))
    return card(
        row(king(player.colour, 20), Text(player.name, bold=True, one_line=True), gap=4),
        tiles.high(110 if view.compact else 180),
        hint(n_points(step.points), centred=True),
        gap=2,
    )
