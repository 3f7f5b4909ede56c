"""Joins the worker to one tab's session, and stores each step before it is shown."""

import asyncio
import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from pyodide.ffi import JsException, to_js

from companion import InputError
from companion.history.store import Store
from companion.messages import msg
from ui.pages.common.storage_warning import NOT_SAVING
from ui.pages.photos.reading import PhotoImport
from ui.platform.browser.jobs import TaskJobs
from ui.platform.browser.webcam import PageWebcam
from ui.session.photo_data import FileInput
from ui.session.ports import Images, Installing, Platform
from ui.session.shared import SharedState
from ui.web.tab import BrowserTab

_WARM_UP_SECONDS = 0.4
_PROBLEMS = {
    None: None,
    "FULL": msg("the browser's storage is full, so free some space on this device"),
    "REFUSED": msg("the browser lets this page store nothing, as it may in a private window"),
    "OVERTAKEN": msg("the saved data has changed in another tab, so load this page again"),
}


@dataclass
class _PageStorage:
    """`BrowserStorage`, as the page has last reported it."""

    install: Callable[[], None]
    is_promised: bool = False
    installing: Installing = Installing.NONE
    save_seconds: float = 0


class BrowserApp:
    def __init__(self, device: Any, file: str, problem: str | None) -> None:
        """`problem` is why the browser could not fill the file with what it has stored."""
        self._device, self._file, self._loop = device, Path(file), asyncio.get_event_loop()
        self._loop.set_exception_handler(self._crash)
        self._is_stale = self._is_showing = False
        self._webcam, self._storage = PageWebcam(device), _PageStorage(device.install)
        self.images = cache(partial(_load_images, device))
        self.open(problem)
        self._loop.call_later(_WARM_UP_SECONDS, PhotoImport.of(self.tab.session).warm_up)

    def open(self, problem: str | None = None) -> None:
        """Begin a session on what the file holds."""
        self._shared = SharedState(Store(self._file.parent))
        self._shared.autosave.device_problem = _PROBLEMS[problem]
        self._stored_stamp, self._erased = self._shared.stamp, self._erased_games()
        platform = Platform(
            jobs=partial(
                TaskJobs, ready=self._device.loadNumpy, tidy=self._device.promptCollection
            ),
            images=self.images,
            webcam=self._webcam if self._device.hasCamera else None,
            browser_storage=self._storage,
            languages=tuple(self._device.languages),
        )
        self.tab = BrowserTab(self._shared, platform, self._post, self._show_soon)

    def handle(self, event: str) -> str:
        return json.dumps(self.tab.handle(json.loads(event)))

    def receive(self, file: Any, purpose: str) -> None:
        async def opened() -> BinaryIO:
            try:
                return BytesIO((await file.arrayBuffer()).to_bytes())
            except JsException:
                raise InputError(msg("the browser cannot read the file")) from None

        self.tab.receive(FileInput(file.name, opened), purpose)

    def file(self, id: str) -> object:
        return to_js(self.tab.file(id))

    def report_camera(self, feed: str, names: Any, chosen: int) -> None:
        self._webcam.report(feed, tuple(names), chosen)

    def report_keeping(self, is_promised: bool, installing: str) -> None:
        self._storage.is_promised, self._storage.installing = is_promised, Installing[installing]
        self._shared.show()

    def take_frame(self, bitmap: Any) -> None:
        self._webcam.take(bitmap)

    def _post(self, call: Callable[[], object]) -> None:
        self._loop.call_soon(call)

    def _show_soon(self) -> None:
        self._is_stale = True
        if not self._is_showing:
            self._is_showing = True
            self._showing = self._loop.create_task(self._show())

    async def _show(self) -> None:
        try:
            while self._is_stale:
                # Both are taken at one moment, since more steps can come during the wait.
                self._is_stale, screen = False, self.tab.screen()
                if await self._store():
                    self._device.show(screen)
        except Exception as error:
            self._crash(self._loop, {"exception": error})
        self._is_showing = False

    async def _store(self) -> bool:
        """Have the browser keep the file. False if the screen has to say otherwise about that."""
        if (stamp := self._shared.stamp) == self._stored_stamp:
            return True
        autosave, navigator = self._shared.autosave, self.tab.session.navigator
        # Those are the copies that a migration or a rescue leaves.
        others = [file for file in self._file.parent.glob("*.sqlite") if file != self._file]
        copies = [[file.name, file.read_bytes()] for file in others]
        started, erased = self._loop.time(), self._erased_games()
        # Copies that the browser has kept cannot be edited, so they go when a bin is emptied.
        problem = _PROBLEMS[await self._device.save(to_js(copies), erased > self._erased)]
        self._erased = self._erased if problem else erased
        self._storage.save_seconds = self._loop.time() - started
        for file in [] if problem else others:
            file.unlink()
        self._stored_stamp = stamp
        if problem is None and autosave.device_problem is None:
            return True
        # The toast may say that a game was saved, and not every page shows the problem.
        if problem and (navigator.toast_text or not autosave.device_problem):
            navigator.toast(NOT_SAVING)
        autosave.device_problem = problem
        self._shared.show()
        return False

    def _erased_games(self) -> int:
        autosave = self._shared.autosave
        return autosave.read(autosave.store.games.erased_count) or 0

    def _crash(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        logging.getLogger(__name__).error("The app failed", exc_info=context.get("exception"))
        self._device.crash()


def _load_images(device: Any) -> Images:
    # Late, so that the first screen does not wait for numpy.
    from ui.platform.browser.rasteriser import CanvasRasteriser
    from ui.platform.images import ReaderImages

    return ReaderImages(CanvasRasteriser(device.rasteriser))
