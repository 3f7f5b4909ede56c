"""Tapping tokens onto a kingdom, since a photo cannot tell them."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.expansions.records import TokenSet
from companion.kingdom import Cell
from companion.messages import msg
from companion.squares import Token
from ui.screens.boards import beside_photo, painter_of, painter_side, points_and_name, table_undo
from ui.screens.context import View
from ui.shared.wording import about
from ui.state import pages
from ui.state.table.editor import TableEditor
from ui.state.table.tokens import with_tokens_entered, with_tokens_tapped
from ui.view.boxes import Part, grid, row
from ui.view.controls import Style, button
from ui.view.grids import Marks
from ui.view.nodes import TOUCH, Action, Box, Button, Text
from ui.view.pieces import swatch, token_picture
from ui.view.scaffolds import staged
from ui.view.text import heading, hint


def open_tokens(view: View, editor: TableEditor, seat_id: int, tokens: TokenSet) -> Action:
    return partial(view.navigator.push, pages.EditTokens(editor, seat_id, tokens, tokens.kinds[0]))


def edit_tokens(view: View, here: pages.EditTokens) -> Box:
    editor, seat = here.editor, here.editor.table.seat(here.seat_id)
    board = seat.board

    def on_stroke(stroke: Sequence[Cell]) -> None:
        editor.edit(seat.id, with_tokens_tapped(board, stroke, here.token))

    def done() -> None:
        editor.edit(seat.id, with_tokens_entered(board, here.tokens))
        view.back()

    marks = Marks(board.unconfirmed, editor.table.blamed(seat.id))
    painter = painter_of(board, seat.colour, marks, on_stroke, lambda _: board)
    correct = partial(view.navigator.push, pages.EditKingdom(editor, seat.id))
    return staged(
        view,
        points_and_name(editor.table, seat.id),
        beside_photo(board, painter),
        *_choice(view, here),
        footer=[
            button("correct", msg("Change a square"), correct),
            button("done", msg("Done"), done, "check", Style.PRIMARY),
        ],
        actions=[table_undo(editor)],
        least=painter_side(view, board),
    )


def _choice(view: View, here: pages.EditTokens) -> Iterator[Part]:
    tokens, token = here.tokens, here.token

    def offer(each: Token) -> Button:
        choose = partial(view.navigator.choose, token=each)
        chosen = each == token
        return swatch(
            f"token:{each.name}", each.title, choose, token_picture(each), chosen=chosen
        ).repeating()

    if len(tokens.kinds) == 1:
        yield heading(tokens.title, centred=True)
    else:
        across = min(5 if view.landscape else 7, len(tokens.kinds))
        yield grid(across, map(offer, tokens.kinds), gap=0).wide(across * TOUCH)
        words = about(token.title, token.explanation)
        # Room for two lines, or the grid would shift under the next tap.
        yield row(Text(words, size=14, bold=True, centred=True)).high(40).announced()
    yield hint(tokens.how, centred=True)
