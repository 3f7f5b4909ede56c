"""Uses the app as a person would, by the ids of its controls: for tests and screenshots."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event
from typing import TypeVar

from companion.kingdom import Cell
from companion.storage import Store
from ui.platform.desktop import desktop
from ui.screens.presenter import Presenter, Screen
from ui.state import pages
from ui.state.ports import Platform
from ui.state.session import Session
from ui.state.shared import SharedState
from ui.view.nodes import Button, LongList, Modal, Node, Text, TextField
from ui.view.photos import Viewfinder

PHONE, TALL_PHONE, TABLET, DESKTOP = (360, 640), (412, 915), (800, 1280), (1024, 700)
_UPRIGHT = PHONE, TALL_PHONE, TABLET
SIZES = [*_UPRIGHT, *((height, width) for width, height in _UPRIGHT), DESKTOP]
_PATIENCE_SECONDS = 30

Kind = TypeVar("Kind", bound=Node)


class Driver(ABC):
    """What can be done to the app, with or without a window."""

    session: Session
    presenter: Presenter
    taps = 0

    @abstractmethod
    def nodes(self, kind: type[Kind]) -> list[Kind]:
        """The nodes of one kind, in reading order. Under a sheet, only the sheet's."""

    @abstractmethod
    def tap(self, *ids: str) -> None:
        """Tap some buttons, one after another."""

    @abstractmethod
    def tap_item(self, index: int) -> None:
        """Tap an item of the long list."""

    @abstractmethod
    def stroke(self, *cells: Cell) -> None:
        """Tap a cell of the grid, or drag through several."""

    @abstractmethod
    def write(self, text: str) -> None: ...

    @abstractmethod
    def press_back(self) -> None: ...

    @abstractmethod
    def resize(self, size: tuple[int, int]) -> None: ...

    @abstractmethod
    def catch_up(self) -> None:
        """Let the app handle whatever has come in, and show it."""

    @abstractmethod
    def close(self) -> None: ...

    @property
    def text(self) -> str:
        return "\n".join(text.words for text in self.nodes(Text))

    @property
    def buttons(self) -> list[str]:
        """The ids of the buttons that are not greyed out."""
        return [button.id for button in self.nodes(Button) if button.enabled]

    @property
    def items(self) -> list[str]:
        """The titles of all items of the long list."""
        (listed,) = self.nodes(LongList)
        return [listed.item(index).title for index in range(listed.count)]

    def seat(self, name: str) -> int:
        """The seat of the player with that name, which is part of the ids on their card."""
        page = self.session.navigator.page
        if not isinstance(page, pages.TablePage):
            raise LookupError(f"{page} shows no table")
        return {standing.name: seat.id for seat, standing in page.editor.table.ranking}[name]

    def speak(self, code: str) -> None:
        """Have the device ask for a language."""
        self.session.settings.device_languages = (code,)
        self.session.settle()
        self.catch_up()

    def reveal_text(self, words: str) -> None:
        """Scroll to the first text that has these words in it."""
        if words not in self.text:
            raise LookupError(f"No text has {words!r} in it")

    def wait(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Gave up waiting, with this on the screen: {self.text}")
            time.sleep(0.005)
            self.catch_up()
        self.catch_up()

    def wait_for_reading(self) -> None:
        self.wait(lambda: not isinstance(self.session.navigator.page, pages.Progress))

    def wait_for_coach(self) -> None:
        self.wait(lambda: not isinstance(self.session.navigator.page, pages.Working))

    def drop(self, *files: Path) -> None:
        for file in files:
            self.session.drop(file)
        self.catch_up()

    def read(self, *photos: Path) -> None:
        self.drop(*photos)
        self.wait_for_reading()

    @contextmanager
    def reader_held(self) -> Iterator[None]:
        """Keep photos waiting meanwhile, as they would on a slow phone."""
        released = Event()
        self.session.jobs.prepare(released.wait)
        try:
            yield
        finally:
            released.set()

    def _check_enabled(self, id: str) -> None:
        if id not in self.buttons:
            raise LookupError(f"No button {id!r} among {self.buttons}")


class TreeDriver(Driver):
    """Takes the place of a renderer, and so needs no window."""

    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = PHONE,
        platform: Platform | None = None,
        shared: SharedState | None = None,
    ) -> None:
        """Given another session's `shared` state, it joins that game as a phone would."""
        self._posted: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._stale = False
        shared = shared or SharedState(Store(folder))
        self.session = Session(shared, platform or desktop(), self._posted.put, self._note)
        self.presenter = Presenter(self.session)
        self.resize(size)

    def nodes(self, kind: type[Kind]) -> list[Kind]:
        return nodes_of(self.screen, kind)

    def send(self, id: str, *values: object) -> None:
        self.presenter.send(id, *values)
        self.taps += 1
        self.catch_up()

    def tap(self, *ids: str) -> None:
        for id in ids:
            self._check_enabled(id)
            self.send(id)

    def tap_item(self, index: int) -> None:
        (listed,) = self.nodes(LongList)
        self.send(listed.id, index)

    def stroke(self, *cells: Cell) -> None:
        self.send("grid", list(cells))

    def write(self, text: str) -> None:
        (field,) = self.nodes(TextField)
        self.presenter.type(field.id, text if field.selected else field.text + text)
        self._present()

    def press_back(self) -> None:
        self.presenter.back()
        self.catch_up()

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self._present()

    def catch_up(self) -> None:
        with suppress(Empty):
            while True:
                self._posted.get_nowait()()
        if self._stale:
            self._present()

    def close(self) -> None:
        self.session.close()
        self.session.shared.close()

    def _note(self) -> None:
        self._stale = True

    def _present(self) -> None:
        self.screen, self._stale = self.presenter.present(*self._size), False


def nodes_of(screen: Screen, kind: type[Kind]) -> list[Kind]:
    layers = list(screen.layers.values())
    reachable = [layer for layer in layers if isinstance(layer, Modal)] or layers
    nodes = [node for layer in reachable for node in layer.walk()]
    captions = [node.overlay().caption for node in nodes if isinstance(node, Viewfinder)]
    nodes += (node for caption in captions for node in caption.walk())
    return [node for node in nodes if isinstance(node, kind)]
