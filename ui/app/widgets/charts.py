"""A lying bar, and a chart of lines."""

from kivy.graphics import Color, Rectangle, SmoothEllipse, SmoothLine, SmoothRoundedRectangle
from kivy.metrics import dp

from ui.app.widgets.layout import NodeWidget
from ui.app.widgets.textures import rgba
from ui.shared import theme
from ui.view.nodes import Chart, Meter

_TRACK = rgba(theme.HOLLOW)
_INSET = 8
"""Room for the dots, and for half of a label beside the top and bottom rules."""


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


class ChartWidget(NodeWidget):
    node: Chart

    def arrange(self) -> None:
        self.canvas.clear()
        with self.canvas:
            Color(*_TRACK)
            for down in (0, 0.5, 1):
                Rectangle(pos=self._at(0, down), size=(self.width - 2 * dp(_INSET), dp(1)))
            for curve in self.node.curves:
                points, radius = (
                    [self._at(*each) for each in curve.points],
                    dp(4 if curve.bold else 2.5),
                )
                Color(*rgba(curve.colour))
                SmoothLine(points=[n for point in points for n in point], width=radius / 2.5)
                for x, y in points:
                    SmoothEllipse(pos=(x - radius, y - radius), size=(2 * radius, 2 * radius))

    def _at(self, right: float, down: float) -> tuple[float, float]:
        inset = dp(_INSET)
        width, height = self.width - 2 * inset, self.height - 2 * inset
        return self.x + inset + right * width, self.top - inset - down * height
