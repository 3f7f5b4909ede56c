"""The results: the winner first, then whatever that rests on, then each kingdom."""

from collections.abc import Iterator
from functools import partial

from companion import Result
from companion.messages import msg
from ui.screens.boards import table_undo
from ui.screens.context import View, storage_warning
from ui.screens.results.caveats import caveats
from ui.screens.results.kingdom_card import kingdom_card
from ui.shared import theme
from ui.shared.wording import day, provisos, verdict
from ui.state import pages
from ui.state.actions.export import ExportActions
from ui.state.actions.history import HistoryActions
from ui.state.actions.open_game import OpenGame
from ui.state.actions.photos import PhotoActions
from ui.state.saved.history import SavedGameEditor
from ui.state.table.editor import Purpose, TableEditor
from ui.view.boxes import Part, column, masonry, row
from ui.view.controls import Style, button
from ui.view.nodes import Box, Text
from ui.view.pieces import king
from ui.view.scaffolds import bar_button, page
from ui.view.text import hint, icon

_CARD_WIDTH = 320
_ROOMY_CARD_WIDTH = 470
"""From this width on, a kingdom's sums go beside it."""


def results(
    view: View,
    here: pages.Results,
    game: OpenGame,
    photos: PhotoActions,
    history: HistoryActions,
    exports: ExportActions,
) -> Box:
    editor, table = here.editor, here.editor.table
    offer_ways_in = partial(photos.offer_ways_in, editor)
    add = button("add", msg("Add a kingdom"), offer_ways_in, "plus")
    if (result := table.result) is None:
        empty = hint(msg("No kingdom is left. Add one, or undo."), centred=True)
        return page(view, _title(editor), empty, footer=[add], actions=[table_undo(editor)])

    save_picture = partial(exports.save_picture, result)
    actions = [bar_button("picture", msg("Save as a picture"), save_picture, "picture")]
    footer: list[Part] = []
    if isinstance(editor, SavedGameEditor):
        actions.insert(0, bar_button("add", msg("Add a kingdom"), offer_ways_in, "plus"))
        footer += _saved_game_buttons(editor, result, history)
    elif editor.purpose is Purpose.GAME:
        footer += add, button("save", msg("Save the game"), game.finish, "check", Style.PRIMARY)

    columns, widest = _columns(view, len(result.standings))
    roomy = (min(view.width, widest) - 24) / columns >= _ROOMY_CARD_WIDTH
    summary = _winner(result), caveats(view, editor, result, photos)
    return page(
        view,
        _title(editor),
        storage_warning(view),
        masonry(2 if view.width >= 2 * _CARD_WIDTH else 1, summary),
        masonry(columns, (kingdom_card(view, here, *each, roomy=roomy) for each in table.ranking)),
        footer=footer,
        actions=[*actions, table_undo(editor)],
        widest=widest,
        # A new winner scrolls the page back to the top, where it is announced.
        topic=str([seat.id for seat, standing in table.ranking if standing.place == 1]),
    )


def _title(editor: TableEditor) -> str:
    if isinstance(editor, SavedGameEditor):
        return day(editor.game.played_at)
    return msg("Sample") if editor.purpose is Purpose.SAMPLE else msg("Scores")


def _columns(view: View, kingdoms: int) -> tuple[int, float]:
    """How many cards go side by side, and how wide they may be together."""
    columns = max(1, min(kingdoms, int(view.width // _CARD_WIDTH), 4))
    if (kingdoms, columns) == (4, 3):
        columns = 2
    return columns, 760 if kingdoms == 1 else max(2, columns) * (500 if columns == 2 else 400)


def _winner(result: Result) -> Box:
    headline, reason = verdict(result)
    words = column(
        Text(headline, size=26, bold=True, colour=theme.GOLD, level=2),
        Text(reason, colour=theme.CREAM),
        *(Text(each, colour=theme.DOUBT, bold=True) for each in provisos(result)),
        gap=2,
    )
    places = (
        row(
            Text(str(standing.place), colour=theme.CREAM, bold=True).wide(16),
            king(standing.colour, 24),
            Text(standing.name, colour=theme.CREAM, one_line=True),
            Text(str(standing.score.total), colour=theme.GOLD, bold=True, centred=True).wide(44),
        )
        for standing in sorted(result.standings, key=lambda standing: standing.place)
    )
    return column(
        row(icon("crown", 48, theme.GOLD), words.announced(), gap=14),
        len(result.standings) > 1 and column(*places, gap=4),
        gap=10,
        pad=(16, 12, 12, 16),
    ).filled(theme.PLUM, radius=18, lip=3)


def _saved_game_buttons(
    editor: SavedGameEditor, result: Result, history: HistoryActions
) -> Iterator[Part]:
    delete = partial(history.ask_to_delete, editor.game.id)
    yield button("delete", msg("Delete"), delete, "trash", Style.DESTRUCTIVE)
    yield button("rematch", msg("Rematch"), partial(history.rematch, result), "swap", Style.PRIMARY)
