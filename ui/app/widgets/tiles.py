"""Tiles in the project's art: one alone, a kingdom, and a kingdom to paint on."""

from collections.abc import Callable
from itertools import product

from kivy.graphics import Color, Rectangle, RoundedRectangle, SmoothEllipse, SmoothRoundedRectangle
from kivy.input.motionevent import MotionEvent

from companion.pieces.kingdom import Cell
from companion.pieces.squares import Face, Mark
from ui.app.widgets.grids import GridWidget
from ui.app.widgets.pictures import TextureWidget
from ui.app.widgets.text import word_texture
from ui.app.widgets.textures import icon_texture, rgba, tile_texture
from ui.shared import theme
from ui.view.grids import Painter, Tile, Tiles, label_size

_SEAM = 0.025
_CORNER_SLACK = 0.12
"""Of a cell. A stroke that only clips a cell by this much does not paint it."""
_STEPS_PER_CELL = 4
"""How finely a stroke is followed, so that a quick one skips no cell."""


class TileWidget(TextureWidget):
    node: Tile

    def arrange(self) -> None:
        if art := theme.tile_art(self.node.face, self.node.castle, self.node.art):
            self.show(tile_texture(art, min(self.size)))
            self.canvas.after.clear()
            with self.canvas.after:
                _draw_tokens(self.node.face, self.area.pos, self.area.size[0])


class TilesWidget(GridWidget):
    node: Tiles

    def __init__(self, node: Tiles) -> None:
        super().__init__(node)
        self.faces = node.faces

    def draw(self) -> None:
        node, marks = self.node, self.node.marks
        for cell in product(node.rows, node.columns):
            self._tile(cell)
        for domino in node.dominoes:
            self.outline(domino, theme.INK, _SEAM)
        for territory in marks.territories:
            self.outline(territory, theme.CREAM, 0.085)
            self.outline(territory, theme.INK, 0.04)
        for cell, face in self.faces.items():
            if cell in node:
                _draw_tokens(face, self.corner(cell), self.side)
        for cell in marks.doubts:
            self._badge(cell, "question", theme.DOUBT, theme.INK, left=0.08)
        for cell in marks.faults:
            self._badge(cell, "warning", theme.FAULT, theme.CREAM, left=0.54)
        super().draw()
        for cell, points in marks.points.items():
            self._tag(cell, f"+{points}")
        for cell, words in marks.labels.items():
            self._label(cell, words)

    def _label(self, cell: Cell, words: str) -> None:
        (x, y), side = self.corner(cell), self.side
        texture = word_texture(words, max(1, round(side * label_size(words))))
        middle = 0.68 if theme.shows_crowns(self.faces.get(cell, Mark.EMPTY)) else 0.5
        width, height = max(texture.width + side * 0.1, texture.height), texture.height
        left, bottom = x + (side - width) / 2, y + middle * side - height / 2
        Color(*rgba(theme.INK))
        SmoothRoundedRectangle(pos=(left, bottom), size=(width, height), radius=[side / 8])
        Color(*rgba(theme.CREAM))
        corner = x + (side - texture.width) / 2, bottom
        Rectangle(pos=tuple(map(round, corner)), size=texture.size, texture=texture)

    def _tile(self, cell: Cell) -> None:
        (x, y), side, marks = self.corner(cell), self.side, self.node.marks

        def square(inset: float) -> dict[str, tuple[float, float]]:
            inner = side * (1 - 2 * inset)
            return {"pos": (x + inset * side, y + inset * side), "size": (inner, inner)}

        # Kivy draws the smooth rim of a translucent shape even where it is scrolled out of view.
        Color(*rgba(theme.HOLLOW))
        RoundedRectangle(**square(0.04), radius=[side * 0.1])
        if art := theme.tile_art(self.faces.get(cell, Mark.EMPTY), self.node.castle, self.node.art):
            faded = cell in marks.lifted or (marks.lit and cell not in marks.lit)
            Color(1, 1, 1, 0.4 if faded else 1)
            Rectangle(**square(0), texture=tile_texture(art, side))
        if cell in marks.lifted:
            Color(*rgba(theme.INK))
            Rectangle(**square(0.2), texture=icon_texture("close", side))

    def _badge(self, cell: Cell, symbol: str, fill: str, ink: str, left: float) -> None:
        (x, y), side = self.corner(cell), self.side
        x, y, size = x + left * side, y + 0.54 * side, 0.38 * side
        Color(*rgba(fill))
        SmoothEllipse(pos=(x, y), size=(size, size))
        Color(*rgba(ink))
        inset = size * 0.14
        inner = size - 2 * inset
        Rectangle(
            pos=(x + inset, y + inset), size=(inner, inner), texture=icon_texture(symbol, size)
        )

    def _tag(self, cell: Cell, words: str) -> None:
        (x, y), side = self.corner(cell), self.side
        if theme.shows_crowns(self.faces.get(cell, Mark.EMPTY)):
            y += 0.4 * side
        Color(*rgba(theme.INK))
        SmoothRoundedRectangle(
            pos=(x + 0.1 * side, y + 0.08 * side), size=(0.8 * side, 0.44 * side), radius=[side / 8]
        )
        texture = word_texture(words, round(side * 0.36))
        Color(*rgba(theme.GOLD))
        corner = x + (side - texture.width) / 2, y + 0.3 * side - texture.height / 2
        Rectangle(pos=tuple(map(round, corner)), size=texture.size, texture=texture)


class PainterWidget(TilesWidget):
    node: Painter

    def __init__(self, node: Painter, send: Callable[[list[Cell]], object]) -> None:
        super().__init__(node)
        self._send = send
        self._stroke: list[Cell] = []
        self._last = 0.0, 0.0

    def on_touch_down(self, touch: MotionEvent) -> bool:
        cell = self._cell_at(*touch.pos)
        if self._stroke or cell is None or not self.is_pressed_by(touch):
            return False
        touch.grab(self)
        self._last = touch.pos
        self._extend(cell)
        return True

    def on_touch_move(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        (x, y), (to_x, to_y) = self._last, touch.pos
        steps = 1 + int(_STEPS_PER_CELL * max(abs(to_x - x), abs(to_y - y)) / self.side)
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
        self._send(stroke)
        return True

    def _extend(self, cell: Cell) -> None:
        self._stroke.append(cell)
        self.faces = self.node.preview(self._stroke)
        self.arrange()

    def _cell_at(self, x: float, y: float, slack: float = 0) -> Cell | None:
        left, bottom = self.corner((0, 0))
        up, within_y = divmod((y - bottom) / self.side, 1)
        column, within_x = divmod((x - left) / self.side, 1)
        cell = -int(up), int(column)
        inside = all(slack <= within <= 1 - slack for within in (within_x, within_y))
        return cell if inside and cell in self.node else None


def _draw_tokens(face: Face, corner: tuple[float, float], side: float) -> None:
    """Draw a face's tokens on the open canvas, along the top of its tile."""
    for art, left, width in theme.tokens_on(face):
        pos, size = (corner[0] + left * side, corner[1] + (0.97 - width) * side), width * side
        Color(1, 1, 1)
        Rectangle(pos=pos, size=(size, size), texture=tile_texture(art, size))
