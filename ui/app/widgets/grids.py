"""A kingdom drawn as tiles, the same cells of its photo, and the two side by side."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from kivy.graphics import Color, Rectangle, SmoothEllipse, SmoothRoundedRectangle
from kivy.input.motionevent import MotionEvent
from kivy.metrics import dp

from companion import Colour
from companion.kingdom import Cell
from companion.squares import Face, Square
from ui.app.widgets.buttons import TOUCH, is_press, perform
from ui.app.widgets.layout import Block
from ui.app.widgets.paint import Icon, photo_texture, rgba, texture_of
from ui.app.widgets.text import word_texture
from ui.shared import theme
from ui.state.table.board import Board

_LARGEST_CELL = 110
_CORNER_SLACK = 0.12
"""Of a cell. A stroke that only clips a cell by this much does not paint it."""


@dataclass(frozen=True)
class Marks:
    """Every mark has a shape of its own as well as a colour."""

    doubts: Collection[Cell] = ()
    faults: Collection[Cell] = ()
    lit: Collection[Cell] = ()
    """Outlined, while all else is dimmed."""
    lifted: Mapping[Cell, Face] = field(default_factory=dict)
    points: Mapping[Cell, int] = field(default_factory=dict)
    """Those of a challenge."""


class Cells(Block):
    """Square cells, as large as fit and centred."""

    def __init__(self, board: Board, marks: Marks | None = None) -> None:
        super().__init__()
        self.board, self.marks = board, marks or Marks()
        self.stretched()

    @property
    def side(self) -> float:
        across, down = self.width / len(self.board.columns), self.height / len(self.board.rows)
        return float(max(1, min(across, down, dp(_LARGEST_CELL))))

    def corner(self, cell: Cell) -> tuple[float, float]:
        """The lower left one."""
        rows, columns = self.board.rows, self.board.columns
        return (
            self.center_x + (cell[1] - (columns.start + columns.stop) / 2) * self.side,
            self.center_y - (cell[0] + 1 - (rows.start + rows.stop) / 2) * self.side,
        )

    def square(self, cell: Cell, inset: float = 0) -> dict[str, tuple[float, float]]:
        (x, y), side = self.corner(cell), self.side
        return {"pos": (x + inset * side, y + inset * side), "size": (side * (1 - 2 * inset),) * 2}

    def paint(self) -> None:
        raise NotImplementedError

    def arrange(self) -> None:
        marks = self.marks
        self.canvas.clear()
        with self.canvas:
            self.paint()
            self._outline(marks.faults, theme.CREAM, 0.12)
            self._outline(marks.faults, theme.FAULT, 0.08)
            for cell in marks.doubts:
                self._outline([cell], theme.INK, 0.12)
                self._outline([cell], theme.DOUBT, 0.08)
            self._outline(marks.lit, theme.INK, 0.09)
            self._outline(marks.lit, theme.GOLD, 0.06)
            for cell, points in marks.points.items():
                self._tag(cell, f"+{points}")

    def _tag(self, cell: Cell, words: str) -> None:
        (x, y), side = self.corner(cell), self.side
        y += 0.4 * side * theme.shows_crowns(self.board[cell])
        Color(*rgba(theme.INK))
        SmoothRoundedRectangle(
            pos=(x + 0.1 * side, y + 0.08 * side), size=(0.8 * side, 0.44 * side), radius=[side / 8]
        )
        texture = word_texture(words, round(side * 0.36))
        Color(*rgba(theme.GOLD))
        corner = x + (side - texture.width) / 2, y + 0.3 * side - texture.height / 2
        Rectangle(pos=tuple(map(round, corner)), size=texture.size, texture=texture)

    def _outline(self, cells: Collection[Cell], colour: str, share: float) -> None:
        Color(*rgba(colour))
        side = self.side
        width = min(dp(60), side) * share
        for row, column in (cell for cell in cells if cell in self.board):
            x, y = self.corner((row, column))
            for neighbour, pos, size in (
                ((row - 1, column), (x, y + side - width), (side, width)),
                ((row + 1, column), (x, y), (side, width)),
                ((row, column - 1), (x, y), (width, side)),
                ((row, column + 1), (x + side - width, y), (width, side)),
            ):
                if neighbour not in cells:
                    Rectangle(pos=pos, size=size)


class Tiles(Cells):
    def __init__(
        self, board: Board, marks: Marks | None = None, castle: Colour | None = None
    ) -> None:
        super().__init__(board, marks)
        self._castle = castle

    def paint(self) -> None:
        board, marks = self.board, self.marks
        for cell in product(board.rows, board.columns):
            Color(*rgba(theme.INK, 0.1))
            SmoothRoundedRectangle(**self.square(cell, 0.04), radius=[self.side * 0.1])
            if art := theme.tile_art(marks.lifted.get(cell, board[cell]), self._castle):
                faded = cell in marks.lifted or (marks.lit and cell not in marks.lit)
                Color(1, 1, 1, 0.4 if faded else 1)
                Rectangle(**self.square(cell), texture=texture_of(art, self.side))
            if cell in marks.lifted:
                Color(*rgba(theme.INK))
                Rectangle(**self.square(cell, 0.2), texture=texture_of(Icon("close"), self.side))
        for cell, face in board.faces.items():
            if isinstance(face, Square) and face.giants and cell in board:
                draw_giants(face.giants, self.corner(cell), self.side)
        for cell in marks.doubts:
            self._badge(cell, "question", theme.DOUBT, theme.INK, left=0.08)
        for cell in marks.faults:
            self._badge(cell, "warning", theme.FAULT, theme.CREAM, left=0.54)

    def _badge(self, cell: Cell, symbol: str, fill: str, ink: str, left: float) -> None:
        (x, y), side = self.corner(cell), self.side
        x, y, size = x + left * side, y + 0.54 * side, 0.38 * side
        Color(*rgba(fill))
        SmoothEllipse(pos=(x, y), size=(size, size))
        Color(*rgba(ink))
        inset = size * 0.14
        Rectangle(
            pos=(x + inset, y + inset),
            size=(size - 2 * inset,) * 2,
            texture=texture_of(Icon(symbol), size),
        )


def draw_giants(count: int, corner: tuple[float, float], side: float) -> None:
    """On the open canvas, along the top of a tile."""
    size = side * (0.56, 0.46, 0.33)[count - 1]
    for index in range(count):
        x, y = corner[0] + side / 2 + (index - count / 2) * size, corner[1] + 0.97 * side - size
        Color(*rgba(theme.CREAM))
        SmoothEllipse(pos=(x, y), size=(size, size))
        Color(*rgba(theme.PLAYER_COLOURS[Colour.BROWN]))
        pos, inner = (x + size * 0.12, y + size * 0.12), size * 0.76
        Rectangle(pos=pos, size=(inner, inner), texture=texture_of(Icon("giant"), inner))


class EditableTiles(Tiles):
    """Reports a stroke when the finger lifts, and until then shows its `preview`."""

    def __init__(
        self,
        board: Board,
        marks: Marks,
        castle: Colour | None,
        on_stroke: Callable[[list[Cell]], object],
        preview: Callable[[list[Cell]], Board],
    ) -> None:
        super().__init__(board, marks, castle)
        self._on_stroke, self._preview = on_stroke, preview
        self._stroke: list[Cell] = []
        self._last = 0.0, 0.0

    def on_touch_down(self, touch: MotionEvent) -> bool:
        cell = self._cell_at(*touch.pos)
        if self._stroke or cell is None or not is_press(self, touch):
            return False
        touch.grab(self)
        self._last = touch.pos
        self._extend(cell)
        return True

    def on_touch_move(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        (x, y), (to_x, to_y) = self._last, touch.pos
        steps = 1 + int(
            4 * max(abs(to_x - x), abs(to_y - y)) / self.side
        )  # A quick one skips none.
        for share in (step / steps for step in range(1, steps + 1)):
            cell = self._cell_at(x + (to_x - x) * share, y + (to_y - y) * share, _CORNER_SLACK)
            if cell and cell != self._stroke[-1]:
                self._extend(cell)
        self._last = touch.pos
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        stroke, self._stroke = self._stroke, []
        perform(partial(self._on_stroke, stroke))
        return True

    def _extend(self, cell: Cell) -> None:
        self._stroke.append(cell)
        self.board = self._preview(self._stroke)
        self.arrange()

    def _cell_at(self, x: float, y: float, slack: float = 0) -> Cell | None:
        left, bottom = self.corner((0, 0))
        (up, within_y), (column, within_x) = (
            divmod((y - bottom) / self.side, 1),
            divmod((x - left) / self.side, 1),
        )
        cell = -int(up), int(column)
        inside = all(slack <= within <= 1 - slack for within in (within_x, within_y))
        return cell if inside and cell in self.board else None


class Photo(Cells):
    def paint(self) -> None:
        board, image = self.board, self.board.image
        if image is None:
            return
        rows, columns = (
            range(max(shown.start, held.start), min(shown.stop, held.stop))
            for shown, held in ((board.rows, image.rows), (board.columns, image.columns))
        )
        if rows and columns:
            whole = photo_texture(image.jpeg)
            pixels = whole.width // len(image.columns)
            area = (
                columns.start - image.columns.start,
                image.rows.stop - rows.stop,
                len(columns),
                len(rows),
            )
            Color(1, 1, 1)
            Rectangle(
                pos=self.corner((rows[-1], columns[0])),
                size=(len(columns) * self.side, len(rows) * self.side),
                texture=whole.get_region(*(cells * pixels for cells in area)),
            )


class Pair(Block):
    """Side by side or one above the other. Tiles that can be edited keep a fingertip's size."""

    def __init__(self, first: Cells, second: Cells, second_share: float = 0.5) -> None:
        super().__init__()
        self._first, self._second, self._share = first, second, second_share
        self.add_widget(first)
        self.add_widget(second)
        self.stretched()

    def arrange(self) -> None:
        first, second, board = self._first, self._second, self._second.board
        across = self.width / len(board.columns) > self.height / len(board.rows)
        room = self.width if across else self.height
        gap = dp(24 if room > dp(540) else 8)
        cells, crosswise = len(board.columns), len(board.rows)
        if not across:
            cells, crosswise = crosswise, cells
        largest = (
            min(dp(_LARGEST_CELL), (self.height if across else self.width) / crosswise) * cells
        )
        least = dp(TOUCH) * cells if isinstance(second, EditableTiles) else 0
        own = min(room, largest, max(least, (room - gap) * self._share))
        rest = max(0, min(room - gap - own, own * (1 / self._share - 1)))
        first.opacity = float(rest > dp(TOUCH))
        rest, gap = (rest, gap) if first.opacity else (0, 0)
        margin = (room - rest - gap - own) / 2
        if across:
            first.place(self.x + margin, self.y, rest, self.height)
            second.place(self.right - margin - own, self.y, own, self.height)
        else:
            first.place(self.x, self.top - margin - rest, self.width, rest)
            second.place(self.x, self.y + margin, self.width, own)


def beside_photo(tiles: Cells, marks: Marks | None = None) -> Block:
    """The tiles alone, for a kingdom that came from no photo."""
    return Pair(Photo(tiles.board, marks or tiles.marks), tiles) if tiles.board.image else tiles
