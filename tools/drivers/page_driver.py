"""Drives the page in Chromium, over HTTP, with the app's state at hand as in the other drivers."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any
from unittest.mock import patch

from PIL import Image
from playwright.sync_api import Page, Request

from companion.history.store import Store
from companion.pieces.kingdom import Cell
from tools.backstage import Kind, cell_ids, nodes_of
from tools.drivers.chromium import Phone
from tools.drivers.driver import PATIENCE_SECONDS, PHONE, LocalDriver
from ui.platform.desktop import desktop
from ui.session.presenter import Presenter
from ui.session.shared import SharedState
from ui.view.nodes import LongList
from ui.web.server.listener import Server

_POLL_SECONDS = 0.03
_SELF_FETCHING = "list", "viewfinder"
_KEEP_LATEST_SCREEN = """async () => {
  const page = document.querySelector("script[type=module]").src;
  const { prototype } = (await import(new URL("app.js", page))).App;
  const { show } = prototype;
  window.latestScreen = "{}";
  prototype.show = function (screen) {
    window.latestScreen = JSON.stringify(screen);
    show.call(this, screen);
  };
}"""
_SHOWN = """() => [
  window.latestScreen,
  [...document.querySelectorAll(".text:not(.list *, .caption *)")].map((text) => text.textContent),
]"""


class PageDriver(LocalDriver):
    """Unlike a real phone, its session has the computer's files and camera, for the tour."""

    def __init__(self, folder: Path, page: Page) -> None:
        self._posted: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._pending: set[Request] = set()
        self._sent = "{}"
        self._size_sent: tuple[int, int] | None = None
        self.phone, self._page = Phone(page), page
        page.on("request", self._note_request)
        page.on("requestfinished", lambda request: self._pending.discard(request))
        page.on("requestfailed", lambda request: self._pending.discard(request))
        shared = SharedState(Store(folder))
        with patch("ui.web.server.guard.REQUESTS_A_MINUTE", 10**6):  # It taps faster than people.
            self._server = Server(shared, self._posted.put, desktop(), "127.0.0.1")
        page.goto(self._server.url)
        page.evaluate(_KEEP_LATEST_SCREEN)
        self._posted.get(timeout=PATIENCE_SECONDS)()
        (self._tab,) = self._server.guests.tabs
        self._server.guests.get(page.evaluate("sessionStorage.tab")).listen(self._note_screen)
        self.session = self._tab.session
        self.presenter = Presenter(self.session)
        self.resize(PHONE)

    def nodes(self, kind: type[Kind]) -> list[Kind]:
        return nodes_of(self.presenter.present(*self._size), kind)

    def tap(self, *ids: str) -> None:
        for id in ids:
            self._check_enabled(id)
            with self._step():
                self.phone.control(id).click()
            self.taps += 1

    def tap_item(self, index: int) -> None:
        (listed,) = self.nodes(LongList)
        item = self.phone.scroll_to_item(listed.id, index, listed.count)
        self.wait(item.count)
        with self._step():
            item.click()

    def stroke(self, *cells: Cell) -> None:
        self.phone.drag(*cell_ids(self.session, cells))
        with self._step():
            self._page.mouse.up()

    def write(self, text: str) -> None:
        self._page.keyboard.insert_text(text)
        self.catch_up()

    def press_back(self) -> None:
        with self._step():
            self._page.evaluate("history.back()")

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self._page.set_viewport_size({"width": size[0], "height": size[1]})
        self.wait(lambda: self._size_sent == size)

    def reveal_text(self, words: str) -> None:
        self._page.get_by_text(words).first.scroll_into_view_if_needed()

    def catch_up(self) -> None:
        """Return once the page shows the latest screen, and has asked for nothing."""
        deadline, pause = time.monotonic() + PATIENCE_SECONDS, 0.0
        while time.monotonic() < deadline:
            with suppress(Empty):
                while True:
                    self._posted.get(timeout=pause)()
                    pause = 0
            pause = _POLL_SECONDS
            wanted = _drawn_parts(self._sent)
            screen, words = self._page.evaluate(_SHOWN)
            shown = _drawn_parts(screen)
            if shown == wanted and words == list(_words(wanted)) and not self._pending:
                return
        raise TimeoutError(f"The page shows {words} of {shown}, and not {wanted}")

    def screenshot(self) -> Image.Image:
        self._wait_for_paint()
        self.catch_up()
        return self.phone.screenshot()

    def close(self) -> None:
        self._page.goto("about:blank")  # Or the server would wait for its stream to end.
        self._server.stop()
        self._server.wait()
        while not self._posted.empty():
            self._posted.get()()

    @contextmanager
    def _step(self) -> Iterator[None]:
        """Afterwards, wait until the page shows the answer to a tap or to Back."""
        before = json.loads(self._sent)["steps"]
        yield
        self.wait(lambda: json.loads(self._sent)["steps"] > before)

    def _wait_for_paint(self) -> None:
        self._page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def _note_screen(self, screen: str) -> None:
        self._sent = screen

    def _note_request(self, request: Request) -> None:
        if "/screens" not in request.url:
            self._pending.add(request)
        match request.post_data_json if "/events" in request.url else None:
            case {"type": "resize", "width": width, "height": height}:
                self._size_sent = width, height


@lru_cache(maxsize=4)
def _drawn_parts(screen: str) -> list[Any]:
    """A screen's revision and layers, without the parts that the page fetches by itself."""
    parts = json.loads(
        screen, object_hook=lambda part: None if part.get("kind") in _SELF_FETCHING else part
    )
    return [parts.get("revision"), parts.get("layers")]


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _words(each)
    elif isinstance(value, dict) and value.get("kind") == "text":
        yield value["words"]
    elif isinstance(value, dict):
        yield from _words(list(value.values()))
