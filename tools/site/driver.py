"""Drives the static site in Chromium, through its page."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from playwright.sync_api import Page, Response

from companion.pieces.kingdom import Cell
from tools import backstage
from tools.drivers.chromium import Phone
from tools.drivers.driver import Driver, Value
from tools.site.inside import run_python
from tools.site.tools import ROOT

_SENT_INSIDE = (
    "__init__",
    "backstage",
    "play",
    "filming/__init__",
    "filming/script",
    "filming/views",
)
_TAKE_FILES = """
import importlib, json, pathlib
for name, source in json.loads(data).items():
    pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(name).write_text(source, "utf-8")
importlib.invalidate_caches()
"""
_CALL = """
import json
from tools import backstage
name, *arguments = json.loads(data)
json.dumps(getattr(backstage, name)(app.tab.session, *arguments))
"""
_REVISION = """
import asyncio
while app._is_showing:
    await asyncio.sleep(0.002)
app.tab._current().revision
"""
_START_AFRESH = """
app.tab.session.close()
app.tab.session.shared.close()
for file in app._file.parent.iterdir():
    file.unlink()
app.open()
app.tab.session.perform(lambda: app.tab.session.autosave.store.database.touch())
"""
_HOLD_READER = """
import asyncio
app.released = asyncio.Event()
app.tab.session.jobs.submit(lambda _: app.released.wait(), id)
None
"""
_IN_VIEW = "#app > :not([inert]) "
_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
  }
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""
_POINT_CAMERA = """async (data) => {
  const photo = data && (await createImageBitmap(new Blob([Uint8Array.fromBase64(data)])));
  navigator.mediaDevices.getUserMedia = async () => {
    if (!photo) throw new DOMException("", "NotFoundError");
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: photo.width, height: photo.height });
    const stream = canvas.captureStream();
    const painting = setInterval(() => {
      if (!stream.active) clearInterval(painting);
      canvas.getContext("2d").drawImage(photo, 0, 0);
    }, 300);
    return stream;
  };
}"""


class SiteDriver(Driver):
    def __init__(self, page: Page, url: str) -> None:
        self.phone, self._page = Phone(page), page
        self.missing: list[str] = []
        """The addresses that did not load."""
        page.context.on("response", self._note_response)
        page.context.on("requestfailed", lambda request: self.missing.append(request.url))
        self.phone.open(url)
        files = (ROOT / "tools" / f"{name}.py" for name in _SENT_INSIDE)
        sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
        run_python(page, _TAKE_FILES, json.dumps(sources))

    def start_afresh(self) -> None:
        """Empty the saved data, which takes much less time than starting the site again."""
        run_python(self._page, _START_AFRESH)
        self._page.locator('#app[data-steps="0"]').wait_for(state="attached")
        self.point_camera_at(None)
        self.catch_up()

    @property
    def text(self) -> str:
        return "\n".join(self._page.locator(f"{_IN_VIEW}.text").all_text_contents())

    @property
    def buttons(self) -> list[str]:
        shown = self._page.locator(f"{_IN_VIEW}button:enabled:not([hidden])")
        return list(shown.evaluate_all("(buttons) => buttons.map((each) => each.dataset.id)"))

    def tap(self, *ids: str) -> None:
        for id in ids:
            self._check_enabled(id)
            with self._step():
                self.phone.control(id).click()

    def tap_item(self, index: int) -> None:
        list_id, count = self.backstage(backstage.list_in_view)
        with self._step():
            self.phone.scroll_to_item(list_id, index, count).click()

    def stroke(self, *cells: Cell) -> None:
        self.phone.drag(*self.backstage(backstage.cell_ids, cells))
        with self._step():
            self._page.mouse.up()

    def write(self, text: str) -> None:
        self._page.keyboard.insert_text(text)

    def drop(self, *files: Path) -> None:
        with self._step(len(files)):
            self._page.evaluate(_DROP, [[file.name, _encoded(file)] for file in files])

    def point_camera_at(self, photo: Path | None) -> None:
        self._page.evaluate(_POINT_CAMERA, photo and _encoded(photo))

    @contextmanager
    def reader_held(self) -> Iterator[None]:
        run_python(self._page, _HOLD_READER)
        yield
        run_python(self._page, "app.released.set()")

    def backstage(self, function: Callable[..., Value], *arguments: object) -> Value:
        call = json.dumps([function.__name__, *arguments])
        return cast(Value, json.loads(run_python(self._page, _CALL, call)))

    def catch_up(self) -> None:
        revision = run_python(self._page, _REVISION)
        self._page.wait_for_function(
            "(least) => document.getElementById('app').dataset.revision >= least", arg=revision
        )

    def wait(self, condition: Callable[[], object]) -> None:
        def or_a_pause() -> object:
            if not (holds := condition()):
                self._page.wait_for_timeout(100)  # Each look takes time from the worker.
            return holds

        super().wait(or_a_pause)

    def close(self) -> None:
        self._page.close()

    @contextmanager
    def _step(self, count: int = 1) -> Iterator[None]:
        with self.phone.answered(count):
            yield
        self.catch_up()

    def _note_response(self, response: Response) -> None:
        if response.status >= 400:
            self.missing.append(response.url)


def _encoded(file: Path) -> str:
    return b64encode(file.read_bytes()).decode()
