"""`kingdomino` alone, as a process of its own."""

import os
import subprocess
import sys

import pytest

from tests.helpers import ROOT
from ui.app import WINDOW_SIZE

# Runs the real command, and closes the window once the camera screen has had its say.
SCRIPT = """
import sys
from ui import app, cli

def prepare_kivy(prepare=app.prepare_kivy):
    prepare()
    from kivy.app import App
    from kivy.clock import Clock
    from ui.pages.photos.live_reader import LiveReader
    def step(_):
        running = App.get_running_app()
        running.presenter.send("score")
        if LiveReader.of(running.session).status.feed.name == "MISSING":
            running.stop()

    Clock.schedule_interval(step, 0.1)

app.prepare_kivy = prepare_kivy
cli.main()
"""


def launch(**environment):
    ours = ("KIVY", "KCFG", "SDL", "OPENCV", "EGL", "DISPLAY", "WAYLAND")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return subprocess.run(
        [sys.executable, "-c", SCRIPT],
        cwd=ROOT,
        env=clean | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_the_first_window_fits_a_1080p_screen_at_150_percent():
    title_bar, task_bar = 32, 48
    assert WINDOW_SIZE[1] + title_bar + task_bar <= 1080 / 1.5


def test_it_opens_and_closes_without_a_word(home):
    (home / "broken.avi").write_text("no video")
    done = launch(SDL_VIDEODRIVER="offscreen", KINGDOMINO_CAMERA=str(home / "broken.avi"))
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert not (home / ".kivy").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("environment", [{}, {"SDL_VIDEODRIVER": "dummy"}])
def test_with_no_display_it_points_to_score(environment):
    done = launch(**environment)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "display" in done.stderr
    assert "kingdomino score" in done.stderr
