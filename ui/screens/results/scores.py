"""The results: the winner first, then whatever that rests on, then each kingdom."""

from dataclasses import replace
from functools import partial

from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame, now
from companion.messages import msg
from ui.screens.boards import table_undo
from ui.screens.coach.review import review_button
from ui.screens.context import View, storage_warning
from ui.screens.dynasty_table import dynasty_table
from ui.screens.results.caveats import caveats
from ui.screens.results.kingdom_card import kingdom_card
from ui.screens.results.standings import points_table, winner
from ui.screens.results.whose import question
from ui.shared.wording import day
from ui.state import pages
from ui.state.actions.coach import CoachActions
from ui.state.actions.export import ExportActions
from ui.state.actions.open_game import OpenGame
from ui.state.actions.photos import PhotoActions
from ui.state.saved.history import SavedGameEditor
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table
from ui.view.boxes import Part, column, masonry, row
from ui.view.controls import Style, button
from ui.view.nodes import Box
from ui.view.scaffolds import MARGIN, bar_button, page
from ui.view.text import hint

_SUMMARY_WIDTH = 350
_CARD_WIDTH = 300
_ROOMY_CARD_WIDTH = 470
"""From this width on, a kingdom's sums go beside it."""


def results(
    view: View,
    here: pages.Results,
    game: OpenGame,
    photos: PhotoActions,
    exports: ExportActions,
    coach: CoachActions,
    dynasty: Dynasty | None,
) -> Box:
    editor, table = here.editor, here.editor.table
    add = button("add", msg("Add a kingdom"), partial(photos.offer_ways_in, editor), "plus")
    if (result := table.result) is None:
        empty = hint(msg("No kingdom is left. Add one, or undo."), centred=True)
        return page(view, _title(editor), empty, footer=[add], actions=[table_undo(editor)])

    is_open_game = editor.purpose is Purpose.GAME
    footer = {
        Purpose.GAME: [
            add,
            button("save", msg("Save the game"), game.finish, "check", Style.PRIMARY),
        ],
        Purpose.SAVED: [add, button("done", msg("Done"), view.back, "check", Style.PRIMARY)],
    }
    first = column(
        winner(result),
        is_open_game and question(view, editor, every_name=here.checks > 0),
        gap=MARGIN,
    )
    then = column(
        caveats(view, editor, result, photos),
        points_table(result),
        review_button(coach, result, table.draft),
        is_open_game and _dynasty_with(table, dynasty),
        gap=MARGIN,
    )
    body, widest = _arranged(view, here, first, then)
    save_picture = partial(exports.save_picture, result)
    return page(
        view,
        _title(editor),
        storage_warning(view),
        body,
        footer=footer.get(editor.purpose, ()),
        actions=[
            bar_button("picture", msg("Save as a picture"), save_picture, "picture"),
            table_undo(editor),
        ],
        widest=widest,
        # A new winner or a check scrolls the page back to the top, where either is shown.
        topic=str([here.checks, *(seat.id for seat, each in table.ranking if each.place == 1)]),
    )


def _title(editor: TableEditor) -> str:
    if isinstance(editor, SavedGameEditor):
        return day(editor.game.played_at)
    return msg("Sample") if editor.purpose is Purpose.SAMPLE else msg("Scores")


def _arranged(view: View, here: pages.Results, first: Box, then: Box) -> tuple[Box, float]:
    """The summary and the cards, and how wide they may be. In a wide window, side by side."""
    ranking, is_wide = here.editor.table.ranking, view.landscape and view.card_columns > 1
    beside = _SUMMARY_WIDTH + MARGIN if is_wide else 0
    room = view.width - 2 * MARGIN - beside
    columns = max(1, min(len(ranking), int(room // _CARD_WIDTH), 4))
    if (len(ranking), columns) == (4, 3):
        columns = 2
    room = min(room, max(740, columns * 500))
    roomy = room / columns >= _ROOMY_CARD_WIDTH
    cards = masonry(columns, (kingdom_card(view, here, *each, roomy=roomy) for each in ranking))
    if is_wide:
        summary = column(first, then, gap=MARGIN).wide(_SUMMARY_WIDTH)
        return row(summary, cards, gap=MARGIN, align="top"), room + beside
    summary = masonry(2 if room >= 2 * _CARD_WIDTH else 1, [first, then])
    return column(summary, cards, gap=MARGIN), room


def _dynasty_with(table: Table, dynasty: Dynasty | None) -> Part:
    """The dynasty as it will stand once this game is saved."""
    if not dynasty or dynasty.finished:
        return None
    game = SavedGame.of(list(table.entries.values()), table.rules, now())
    if not dynasty.is_between(finish.name for finish in game.finishes):
        return hint(dynasty.exclusion)
    return dynasty_table(replace(dynasty, games=(*dynasty.games, game)))
