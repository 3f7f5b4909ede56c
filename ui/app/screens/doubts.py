"""The walk through the doubtful squares: one tap each."""

from dataclasses import replace
from functools import partial

from companion.squares import Face
from companion.words import counted
from ui import theme
from ui.app.frames import View, staged, undo_button
from ui.app.widgets.boxes import Box, row, spacer
from ui.app.widgets.buttons import Tappable, button
from ui.app.widgets.grids import Marks, Pair, Photo, Tiles
from ui.app.widgets.pieces import face_picture
from ui.app.widgets.text import Text, heading, hint
from ui.state import pages
from ui.wording import face_name


def doubts(view: View, here: pages.Doubts) -> Box:
    desk, waiting = here.desk, here.desk.table.doubts
    seat, cell = waiting[0]
    board = seat.board
    faces = list(dict.fromkeys((board[cell], *board.doubts[cell])))
    reason = board.reasons.get(cell, "The likeliest comes first.")

    def answer(face: Face) -> Tappable:
        name = face_name(face)
        picture = face_picture(face, 56 if view.compact else 80, seat.colour)
        settle = partial(desk.edit, seat.id, board.with_face(cell, face))
        parts = picture, Text(name, size=12, bold=True, centred=True), spacer()
        option = Tappable(name, settle, *parts, vertical=True, gap=3, pad=(4, 6, 4, 4))
        return option.filled(theme.CARD, radius=12, lip=3)

    around = [range(middle - 1, middle + 2) for middle in cell]
    close_up = Photo(replace(board, rows=around[0], columns=around[1]), Marks(lit=[cell]))
    whole = Tiles(board, Marks(doubts=board.doubts, lit=[cell]), seat.colour)
    other = partial(view.navigator.show, pages.FacePicker(desk, seat.id, cell))
    return staged(
        view,
        desk.table.title(seat),
        Pair(close_up, whole, second_share=0.38 if view.compact else 0.5)
        if board.snapshot
        else whole,
        heading("What is on the marked square?", centred=True),
        hint(f"{counted(len(waiting), 'square')} to check. {reason}", centred=True),
        row(*map(answer, faces), gap=6, align="fill"),
        footer=[button("Later", view.navigator.back), button("Something else", other)],
        actions=[undo_button(desk)],
    )
