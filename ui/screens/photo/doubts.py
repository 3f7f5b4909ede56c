"""The walk through the stray dominoes and the doubtful squares: one tap each."""

from functools import partial

from companion.kingdom import Cell, bounds
from companion.messages import msg, paragraph, plural
from companion.squares import Face
from ui.screens.boards import photo_of, side_by_side, table_undo, tiles_of
from ui.screens.context import View
from ui.shared import theme
from ui.shared.wording import face_name, stray_question
from ui.state import pages, sheets
from ui.state.table.board import Board, StrayFaces
from ui.state.table.editor import TableEditor
from ui.state.table.table import Seat
from ui.view.boxes import grid, row, spacer
from ui.view.controls import Style, button, tappable
from ui.view.grids import Marks, PhotoGrid
from ui.view.nodes import Box, Button, Text
from ui.view.pieces import face_picture
from ui.view.scaffolds import staged
from ui.view.text import heading, hint

_OFFERS_ACROSS = 4


def doubts(view: View, here: pages.Doubts) -> Box:
    """The next question. Strays come first: one that is left out takes its doubts with it."""
    editor, table = here.editor, here.editor.table
    if table.strays:
        return _stray(view, editor, *table.strays[0])
    return _square(view, editor, *table.doubts[0])


def _stray(view: View, editor: TableEditor, seat: Seat, stray: StrayFaces) -> Box:
    counted = seat.board.with_stray(stray, belongs=True)
    left_out = seat.board.with_stray(stray, belongs=False)
    yes, no = partial(editor.edit, seat.id, counted), partial(editor.edit, seat.id, left_out)
    whole = tiles_of(counted, seat.colour, Marks(lit=list(stray)))
    return staged(
        view,
        editor.table.title(seat),
        side_by_side(_close_up(seat.board, list(stray)), whole),
        heading(stray_question(len(stray)), centred=True),
        hint(msg("If it does, it counts on the marked squares."), centred=True),
        row(
            button("no", msg("No, leave it out"), no),
            button("yes", msg("Yes, count it"), yes, style=Style.PRIMARY),
            align="fill",
        ),
        footer=[button("later", msg("Later"), view.back)],
        actions=[table_undo(editor)],
    )


def _square(view: View, editor: TableEditor, seat: Seat, cell: Cell) -> Box:
    board = seat.board
    faces = list(dict.fromkeys((board[cell], *board.doubts[cell])))

    def answer(face: Face) -> Button:
        return tappable(
            f"face:{face}",
            partial(editor.edit, seat.id, board.with_face(cell, face)),
            face_picture(face, seat.colour).square(56 if view.compact else 80),
            Text(face_name(face), size=12, bold=True, centred=True),
            spacer(),
            vertical=True,
            gap=3,
            pad=(4, 6, 4, 4),
        ).filled(theme.CARD, radius=12, lip=3)

    obstacle = board.reasons.get(cell)
    remark = paragraph(
        plural("{count} square to check.", "{count} squares to check.", len(editor.table.doubts)),
        obstacle.explanation if obstacle else msg("The likeliest comes first."),
    )
    whole = tiles_of(board, seat.colour, Marks(doubts=list(board.doubts), lit=[cell]))
    other = partial(view.navigator.open_sheet, sheets.FacePicker(editor, seat.id, cell))
    return staged(
        view,
        editor.table.title(seat),
        side_by_side(_close_up(board, [cell]), whole, 0.38 if view.compact else 0.5),
        heading(msg("What is on the marked square?"), centred=True),
        hint(remark, centred=True),
        grid(min(len(faces), _OFFERS_ACROSS), map(answer, faces), gap=6),
        footer=[
            button("later", msg("Later"), view.back),
            button("something-else", msg("Something else"), other),
        ],
        actions=[table_undo(editor)],
    )


def _close_up(board: Board, cells: list[Cell]) -> PhotoGrid | None:
    """The photo of some cells, and of those around them."""
    rows, columns = (range(lines.start - 1, lines.stop + 1) for lines in bounds(cells))
    return photo_of(board, Marks(lit=cells), (rows, columns))
