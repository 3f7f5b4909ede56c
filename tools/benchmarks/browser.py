"""The static site in Chromium, each figure beside its yardstick from the same run. Linux only."""

import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click
import cv2
from PIL import Image

from companion import Rules
from companion.history.store import Store
from companion.history.tables.extras import Extras
from tools.backstage import fill_history
from tools.benchmarks.teaching import CASES, lessons, table
from tools.drawing.draw_samples import OWN_ART
from tools.drivers.driver import TALL_PHONE
from tools.site.build import build, gzipped_size
from tools.site.host import static_host
from tools.site.tools import NODE_MODULES
from ui.pages.photos.samples import SAMPLES

if TYPE_CHECKING:
    from tools.drivers.chromium import Phone

_SAMPLE = Path(__file__).parents[2] / "fixtures" / "table.jpg"
_MANY_GAMES = 500
_BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.ready = performance.now());
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
postMessage(0);"""
_NOTE_TIMES = """
const painted = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
onpointerup = (event) => Object.assign(window, { lifted: event.timeStamp, took: 0 });
new MutationObserver(() => painted((now) => {
  window.ready ??= now;
  window.took ||= now - window.lifted;
})).observe(document, { subtree: true, attributeFilter: ["data-screens"] });
"""
_TAPS = {
    "a pick on the tracker": ("track draw-for-us", "slot:1 undo", "back"),
    "a bonus, with four score sheets": (f"menu samples sample:{SAMPLES[0].id}", "harmony", "back"),
    "opening a page, and going back": ("", "history back", ""),
}
"""What leads there, what is tapped again and again, and what leads home."""


@click.command()
@click.argument("photos", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--runs", default=9, show_default=True, type=click.IntRange(min=1))
@click.option(
    "--only", type=click.Choice(["start", "photo", "teaching", "tap", "saving", "memory"])
)
def browser(photos: Sequence[Path], runs: int, only: str | None) -> None:
    """The site's size, start, taps and memory, and its readings of PHOTOS or the sample."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        build(site := scratch / "host" / "site")
        click.echo(f"Download: {gzipped_size(site) / 10**6:.1f} MB gzipped")
        if not photos:
            Image.open(_SAMPLE).resize((4400, 2750)).save(scratch / "sample.jpg", quality=92)
            photos = [scratch / "sample.jpg"] * runs
        with static_host(site.parent) as host:
            parts = {
                "start": lambda phone: _start(phone, site, host.url, runs),
                "photo": lambda phone: _photos(phone, photos),
                "teaching": lambda phone: _teaching(phone, runs),
                "tap": lambda phone: _taps(phone, scratch, runs),
                "memory": lambda phone: _memory(phone, scratch, photos),
                # Last, since it leaves a draft and 500 games behind.
                "saving": lambda phone: _saving(phone, scratch, f"{host.url}site/", runs),
            }
            for part in [only] if only else parts:
                with _phone(scratch / "profile", f"{host.url}site/") as phone:
                    parts[part](phone)


@contextmanager
def _phone(profile: Path, url: str) -> Iterator["Phone"]:
    """A freshly started browser that has been to the site before."""
    from playwright.sync_api import sync_playwright  # Late: no other benchmark needs it.

    from tools.drivers.chromium import Phone, chromium

    with sync_playwright() as playwright:
        with chromium(playwright, profile) as first:
            Phone(first.pages[0]).open(url)
        with chromium(playwright, profile, TALL_PHONE) as again:
            again.add_init_script(_NOTE_TIMES)
            (phone := Phone(again.pages[0])).open(url)
            yield phone


def _report(name: str, pairs: Sequence[tuple[float, float]], yardstick: str) -> None:
    """Each run is set against the one beside it, since a machine's speed drifts."""
    ours, theirs = (median(each) * 1000 for each in zip(*pairs, strict=True))
    ratio = median(own / other for own, other in pairs)
    click.echo(f"{name:<36}{ours:6.0f} ms {ratio:5.2f} × {yardstick} ({theirs:.0f} ms)")


def _start(phone: "Phone", site: Path, host: str, runs: int) -> None:
    def seconds(folder: str) -> float:
        phone.page.goto("about:blank")
        time.sleep(0.5)
        phone.page.goto(f"{host}{folder}/")
        return (
            float(phone.page.wait_for_function("() => window.ready", polling=200).json_value())
            / 1000
        )

    yardsticks = {"bare": "bare Pyodide", "compiled": "bare Pyodide with our bytecode"}
    for folder in yardsticks:
        shutil.copytree(NODE_MODULES / "pyodide", site.parent / folder)
        (site.parent / folder / "index.html").write_text(_BARE_PAGE)
        (site.parent / folder / "worker.js").write_text(_BARE_WORKER)
    shutil.copy(next(site.rglob("python_stdlib.zip")), site.parent / "compiled")
    rounds = [{each: seconds(each) for each in ("site", *yardsticks)} for _ in range(runs + 1)]
    for folder, words in yardsticks.items():
        _report("A warm start", [(each["site"], each[folder]) for each in rounds[1:]], words)


def _teaching(phone: "Phone", runs: int) -> None:
    from tools.site.inside import teach_in_browser

    built_in = [table(Rules(), OWN_ART, seed)[0] for seed in range(runs)]
    for name, (rules, printing) in CASES.items():
        taught = [table(rules, printing, seed)[0] for seed in range(runs)]
        photos = {"lessons": lessons(rules, printing), "taught": taught, "built-in": built_in}
        seconds = teach_in_browser(phone.page, rules, photos)
        click.echo(name)
        pairs = list(zip(seconds["taught"], seconds["built-in"], strict=True))
        _report("  A photo", pairs, "a built-in one")
        _report("  Teaching", [(seconds["lessons"][0], median(seconds["built-in"]))], "a photo")


def _photos(phone: "Phone", photos: Sequence[Path]) -> None:
    from tools.site.inside import read_in_browser, read_natively

    cv2.setNumThreads(1)
    pairs, differing = [], 0
    for photo in (photos[0], *photos):  # The first reading loads the networks.
        ours, native = read_in_browser(phone.page, photo), read_natively(photo)
        pairs.append((ours.pop("seconds"), native.pop("seconds")))
        if ours != native:
            differing += 1
            click.echo(f"{photo.name} differs:\n  browser {ours}\n  native  {native}")
    _report("A photo", pairs[1:], "one native thread")
    highest = max(own / other for own, other in pairs[1:])
    click.echo(f"  The highest ratio is {highest:.2f}. Of {len(photos)}, {differing} differ.")


def _taps(phone: "Phone", scratch: Path, runs: int) -> None:
    from tools.drivers.robot import Robot  # Late, since importing Kivy opens a window.

    def in_kivy(id: str) -> float:
        with robot.pressing(id, then=robot.draw):
            lifted = time.perf_counter()
        return time.perf_counter() - lifted

    robot = Robot(scratch / "data", TALL_PHONE)
    for name, (there, taps, home) in _TAPS.items():
        for id in there.split():
            phone.tap(id)
            robot.tap(id)
            robot.wait_for_reading()
        phone.control(taps.split()[0]).wait_for()
        _report(
            name, [(_seconds_for(phone, id), in_kivy(id)) for id in taps.split() * runs], "Kivy"
        )
        phone.tap(*home.split())
        robot.tap(*home.split())
    robot.close()


def _saving(phone: "Phone", scratch: Path, url: str, runs: int) -> None:
    from tools.site.inside import put_stored_file

    def pick_seconds(history: Store) -> float:
        put_stored_file(phone.page, history.database.path.read_bytes())
        phone.open(url)
        phone.tap("track", "draw-for-us", *["slot:1", "undo"] * 3)
        return median(_seconds_for(phone, id) for id in ["slot:1", "undo"] * runs)

    empty, full = Store(scratch / "empty"), Store(scratch / "full")
    empty.database.touch()
    fill_history(full, _MANY_GAMES)
    (photo := Image.open(_SAMPLE)).thumbnail((720, 720))
    photo.save(jpeg := BytesIO(), "JPEG", quality=70)
    with full.database.writing():
        for game in full.games.select():
            full.games.complete(game, Extras(photo=jpeg.getvalue()))
    megabytes = full.database.path.stat().st_size / 10**6
    pairs = [(pick_seconds(full), pick_seconds(empty)) for _ in range(3)]
    _report(f"A pick with {_MANY_GAMES} games, {megabytes:.0f} MB", pairs, "one with none")


def _seconds_for(phone: "Phone", id: str) -> float:
    """From a tap until its step is stored and painted."""
    phone.tap(id)
    return float(phone.page.wait_for_function("() => window.took").json_value()) / 1000


def _memory(phone: "Phone", scratch: Path, photos: Sequence[Path]) -> None:
    from tools.drivers.chromium import processes_of

    def report(name: str) -> None:
        tabs = (
            id for id, command in processes_of(scratch / "profile").items() if "renderer" in command
        )
        statuses = "".join(Path(f"/proc/{id}/status").read_text() for id in tabs)
        peak = max(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses))) * 1024
        click.echo(f"{name:<36}{peak / 10**6:6.0f} MB at the peak, in the tab's process")

    def read(photo: Path) -> None:
        if is_open := phone.control("back-to-scores").count():
            phone.tap("menu", "open-photo")
        phone.pick(photo, by="throw-away" if is_open else "open-photo")
        while not phone.control("menu").count():
            phone.tap("close" if phone.control("close").count() else "back")

    Image.open(_SAMPLE).resize((8000, 6000)).save(large := scratch / "large.jpg", quality=92)
    report("The start")
    read(large)
    report("A 48-megapixel photo")
    for at in range(30):
        read(photos[at % len(photos)])
    report("And 30 more")
