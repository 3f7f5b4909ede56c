"""A long history: how quick its exports and imports are, and how soon its pages open."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import BinaryIO

import click

from companion.history.store import Store
from tools.backstage import fill_history
from tools.drivers.driver import TALL_PHONE
from ui.pages.history.lists import History, Tab
from ui.pages.history.player import PlayerProfile
from ui.pages.home import Home
from ui.session.places import Page

_ROOT = Path(__file__).parents[2]
_FEW, _MANY = 2000, 20_000
_EXPORTS = "--json", "--csv", "--bgstats", "backup -"
_IMPORTED = {"a.sqlite": "backup -", "a.csv": "--csv"}
_PAGES = {
    "the history": History(),
    "its standings": History(tab=Tab.PLAYERS),
    "its dynasties": History(tab=Tab.DYNASTIES),
    "a player's page": PlayerProfile("Ann"),
}
# A child's own peak would start from that of this process, which it was forked from.
_MAIN = """
import atexit, re, sys
from pathlib import Path
from ui.cli import main
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]
atexit.register(lambda: print(peak(), file=sys.stderr))
main()
"""


@click.command()
@click.option("--runs", default=3, show_default=True, type=click.IntRange(min=1))
def history(runs: int) -> None:
    """Exports, imports and pages, with 2,000 and 20,000 games of four. It needs Linux."""
    with TemporaryDirectory() as scratch:
        homes = {games: Path(scratch, str(games)) for games in (_FEW, _MANY)}
        for games, home in homes.items():
            fill_history(Store(home), games)
        click.echo(f"{'history':<11}{'games':>7}{'a game':>12}{'peak':>10}")
        for command, (games, home) in product(_EXPORTS, homes.items()):
            timed = [_run(home, command) for _ in range(runs)]
            each, peak = median(s for s, _ in timed) / games * 1000, max(m for _, m in timed)
            click.echo(f"{command:<11}{games:>7} {each:8.2f} ms {peak:6.0f} MB")
        _import(homes, Path(scratch), runs)
        _open_pages(homes[_FEW], homes[_MANY], runs=5 * runs)


def _import(homes: Mapping[int, Path], scratch: Path, runs: int) -> None:
    click.echo(f"\n{'import':<11}{_FEW:>9}{_MANY:>10}{'ratio':>9}{'peak':>8}")
    for name, command in _IMPORTED.items():
        timed = []
        for home in homes.values():
            with (file := scratch / name).open("wb") as output:
                _run(home, command, output)
            timed.append([_run(Path(mkdtemp(dir=scratch)), f"import {file}") for _ in range(runs)])
        few, many = (median(seconds for seconds, _ in own) for own in timed)
        peak = max(megabytes for _, megabytes in timed[-1])
        click.echo(f"{name:<11}{few:7.1f} s {many:7.1f} s {many / few:6.1f} × {peak:4.0f} MB")


def _run(
    home: Path, command: str, output: BinaryIO | int = subprocess.DEVNULL
) -> tuple[float, float]:
    """The seconds and megabytes that a whole process takes."""
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _MAIN, "history", *command.split()],
        cwd=_ROOT,
        env=os.environ | {"KINGDOMINO_HOME": str(home)},
        stdout=output,
        stderr=subprocess.PIPE,
        check=True,
    )
    return time.perf_counter() - started, int(done.stderr.split()[-1]) * 1024 / 10**6


def _open_pages(few: Path, many: Path, runs: int) -> None:
    from tools.drivers.robot import Robot  # Late, since importing Kivy opens a window.

    def seconds_to_open(robot: Robot, page: Page, camera: int) -> float:
        session = robot.session
        session.perform(partial(session.navigator.return_to, Home()))
        session.autosave.remember(camera=camera)  # Any save empties the history's cache.
        robot.catch_up()
        started = time.perf_counter()
        session.perform(partial(session.navigator.open, page))
        robot.draw()
        return time.perf_counter() - started

    times = []
    for home in (few, many):
        with closing(Robot(home, TALL_PHONE)) as robot:
            times.append(
                [
                    median(seconds_to_open(robot, page, run) for run in range(1, runs + 1))
                    for page in _PAGES.values()
                ]
            )
    click.echo(f"\n{'From the tap to the frame':<30}{_FEW:>9}{_MANY:>10}")
    for name, with_few, with_many in zip(_PAGES, *times, strict=True):
        figures = (
            f"{with_few * 1000:6.0f} ms {with_many * 1000:6.0f} ms {with_many / with_few:6.2f} ×"
        )
        click.echo(f"{name:<30}{figures}")
