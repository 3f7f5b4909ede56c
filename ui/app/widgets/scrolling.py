"""Scrolling that keeps its place when the screen is rebuilt."""

from dataclasses import dataclass

from kivy.clock import Clock
from kivy.effects.scroll import ScrollEffect
from kivy.metrics import dp
from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget

from ui import theme
from ui.app.widgets.paint import rgba


@dataclass
class Scrolls:
    """How far a screen is scrolled from its top, in pixels."""

    offset: float = 0


def scroll_style() -> dict[str, object]:
    return {
        "do_scroll_x": False,
        "effect_cls": ScrollEffect,
        "always_overscroll": False,
        "bar_width": dp(5),
        "bar_color": rgba(theme.MUTED, 0.8),
        "bar_inactive_color": rgba(theme.MUTED, 0.4),
        "scroll_wheel_distance": dp(72),
        "scroll_distance": dp(12),
    }


class Place:
    """Holds a scroll view at its remembered offset until its content has been laid out."""

    def __init__(self, view: ScrollView, content: Widget, scrolls: Scrolls) -> None:
        self._view, self._content, self._scrolls = view, content, scrolls
        self._settled = False
        content.fbind("height", self._restore)
        view.fbind("height", self._restore)
        view.fbind("scroll_y", self._note)
        Clock.schedule_once(self._settle)

    @property
    def _hidden(self) -> float:
        return float(max(0, self._content.height - self._view.height))

    def _restore(self, *_: object) -> None:
        if not self._settled:
            self._view.scroll_y = 1 - min(1, self._scrolls.offset / max(1, self._hidden))
            self._view.effect_y.reset(-self._view.scroll_y * self._hidden)

    def _settle(self, *_: object) -> None:
        self._restore()
        self._settled = True

    def _note(self, *_: object) -> None:
        if self._settled and self._view.get_root_window():
            self._scrolls.offset = (1 - self._view.scroll_y) * self._hidden


class Scroller(ScrollView):
    def __init__(self, content: Widget, scrolls: Scrolls) -> None:
        super().__init__(**scroll_style())
        self.add_widget(content)
        self._place = Place(self, content, scrolls)
