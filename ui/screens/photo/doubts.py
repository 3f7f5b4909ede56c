"""The walk through the stray dominoes and the doubtful squares: one tap each."""

from dataclasses import replace
from functools import partial

from companion.kingdom import bounds
from companion.messages import counted
from companion.squares import Face
from ui.app.widgets.boxes import Box, grid, row, spacer
from ui.app.widgets.buttons import Style, Tappable, button
from ui.app.widgets.grids import Marks, Pair, Photo, Tiles
from ui.app.widgets.pieces import face_picture
from ui.app.widgets.text import Text, heading, hint
from ui.shared import theme
from ui.shared.wording import face_name, stray_question
from ui.state import pages
from ui.state.table.board import Stray
from ui.state.table.editor import TableEditor
from ui.state.table.table import Seat
from ui.view.scaffolds import View, staged, undo_button

_OFFERS_ACROSS = 4


def doubts(view: View, here: pages.Doubts) -> Box:
    """Strays come first: one that is left out takes its doubtful squares with it."""
    editor, table = here.editor, here.editor.table
    return _stray(view, editor, *table.strays[0]) if table.strays else _square(view, editor)


def _stray(view: View, editor: TableEditor, seat: Seat, stray: Stray) -> Box:
    board = seat.board
    yes, no = (board.with_stray(stray, belongs=belongs) for belongs in (True, False))
    rows, columns = (range(lines.start - 1, lines.stop + 1) for lines in bounds(stray))
    close_up = Photo(replace(board, rows=rows, columns=columns), Marks(lit=stray))
    return staged(
        view,
        editor.table.title(seat),
        Pair(close_up, Tiles(yes, Marks(lit=stray), seat.colour)),
        heading(stray_question(len(stray)), centred=True),
        hint("If it does, it counts on the marked squares.", centred=True),
        row(
            button("No, leave it out", partial(editor.edit, seat.id, no)),
            button("Yes, count it", partial(editor.edit, seat.id, yes), style=Style.PRIMARY),
            align="fill",
        ),
        footer=[button("Later", view.navigator.back)],
        actions=[undo_button(editor)],
    )


def _square(view: View, editor: TableEditor) -> Box:
    waiting = editor.table.doubts
    seat, cell = waiting[0]
    board = seat.board
    faces = list(dict.fromkeys((board[cell], *board.doubts[cell])))
    reason = board.reasons.get(cell, "The likeliest comes first.")

    def answer(face: Face) -> Tappable:
        name = face_name(face)
        picture = face_picture(face, 56 if view.compact else 80, seat.colour)
        settle = partial(editor.edit, seat.id, board.with_face(cell, face))
        parts = picture, Text(name, size=12, bold=True, centred=True), spacer()
        option = Tappable(name, settle, *parts, vertical=True, gap=3, pad=(4, 6, 4, 4))
        return option.filled(theme.CARD, radius=12, lip=3)

    around = [range(middle - 1, middle + 2) for middle in cell]
    close_up = Photo(replace(board, rows=around[0], columns=around[1]), Marks(lit=[cell]))
    whole = Tiles(board, Marks(doubts=board.doubts, lit=[cell]), seat.colour)
    other = partial(view.navigator.open_sheet, pages.FacePicker(editor, seat.id, cell))
    return staged(
        view,
        editor.table.title(seat),
        Pair(close_up, whole, second_share=0.38 if view.compact else 0.5) if board.image else whole,
        heading("What is on the marked square?", centred=True),
        hint(f"{counted(len(waiting), 'square')} to check. {reason}", centred=True),
        grid(min(len(faces), _OFFERS_ACROSS), map(answer, faces), gap=6),
        footer=[button("Later", view.navigator.back), button("Something else", other)],
        actions=[undo_button(editor)],
    )
