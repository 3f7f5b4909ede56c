"""`./run screenshots` redraws the pictures of the app in `docs/`."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tools.demo_data import make_photos
from tools.drivers.chromium import chromium
from tools.drivers.driver import PHONE, SIZES
from tools.drivers.page_driver import PageDriver
from tools.tour import PARTS
from ui.shared import theme
from ui.shared.language import ENGLISH

if TYPE_CHECKING:
    from tools.drivers.robot import Robot

DOCS = Path(__file__).parent.parent / "docs"
_SHEETS = {
    "app.png": ("home", "results", "territories", "tracker"),
    "app-counting.png": ("count-squares", "count-product", "count-help", "count-winner"),
    "app-lesson.png": ("lesson-goal", "lesson-turn", "lesson-refused", "lesson-count"),
    "app-review.png": ("camera", "doubt", "by-hand", "ruling"),
    "app-draft.png": ("hands-free", "ruling-in-play", "faces", "replay"),
    "app-coach.png": ("hint", "your-turn", "coachs-move", "puzzle"),
    "app-analysis.png": ("review-ending", "best-kingdom", "slip", "who-stands-better"),
    "app-history.png": ("saved-game", "history", "player", "import"),
    "app-expansions.png": ("challenges", "tracker-five", "coins", "sheet"),
    "app-teaching.png": ("lay-out", "misfit", "glance", "my-boxes"),
    "app-court.png": ("setup-court", "court-tokens", "court-sheet", "tracker-wedding"),
    "app-origins.png": ("fires", "results-origins", "totem-tie", "cavemen"),
}
_IN_OTHER_LANGUAGES = {"home": "fr", "results": "fr", "tracker": "de", "players-and-rules": "de"}
_GAP = 24


@click.command()
@click.option(
    "--all",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Instead, put every screen at every size into this folder.",
)
@click.option("--browser", is_flag=True, help="With --all: as the page draws them, in Chromium.")
def screenshots(folder: Path | None, browser: bool) -> None:
    """Walk through the app with made-up data, and photograph its window."""
    if browser and not folder:
        raise click.UsageError("--browser needs --all.")
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, LANGUAGE="en", KIVY_METRICS_DENSITY="1" if folder else "1.5")
        make_photos(pictures := Path(home) / "Pictures")
        shots, translated = {}, {}
        for app, stop in _tour(pictures, browser=browser):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                for size in (*SIZES, PHONE):
                    app.resize(size)
                    app.screenshot().save(folder / f"{stop}-{size[0]}x{size[1]}.png")
            shots[stop] = app.screenshot()
            if not folder and stop in _IN_OTHER_LANGUAGES:
                translated[stop] = _in_language(app, _IN_OTHER_LANGUAGES[stop])
    if not folder:
        in_order = [translated[stop] for stop in _IN_OTHER_LANGUAGES]
        _side_by_side(in_order).save(DOCS / "app-languages.png", optimize=True)
    for name, stops in () if folder else _SHEETS.items():
        _side_by_side([shots[stop] for stop in stops]).save(DOCS / name, optimize=True)


def _tour(pictures: Path, *, browser: bool) -> Iterator[tuple[Robot | PageDriver, str]]:
    for part in PARTS:
        with (_page if browser else _window)(pictures.parent / f".{part.__name__}") as app:
            yield from ((app, stop) for stop in part(app, pictures))


def _in_language(app: Robot | PageDriver, code: str) -> Image.Image:
    app.speak(code)
    shot = app.screenshot()
    app.speak(ENGLISH.code)
    return shot


@contextmanager
def _window(home: Path) -> Iterator[Robot | PageDriver]:
    from tools.drivers.robot import Robot  # Kivy reads the density once, on import.

    with closing(Robot(home / "data")) as robot:
        yield robot


@contextmanager
def _page(home: Path) -> Iterator[Robot | PageDriver]:
    with (
        sync_playwright() as playwright,
        chromium(playwright, home / "profile") as browser,
        closing(PageDriver(home / "data", browser.pages[0])) as driver,
    ):
        yield driver


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].size
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), _GAP, 255)
    sheet = Image.new("RGB", ((width + _GAP) * len(shots) + _GAP, height + 2 * _GAP), theme.MUTED)
    for at, shot in enumerate(shots):
        sheet.paste(shot, (_GAP + at * (width + _GAP), _GAP), rounded)
    return sheet.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


if __name__ == "__main__":
    screenshots(prog_name="./run screenshots")
