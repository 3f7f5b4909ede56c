"""Turns a view tree into Kivy widgets: one kind of widget for each kind of node."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ui.app.widgets.boxes import BoxWidget, ModalWidget, ToastWidget
from ui.app.widgets.buttons import ButtonWidget
from ui.app.widgets.charts import BarsWidget, MeterWidget
from ui.app.widgets.corners import CornerMarkerWidget
from ui.app.widgets.field import TextFieldWidget
from ui.app.widgets.grids import GridWidget, PhotoGridWidget, SideBySideWidget
from ui.app.widgets.layout import NodeWidget, Placeable
from ui.app.widgets.lists import LongListWidget
from ui.app.widgets.pictures import IconWidget, PictureWidget
from ui.app.widgets.scrolling import ScrollPosition, ScrollWidget
from ui.app.widgets.text import TextWidget
from ui.app.widgets.tiles import PainterWidget, TilesWidget, TileWidget
from ui.app.widgets.viewfinder import ViewfinderWidget
from ui.screens.presenter import Presenter
from ui.view.grids import Grid, Painter, PhotoGrid, SideBySide, Tile, Tiles
from ui.view.nodes import (
    Bars,
    Box,
    Button,
    Control,
    Icon,
    LongList,
    Meter,
    Modal,
    Node,
    Picture,
    Scroll,
    Text,
    TextField,
    Toast,
)
from ui.view.photos import CornerMarker, Viewfinder


@dataclass(frozen=True)
class Renderer:
    """Makes the widgets of one page or sheet."""

    presenter: Presenter
    scrolled: ScrollPosition

    def widget_for(self, node: Node) -> Placeable:
        match node:
            case Text():
                return TextWidget(node)
            case Icon():
                return IconWidget(node)
            case Box():
                return self._box(node)
            case Tile():
                return TileWidget(node)
            case Picture():
                return PictureWidget(node)
            case Grid():
                return self._grid(node)
            case SideBySide(first, second):
                return SideBySideWidget(node, self._grid(first), self._grid(second))
            case Meter():
                return MeterWidget(node)
            case Bars():
                return BarsWidget(node)
            case Scroll(content):
                return ScrollWidget(node, self.widget_for(content), self.scrolled)
            case LongList():
                return LongListWidget(node, self._sender(node), self.scrolled)
            case TextField():
                typed = partial(self.presenter.type, node.id)
                return TextFieldWidget(node, self._sender(node), typed)
            case CornerMarker():
                return CornerMarkerWidget(node, self._sender(node))
            case Viewfinder():
                return ViewfinderWidget(node, self.widget_for)
        return NodeWidget(node)

    def _box(self, node: Box) -> BoxWidget:
        parts = [self.widget_for(part) for part in node.parts]
        match node:
            case Button():
                return ButtonWidget(node, parts, self._sender(node) if node.action else None)
            case Modal():
                return ModalWidget(node, parts, self._sender(node))
            case Toast():
                return ToastWidget(node, parts)
        return BoxWidget(node, parts)

    def _grid(self, node: Grid) -> GridWidget:
        match node:
            case Painter():
                return PainterWidget(node, self._sender(node))
            case Tiles():
                return TilesWidget(node)
            case PhotoGrid():
                return PhotoGridWidget(node)
        return GridWidget(node)

    def _sender(self, control: Control) -> Callable[..., None]:
        return partial(self.presenter.send, control.id)
