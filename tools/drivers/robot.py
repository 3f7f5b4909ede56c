"""Drives the real window with real touches, off screen."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image

from ui.app import prepare_kivy

# An offscreen window can shrink, but is clipped if it grows.
os.environ["SDL_VIDEODRIVER"] = "offscreen"
os.environ.setdefault("KCFG_GRAPHICS_MAXFPS", "0")
prepare_kivy(size=(1280, 1280))

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glFinish, glReadPixels
from kivy.input.motionevent import MotionEvent
from kivy.metrics import Metrics, dp
from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget

from companion.history.store import Store
from companion.pieces.kingdom import Cell
from tools.backstage import Kind
from tools.drivers.driver import PHONE, LocalDriver
from ui.app.app import ESCAPE, CompanionApp
from ui.app.widgets.groups import ButtonWidget, ModalWidget
from ui.app.widgets.layout import Placeable
from ui.app.widgets.lists import LongListWidget
from ui.app.widgets.text import TextWidget
from ui.app.widgets.tiles import PainterWidget
from ui.platform.desktop import desktop
from ui.session.ports import Platform


class Robot(LocalDriver):
    doubles = False
    """Whether each touch is the second half of a double tap."""

    def __init__(
        self, folder: Path, size: tuple[int, int] = PHONE, platform: Platform | None = None
    ) -> None:
        EventLoop.ensure_window()
        self.app = CompanionApp(platform or desktop(), Store(folder))
        self.session, self.presenter = self.app.session, self.app.presenter
        Window.add_widget(self.app.build())
        self.resize(size)

    def close(self) -> None:
        Window.remove_widget(self.app.shell)
        self.app.on_stop()
        self.catch_up()

    def resize(self, size: tuple[int, int]) -> None:
        pixels = tuple(round(dp(side)) for side in size)
        Window.size = pixels
        self.wait(lambda: tuple(self.app.shell.size) == pixels)

    def catch_up(self) -> None:
        for _ in range(2):
            EventLoop.idle()

    def draw(self) -> None:
        """Draw one frame to its last pixel, even if nothing has changed."""
        Window.canvas.ask_update()
        EventLoop.idle()
        glFinish()

    def widgets(self, kind: type = Placeable) -> list[Any]:
        """The widgets of one kind, in reading order. Under a sheet, only the sheet's."""
        layers = self.app.shell.children[::-1]
        reachable = [layer for layer in layers if isinstance(layer, ModalWidget)] or layers
        return [w for layer in reachable for w in descendants(layer) if isinstance(w, kind)]

    def nodes(self, kind: type[Kind]) -> list[Kind]:
        return [widget.node for widget in self.widgets() if isinstance(widget.node, kind)]

    @property
    def text(self) -> str:
        return "\n".join(label.words for label in self.widgets(TextWidget))

    def tap(self, *ids: str) -> None:
        for id in ids:
            with self.pressing(id):
                pass

    @contextmanager
    def pressing(self, id: str, then: Callable[[], object] | None = None) -> Iterator[None]:
        """Tap a button, scrolled into view if need be, and keep the finger down meanwhile.

        `then` is called in place of catching up.
        """
        self._check_enabled(id)
        (button,) = (w for w in self.widgets(ButtonWidget) if getattr(w.node, "id", None) == id)
        self._reveal(button)
        with self._finger(button.to_window(*button.center), then):
            yield

    def tap_item(self, index: int) -> None:
        (listed,) = self.widgets(LongListWidget)
        if index not in listed.shown:
            listed.scroll_y = 1 - index / (listed.node.count - 1)
            self.catch_up()
        self._reveal(item := listed.shown[index])
        self.touch(item.to_window(*item.center))

    def reveal_text(self, words: str) -> None:
        self._reveal(next(label for label in self.widgets(TextWidget) if words in label.words))

    def stroke(self, *cells: Cell) -> None:
        (tiles,) = self.widgets(PainterWidget)
        corners = map(tiles.corner, cells)
        self.touch(*(tiles.to_window(x + tiles.side / 2, y + tiles.side / 2) for x, y in corners))

    def touch(self, *path: Sequence[float]) -> None:
        with self._finger(path[0]) as finger:
            for point in path[1:]:
                finger.move(point)
                EventLoop.post_dispatch_input("update", finger)
                EventLoop.idle()

    def press(self, key: int) -> None:
        """Pass on a key as the window would."""
        if not Window.dispatch("on_key_down", key, 0, None, []):
            Window.dispatch("on_keyboard", key, 0, None, [])
        Window.dispatch("on_key_up", key, 0)
        self.catch_up()

    def press_back(self) -> None:
        self.press(ESCAPE)

    def write(self, text: str) -> None:
        Window.dispatch("on_textinput", text)
        self.catch_up()

    def drop(self, *files: Path) -> None:
        for file in files:
            Window.dispatch("on_drop_file", os.fsencode(file), 0, 0)
        self.catch_up()

    def screenshot(self) -> Image.Image:
        Window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *Window.size, GL_RGBA, GL_UNSIGNED_BYTE)
        image = Image.frombytes("RGBA", tuple(Window.size), pixels).convert("RGB")
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _reveal(self, widget: Widget) -> None:
        parent = widget.parent
        while parent is not Window and not isinstance(parent, ScrollView):
            parent = parent.parent
        if parent is Window:
            return
        bottom = widget.to_window(*widget.pos)[1] - parent.to_window(*parent.pos)[1]
        if bottom < 0 or bottom + widget.height > parent.height:
            parent.scroll_to(widget, animate=False)
            self.catch_up()

    @contextmanager
    def _finger(
        self, point: Sequence[float], then: Callable[[], object] | None = None
    ) -> Iterator["_Finger"]:
        finger = _Finger(point)
        finger.is_double_tap = self.doubles
        EventLoop.post_dispatch_input("begin", finger)
        yield finger
        finger.update_time_end()
        EventLoop.post_dispatch_input("end", finger)
        self.taps += 1
        (then or self.catch_up)()


class _Finger(MotionEvent):
    """A touch at a point of the window. Kivy's own touch for tests needs pytest."""

    _ids = count()

    def __init__(self, point: Sequence[float]) -> None:
        super().__init__("robot", next(self._ids), point, is_touch=True, type_id="touch")

    def depack(self, point: Sequence[float]) -> None:
        self.sx, self.sy = point[0] / (Window.width - 1), point[1] / (Window.height - 1)
        self.profile = ["pos"]
        super().depack(point)


@contextmanager
def large_text() -> Iterator[None]:
    """Scale text meanwhile, as a phone's setting for large text does."""
    Metrics.fontscale = 1.3
    try:
        yield
    finally:
        Metrics.fontscale = 1


def descendants(widget: Widget) -> Iterator[Widget]:
    """A widget and all within it, in reading order."""
    yield widget
    for child in reversed(widget.children):
        yield from descendants(child)
