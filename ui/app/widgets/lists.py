"""A long list that makes widgets only for the lines in view."""

from collections.abc import Callable
from dataclasses import dataclass

from kivy.metrics import dp, sp
from kivy.uix.recycleboxlayout import RecycleBoxLayout
from kivy.uix.recycleview import RecycleView
from kivy.uix.recycleview.views import RecycleDataViewBehavior

from ui import theme
from ui.app.widgets.boxes import column, stretched
from ui.app.widgets.buttons import Tappable
from ui.app.widgets.paint import Glyph, icon_texture
from ui.app.widgets.scrolling import Place, Scrolls, scroll_style
from ui.app.widgets.text import Text
from ui.state.pages import Action


@dataclass(frozen=True)
class Line:
    title: str
    detail: str
    action: Action
    symbol: str
    tint: str = theme.MUTED
    fetch_picture: Callable[[Glyph], Action] | None = None
    """Starts getting a picture to replace the symbol, and returns how to call that off."""


class _LineView(RecycleDataViewBehavior, Tappable):
    def __init__(self) -> None:
        self._glyph = Glyph(None, 48)
        self._title = Text("", size=16, bold=True, one_line=True)
        self._detail = Text("", size=13, colour=theme.MUTED, one_line=True)
        self._call_off: Action | None = None
        words = column(self._title, self._detail, gap=2)
        Tappable.__init__(self, "", None, self._glyph, words, gap=12, pad=(8, 0, 12, 2))
        stretched(self).filled(theme.CARD, radius=14, lip=2)

    def refresh_view_attrs(
        self, _list: object, index: int, data: dict[str, Callable[[int], Line]]
    ) -> None:
        line = data["describe"](index)
        self.name, self.action, self.opacity = line.title, line.action, 1
        self._title.show(line.title)
        self._detail.show(line.detail)
        self._glyph.show(icon_texture(line.symbol), line.tint, zoom=0.6)
        if self._call_off:
            self._call_off()
        self._call_off = line.fetch_picture(self._glyph) if line.fetch_picture else None


class LongList(RecycleView):
    def __init__(
        self, count: int, describe: Callable[[int], Line], side: float, scrolls: Scrolls
    ) -> None:
        super().__init__(**scroll_style())
        layout = RecycleBoxLayout(
            orientation="vertical",
            size_hint_y=None,
            default_size=(None, max(dp(62), sp(44) + dp(12))),
            default_size_hint=(1, None),
            spacing=dp(6),
            padding=(dp(side), dp(8)),
        )
        layout.bind(minimum_height=layout.setter("height"))
        self.add_widget(layout)
        self.viewclass = _LineView
        self.data = [{"describe": describe} for _ in range(count)]
        self._place = Place(self, layout, scrolls)
