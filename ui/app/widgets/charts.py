"""A lying bar."""

from kivy.graphics import Color, SmoothRoundedRectangle

from ui.app.widgets.layout import NodeWidget
from ui.app.widgets.textures import rgba
from ui.shared import theme
from ui.view.nodes import Meter

_TRACK = rgba(theme.INK, 0.1)


class MeterWidget(NodeWidget):
    node: Meter

    def arrange(self) -> None:
        self.canvas.clear()
        with self.canvas:
            for paint, fraction in ((_TRACK, 1), (rgba(self.node.colour), self.node.fraction)):
                if fraction:
                    Color(*paint)
                    size = max(self.height, self.width * fraction), self.height
                    SmoothRoundedRectangle(pos=self.pos, size=size, radius=[self.height / 2])
