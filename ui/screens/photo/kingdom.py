"""One kingdom, to check against its photo or to enter by hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion import Mark, ProblemKind, Square
from companion.kingdom import Cell
from companion.messages import joined, msg, n_columns, n_crowns, n_rows, plural
from companion.squares import MAX_CROWNS, Face
from ui.screens.boards import (
    beside_photo,
    painter_of,
    painter_side,
    photo_of,
    points_and_name,
    table_undo,
    tiles_of,
)
from ui.screens.context import View
from ui.shared import theme
from ui.shared.faces import faces_on_offer, terrains_on_offer
from ui.shared.wording import FAULTS, face_name
from ui.state import pages, sheets
from ui.state.actions.table import delete_kingdom, finish_editing
from ui.state.table.board import Board, Brush, Edge
from ui.state.table.table import Seat
from ui.view.boxes import Part, column, grid, row
from ui.view.controls import Style, stepper, switch_tool, tool
from ui.view.grids import Marks, Tile
from ui.view.nodes import TOUCH, Action, Box, Button, Icon, Node, Text
from ui.view.pieces import face_picture, swatch
from ui.view.scaffolds import sheet, staged
from ui.view.text import hint, icon

_EDGES = {
    Edge.TOP: msg("Top row"),
    Edge.BOTTOM: msg("Bottom row"),
    Edge.LEFT: msg("Left column"),
    Edge.RIGHT: msg("Right column"),
}


def edit_kingdom(view: View, here: pages.EditKingdom) -> Box:
    editor, table = here.editor, here.editor.table
    seat = table.seat(here.seat_id)
    board, brush = seat.board, here.brush

    def painted(stroke: Sequence[Cell]) -> Board:
        return board if brush is None else board.painted(stroke, brush)

    def on_stroke(stroke: Sequence[Cell]) -> None:
        if brush is None:
            view.navigator.open_sheet(sheets.FacePicker(editor, seat.id, stroke[-1]))
        else:
            editor.edit(seat.id, painted(stroke))

    # Half a domino breaks the rules at every other stroke, so faults wait until the brush is down.
    marks = Marks(board.unconfirmed, table.blamed(seat.id) if brush is None or board.image else ())
    painter = painter_of(board, seat.colour, marks, on_stroke, painted)
    cramped = view.low and view.width < 800
    photo = photo_of(board, marks)
    return staged(
        view,
        points_and_name(table, seat.id),
        painter if cramped else beside_photo(board, painter),
        cramped and not here.painting and photo and photo.high(view.height - 176),
        here.painting and _palette(view, here, seat),
        _status(here, seat).announced(),
        footer=list(_tools(view, here, seat)),
        actions=[table_undo(editor)],
        least=painter_side(view, board),
    )


def _status(here: pages.EditKingdom, seat: Seat) -> Box:
    def line(symbol: str, tint: str, words: str) -> Box:
        # Room for two lines, or the grid would shift under the next stroke.
        return row(icon(symbol, 20, tint), Text(words, size=14, snug=True), pad=(4, 0)).high(36)

    board, problems = seat.board, here.editor.table.problems(seat.id)
    if not board.faces:
        return line("pointer", theme.MUTED, msg("Tap where the castle stands."))
    if len(board.faces) == 1:
        return line("brush", theme.MUTED, msg("Choose a terrain, and drag to paint."))
    if board.questions:
        count = len(board.unconfirmed)
        words = plural("{count} square is not certain.", "{count} squares are not certain.", count)
        return line("question", theme.INK, words)
    if problems and here.brush is not None and problems[0].kind is ProblemKind.DECK:
        return line("brush", theme.MUTED, msg("These squares are not whole dominoes yet."))
    if problems:
        return line("warning", theme.FAULT, FAULTS[problems[0].kind])
    if board.concerns:
        return line("question", theme.INK, board.concerns[0].value)
    if here.brush is None:
        return line("check", theme.GOOD, msg("Legal. Tap a square to change it."))
    return line("check", theme.GOOD, msg("Legal."))


def _palette(view: View, here: pages.EditKingdom, seat: Seat) -> Box:
    side = min(64, (view.width - 24) / 6) if view.height > 800 else TOUCH

    def offer(id: object, name: str, brush: Brush | None, picture: Node) -> Button:
        choose = partial(view.navigator.choose, brush=brush)
        shown = swatch(f"brush:{id}", name, choose, picture, chosen=brush == here.brush, side=side)
        return shown.repeating()  # It must count right after a stroke, before that is shown.

    def plate(symbol: str, tint: str, count: int = 1) -> Box:
        symbols = [Icon(symbol, tint)] * count
        return row(*symbols, gap=0, pad=3).stretched().filled(theme.PLUM, radius=6)

    terrains = (
        offer(terrain, face_name(Square(terrain)), terrain, Tile(Square(terrain)))
        for terrain in terrains_on_offer(here.editor.table.rules)
    )
    crowns = (
        offer(count, n_crowns(count), count, plate("crown", theme.GOLD, count))
        for count in range(1, MAX_CROWNS + 1)
    )
    brushes = (
        *terrains,
        offer("castle", face_name(Mark.CASTLE), Mark.CASTLE, Tile(Mark.CASTLE, seat.colour)),
        *crowns,
        offer("eraser", msg("eraser"), Mark.EMPTY, plate("eraser", theme.CREAM)),
        offer("pointer", msg("pointer"), None, plate("pointer", theme.CREAM)),
    )
    return grid(6, brushes, gap=0).wide(6 * side)


def _tools(view: View, here: pages.EditKingdom, seat: Seat) -> Iterator[Part]:
    editor, navigator, board = here.editor, view.navigator, seat.board
    paint = partial(navigator.choose, painting=not here.painting, brush=None)
    yield switch_tool("paint", msg("Paint"), paint, "brush", on=here.painting)
    resize = partial(navigator.open_sheet, sheets.Resizing(editor, seat.id))
    yield tool("rows", msg("Rows"), resize, "grid")
    yield tool(
        "delete", msg("Delete"), partial(delete_kingdom, navigator, editor, seat.id), "trash"
    )
    done = partial(finish_editing, navigator, editor, seat.id) if board.faces else None
    label = msg("Looks right") if board.concerns and not board.questions else msg("Done")
    yield tool("done", label, done, "check", Style.PRIMARY).share(1.4)


def face_picker(view: View, asked: sheets.FacePicker) -> Box:
    table = asked.editor.table
    seat, cell = table.seat(asked.seat_id), asked.cell
    board, side = seat.board, TOUCH if view.compact else 64

    def settle(face: Face) -> None:
        asked.editor.edit(seat.id, board.with_face(cell, face))
        view.navigator.close_sheet()

    def offer(face: Face) -> Button:
        picture, chosen = face_picture(face, seat.colour), face == board[cell]
        take = partial(settle, face)
        return swatch(f"face:{face}", face_name(face), take, picture, chosen=chosen, side=side)

    photo = photo_of(board, frame=(range(cell[0], cell[0] + 1), range(cell[1], cell[1] + 1)))
    marks = row(*(offer(mark).wide(side) for mark in Mark), gap=0).wide(2 * side)
    title = msg(
        "Row {row}, column {column}",
        row=cell[0] - board.rows.start + 1,
        column=cell[1] - board.columns.start + 1,
    )
    return sheet(
        view,
        title,
        row(photo and photo.square(1.6 * side), hint(msg("What is on it?")), marks),
        grid(6, map(offer, faces_on_offer(board[cell], table.rules)), gap=0).wide(6 * side),
        widest=6 * side + 36,
    )


def resizing(view: View, asked: sheets.Resizing) -> Box:
    seat = asked.editor.table.seat(asked.seat_id)
    board = seat.board

    def step(edge: Edge, by: int) -> Action | None:
        change = partial(asked.editor.edit, seat.id, board.resized(edge, by))
        return change if board.can_resize(edge, by) else None

    steppers = (
        stepper(edge, label, "", step(edge, -1), step(edge, 1)) for edge, label in _EDGES.items()
    )
    preview, controls = tiles_of(board, seat.colour).high(190), column(*steppers, gap=6)
    title = joined(", ", [n_rows(len(board.rows)), n_columns(len(board.columns))])
    if view.landscape:
        return sheet(view, title, row(preview, controls, gap=16), widest=520)
    return sheet(view, title, preview, controls)
