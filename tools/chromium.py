"""Real Chromium as a phone, for tests, screenshots and benchmarks."""

import io
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import BrowserContext, Error, Locator, Page, Playwright

from tools.driver import PHONE
from tools.site.tools import NODE_MODULES

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
_HEADLESS_SHELL = shutil.which("chromium-headless-shell")
_OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=500000000"
_QUIET = "--disable-background-networking", "--disable-component-update", "--disable-sync"
_PATIENCE_MILLISECONDS = 60_000
_SERIOUS_FINDINGS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


@contextmanager
def chromium(
    playwright: Playwright,
    profile: Path,
    size: tuple[int, int] = PHONE,
    flags: Sequence[str] = (),
    locale: str = "en-GB",
    light: bool = False,
) -> Iterator[BrowserContext]:
    """Start the browser. What it stores stays in `profile`, for the next start.

    A `light` one spares a short visit about a third of its work, and so is no use for timing.
    It optimises only the hottest WebAssembly, and may lack Chromium's settings and installer.
    """
    browser = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=_HEADLESS_SHELL if light and _HEADLESS_SHELL else CHROMIUM,
        args=[*_QUIET, *flags, *([_OPTIMISE_LATE] if light else [])],
        viewport={"width": size[0], "height": size[1]},
        locale=locale,
        is_mobile=True,
        has_touch=True,
    )
    browser.set_default_timeout(_PATIENCE_MILLISECONDS)
    try:
        yield browser
    finally:
        with suppress(Error):  # It may have been killed.
            browser.close()


def processes_of(profile: Path) -> dict[int, str]:
    """The command line of each of a browser's processes, by its id. Linux only."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            command = os.fsdecode((folder / "cmdline").read_bytes()).replace("\0", " ")
            if f"--user-data-dir={profile} " in f"{command} ":
                found[int(folder.name)] = command
    return found


class Phone:
    """One tab, worked as a person would."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("filechooser", lambda _: None)  # Or Chromium would cancel a picker at once.
        page.on("console", self._note)

    def open(self, url: str) -> None:
        self.page.goto(url)
        self.page.locator("#app[data-turn]:not([inert])").wait_for(state="attached")

    def control(self, id: str) -> Locator:
        return self.page.locator(f'#app > :not([inert]) [data-id="{id}"]')

    def tap(self, *ids: str) -> None:
        """Tap some controls, each once the screen has answered the one before."""
        for id in ids:
            control = self.control(id)
            control.wait_for()
            with self.answered():
                control.click()

    @contextmanager
    def answered(self) -> Iterator[None]:
        """Afterwards, wait for a newer screen."""
        app = self.page.locator("#app")
        shown = app.get_attribute("data-screens")
        yield
        app.and_(self.page.locator(f':not([data-screens="{shown}"])')).wait_for(state="attached")

    def pick(self, photo: Path, by: str = "open-photo") -> None:
        """Choose a photo in the picker that a button leads to, and wait until it is read."""
        with self.page.expect_file_chooser() as picker:
            self.control(by).click()
        self.control("pick").wait_for()
        picker.value.set_files(photo)
        for waiting in ("pick", "cancel"):
            self.control(waiting).wait_for(state="detached")

    def sees(self, words: str) -> None:
        self.page.get_by_text(words).first.wait_for()

    @property
    def text(self) -> str:
        return self.page.locator("body").inner_text()

    def screenshot(self) -> Image.Image:
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def serious_findings(self) -> list[str]:
        """What axe-core finds that keeps people from using the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
        return list(self.page.evaluate(_SERIOUS_FINDINGS))

    def _note(self, said: Any) -> None:
        if said.type == "error" and "Failed to load resource" not in said.text:
            self.errors.append(said.text)
