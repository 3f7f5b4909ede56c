"""Real Chromium as a phone, for tests, screenshots and benchmarks."""

import io
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, BrowserContext, Error, Locator, Page, Playwright

from tools.drivers.driver import PATIENCE_SECONDS, PHONE
from tools.site.tools import NODE_MODULES

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
_HEADLESS_SHELL = shutil.which("chromium-headless-shell")
_OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=500000000 --wasm-lazy-validation"
_QUIET = "--disable-background-networking", "--disable-component-update", "--disable-sync"
_PATIENCE_MILLISECONDS = 1000 * PATIENCE_SECONDS
_STEPS = "Number(document.getElementById('app').dataset.steps)"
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
    """Start the browser as a phone. What it stores stays in `profile`, for the next start."""
    options = _launch_options(flags, light=light) | _phone_options(size, locale)
    browser = playwright.chromium.launch_persistent_context(profile, **options)
    browser.set_default_timeout(_PATIENCE_MILLISECONDS)
    try:
        yield browser
    finally:
        with suppress(Error):  # It may have been killed.
            browser.close()


def light_chromium(playwright: Playwright) -> Browser:
    """Start a browser for many short visits, each with `new_phone`."""
    return playwright.chromium.launch(**_launch_options((), light=True))


def new_phone(browser: Browser, locale: str = "en-GB") -> BrowserContext:
    """A phone that keeps no copy of the site, since making one is half of a first visit's work."""
    context = browser.new_context(**_phone_options(PHONE, locale), service_workers="block")
    context.set_default_timeout(_PATIENCE_MILLISECONDS)
    context.new_page()
    return context


def _launch_options(flags: Sequence[str], *, light: bool) -> dict[str, Any]:
    """A `light` browser spares a short visit about a third of its work, so is no use for timing.

    It optimises only the hottest WebAssembly, and may lack Chromium's settings and installer.
    """
    return {
        "executable_path": _HEADLESS_SHELL if light and _HEADLESS_SHELL else CHROMIUM,
        "args": [*_QUIET, *flags, *([_OPTIMISE_LATE] if light else [])],
    }


def _phone_options(size: tuple[int, int], locale: str) -> dict[str, Any]:
    viewport = {"width": size[0], "height": size[1]}
    return {"viewport": viewport, "locale": locale, "is_mobile": True, "has_touch": True}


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
        self.page.locator("#app[data-revision]:not([inert])").wait_for(state="attached")

    def control(self, id: str) -> Locator:
        return self.page.locator(f'#app > :not([inert]) [data-id="{id}"]')

    def tap(self, *ids: str) -> None:
        """Tap some controls, each once the screen has answered the one before."""
        for id in ids:
            control = self.control(id)
            control.wait_for()
            with self.answered():
                control.click()

    def scroll_to_item(self, list_id: str, index: int, count: int) -> Locator:
        scroll = "(list, share) => list.scrollTo(0, share * list.scrollHeight)"
        self.page.locator(".list").evaluate(scroll, index / count)
        return self.control(f"{list_id}:{index}")

    def drag(self, first: str, *rest: str) -> None:
        """Put a finger on a control and move it over others. It stays down."""
        self.control(first).hover()
        self.page.mouse.down()
        for id in rest:
            self.control(id).hover(force=True)

    @contextmanager
    def answered(self, steps: int = 1) -> Iterator[None]:
        """Afterwards, wait for the answer to a tap, Back or files. A tap before it could lapse."""
        before = self.page.evaluate(_STEPS)
        yield
        self.page.wait_for_function(f"(least) => {_STEPS} >= least", arg=before + steps)

    def pick(self, photo: Path | list[Path], by: str = "open-photo", *, waits: bool = True) -> None:
        """Choose photos in the picker that a button leads to, and wait until they are read."""
        with self.page.expect_file_chooser() as picker:
            self.control(by).click()
        self.control("pick").wait_for()
        picker.value.set_files(photo)
        for waiting in ("pick", "cancel") if waits else ():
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
