"""One kingdom, to check against its photo or to enter by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from functools import partial

from companion import Mark, ProblemKind
from companion.game.seat import Seat
from companion.messages import joined, msg, n_columns, n_crowns, n_rows, plural
from companion.pieces.kingdom import MAX_SIDE, Cell, bounds
from companion.pieces.squares import MAX_CROWNS, Face, face_name
from ui.pages.kingdom import boards
from ui.pages.kingdom.boards import Frame, frame_of, photo_of, seat_tiles
from ui.pages.kingdom.painting import Brush, faces_on_offer, painted, plainest, terrains_on_offer
from ui.session import GameEditor, SeatPage, SeatSheet, Session, Sheet, View
from ui.shared import theme
from ui.shared.wording import PROBLEM_WORDS
from ui.view.controls import Style, stepper, switch_tool, tappable, tool
from ui.view.grids import Marks, Painter, Tile
from ui.view.nodes import TOUCH, Action, Button, Group, Icon, Node, Picture, Text
from ui.view.parts import Part, column, grid, icon, row, spacer
from ui.view.pieces import face_picture, swatch
from ui.view.scaffolds import sheet, staged

_THE_PHOTO = msg("The photo of the table")


class EditKingdom(SeatPage):
    passing = keeps_blank_kingdoms = True
    painting: bool = False
    brush: Brush | None = None
    """With none, a tap on a square asks what it shows."""
    frame: tuple[range, range] | None = None
    """The rows and columns to show, if those are not just the kingdom's."""

    def show(self, view: View) -> Group:
        editor, game, brush = self.editor, self.editor.game, self.brush
        seat = game.seat(self.seat_id)
        image, frame = editor.snapshot(seat).image, boards.frame_of(seat, self.frame)

        def after(stroke: Sequence[Cell]) -> Seat:
            return seat if brush is None else painted(seat, stroke, brush)

        def on_stroke(stroke: Sequence[Cell]) -> None:
            view.navigator.choose(frame=frame)  # Or erasing an edge would shift the grid.
            if brush is None:
                view.navigator.open(FacePicker(editor, seat.id, stroke[-1]))
            else:
                editor.edit(after(stroke))
            if brush is Mark.CASTLE and not seat.faces:
                view.navigator.choose(brush=game.rules.box.terrains[0])  # The commonest.

        # Half a domino breaks the rules at every other stroke, so faults wait for the pointer.
        marks = boards.editing_marks(game, seat, faults=brush is None or bool(image))
        tiles = boards.seat_tiles(game, seat, marks, frame)
        painter = boards.painter_of(tiles, on_stroke, lambda stroke: after(stroke).faces)
        cramped = view.low and view.width < 800
        photo: Node | None = boards.photo_of(image, frame, marks)
        stage = painter if cramped else boards.beside_photo(image, painter)
        if not photo and editor.saved_photo:
            photo = Picture(editor.saved_photo)
            stage = painter if cramped else _beside_table(view, editor.saved_photo, painter)
        return staged(
            view,
            boards.points_and_name(view, editor, seat.id),
            stage,
            cramped and not self.painting and photo and photo.high(view.height - 176),
            self.painting and _palette(view, self, seat),
            _status(self, seat, marks).announced(),
            footer=list(_tools(view, self, seat)),
            actions=[boards.game_undo(editor)],
            least=boards.painter_side(view, tiles),
        )


def enter_by_hand(session: Session, editor: GameEditor) -> None:
    seat, side = Seat(editor.game.next_id), range(editor.game.sizes[0])
    editor.edit(seat)
    session.navigator.open(
        EditKingdom(editor, seat.id, painting=True, brush=Mark.CASTLE, frame=(side, side))
    )


def _beside_table(view: View, jpeg: bytes, painter: Painter) -> Group:
    enlarge = view.opening(TablePhoto(jpeg))
    photo = replace(tappable("photo", enlarge, Picture(jpeg), vertical=True), name=_THE_PHOTO)
    grid = painter.stretched(boards.painter_side(view, painter))
    if view.landscape:
        return row(photo.stretched(), grid, align="fill")
    return column(photo.stretched(min(140, view.height / 5)), grid, gap=4)


class TablePhoto(Sheet):
    jpeg: bytes = field(repr=False)

    def show(self, view: View) -> Group:
        photo = Picture(self.jpeg).high(min(view.height - 110, view.width))
        return sheet(view, _THE_PHOTO, photo, widest=1000)


def _status(here: EditKingdom, seat: Seat, marks: Marks) -> Group:
    def line(symbol: str, tint: str, words: str) -> Group:
        # Room for two lines, or the grid would shift under the next stroke.
        return row(icon(symbol, 20, tint), Text(words, size=14, snug=True), pad=(4, 0)).high(36)

    problems = boards.problems_as_it_lies(here.editor.game, seat.id)
    if not seat.faces:
        return line("pointer", theme.MUTED, msg("Tap where the castle stands."))
    if len(seat.faces) == 1:
        return line("brush", theme.MUTED, msg("Choose a terrain, and drag to paint."))
    if count := len(marks.doubts):
        words = plural(
            "{count} square is not certain. Tap it.",
            "{count} squares are not certain. Tap them.",
            count,
        )
        return line("question", theme.INK, words)
    if problems and here.brush is not None and problems[0].kind is ProblemKind.DECK:
        return line("brush", theme.MUTED, msg("These squares are not whole dominoes yet."))
    if problems:
        return line("warning", theme.FAULT, PROBLEM_WORDS[problems[0].kind])
    if seat.concerns:
        return line("question", theme.INK, seat.concerns[0].value)
    if here.brush is None:
        return line("check", theme.GOOD, msg("It follows the rules. Tap a square to change it."))
    return line("check", theme.GOOD, msg("It follows the rules."))


def _palette(view: View, here: EditKingdom, seat: Seat) -> Group:
    side = min(64, (view.width - 24) / 6) if view.height > 800 else TOUCH

    def offer(id: object, name: str, brush: Brush | None, picture: Node) -> Button:
        choose = partial(view.navigator.choose, brush=brush)
        shown = swatch(f"brush:{id}", name, choose, picture, chosen=brush == here.brush, side=side)
        return shown.repeating()  # It must count right after a stroke, before that is shown.

    def plate(symbol: str, tint: str, count: int = 1) -> Group:
        symbols = [Icon(symbol, tint)] * count
        return row(*symbols, gap=0, pad=3).stretched().filled(theme.PLUM, radius=6)

    terrains = (
        offer(terrain, face_name(plainest(terrain)), terrain, Tile(plainest(terrain)))
        for terrain in terrains_on_offer(here.editor.game.rules)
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


def _tools(view: View, here: EditKingdom, seat: Seat) -> Iterator[Part]:
    editor, navigator = here.editor, view.navigator
    paint = partial(navigator.choose, painting=not here.painting, brush=None)
    yield switch_tool("paint", msg("Paint"), paint, "brush", on=here.painting)
    resize = partial(navigator.open, Resizing(editor, seat.id, here.frame))
    yield tool("rows", msg("Rows"), resize, "grid")
    yield tool("delete", msg("Delete"), view.action(_delete, editor, seat.id), "trash")
    done = view.action(_finish, editor, seat.id) if seat.faces else None
    label = msg("Looks right") if seat.concerns else msg("Done")
    yield tool("done", label, done, "check", Style.PRIMARY).share(1.4)


def _finish(session: Session, editor: GameEditor, seat_id: int) -> None:
    """Leave a kingdom, with the word that it has been compared with the table."""
    seat, standing = editor.game.seat(seat_id), editor.game.standing(seat_id)
    if seat.concerns or (standing and not standing.sure):
        editor.edit(replace(seat, vouched=True))
    session.return_to_overview(editor)


def _delete(session: Session, editor: GameEditor, seat_id: int) -> None:
    was_filled = bool(editor.game.seat(seat_id).faces)
    editor.change(editor.game.without(seat_id))
    if was_filled:
        session.return_to_overview(editor)
        session.navigator.toast(msg("The kingdom is deleted."))


class FacePicker(SeatSheet):
    cell: Cell

    def show(self, view: View) -> Group:
        game, side = self.editor.game, TOUCH if view.compact else 64
        seat, cell = game.seat(self.seat_id), self.cell

        def settle(face: Face) -> None:
            self.editor.edit(seat.with_face(cell, face))
            view.navigator.close_sheet()

        def offer(face: Face) -> Button:
            picture, chosen = face_picture(face, seat.colour), face == seat[cell]
            take = partial(settle, face)
            return swatch(f"face:{face}", face_name(face), take, picture, chosen=chosen, side=side)

        photo = photo_of(self.editor.snapshot(seat).image, bounds([cell]))
        marks = row(*(offer(mark).wide(side) for mark in Mark), gap=0).wide(2 * side)
        return sheet(
            view,
            msg("What is on it?"),
            row(photo and photo.square(1.6 * side), spacer(), marks),
            grid(6, map(offer, faces_on_offer(seat[cell], game.rules)), gap=0).wide(6 * side),
            widest=6 * side + 36,
        )


_EDGES = {
    "top": msg("Top row"),
    "bottom": msg("Bottom row"),
    "left": msg("Left column"),
    "right": msg("Right column"),
}


class Resizing(SeatSheet):
    """It opens over a page that has the same `frame`."""

    frame: Frame | None

    def show(self, view: View) -> Group:
        editor = self.editor
        seat = editor.game.seat(self.seat_id)
        rows, columns = frame_of(seat, self.frame)

        def resize(new_rows: range, new_columns: range) -> None:
            cells = {*seat.faces, *seat.doubts}.union(*seat.strays)
            outside = [(r, c) for r, c in cells if r not in new_rows or c not in new_columns]
            editor.edit(seat.with_faces(dict.fromkeys(outside, Mark.EMPTY)))
            view.navigator.choose(frame=(new_rows, new_columns))
            view.navigator.open(replace(self, frame=(new_rows, new_columns)))

        def step(edge: str, by: int) -> Action | None:
            top, bottom, left, right = (by if edge == each else 0 for each in _EDGES)
            frame = (
                range(rows.start - top, rows.stop + bottom),
                range(columns.start - left, columns.stop + right),
            )
            return (
                partial(resize, *frame)
                if all(0 < len(lines) <= MAX_SIDE for lines in frame)
                else None
            )

        steppers = (
            stepper(edge, label, "", step(edge, -1), step(edge, 1))
            for edge, label in _EDGES.items()
        )
        preview = seat_tiles(editor.game, seat, frame=(rows, columns)).high(190)
        controls = column(*steppers, gap=6)
        title = joined(", ", [n_rows(len(rows)), n_columns(len(columns))])
        if view.landscape:
            return sheet(view, title, row(preview, controls, gap=16), widest=520)
        return sheet(view, title, preview, controls)
