"""Shows a kingdom as tiles, as its photo, or as both."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from companion import Colour, Game, Problem
from companion.game.looks import Faces
from companion.game.seat import Seat
from companion.messages import joined, n_points
from companion.pieces.kingdom import Cell, Kingdom, bounds
from companion.rules.rules import LARGE
from ui.session import GameEditor, View
from ui.session.photo_data import KingdomImage
from ui.view.grids import Marks, Painter, PhotoGrid, SideBySide, Tiles
from ui.view.nodes import TOUCH, Button, Node, Picture
from ui.view.parts import row
from ui.view.scaffolds import Viewport, undo_button

Frame: TypeAlias = tuple[range, range]
"""Rows and columns."""


def frame_of(seat: Seat, *others: Frame | None) -> Frame:
    """The smallest that holds a kingdom, all that is in question about it, and any other frame."""
    corners = [(rows[at], columns[at]) for rows, columns in filter(None, others) for at in (0, -1)]
    cells = {*seat.faces, *seat.doubts, *corners}.union(*seat.strays)
    return bounds(cells or [(0, 0)])


def tiles_of(faces: Faces, castle: Colour | None, marks: Marks | None = None) -> Tiles:
    return Tiles(*bounds(faces), faces=faces, castle=castle, marks=marks or Marks())


def kingdom_tiles(kingdom: Kingdom, castle: Colour | None) -> Tiles:
    return replace(tiles_of(kingdom.filled, castle), dominoes=sorted(kingdom.dominoes))


def seat_tiles(
    game: Game, seat: Seat, marks: Marks | None = None, frame: Frame | None = None
) -> Tiles:
    entry = game.entries.get(seat.id)
    castle = entry.colour if entry else seat.colour
    dominoes = [seat.locate(pair) for pair in sorted(entry.kingdom.dominoes)] if entry else []
    return Tiles(
        *frame_of(seat, frame),
        faces=seat.faces,
        castle=castle,
        marks=marks or Marks(),
        dominoes=dominoes,
    )


def painter_of(
    tiles: Tiles,
    on_stroke: Callable[[Sequence[Cell]], object],
    preview: Callable[[Sequence[Cell]], Faces],
) -> Painter:
    return Painter(
        tiles.rows,
        tiles.columns,
        faces=tiles.faces,
        castle=tiles.castle,
        marks=tiles.marks,
        dominoes=tiles.dominoes,
        id="grid",
        action=on_stroke,
        preview=preview,
    )


def painter_side(view: Viewport, tiles: Tiles) -> float:
    """The room that a grid needs for a fingertip to hit one square."""
    return TOUCH * min(LARGE, len(tiles.columns if view.low else tiles.rows))


def editing_marks(game: Game, seat: Seat, *, faults: bool = True) -> Marks:
    """The squares that are in question, and those that break a rule as the kingdom lies."""
    if seat.id not in game.entries:
        return Marks()
    problems = problems_as_it_lies(game, seat.id) if faults else ()
    blamed = seat.locate(cell for problem in problems for cell in problem.squares)
    return Marks(in_question(game, seat.id), blamed, lifted=seat.lifted)


def problems_as_it_lies(game: Game, seat_id: int) -> Sequence[Problem]:
    standings = game.as_it_lies.standings if game.entries else ()
    return next((each.problems for each in standings if each.seat == seat_id), ())


def in_question(game: Game, seat_id: int) -> set[Cell]:
    return {cell for each in game.result.questions if each.seat == seat_id for cell in each.cells}


def photo_of(
    image: KingdomImage | None, frame: Frame, marks: Marks | None = None
) -> PhotoGrid | None:
    """Some cells of a kingdom's photo, if it has one."""
    if not image:
        return None
    covered = image.rows, image.columns
    return PhotoGrid(*frame, jpeg=image.jpeg, covered=covered, marks=marks or Marks())


def side_by_side(photo: PhotoGrid | None, tiles: Tiles, tiles_share: float = 0.5) -> Node:
    return SideBySide(photo, tiles, tiles_share) if photo else tiles


def beside_photo(image: KingdomImage | None, tiles: Tiles) -> Node:
    """A kingdom's tiles, and the same cells and marks on its photo if it has one."""
    return side_by_side(photo_of(image, (tiles.rows, tiles.columns), tiles.marks), tiles)


def where_it_lies(editor: GameEditor, seat: Seat) -> Node:
    """A kingdom outlined on the whole photo, since "Kingdom 3" tells nobody anything."""
    tiles, spot = seat_tiles(editor.game, seat), editor.snapshot(seat).spot
    return row(Picture(spot.jpeg, spot.corners).share(2.2), tiles, gap=6) if spot else tiles


def points_and_name(view: View, editor: GameEditor, seat_id: int) -> str:
    """The title of a page on which a kingdom is changed."""
    standing, name = editor.game.standing(seat_id), editor.game.title(seat_id)
    if not standing or view.session.hides_points(editor):
        return name
    return joined(" · ", [n_points(standing.score.total), name])


def game_undo(editor: GameEditor) -> Button:
    return undo_button(editor.undo if editor.can_undo else None)
