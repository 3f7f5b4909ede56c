"""A long list that has widgets only for the items in view."""

from collections.abc import Callable
from functools import partial

from kivy.metrics import dp, sp
from kivy.uix.widget import Widget

from ui.app.widgets.boxes import BoxWidget
from ui.app.widgets.buttons import ButtonWidget
from ui.app.widgets.pictures import TextureWidget
from ui.app.widgets.scrolling import Scrolling, ScrollPosition
from ui.app.widgets.text import TextWidget
from ui.app.widgets.textures import icon_texture, photo_texture
from ui.shared import theme
from ui.view.boxes import column, row
from ui.view.nodes import Action, ListItem, LongList, Node, Text

_ICON_ZOOM = 0.6


class ItemWidget(ButtonWidget):
    """Shows one item after another."""

    def __init__(self) -> None:
        self._picture = TextureWidget(Node().square(48))
        self._title = TextWidget(Text("", size=16, bold=True, one_line=True))
        self._detail = TextWidget(Text("", size=13, colour=theme.MUTED, one_line=True))
        self._call_off: Action | None = None
        words = BoxWidget(column(gap=2), [self._title, self._detail])
        frame = row(gap=12, pad=(8, 0, 12, 2)).filled(theme.CARD, radius=14, lip=2)
        super().__init__(frame, [self._picture, words], lambda: None)

    def show(self, item: ListItem, send: Action, area: tuple[float, float, float, float]) -> None:
        self.send, self.opacity = send, 1
        self._title.words, self._detail.words = item.title, item.detail
        self.place(*area)
        icon = icon_texture(item.icon, self._picture.width * _ICON_ZOOM)
        self._picture.show(icon, item.tint, _ICON_ZOOM)
        if self._call_off:
            self._call_off()
        self._call_off = item.fetch_picture(self._show_jpeg) if item.fetch_picture else None

    def _show_jpeg(self, jpeg: bytes) -> None:
        self._picture.show(photo_texture(jpeg))


class LongListWidget(Scrolling):
    """Scrolls items of equal height, so the cost of a frame does not grow with their number."""

    node: LongList

    def __init__(
        self, node: LongList, send: Callable[[int], object], scrolled: ScrollPosition
    ) -> None:
        super().__init__(node, scrolled, node.topic)
        self._send, self._margin = send, dp(node.margin)
        self._gap, self._step = dp(6), max(dp(68), sp(44) + dp(18))
        self._sheet = Widget(size_hint=(None, None))
        self.shown: dict[int, ItemWidget] = {}

    def arrange(self) -> None:
        self._sheet.size = self.width, self.node.count * self._step + self._gap
        self.add_widget(self._sheet)
        self.return_to_position(self._sheet.height)
        self.fbind("scroll_y", self._fill)
        self._fill()

    def _fill(self, *_: object) -> None:
        above = (1 - self.scroll_y) * max(0, self._sheet.height - self.height)
        first, last = (int(reach // self._step) for reach in (above, above + self.height))
        wanted = range(max(0, first - 1), min(self.node.count, last + 2))
        spare = [self.shown.pop(index) for index in list(self.shown) if index not in wanted]
        for widget in spare:
            self._sheet.remove_widget(widget)
        for index in (index for index in wanted if index not in self.shown):
            widget = self.shown[index] = spare.pop() if spare else ItemWidget()
            bottom = self._sheet.height - (index + 1) * self._step
            area = self._margin, bottom, self.width - 2 * self._margin, self._step - self._gap
            widget.show(self.node.item(index), partial(self._send, index), area)
            self._sheet.add_widget(widget)
