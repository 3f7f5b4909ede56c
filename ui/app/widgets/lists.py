"""A long list that has widgets only for the items in view."""

from collections.abc import Callable
from functools import partial
from typing import cast

from kivy.metrics import dp, sp
from kivy.uix.widget import Widget

from ui.app.widgets.groups import ButtonWidget, GroupWidget
from ui.app.widgets.layout import Placeable
from ui.app.widgets.pictures import TextureWidget
from ui.app.widgets.scrolling import Scrolling, ScrollPosition
from ui.app.widgets.textures import icon_texture, photo_texture
from ui.view.controls import list_row
from ui.view.nodes import Action, Group, ListItem, LongList, Node

WidgetFor = Callable[[Node], Placeable]

_ICON_ZOOM = 0.6


class ItemWidget(ButtonWidget):
    def __init__(
        self, listed: LongList, item: ListItem, send: Action, widget_for: WidgetFor
    ) -> None:
        frame = list_row(listed, item)
        *beside, card = frame.parts
        front, words = card.children
        self._picture = TextureWidget(front) if item.fetch_picture else None
        inside = [self._picture or widget_for(front), widget_for(words)]
        super().__init__(
            frame, [*map(widget_for, beside), GroupWidget(cast(Group, card), inside)], send
        )
        self._item = item
        self.call_off: Action = lambda: None
        """Stops the fetching of its picture."""

    def show(self, area: tuple[float, float, float, float]) -> None:
        self.place(*area)
        if (picture := self._picture) and (fetch := self._item.fetch_picture):
            icon = icon_texture(self._item.icon, picture.width * _ICON_ZOOM)
            picture.show(icon, self._item.tint, _ICON_ZOOM)
            self.call_off = fetch(lambda jpeg: picture.show(photo_texture(jpeg)))


class LongListWidget(Scrolling):
    """Scrolls items of equal height, so the cost of a frame does not grow with their number."""

    node: LongList

    def __init__(
        self,
        node: LongList,
        send: Callable[[int], object],
        scrolled: ScrollPosition,
        widget_for: WidgetFor,
    ) -> None:
        super().__init__(node, scrolled, node.topic)
        self._send, self._widget_for, self._margin = send, widget_for, dp(node.margin)
        self._gap, self._step = dp(6), max(dp(76), sp(58) + dp(18))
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
        for widget in [self.shown.pop(index) for index in list(self.shown) if index not in wanted]:
            widget.call_off()
            self._sheet.remove_widget(widget)
        for index in (index for index in wanted if index not in self.shown):
            item, send = self.node.item(index), partial(self._send, index)
            widget = self.shown[index] = ItemWidget(self.node, item, send, self._widget_for)
            bottom = self._sheet.height - (index + 1) * self._step
            area = self._margin, bottom, self.width - 2 * self._margin, self._step - self._gap
            widget.show(area)
            self._sheet.add_widget(widget)
