"""A photo on which the corners of a kingdom are marked by hand."""

from collections.abc import Callable

from kivy.graphics import Color, SmoothEllipse, SmoothLine
from kivy.input.motionevent import MotionEvent
from kivy.metrics import dp

from ui.app.widgets.pictures import TextureWidget
from ui.app.widgets.textures import photo_texture, rgba
from ui.shared import theme
from ui.view.nodes import TOUCH, Points
from ui.view.photos import CornerMarker


class CornerMarkerWidget(TextureWidget):
    """A touch brings the nearest ring under the finger."""

    node: CornerMarker

    def __init__(self, node: CornerMarker, send: Callable[[Points], object]) -> None:
        super().__init__(node)
        self._points, self._send = list(node.points), send
        self._held = 0

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.is_pressed_by(touch):
            return False
        distances = [abs(self.on_screen(point) - complex(*touch.pos)) for point in self._points]
        self._held = distances.index(min(distances))
        touch.grab(self)
        self._follow(touch)
        return True

    def on_touch_move(self, touch: MotionEvent) -> bool:
        if held := touch.grab_current is self:
            self._follow(touch)
        return held

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if held := touch.grab_current is self:
            touch.ungrab(self)
            self._send(tuple(self._points))
        return held

    def _follow(self, touch: MotionEvent) -> None:
        (left, bottom), (width, height) = self.area.pos, self.area.size
        x, y = (touch.x - left) / max(1, width), 1 - (touch.y - bottom) / max(1, height)
        self._points[self._held] = min(1, max(0, x)), min(1, max(0, y))
        self.arrange()

    def arrange(self) -> None:
        self.show(photo_texture(self.node.jpeg))
        corners = [self.on_screen(point) for point in self._points]
        self.canvas.after.clear()
        with self.canvas.after:
            Color(*rgba(theme.CREAM, 0.9))
            for start, end in _grid_lines(corners, self.node.shape):
                SmoothLine(points=[start.real, start.imag, end.real, end.imag], width=dp(1))
            for corner in corners:
                radius = dp(TOUCH) / 2
                Color(*rgba(theme.GOLD, 0.3))
                SmoothEllipse(
                    pos=(corner.real - radius, corner.imag - radius), size=(2 * radius,) * 2
                )
                Color(*rgba(theme.GOLD))
                SmoothLine(circle=(corner.real, corner.imag, radius), width=dp(2))


def _grid_lines(corners: list[complex], shape: tuple[int, int]) -> list[tuple[complex, complex]]:
    """The lines of a grid between four corners, in perspective.

    A corner is as much nearer as its diagonal's other part is shorter.
    """

    def area(a: complex, b: complex, c: complex) -> float:
        return max(1, abs(((b - a).conjugate() * (c - a)).imag))

    depths = [area(*corners[at + 1 :], *corners[:at]) for at in range(4)]

    def between(first: int, second: int, share: float) -> complex:
        near, far = (1 - share) * depths[first], share * depths[second]
        return (corners[first] * near + corners[second] * far) / (near + far)

    rows, columns = shape
    return [
        *((between(0, 3, n / rows), between(1, 2, n / rows)) for n in range(rows + 1)),
        *((between(0, 1, n / columns), between(3, 2, n / columns)) for n in range(columns + 1)),
    ]
