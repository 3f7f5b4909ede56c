"""Icons and pictures, as large as fit without distorting them."""

from kivy.graphics import Color, Line, Rectangle
from kivy.metrics import dp

from ui.app.widgets.layout import NodeWidget
from ui.app.widgets.textures import Texture, art_texture, icon_texture, photo_texture, rgba
from ui.shared import theme
from ui.view.nodes import Icon, Node, Picture

WHITE = "#ffffff"
"""The tint that leaves a picture as it is."""


class TextureWidget(NodeWidget):
    """The base of widgets that show one texture."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        with self.canvas:
            self._tint = Color()
            self.area = Rectangle(size=(0, 0))

    def show(self, texture: Texture, tint: str = WHITE, zoom: float = 1) -> None:
        """Fit a texture into the middle of the widget."""
        width, height = texture.size
        scale = zoom * min(self.width / width, self.height / height)
        self._tint.rgba = rgba(tint)
        self.area.texture, self.area.size = texture, (width * scale, height * scale)
        self.area.pos = self.center_x - width * scale / 2, self.center_y - height * scale / 2

    def on_screen(self, point: tuple[float, float]) -> complex:
        """Where a point lies that is right and down, from 0 to 1 across the picture."""
        (left, bottom), (width, height) = self.area.pos, self.area.size
        return complex(left + point[0] * width, bottom + (1 - point[1]) * height)


class IconWidget(TextureWidget):
    node: Icon

    def arrange(self) -> None:
        self.show(icon_texture(self.node.name, min(self.size)), self.node.tint)


class PictureWidget(TextureWidget):
    node: Picture

    def arrange(self) -> None:
        source = self.node.source
        self.show(art_texture(source) if isinstance(source, str) else photo_texture(source))
        corners = [self.on_screen(point) for point in self.node.outline]
        points = [n for corner in corners for n in (corner.real, corner.imag)]
        self.canvas.after.clear()
        with self.canvas.after:
            for colour, width in ((theme.INK, 4), (theme.GOLD, 2)) if points else ():
                Color(*rgba(colour))
                Line(points=points, close=True, width=dp(width))
