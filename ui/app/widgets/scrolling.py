"""Scrolling that keeps its place when the screen is drawn anew."""

from dataclasses import dataclass

from kivy.effects.scroll import ScrollEffect
from kivy.metrics import dp
from kivy.uix.scrollview import ScrollView

from ui.app.widgets.layout import Placeable
from ui.app.widgets.textures import rgba
from ui.shared import theme
from ui.view.nodes import Node, Scroll

_LONGEST_STEP_SECONDS = 0.1


@dataclass
class ScrollPosition:
    """How far a page or sheet is scrolled from its top, in pixels, and what it showed then."""

    offset: float = 0
    topic: str = ""


class _Fling(ScrollEffect):
    def update_velocity(self, seconds: float) -> None:
        # After a long frame, Kivy's friction would throw the page back the other way.
        super().update_velocity(min(seconds, _LONGEST_STEP_SECONDS))


class Scrolling(Placeable, ScrollView):
    """The base of the widgets that scroll."""

    def __init__(self, node: Node, scrolled: ScrollPosition, topic: str) -> None:
        super().__init__(
            node,
            do_scroll_x=False,
            effect_cls=_Fling,
            always_overscroll=False,
            bar_width=dp(5),
            bar_color=rgba(theme.MUTED, 0.8),
            bar_inactive_color=rgba(theme.MUTED, 0.4),
            scroll_wheel_distance=dp(72),
            scroll_distance=dp(12),
        )
        if topic != scrolled.topic:
            scrolled.offset, scrolled.topic = 0, topic
        self._scrolled = scrolled

    def return_to_position(self, content_height: float) -> None:
        hidden = max(0, content_height - self.height)
        self.scroll_y = 1 - min(1, self._scrolled.offset / max(1, hidden))
        self.effect_y.reset(-self.scroll_y * hidden)
        self.fbind("scroll_y", self._note, hidden)

    def _note(self, hidden: float, *_: object) -> None:
        if self.get_root_window():  # A fling goes on after its screen is gone.
            self._scrolled.offset = (1 - self.scroll_y) * hidden


class ScrollWidget(Scrolling):
    def __init__(self, node: Scroll, content: Placeable, scrolled: ScrollPosition) -> None:
        super().__init__(node, scrolled, node.topic)
        self.content = content

    def measure(self, width: float) -> float:
        return self.content.measure(width)

    def arrange(self) -> None:
        needed = self.content.measure(self.width)
        height = max(needed, self.height) if self.content.layout.stretches else needed
        self.content.size_hint = None, None
        self.content.place(0, 0, self.width, height)
        self.add_widget(self.content)
        self.return_to_position(height)
