"""The dynasty under way, and the way to its next game."""

from functools import partial

from companion.history.dynasty import Dynasty
from companion.messages import msg
from ui.screens.context import View
from ui.screens.dynasty_table import dynasty_table
from ui.state import pages
from ui.state.actions.draft import DraftActions
from ui.state.actions.history import HistoryActions
from ui.view.controls import Style, button
from ui.view.nodes import Box
from ui.view.scaffolds import page
from ui.view.text import hint


def standings(view: View, dynasty: Dynasty, history: HistoryActions, drafting: DraftActions) -> Box:
    play = partial(view.navigator.push, pages.Setup())
    if dynasty.games:
        play = partial(drafting.play_again, dynasty.games[-1])
    return page(
        view,
        msg("Dynasty"),
        dynasty_table(dynasty),
        hint(
            msg("A game counts when you save it with exactly these players. It needs no tracker.")
        ),
        footer=[
            button("end", msg("End it"), history.ask_to_end_dynasty, "trash", Style.DESTRUCTIVE),
            button("play-again", play_label(dynasty), play, "dice", Style.PRIMARY),
        ],
    )


def play_label(dynasty: Dynasty | None) -> str:
    if dynasty and not dynasty.finished:
        return msg("Play game {number}", number=len(dynasty.games) + 1)
    return msg("Play again")
