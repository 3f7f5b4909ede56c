"""One kingdom, to check against its photo or to enter by hand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion import Mark, ProblemKind, Square, Terrain
from companion.kingdom import Cell, place
from companion.messages import counted
from companion.rules import LARGE
from companion.squares import MAX_CROWNS, Face
from ui.app.widgets.boxes import Box, Part, column, grid, row
from ui.app.widgets.buttons import TOUCH, Style, Tappable, stepper, tool
from ui.app.widgets.grids import EditableTiles, Marks, Photo, Tiles, beside_photo
from ui.app.widgets.layout import Laid
from ui.app.widgets.paint import Glyph, Icon, icon
from ui.app.widgets.pieces import BASE_TERRAINS, TOWN, face_picture, swatch
from ui.app.widgets.text import Text, hint
from ui.shared import theme
from ui.shared.wording import FAULTS, face_name
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.table.board import Brush, Edge
from ui.state.table.table import Seat, Table
from ui.view.scaffolds import View, sheet, staged, undo_button


def kingdom_editor(view: View, here: pages.EditKingdom) -> Box:
    editor, table, navigator = here.editor, here.editor.table, view.navigator
    seat, standing = table.seat(here.seat_id), table.standing(here.seat_id)
    board, brush = seat.board, here.brush

    def on_stroke(stroke: list[Cell]) -> None:
        if brush is None:
            navigator.open_sheet(pages.FacePicker(editor, seat.id, stroke[-1]))
        else:
            editor.edit(seat.id, board.painted(stroke, brush))

    # Half a domino breaks the rules at every other stroke, so faults wait until the brush is down.
    marks = Marks(board.unconfirmed, table.blamed(seat.id) if brush is None or board.image else ())
    tiles = EditableTiles(
        board,
        marks,
        seat.colour,
        on_stroke,
        lambda stroke: board if brush is None else board.painted(stroke, brush),
    )
    cramped = bool(board.image) and view.low and view.width < 800
    points = counted(standing.score.total if standing else 0, "point")
    return staged(
        view,
        f"{points} · {table.title(seat)}" if standing else table.title(seat),
        tiles if cramped else beside_photo(tiles),
        cramped and not here.painting and Photo(board, marks).high(view.height - 176),
        *(_palette(view, here, seat) if here.painting else ()),
        _status(table, seat, here),
        footer=list(_tools(view, here, seat)),
        actions=[undo_button(editor)],
        least=TOUCH * min(LARGE, len(board.columns if view.low else board.rows)),
    )


def _status(table: Table, seat: Seat, here: pages.EditKingdom) -> Box:
    problems = table.problems(seat.id)
    if not seat.board.faces:
        symbol, tint, words = "pointer", theme.MUTED, "Tap where the castle stands."
    elif len(seat.board.faces) == 1:
        symbol, tint, words = "brush", theme.MUTED, "Choose a terrain, and drag to paint."
    elif seat.board.questions:
        doubts = counted(len(seat.board.unconfirmed), "square is", "squares are")
        symbol, tint, words = "question", theme.INK, f"{doubts} not certain."
    elif problems and here.brush is not None and problems[0].kind is ProblemKind.DECK:
        symbol, tint, words = "brush", theme.MUTED, "These squares are not whole dominoes yet."
    elif problems:
        symbol, tint, words = "warning", theme.FAULT, FAULTS[problems[0].kind]
    elif seat.board.concerns:
        symbol, tint, words = "question", theme.INK, seat.board.concerns[0]
    else:
        how = " Tap a square to change it." * (here.brush is None)
        symbol, tint, words = "check", theme.GOOD, f"Legal.{how}"
    # Room for two lines, or the grid would shift under the next stroke.
    return row(icon(symbol, 20, tint), Text(words, size=14).snug(), pad=(4, 0)).high(36)


def _palette(view: View, here: pages.EditKingdom, seat: Seat) -> Iterator[Box]:
    side = min(64, (view.width - 24) / 6) if view.height > 800 else TOUCH

    def pick(name: str, brush: Brush | None, picture: Laid) -> Tappable:
        choose = partial(view.navigator.choose, brush=brush)
        return swatch(name, choose, picture, chosen=brush == here.brush, side=side)

    def plate(*symbols: Glyph) -> Box:
        return row(*symbols, gap=0, pad=3).stretched().filled(theme.PLUM, radius=6)

    crowns = (
        pick(
            counted(count, "crown"),
            count,
            plate(*(Glyph(Icon("crown"), tint=theme.GOLD) for _ in range(count))),
        )
        for count in range(1, MAX_CROWNS + 1)
    )
    terrains = list(Terrain) if here.editor.table.rules.queendomino else BASE_TERRAINS
    yield grid(
        6,
        (
            *(pick(terrain, terrain, face_picture(Square(terrain))) for terrain in terrains),
            pick("castle", Mark.CASTLE, face_picture(Mark.CASTLE, castle=seat.colour)),
            *crowns,
            pick("eraser", Mark.EMPTY, plate(Glyph(Icon("eraser"), tint=theme.CREAM))),
            pick("pointer", None, plate(Glyph(Icon("pointer"), tint=theme.CREAM))),
        ),
        gap=0,
    ).wide(6 * side)


def _tools(view: View, here: pages.EditKingdom, seat: Seat) -> Iterator[Part]:
    editor, navigator = here.editor, view.navigator
    paint = partial(navigator.choose, painting=not here.painting, brush=None)
    yield tool("Paint", paint, "brush", Style.CHOSEN if here.painting else Style.PLAIN)
    yield tool("Rows", partial(navigator.open_sheet, pages.Resizing(editor, seat.id)), "grid")
    yield tool("Delete", partial(errands.delete_kingdom, view.session, editor, seat.id), "trash")
    done = (
        partial(errands.finish_editing, view.session, editor, seat.id) if seat.board.faces else None
    )
    label = "Looks right" if seat.board.concerns and not seat.board.questions else "Done"
    yield tool(label, done, "check", Style.PRIMARY).share(1.4)


def face_picker(view: View, asked: pages.FacePicker) -> Box:
    seat = asked.editor.table.seat(asked.seat_id)
    board, cell = seat.board, asked.cell
    side = TOUCH if view.compact else 64

    def settle(face: Face) -> None:
        asked.editor.edit(seat.id, board.with_face(cell, face))
        view.navigator.close_sheet()

    def option(face: Face) -> Tappable:
        picture = face_picture(face, castle=seat.colour)
        chosen = face == board[cell]
        return swatch(face_name(face), partial(settle, face), picture, chosen=chosen, side=side)

    crop = replace(board, rows=range(cell[0], cell[0] + 1), columns=range(cell[1], cell[1] + 1))
    squares = (Square(t, crowns) for crowns in range(MAX_CROWNS + 1) for t in BASE_TERRAINS)
    marks = row(*(option(mark).wide(side) for mark in Mark), gap=0).wide(2 * side)
    photo = bool(board.image) and column(Photo(crop).high(1.6 * side)).wide(1.6 * side)
    rules, face = asked.editor.table.rules, board[cell]
    extras = [TOWN, replace(TOWN, crowns=1)] * rules.queendomino
    if rules.giants and isinstance(face, Square):
        extras += [replace(face, giants=count + 1) for count in range(face.crowns)]
    relative = cell[0] - board.rows.start, cell[1] - board.columns.start
    return sheet(
        view,
        place(relative).capitalize(),
        row(photo, hint("What is on it?"), marks),
        grid(6, map(option, (*squares, *extras)), gap=0).wide(6 * side),
        widest=6 * side + 36,
    )


def resizing(view: View, asked: pages.Resizing) -> Box:
    seat = asked.editor.table.seat(asked.seat_id)
    board = seat.board

    def step(edge: Edge, by: int) -> pages.Action | None:
        change = partial(asked.editor.edit, seat.id, board.resized(edge, by))
        return change if board.can_resize(edge, by) else None

    controls = column(*(stepper(e.value, "", step(e, -1), step(e, 1)) for e in Edge), gap=6)
    preview = Tiles(board, castle=seat.colour).high(190)
    title = f"{counted(len(board.rows), 'row')}, {counted(len(board.columns), 'column')}"
    if view.landscape:
        return sheet(view, title, row(preview, controls, gap=16), widest=520)
    return sheet(view, title, preview, controls)
