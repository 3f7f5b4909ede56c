"""A long list that makes widgets only for the lines in view."""

from collections.abc import Callable
from dataclasses import dataclass

from kivy.metrics import dp, sp
from kivy.uix.widget import Widget

from ui.app.widgets.boxes import column
from ui.app.widgets.buttons import Tappable
from ui.app.widgets.paint import Glyph, Icon
from ui.app.widgets.scrolling import Scrolling, Scrolls
from ui.app.widgets.text import Text
from ui.shared import theme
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


class _LineView(Tappable):
    """Shows one line after another."""

    def __init__(self) -> None:
        self._glyph = Glyph(None, 48)
        self._title = Text("", size=16, bold=True, one_line=True)
        self._detail = Text("", size=13, colour=theme.MUTED, one_line=True)
        self._call_off: Action | None = None
        words = column(self._title, self._detail, gap=2)
        super().__init__("", None, self._glyph, words, gap=12, pad=(8, 0, 12, 2))
        self.filled(theme.CARD, radius=14, lip=2)

    def show(self, line: Line) -> None:
        self.name, self.action, self.opacity = line.title, line.action, 1
        self._title.words, self._detail.words = line.title, line.detail
        self._glyph.show(Icon(line.symbol), line.tint, zoom=0.6)
        if self._call_off:
            self._call_off()
        self._call_off = line.fetch_picture(self._glyph) if line.fetch_picture else None


class LongList(Scrolling):
    """Every line is equally high, so the cost of a frame does not grow with their number."""

    def __init__(
        self, count: int, describe: Callable[[int], Line], side: float, scrolls: Scrolls
    ) -> None:
        super().__init__(scrolls)
        self._count, self._describe, self._side = count, describe, dp(side)
        self._gap, self._step = dp(6), max(dp(68), sp(44) + dp(18))
        self._sheet = Widget(size_hint=(None, None))
        self._shown: dict[int, _LineView] = {}
        self.stretched()

    def arrange(self) -> None:
        self._sheet.size = self.width, self._count * self._step + self._gap
        self.add_widget(self._sheet)
        self.return_to_place(self._sheet.height)
        self.fbind("scroll_y", self._fill)
        self._fill()

    def _fill(self, *_: object) -> None:
        above = (1 - self.scroll_y) * max(0, self._sheet.height - self.height)
        first, last = (int(reach // self._step) for reach in (above, above + self.height))
        wanted = range(max(0, first - 1), min(self._count, last + 2))
        spare = [self._shown.pop(index) for index in list(self._shown) if index not in wanted]
        for view in spare:
            self._sheet.remove_widget(view)
        for index in (index for index in wanted if index not in self._shown):
            view = self._shown[index] = spare.pop() if spare else _LineView()
            view.show(self._describe(index))
            bottom = self._sheet.height - (index + 1) * self._step
            view.place(self._side, bottom, self.width - 2 * self._side, self._step - self._gap)
            self._sheet.add_widget(view)
