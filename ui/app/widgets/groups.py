"""Rows and columns, buttons, and the two groups that lie over a page."""

from collections.abc import Callable, Sequence

from kivy.animation import Animation
from kivy.graphics import Color, Rectangle, SmoothRoundedRectangle
from kivy.input.motionevent import MotionEvent
from kivy.metrics import dp

from ui.app.widgets.layout import NodeWidget, Placeable
from ui.app.widgets.textures import rgba
from ui.view.nodes import Button, Fill, Group

_RIM = 2
_TOAST_SECONDS = 5


class GroupWidget(NodeWidget):
    node: Group

    def __init__(self, node: Group, parts: Sequence[Placeable]) -> None:
        super().__init__(node, opacity=node.opacity)
        self.parts, self._gap = parts, dp(node.gap)
        self._gaps = float(self._gap * max(0, len(parts) - 1))
        self._left, self._top, self._right, self._bottom = map(dp, node.padding)
        self._measured: dict[float, float] = {}
        self._area: tuple[float, ...] = ()
        for part in parts:
            self.add_widget(part)

    def measure(self, width: float) -> float:
        if width not in self._measured:
            heights = [part.measure(own) for part, own in self._widths(width)] or [0]
            content = sum(heights) + self._gaps if self.node.vertical else max(heights)
            self._measured[width] = max(self.least_height, content + self._top + self._bottom)
        return self._measured[width]

    def place(self, x: float, y: float, width: float, height: float) -> None:
        if self._area == (x, y, width, height):
            return
        self._area = x, y, width, height
        super().place(x, y, width, height)
        # From the width as it was measured: rounded, it could wrap a line differently.
        sized, room = self._widths(width), self.height - self._top - self._bottom
        middle, top = x + (width + self._left - self._right) / 2, self.top - self._top
        if self.node.vertical:
            heights = self._heights(sized, room)
            top -= self._drop(room - sum(heights) - self._gaps)
            for (part, own), high in zip(sized, heights, strict=True):
                part.place(middle - own / 2, top - high, own, high)
                top -= high + self._gap
            return
        left = middle - (sum(own for _, own in sized) + self._gaps) / 2
        for part, own in sized:
            high = room if part.layout.stretches or self.node.align == "fill" else part.measure(own)
            part.place(left, top - self._drop(room - high) - high, own, high)
            left += own + self._gap

    def arrange(self) -> None:
        if fill := self.node.fill:
            self.canvas.before.clear()
            with self.canvas.before:
                self._draw(fill)

    def _draw(self, fill: Fill) -> None:
        rim, radius = dp(_RIM) if fill.rim else 0, dp(fill.radius)
        if fill.rim or fill.lip:
            Color(*(rgba(fill.rim) if fill.rim else rgba(fill.colour, shade=0.8)))
            self._rectangle(radius, 0, 0)
        Color(*rgba(fill.colour))
        self._rectangle(radius - rim, rim, rim + dp(fill.lip))

    def _rectangle(self, radius: float, inset: float, bottom: float) -> None:
        pos = self.x + inset, self.y + bottom
        size = self.width - 2 * inset, self.height - inset - bottom
        if radius > 0:
            SmoothRoundedRectangle(pos=pos, size=size, radius=[radius])
        else:
            Rectangle(pos=pos, size=size)

    def _drop(self, spare: float) -> float:
        """How much of some spare height goes above the parts."""
        return spare * {"top": 0, "bottom": 1}.get(self.node.align, 0.5)

    def _widths(self, width: float) -> list[tuple[Placeable, float]]:
        room = width - self._left - self._right
        if self.node.vertical:
            return [(part, part.own_width or min(room, part.widest)) for part in self.parts]
        spare = max(0, room - self._gaps - sum(part.own_width or 0 for part in self.parts))
        weights = sum(part.layout.weight for part in self.parts if not part.own_width)
        return [
            (part, part.own_width or min(spare * part.layout.weight / weights, part.widest))
            for part in self.parts
        ]

    def _heights(self, sized: list[tuple[Placeable, float]], room: float) -> list[float]:
        heights = [p.least_height if p.layout.stretches else p.measure(own) for p, own in sized]
        spare = room - self._gaps - sum(heights)
        giving = [p.layout.stretches if spare > 0 else p.layout.shrinks for p in self.parts]
        return [
            max(0, high + spare / sum(giving)) if gives else high
            for high, gives in zip(heights, giving, strict=True)
        ]


class ModalWidget(GroupWidget):
    def __init__(self, node: Group, parts: Sequence[Placeable], send: Callable[[], object]) -> None:
        super().__init__(node, parts)
        self._send = send

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if any(card.collide_point(*touch.pos) for card in self.children):
            super().on_touch_down(touch)
        elif not touch.is_mouse_scrolling and not touch.is_double_tap:
            self._send()
        return True


class ToastWidget(GroupWidget):
    def __init__(self, node: Group, parts: Sequence[Placeable]) -> None:
        super().__init__(node, parts)
        (Animation(duration=_TOAST_SECONDS) + Animation(opacity=0, duration=0.4)).start(self)


class CheerWidget(GroupWidget):
    """Its parts light up one after another. Nothing moves."""

    def __init__(self, node: Group, parts: Sequence[Placeable]) -> None:
        super().__init__(node, parts)
        for at, part in enumerate(reversed(self.children)):
            part.opacity = 0.2
            (Animation(duration=0.15 * at) + Animation(opacity=1, duration=0.3)).start(part)


_PRESSED, _GREYED_OUT = 0.6, 0.35


class ButtonWidget(GroupWidget):
    def __init__(
        self, node: Group, parts: Sequence[Placeable], send: Callable[[], object] | None
    ) -> None:
        super().__init__(node, parts)
        self.send = send
        self.opacity = node.opacity if send else _GREYED_OUT

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.send or not self.is_pressed_by(touch):
            return False
        if touch.is_double_tap and not (isinstance(self.node, Button) and self.node.repeats):
            return True
        if touch.time_end > 0:  # A scroll view replays a tap, and would end it 200 ms later.
            self.send()
        else:
            touch.grab(self)
            self.opacity = _PRESSED
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self.opacity = self.node.opacity
        if self.send and self.collide_point(*touch.pos):
            self.send()
        return True
