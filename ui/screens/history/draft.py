"""A saved game's draft, round by round."""

from companion.draft.log import Draft
from companion.draft.position import Line, Slot, kings_on
from companion.messages import msg
from ui.screens.context import View
from ui.shared import theme
from ui.shared.wording import NOT_TRACKED
from ui.view.boxes import card, column, masonry, row
from ui.view.nodes import Box, Text
from ui.view.pieces import domino_picture, king
from ui.view.scaffolds import page
from ui.view.text import hint, icon


def saved_draft(view: View, draft: Draft | None) -> Box:
    lines = draft.position.picked_lines if draft else ()
    rounds = (_round(draft, number, line) for number, line in enumerate(lines, 1) if draft)
    return page(
        view,
        msg("The draft"),
        hint(msg("Who took which domino, with the lowest number on the left.")),
        masonry(1, rounds, gap=6) if lines else hint(NOT_TRACKED),
    )


def _round(draft: Draft, number: int, line: Line) -> Box:
    title = Text(msg("Round {number}", number=number), bold=True, level=2)
    if not kings_on(line):
        return card(title, hint(NOT_TRACKED))
    return card(title, row(*(_slot(draft, slot) for slot in line), gap=4, align="top"), gap=4)


def _slot(draft: Draft, slot: Slot) -> Box:
    player, domino = None if slot.king is None else draft.players[slot.king], slot.domino
    return column(
        domino_picture(domino.first, domino.second).high(30) if domino and domino.certain else None,
        king(player.colour, 24) if player else icon("minus", 24, theme.MUTED),
        Text(player.name if player else msg("Nobody"), size=12, centred=True, one_line=True),
        gap=2,
    )
