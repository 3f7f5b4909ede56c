"""The window's speed, off screen: its launch, and its frames while reading and while scrolling."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from PIL import Image

from companion.history.store import Store
from tools.backstage import fill_history
from tools.drivers.driver import TALL_PHONE
from ui.app import QUIET, WINDOW_SIZE
from ui.pages.history.lists import History, Tab
from ui.pages.photos.reading import Progress

_GAMES = 2000
_SAMPLE = Path(__file__).parents[2] / "ui" / "samples" / "four-players.jpg"
_TWELVE_MEGAPIXELS = 3860, 3110
_EXIT_ON_FIRST_FRAME = """
import os

def exit_on_first_frame():
    from kivy.core.window import WindowBase

    def on_flip(window, flip=WindowBase.on_flip):
        flip(window)
        os._exit(0)

    WindowBase.on_flip = on_flip
"""
_EMPTY = """
exit_on_first_frame()
from kivy.app import App
App().run()
"""
_OURS = """
from ui import app, cli
app.prepare_kivy = lambda prepare=app.prepare_kivy: (prepare(), exit_on_first_frame())
cli.main()
"""
# The empty app gets the same window, and the same few providers to load.
_LAUNCHES = {"an empty Kivy app": _EMPTY, "kingdomino": _OURS}


@click.command()
@click.option("--runs", default=21, show_default=True, type=click.IntRange(min=1))
def app(runs: int) -> None:
    """Launch time and frame times, with 2,000 games in the history."""
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        fill_history(Store(home), _GAMES)
        _launches(home, runs)
        _frames(home)


def _launches(home: Path, runs: int) -> None:
    environment = (
        os.environ
        | QUIET
        | {
            "SDL_VIDEODRIVER": "offscreen",
            "KINGDOMINO_HOME": str(home),
            "KCFG_GRAPHICS_WIDTH": str(WINDOW_SIZE[0]),
            "KCFG_GRAPHICS_HEIGHT": str(WINDOW_SIZE[1]),
            "KCFG_GRAPHICS_MULTISAMPLES": "0",
        }
    )

    def launch(code: str) -> float:
        started = time.perf_counter()
        command = [sys.executable, "-c", _EXIT_ON_FIRST_FRAME + code]
        subprocess.run(command, env=environment, check=True, stderr=subprocess.DEVNULL)
        return time.perf_counter() - started

    rounds = [[launch(code) for code in _LAUNCHES.values()] for _ in range(runs)]
    click.echo(f"Launch to first frame, median of {runs} runs")
    for at, name in enumerate(_LAUNCHES):
        # Each against the run beside it, since a machine's speed drifts.
        seconds, ratio = median(r[at] for r in rounds), median(r[at] / r[0] for r in rounds)
        click.echo(f"{name:<36}{seconds * 1000:6.0f} ms {ratio:6.2f} ×")


def _frames(home: Path) -> None:
    from tools.drivers.robot import Robot  # Late, since importing Kivy opens a window.
    from ui.app.widgets.lists import LongListWidget

    def frame(before: Callable[[], object] = lambda: None) -> float:
        started = time.perf_counter()
        before()
        robot.draw()
        return time.perf_counter() - started

    def report(name: str, seconds: list[float]) -> None:
        milliseconds = f"{median(seconds) * 1000:6.0f} ms {max(seconds) * 1000:6.0f} ms"
        click.echo(f"{name:<36}{milliseconds} {len(seconds):7}")

    def open_history(tab: Tab) -> None:
        robot.session.perform(lambda: robot.session.navigator.replace_page(History(tab=tab)))

    Image.open(_SAMPLE).resize(_TWELVE_MEGAPIXELS).save(photo := home / "table.jpg", quality=92)
    robot = Robot(home, TALL_PHONE)
    click.echo(f"\n{'Frames':<36}{'median':>9}{'longest':>10}{'count':>8}")
    report("nothing happening", [frame() for _ in range(10)])
    robot.drop(photo)
    reading = []
    while isinstance(robot.session.navigator.page, Progress):
        reading.append(frame())
    report("reading a 12-megapixel photo", reading[:-1])
    report("showing its four score sheets", reading[-1:])
    report("opening the history", [frame(lambda: open_history(Tab.GAMES))])
    (games,) = robot.widgets(LongListWidget)

    def scroll() -> None:
        games.scroll_y -= 1 / _GAMES

    report("scrolling it, a game each frame", [frame(scroll) for _ in range(300)])
    robot.close()
