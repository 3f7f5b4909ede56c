"""Square cells with outlines on them, the cells of a photo, and two grids side by side."""

from collections.abc import Collection

from kivy.graphics import Color, Rectangle
from kivy.metrics import dp

from companion.pieces.kingdom import Cell
from ui.app.widgets.layout import NodeWidget
from ui.app.widgets.textures import photo_texture, rgba
from ui.shared import theme
from ui.view.grids import Grid, Painter, PhotoGrid, SideBySide
from ui.view.nodes import TOUCH

_LARGEST_CELL = 110


class GridWidget(NodeWidget):
    node: Grid

    @property
    def side(self) -> float:
        """The width of one cell."""
        across, down = self.width / len(self.node.columns), self.height / len(self.node.rows)
        return float(max(1, min(across, down, dp(_LARGEST_CELL))))

    def corner(self, cell: Cell) -> tuple[float, float]:
        """The lower left corner of a cell."""
        rows, columns, side = self.node.rows, self.node.columns, self.side
        return (
            self.center_x + (cell[1] - (columns.start + columns.stop) / 2) * side,
            self.center_y - (cell[0] + 1 - (rows.start + rows.stop) / 2) * side,
        )

    def arrange(self) -> None:
        self.canvas.clear()
        with self.canvas:
            self.draw()

    def draw(self) -> None:
        """Draw the outlines on the open canvas. A subclass first draws what lies under them."""
        marks = self.node.marks
        self.outline(marks.faults, theme.CREAM, 0.12)
        self.outline(marks.faults, theme.FAULT, 0.08)
        for cell in marks.doubts:
            self.outline([cell], theme.INK, 0.12)
            self.outline([cell], theme.DOUBT, 0.08)
        self.outline(marks.lit, theme.INK, 0.09)
        self.outline(marks.lit, theme.GOLD, 0.06)

    def outline(self, cells: Collection[Cell], colour: str, share: float) -> None:
        Color(*rgba(colour))
        side = self.side
        width = min(dp(60), side) * share
        for row, column in (cell for cell in cells if cell in self.node):
            x, y = self.corner((row, column))
            for neighbour, pos, size in (
                ((row - 1, column), (x, y + side - width), (side, width)),
                ((row + 1, column), (x, y), (side, width)),
                ((row, column - 1), (x, y), (width, side)),
                ((row, column + 1), (x + side - width, y), (width, side)),
            ):
                if neighbour not in cells:
                    Rectangle(pos=pos, size=size)


class PhotoGridWidget(GridWidget):
    node: PhotoGrid

    def draw(self) -> None:
        all_rows, all_columns = self.node.covered
        rows, columns = _overlap(self.node.rows, all_rows), _overlap(self.node.columns, all_columns)
        if rows and columns:
            whole = photo_texture(self.node.jpeg)
            pixels = whole.width // len(all_columns)
            left, bottom = columns.start - all_columns.start, all_rows.stop - rows.stop
            region = (cells * pixels for cells in (left, bottom, len(columns), len(rows)))
            Color(1, 1, 1)
            Rectangle(
                pos=self.corner((rows[-1], columns[0])),
                size=(len(columns) * self.side, len(rows) * self.side),
                texture=whole.get_region(*region),
            )
        super().draw()


class SideBySideWidget(NodeWidget):
    node: SideBySide

    def __init__(self, node: SideBySide, first: GridWidget, second: GridWidget) -> None:
        super().__init__(node)
        self._first, self._second = first, second
        self.add_widget(first)
        self.add_widget(second)

    def arrange(self) -> None:
        first, second, share = self._first, self._second, self.node.second_share
        rows, columns = len(second.node.rows), len(second.node.columns)
        across = self.width / columns > self.height / rows
        room, cells = (self.width, columns) if across else (self.height, rows)
        largest_cell = min(
            dp(_LARGEST_CELL), self.height / rows if across else self.width / columns
        )
        gap = dp(24 if room > dp(540) else 8)
        least = dp(TOUCH) * cells if isinstance(second.node, Painter) else 0
        own = min(room, largest_cell * cells, max(least, (room - gap) * share))
        rest = max(0, min(room - gap - own, own * (1 / share - 1)))
        if rest <= dp(TOUCH):
            first.opacity = rest = gap = 0
        margin = (room - rest - gap - own) / 2
        if across:
            first.place(self.x + margin, self.y, rest, self.height)
            second.place(self.right - margin - own, self.y, own, self.height)
        else:
            first.place(self.x, self.top - margin - rest, self.width, rest)
            second.place(self.x, self.y + margin, self.width, own)


def _overlap(first: range, second: range) -> range:
    return range(max(first.start, second.start), min(first.stop, second.stop))
