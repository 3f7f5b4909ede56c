"""Uses the app as a person would, by the ids of its controls: for tests and screenshots."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event
from typing import TypeVar

from companion import Colour, Game, Question, QuestionKind
from companion.history.store import Store
from companion.pieces.kingdom import Cell
from tools import backstage
from tools.backstage import Kind, nodes_of
from tools.demo_data import film
from ui.pages.common.long_work import Working
from ui.pages.entry import Arrivals, start_session
from ui.pages.photos.reading import Progress
from ui.platform.desktop import desktop
from ui.session.ports import Platform
from ui.session.presenter import Presenter
from ui.session.session import Session
from ui.session.shared import SharedState
from ui.view.nodes import Button, LongList, Text, TextField

PHONE, TALL_PHONE, TABLET, DESKTOP = (360, 640), (412, 915), (800, 1280), (1024, 700)
_UPRIGHT = PHONE, TALL_PHONE, TABLET
SIZES = [*_UPRIGHT, *((height, width) for width, height in _UPRIGHT), DESKTOP]
PATIENCE_SECONDS = 120
"""Only for finding what hangs, so it allows for a busy machine."""

_ABOUT_THE_PHOTO = (
    QuestionKind.FINISHED,
    QuestionKind.READING,
    QuestionKind.STRAY,
    QuestionKind.SQUARE,
)


Value = TypeVar("Value")


class Driver(ABC):
    """What can be done to the app, wherever it runs."""

    taps = 0

    @property
    @abstractmethod
    def text(self) -> str:
        """All that is in view. Under a sheet, only the sheet's."""

    @property
    @abstractmethod
    def buttons(self) -> list[str]:
        """The ids of the buttons that are not greyed out."""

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
    def drop(self, *files: Path) -> None: ...

    @abstractmethod
    def point_camera_at(self, photo: Path | None) -> None:
        """With None, there is no camera."""

    @abstractmethod
    def reader_held(self) -> AbstractContextManager[None]:
        """Keep photos waiting meanwhile, as they would on a slow phone."""

    @abstractmethod
    def backstage(self, function: Callable[..., Value], *arguments: object) -> Value:
        """Call a function of `tools.backstage`, where the app runs."""

    @abstractmethod
    def catch_up(self) -> None:
        """Let the app handle whatever has come in, and show it."""

    @abstractmethod
    def close(self) -> None: ...

    def seat(self, name: str) -> int:
        """The seat of the player with that name, which is part of the ids on their card."""
        return self.backstage(backstage.seat, name)

    def confirm_reading(self) -> None:
        """Give the likeliest answers, for as long as the questions are about the photo."""
        self.confirm_all(_ABOUT_THE_PHOTO)

    def confirm_all(self, kinds: Sequence[QuestionKind] = tuple(QuestionKind)) -> None:
        while answer := self.backstage(backstage.likeliest_answer, kinds):
            self.tap(answer)

    def set_up(self, names: Mapping[Colour, str]) -> None:
        """Have these people play the next game, without a tap."""
        self.backstage(backstage.set_up, names)
        self.catch_up()

    def reveal_text(self, words: str) -> None:
        """Scroll to the first text that has these words in it."""
        if words not in self.text:
            raise LookupError(f"No text has {words!r} in it")

    def wait(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Gave up waiting, with this on the screen: {self.text}")
            time.sleep(0.005)
            self.catch_up()
        self.catch_up()

    def wait_for_reading(self) -> None:
        self.wait(lambda: self.backstage(backstage.page_name) != Progress.__name__)

    def wait_for_coach(self) -> None:
        self.wait(lambda: self.backstage(backstage.page_name) != Working.__name__)

    def read(self, *photos: Path) -> None:
        self.drop(*photos)
        self.wait_for_reading()

    def _check_enabled(self, id: str) -> None:
        """From the first screen, it also finds what is in the menu, with one more tap."""
        if id not in (buttons := self.buttons) and "menu" in buttons:
            self.tap("menu")
        if id not in self.buttons:
            raise LookupError(f"No button {id!r} among {self.buttons}")


class LocalDriver(Driver):
    """For an app that runs in this process, with or without a window."""

    session: Session
    presenter: Presenter

    @abstractmethod
    def nodes(self, kind: type[Kind]) -> list[Kind]:
        """The nodes of one kind, in reading order. Under a sheet, only the sheet's."""

    @abstractmethod
    def press_back(self) -> None: ...

    @abstractmethod
    def resize(self, size: tuple[int, int]) -> None: ...

    @property
    def text(self) -> str:
        return "\n".join(text.words for text in self.nodes(Text))

    @property
    def buttons(self) -> list[str]:
        return [button.id for button in self.nodes(Button) if button.enabled]

    @property
    def items(self) -> list[str]:
        """The titles of all items of the long list."""
        (listed,) = self.nodes(LongList)
        return [listed.item(index).title for index in range(listed.count)]

    @property
    def question(self) -> Question[Game] | None:
        """The one that the scores in view are asking."""
        return backstage.question_in_view(self.session)

    def speak(self, code: str) -> None:
        """Have the device ask for a language."""
        self.session.device_languages = (code,)
        self.session.settle()
        self.catch_up()

    def drop(self, *files: Path) -> None:
        for file in files:
            Arrivals.of(self.session).drop(file)
        self.catch_up()

    def point_camera_at(self, photo: Path | None) -> None:
        videos = [str(film(photo, photo.with_suffix(".avi")))] * 2 if photo else []
        os.environ["KINGDOMINO_CAMERA"] = os.pathsep.join(videos)

    @contextmanager
    def reader_held(self) -> Iterator[None]:
        released = Event()
        self.session.jobs.prepare(released.wait)
        try:
            yield
        finally:
            released.set()

    def backstage(self, function: Callable[..., Value], *arguments: object) -> Value:
        return function(self.session, *arguments)


class TreeDriver(LocalDriver):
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
        self.session = start_session(shared, platform or desktop(), self._posted.put, self._note)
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
