"""Bars, lying and standing."""

from kivy.graphics import Color, SmoothRoundedRectangle
from kivy.metrics import dp

from ui.app.widgets.layout import NodeWidget
from ui.app.widgets.textures import rgba
from ui.shared import theme
from ui.view.nodes import Bars, Meter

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


class BarsWidget(NodeWidget):
    node: Bars

    def arrange(self) -> None:
        step = self.width / self.node.places
        self.canvas.clear()
        with self.canvas:
            Color(*rgba(self.node.colour))
            for at, fraction in enumerate(self.node.fractions):
                size = step * 0.75, max(dp(3), self.height * fraction)
                SmoothRoundedRectangle(pos=(self.x + at * step, self.y), size=size, radius=[dp(2)])
