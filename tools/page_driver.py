"""Drives the page in Chromium, over HTTP, with the app's state at hand as in the other drivers."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any
from unittest.mock import patch

from PIL import Image
from playwright.sync_api import Page, Request

from companion.kingdom import Cell
from companion.storage import Store
from tools.chromium import Phone
from tools.driver import PHONE, Driver, Kind, nodes_of
from ui.platform.desktop import desktop
from ui.screens.presenter import Presenter
from ui.state.ports import Host
from ui.state.shared import SharedState
from ui.state.table.table import Table
from ui.view.grids import Painter
from ui.view.nodes import LongList
from ui.web.encoding import all_cells
from ui.web.server.listener import Server

_PATIENCE_SECONDS = 30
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


class PageDriver(Driver):
    """Unlike a real phone, its session has the computer's files and camera, for the tour."""

    def __init__(self, folder: Path, page: Page) -> None:
        self._posted: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._pending: set[Request] = set()
        self._taps_sent = 0
        self._size_sent: tuple[int, int] | None = None
        self.phone, self._page = Phone(page), page
        page.on("request", self._note_request)
        page.on("requestfinished", lambda request: self._pending.discard(request))
        page.on("requestfailed", lambda request: self._pending.discard(request))
        host = Host(SharedState(Store(folder)), self._posted.put, Table)
        with patch("ui.web.server.guard.REQUESTS_A_MINUTE", 10**6):  # It taps faster than people.
            self._server = Server(host, desktop(), "127.0.0.1")
        page.goto(self._server.url)
        page.evaluate(_KEEP_LATEST_SCREEN)
        self._posted.get(timeout=_PATIENCE_SECONDS)()
        (self._tab,) = self._server.guests.tabs
        self.session = self._tab.session
        self.presenter = Presenter(self.session)
        self.resize(PHONE)

    def nodes(self, kind: type[Kind]) -> list[Kind]:
        return nodes_of(self.presenter.present(*self._size), kind)

    def tap(self, *ids: str) -> None:
        for id in ids:
            self._check_enabled(id)
            self.phone.control(id).click()
            self.taps += 1
            self.catch_up()

    def tap_item(self, index: int) -> None:
        (listed,) = self.nodes(LongList)
        scroll = "(list, share) => list.scrollTo(0, share * list.scrollHeight)"
        self._page.locator(".list").evaluate(scroll, index / listed.count)
        item = self.phone.control(f"{listed.id}:{index}")
        self.wait(item.count)
        item.click()
        self.catch_up()

    def stroke(self, *cells: Cell) -> None:
        (painter,), mouse = self.nodes(Painter), self._page.mouse
        first, *rest = (f"{painter.id}:{all_cells(painter).index(cell)}" for cell in cells)
        self.phone.control(first).hover()
        mouse.down()
        for id in rest:
            self.phone.control(id).hover(force=True)
        sent = self._taps_sent
        mouse.up()
        self.wait(lambda: self._taps_sent > sent)  # It goes out after the previews.

    def write(self, text: str) -> None:
        self._page.keyboard.insert_text(text)
        self.catch_up()

    def press_back(self) -> None:
        self._page.evaluate("new Promise((done) => { onpopstate = () => done(); history.back(); })")
        self.catch_up()

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self._page.set_viewport_size({"width": size[0], "height": size[1]})
        self.wait(lambda: self._size_sent == size)

    def reveal_text(self, words: str) -> None:
        self._page.get_by_text(words).first.scroll_into_view_if_needed()

    def catch_up(self) -> None:
        """Return once the page shows the latest screen, and has asked for nothing."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(Empty):
                while True:
                    self._posted.get_nowait()()
            wanted = _drawn_parts(self._tab.screen())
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
        self._server.stop()
        self._server.wait()
        while not self._posted.empty():
            self._posted.get()()

    def _wait_for_paint(self) -> None:
        self._page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def _note_request(self, request: Request) -> None:
        if "/screens" not in request.url:
            self._pending.add(request)
        match request.post_data_json if "/events" in request.url else None:
            case {"type": "tap"}:
                self._taps_sent += 1
            case {"type": "resize", "width": width, "height": height}:
                self._size_sent = width, height


def _drawn_parts(screen: str) -> list[Any]:
    """A screen's turn and layers, without the parts that the page fetches by itself."""
    parts = json.loads(
        screen, object_hook=lambda part: None if part.get("kind") in _SELF_FETCHING else part
    )
    return [parts.get("turn"), parts.get("layers")]


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _words(each)
    elif isinstance(value, dict) and value.get("kind") == "text":
        yield value["words"]
    elif isinstance(value, dict):
        yield from _words(list(value.values()))
