"""A box that can be tapped."""

from collections.abc import Callable, Sequence

from kivy.input.motionevent import MotionEvent

from ui.app.widgets.boxes import BoxWidget
from ui.app.widgets.layout import Placeable
from ui.view.nodes import Box, Button

_PRESSED, _GREYED_OUT = 0.6, 0.35


class ButtonWidget(BoxWidget):
    def __init__(
        self, node: Box, parts: Sequence[Placeable], send: Callable[[], object] | None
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
