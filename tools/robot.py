"""Drives the real window with real touches, off screen: for tests, screenshots and benchmarks."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event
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
from kivy.metrics import dp
from kivy.tests.common import UnitTestTouch
from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget

from companion.kingdom import Cell
from companion.storage import Store
from ui.app.app import CompanionApp
from ui.app.widgets.buttons import Scrim, Tappable
from ui.app.widgets.grids import EditableTiles
from ui.app.widgets.text import Text
from ui.state import pages
from ui.state.ports import Device

PHONE, TALL_PHONE, TABLET, DESKTOP = (360, 640), (412, 915), (800, 1280), (1024, 700)
_UPRIGHT = PHONE, TALL_PHONE, TABLET
SIZES = [*_UPRIGHT, *((height, width) for width, height in _UPRIGHT), DESKTOP]
ESCAPE = 27
_PATIENCE_SECONDS = 30


class Robot:
    def __init__(
        self, folder: Path, size: tuple[int, int] = PHONE, device: Device | None = None
    ) -> None:
        EventLoop.ensure_window()
        self.app = CompanionApp(Store(folder), device)
        self.session = self.app.session
        self.taps = 0
        Window.add_widget(self.app.build())
        self.resize(size)

    def close(self) -> None:
        Window.remove_widget(self.app.shell)
        self.app.on_stop()
        self.frames()

    def resize(self, size: tuple[int, int]) -> None:
        pixels = tuple(round(dp(side)) for side in size)
        Window.size = pixels
        self.wait(lambda: tuple(self.app.shell.size) == pixels)

    def frames(self, count: int = 2) -> None:
        for _ in range(count):
            EventLoop.idle()

    def draw(self) -> None:
        """One frame, drawn to its last pixel even if nothing has changed."""
        Window.canvas.ask_update()
        EventLoop.idle()
        glFinish()

    def wait(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Gave up waiting, with this on the screen: {self.text}")
            self.frames(1)
            time.sleep(0.005)
        self.frames()

    def wait_for_reading(self) -> None:
        self.wait(lambda: not isinstance(self.session.navigator.page, pages.Progress))

    @contextmanager
    def reader_held(self) -> Iterator[None]:
        """Photos wait their turn meanwhile, as they would on a slow phone."""
        released = Event()
        self.session.worker.submit(lambda _: released.wait(), lambda _: None)
        try:
            yield
        finally:
            released.set()

    def widgets(self, kind: type = Widget) -> list[Any]:
        """In the order they were laid out. Under a sheet, only the sheet's."""
        layers = self.app.shell.children
        reachable = [layer for layer in layers if isinstance(layer, Scrim)] or layers[::-1]
        return [w for layer in reachable for w in _walk(layer) if isinstance(w, kind)]

    @property
    def text(self) -> str:
        return "\n".join(label.words for label in self.widgets(Text))

    @property
    def buttons(self) -> list[str]:
        return [button.name for button in self.widgets(Tappable) if button.action]

    def tap(self, name: str) -> None:
        """The first button with that name, scrolled into view if need be."""
        with self.pressing(name):
            pass

    @contextmanager
    def pressing(self, name: str) -> Iterator[None]:
        """A tap whose finger stays down meanwhile."""
        found = [b for b in self.widgets(Tappable) if b.name == name and b.action]
        if not found:
            raise LookupError(f"No button {name!r} among {self.buttons}")
        self.reveal(found[0])
        with self._finger(found[0].to_window(*found[0].center)):
            yield

    def reveal(self, widget: Widget) -> None:
        parent = widget.parent
        while parent is not Window and not isinstance(parent, ScrollView):
            parent = parent.parent
        if parent is Window:
            return
        bottom = widget.to_window(*widget.pos)[1] - parent.to_window(*parent.pos)[1]
        if bottom < 0 or bottom + widget.height > parent.height:
            parent.scroll_to(widget, animate=False)
            self.frames()

    def stroke(self, *cells: Cell) -> None:
        """Tap a cell of the editor's grid, or drag through several."""
        (tiles,) = self.widgets(EditableTiles)
        corners = map(tiles.corner, cells)
        self.touch(*(tiles.to_window(x + tiles.side / 2, y + tiles.side / 2) for x, y in corners))

    def touch(self, *path: Sequence[float]) -> None:
        with self._finger(path[0]) as finger:
            for point in path[1:]:
                finger.touch_move(*point)
                self.frames(1)

    @contextmanager
    def _finger(self, point: Sequence[float]) -> Iterator[UnitTestTouch]:
        finger = UnitTestTouch(*point)
        finger.touch_down()
        yield finger
        finger.update_time_end()
        finger.touch_up()
        self.taps += 1
        self.frames()

    def press(self, key: int) -> None:
        """As the window passes on a key."""
        if not Window.dispatch("on_key_down", key, 0, None, []):
            Window.dispatch("on_keyboard", key, 0, None, [])
        Window.dispatch("on_key_up", key, 0)
        self.frames()

    def write(self, text: str) -> None:
        Window.dispatch("on_textinput", text)
        self.frames()

    def drop(self, *files: Path) -> None:
        for file in files:
            Window.dispatch("on_drop_file", os.fsencode(file), 0, 0)
        self.frames()

    def screenshot(self) -> Image.Image:
        Window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *Window.size, GL_RGBA, GL_UNSIGNED_BYTE)
        image = Image.frombytes("RGBA", tuple(Window.size), pixels).convert("RGB")
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def _walk(widget: Widget) -> Iterator[Widget]:
    yield widget
    for child in reversed(widget.children):
        yield from _walk(child)
