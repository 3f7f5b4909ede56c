"""A long history: its exports beside those of the last release, and how soon its pages open."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from companion.storage import Store
from companion.storage.file.salvage import copy_readable
from companion.storage.file.schema import APPLICATION_ID, MIGRATIONS
from tools.demo_data import fill_history
from tools.driver import TALL_PHONE
from ui.state import pages

_ROOT = Path(__file__).parents[2]
_FEW, _MANY = 2000, 20_000
_RELEASE, _ITS_FORMAT = "105cb30", 2
_ITS_RULES = "edition size middle_kingdom harmony boxes giants challenges queendomino"
"""The release takes any other field of the rules for damage."""
_EXPORTS = "--json", "--csv", "--bgstats", "backup -"
_PAGES = {
    "the history": pages.History(),
    "its players": pages.History(pages.Tab.PLAYERS),
    "a player's page": pages.PlayerProfile("Ann"),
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
    """Exports and pages, with 2,000 and 20,000 games of four. It needs Linux and 2 GB."""
    with TemporaryDirectory() as scratch:
        few, many, older, release = (Path(scratch, name) for name in ("few", "many", "old", "code"))
        fill_history(Store(few), _FEW)
        fill_history(Store(many), _MANY)
        _copy_in_older_format(many, older)
        archive = Path(scratch, "release.tar")
        subprocess.run(["git", "archive", "-o", archive, _RELEASE], cwd=_ROOT, check=True)
        shutil.unpack_archive(archive, release)

        def measure(
            title: str, code: Path, home: Path, games: int, command: str, runs: int = runs
        ) -> None:
            timed = [_run(code, home, command) for _ in range(runs)]
            each, peak = median(s for s, _ in timed) / games * 1000, max(m for _, m in timed)
            click.echo(f"{command:<11}{title:<30}{games:>7} {each:8.2f} ms {peak:6.0f} MB")

        click.echo(f"{'history':<41}{'games':>7}{'a game':>12}{'peak':>10}")
        for command in _EXPORTS:
            if command in ("--json", "--csv"):
                measure(f"release {_RELEASE}", release, older, _MANY, command, runs=1)
                measure("today, from the release's file", _ROOT, older, _MANY, command)
            measure("today", _ROOT, few, _FEW, command)
            measure("today", _ROOT, many, _MANY, command)
        _open_pages(few, many, runs=5 * runs)


def _copy_in_older_format(source: Path, target: Path) -> None:
    target.mkdir()
    with (
        closing(sqlite3.connect(Store(source).database.path)) as newer,
        closing(sqlite3.connect(Store(target).database.path)) as older,
    ):
        for statement in (each for migration in MIGRATIONS[:_ITS_FORMAT] for each in migration):
            older.execute(statement)
        older.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        older.execute(f"PRAGMA user_version = {_ITS_FORMAT}")
        copy_readable(newer, older)
        (stored,) = older.execute("SELECT rules FROM games").fetchone()  # All have the same.
        known = {field: json.loads(stored)[field] for field in _ITS_RULES.split()}
        older.execute("UPDATE games SET rules = ?", [json.dumps(known)])
        older.commit()


def _run(code: Path, home: Path, command: str) -> tuple[float, float]:
    """The seconds and megabytes that a whole process takes."""
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _MAIN, "history", *command.split()],
        cwd=code,
        env=os.environ | {"KINGDOMINO_HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return time.perf_counter() - started, int(done.stderr) * 1024 / 10**6


def _open_pages(few: Path, many: Path, runs: int) -> None:
    from tools.robot import Robot  # Late, since importing Kivy opens a window.

    def seconds_to_open(robot: Robot, page: pages.Page, camera: int) -> float:
        session = robot.session
        session.perform(partial(session.navigator.return_to, pages.Home()))
        session.autosave.remember(camera=camera)  # Any save empties the history's cache.
        robot.catch_up()
        started = time.perf_counter()
        session.perform(partial(session.navigator.push, page))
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
