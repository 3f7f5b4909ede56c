"""Turns a view tree into Kivy widgets: one kind of widget for each kind of node."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, repeat

from ui.app.widgets.charts import ChartWidget, MeterWidget
from ui.app.widgets.corners import CornerMarkerWidget
from ui.app.widgets.field import TextFieldWidget
from ui.app.widgets.grids import GridWidget, PhotoGridWidget, SideBySideWidget
from ui.app.widgets.groups import ButtonWidget, CheerWidget, GroupWidget, ModalWidget, ToastWidget
from ui.app.widgets.layout import NodeWidget, Placeable
from ui.app.widgets.lists import LongListWidget
from ui.app.widgets.pictures import IconWidget, PictureWidget
from ui.app.widgets.scrolling import ScrollPosition, ScrollWidget
from ui.app.widgets.text import TextWidget
from ui.app.widgets.tiles import PainterWidget, TilesWidget, TileWidget
from ui.app.widgets.viewfinder import ViewfinderWidget
from ui.session.presenter import Presenter
from ui.view import nodes
from ui.view.grids import Grid, Painter, PhotoGrid, SideBySide, Tile, Tiles
from ui.view.photos import CornerMarker, Viewfinder

_STATEFUL = (
    CornerMarker,
    nodes.LongList,
    Painter,
    nodes.Scroll,
    nodes.TextField,
    nodes.Toast,
    Viewfinder,
)
"""The nodes whose widgets hold more than the node's value, and so serve one tree only."""


@dataclass(frozen=True)
class Renderer:
    """Makes the widgets of one page or sheet."""

    presenter: Presenter
    scrolled: ScrollPosition

    def widget_for(self, node: nodes.Node, old: Placeable | None = None) -> Placeable:
        """Make a node's widget. What is unchanged in the `old` one in its place is moved over."""
        if old and old.node == node and not any(isinstance(n, _STATEFUL) for n in node.walk()):
            old.detach()
            return old
        match node:
            case nodes.Text():
                return TextWidget(node)
            case nodes.Icon():
                return IconWidget(node)
            case nodes.Group():
                return self._group(node, old.parts if isinstance(old, GroupWidget) else ())
            case Tile():
                return TileWidget(node)
            case nodes.Picture():
                return PictureWidget(node)
            case Grid():
                return self._grid(node)
            case SideBySide(first, second):
                return SideBySideWidget(node, self._grid(first), self._grid(second))
            case nodes.Meter():
                return MeterWidget(node)
            case nodes.Chart():
                return ChartWidget(node)
            case nodes.Scroll(content):
                old_content = old.content if isinstance(old, ScrollWidget) else None
                return ScrollWidget(node, self.widget_for(content, old_content), self.scrolled)
            case nodes.LongList():
                return LongListWidget(node, self._sender(node), self.scrolled, self.widget_for)
            case nodes.TextField():
                typed = partial(self.presenter.type, node.id)
                return TextFieldWidget(node, self._sender(node), typed)
            case CornerMarker():
                return CornerMarkerWidget(node, self._sender(node))
            case Viewfinder():
                return ViewfinderWidget(node, self.widget_for)
        return NodeWidget(node)

    def _group(self, node: nodes.Group, old_parts: Sequence[Placeable]) -> GroupWidget:
        parts = [
            self.widget_for(*pair)
            for pair in zip(node.parts, chain(old_parts, repeat(None)), strict=False)
        ]
        match node:
            case nodes.Button():
                return ButtonWidget(node, parts, self._sender(node) if node.enabled else None)
            case nodes.Modal():
                return ModalWidget(node, parts, self._sender(node))
            case nodes.Toast():
                return ToastWidget(node, parts)
            case nodes.Cheer():
                return CheerWidget(node, parts)
        return GroupWidget(node, parts)

    def _grid(self, node: Grid) -> GridWidget:
        match node:
            case Painter():
                return PainterWidget(node, self._sender(node))
            case Tiles():
                return TilesWidget(node)
            case PhotoGrid():
                return PhotoGridWidget(node)
        return GridWidget(node)

    def _sender(self, control: nodes.Control) -> Callable[..., None]:
        return partial(self.presenter.send, control.id)
