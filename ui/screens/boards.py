"""Shows a board as tiles, as its photo, or as both, for the screens about a table."""

from collections.abc import Callable, Sequence

from companion import Colour
from companion.kingdom import Cell
from companion.messages import joined, n_points
from companion.rules import LARGE
from ui.state.table.board import Board
from ui.state.table.editor import TableEditor
from ui.state.table.table import Table
from ui.view.grids import Marks, Painter, PhotoGrid, SideBySide, Tiles
from ui.view.nodes import TOUCH, Button, Node
from ui.view.scaffolds import Viewport, undo_button


def tiles_of(board: Board, castle: Colour | None, marks: Marks | None = None) -> Tiles:
    return Tiles(
        board.rows, board.columns, faces=board.faces, castle=castle, marks=marks or Marks()
    )


def painter_of(
    board: Board,
    castle: Colour | None,
    marks: Marks,
    on_stroke: Callable[[Sequence[Cell]], object],
    preview: Callable[[Sequence[Cell]], Board],
) -> Painter:
    return Painter(
        board.rows,
        board.columns,
        faces=board.faces,
        castle=castle,
        marks=marks,
        id="grid",
        action=on_stroke,
        preview=lambda stroke: preview(stroke).faces,
    )


def painter_side(view: Viewport, board: Board) -> float:
    """The room that a board needs for a fingertip to hit one square."""
    return TOUCH * min(LARGE, len(board.columns if view.low else board.rows))


def photo_of(
    board: Board, marks: Marks | None = None, frame: tuple[range, range] | None = None
) -> PhotoGrid | None:
    """A board's cells, or the rows and columns of a `frame`, in its photo if it has one."""
    if not (image := board.image):
        return None
    rows, columns = frame or (board.rows, board.columns)
    covered = image.rows, image.columns
    return PhotoGrid(rows, columns, jpeg=image.jpeg, covered=covered, marks=marks or Marks())


def side_by_side(photo: PhotoGrid | None, tiles: Tiles, tiles_share: float = 0.5) -> Node:
    return SideBySide(photo, tiles, tiles_share) if photo else tiles


def beside_photo(board: Board, tiles: Tiles) -> Node:
    """A board's tiles, and the same cells and marks on its photo if it has one."""
    return side_by_side(photo_of(board, tiles.marks), tiles)


def points_and_name(table: Table, seat_id: int) -> str:
    """The title of a page on which a kingdom is changed."""
    standing, name = table.standing(seat_id), table.title(table.seat(seat_id))
    return joined(" · ", [n_points(standing.score.total), name]) if standing else name


def table_undo(editor: TableEditor) -> Button:
    return undo_button(editor.undo if editor.can_undo else None)
