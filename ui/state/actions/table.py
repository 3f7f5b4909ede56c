"""Entering, naming and deleting a table's kingdoms."""

from companion import Mark
from companion.messages import msg
from ui.state import pages, sheets
from ui.state.navigator import Navigator
from ui.state.photo_data import LoadedPhoto
from ui.state.table.board import Board
from ui.state.table.editor import TableEditor
from ui.state.table.seating import given_to


def enter_by_hand(navigator: Navigator, editor: TableEditor) -> None:
    editor.change(editor.table.added(Board.blank(editor.table.side)))
    seat = editor.table.seats[-1]
    navigator.push(pages.EditKingdom(editor, seat.id, painting=True, brush=Mark.CASTLE))


def mark_corners(navigator: Navigator, editor: TableEditor, photo: LoadedPhoto) -> None:
    side = editor.table.side
    navigator.push(pages.Corners(editor, photo, (side, side)))


def finish_editing(navigator: Navigator, editor: TableEditor, seat_id: int) -> None:
    """Leave a kingdom. With no question left, this is also the word that it looks right."""
    board = editor.table.seat(seat_id).board
    if not board.questions:
        editor.edit(seat_id, board.confirmed())
    navigator.return_to(pages.overview(editor))


def delete_kingdom(navigator: Navigator, editor: TableEditor, seat_id: int) -> None:
    was_filled = bool(editor.table.seat(seat_id).board.faces)
    editor.change(editor.table.removed(seat_id))
    if was_filled:
        navigator.return_to(pages.overview(editor))
        navigator.toast(msg("The kingdom is deleted."))


def name_seat(navigator: Navigator, editor: TableEditor, seat_id: int) -> None:
    def accept(name: str | None) -> None:
        editor.change(given_to(editor.table, seat_id, name))

    name = editor.table.given_name(editor.table.seat(seat_id))
    navigator.open_sheet(sheets.naming(msg("Whose kingdom is this?"), name, accept))
