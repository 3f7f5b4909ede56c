"""One journey for each of the app's jobs, by touches and keys on the real window."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from companion.history.store import Store
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import HARDEST, on_table, sample, tap_for
from tests.ui.web.client import read_code, send_photo
from tools.demo_data import film
from ui.app.widgets.viewfinder import ViewfinderWidget
from ui.pages.photos.live_reader import LiveReader


def test_the_camera_reaches_the_winner_in_two_taps(robot, home, monkeypatch):
    monkeypatch.setenv("KINGDOMINO_CAMERA", str(film(SAMPLE, home / "a.avi")))
    robot.tap("score")
    robot.wait(lambda: "shoot" in robot.buttons)
    (view,) = robot.widgets(ViewfinderWidget)
    lake, shot = view.on_screen((0.345, 0.43)), robot.screenshot()
    red, _, blue = shot.getpixel((lake.real, shot.height - lake.imag))
    assert blue > red + 40, "the lake is where it is in the photo, and blue"
    robot.tap("shoot")
    robot.wait_for_reading()
    assert "Pink wins!" in robot.text
    assert robot.taps == 2
    assert not LiveReader.of(robot.session).is_open


def test_a_phone_scans_the_code_and_its_photo_is_scored_in_the_window(robot):
    assert "stop-phone" not in robot.buttons
    robot.tap("use-phone")
    url = read_code(np.asarray(robot.screenshot()))
    with ThreadPoolExecutor() as phone:
        phone.submit(send_photo, url, SAMPLE.read_bytes())
        robot.wait(lambda: "Pink wins!" in robot.text)
    assert on_table(robot) == [BLUE, PINK]


@pytest.mark.parametrize(("kingdom", "most"), [(PINK, 40), (HARDEST, 45)])
def test_a_kingdom_by_hand(robot, kingdom, most):
    """As a person might: one drag of the commonest terrain, then tap all that differs."""
    robot.tap("by-hand")
    robot.stroke(*kingdom.castles)
    squares = kingdom.squares
    terrains = [square.terrain for square in squares.values()]
    commonest, *others = sorted(set(terrains), key=lambda t: (-terrains.count(t), t != "wheat", t))
    if commonest != "wheat":  # That one is chosen after the castle.
        robot.tap(f"brush:{commonest}")
    robot.stroke(*((row, end) for row in range(5) for end in ((4, 0) if row % 2 else (0, 4))))
    brushes = {terrain: [c for c in squares if squares[c].terrain is terrain] for terrain in others}
    brushes |= {crowns: [c for c in squares if squares[c].crowns == crowns] for crowns in (1, 2, 3)}
    for brush, cells in brushes.items():
        if cells:
            robot.tap(f"brush:{brush}")
        for cell in cells:
            robot.stroke(cell)
    robot.tap("done")
    assert on_table(robot) == [kingdom]
    assert robot.taps <= most


def test_a_draft_by_taps_and_keys(robot):
    robot.tap("track", "plays:pink", "plays:yellow", "we-drew", "king:blue", "usual-order")
    for _ in range(6):
        robot.tap("slot:4")
        robot.press(ord("2"))
        robot.press(256 + 1)  # On the keypad.
        robot.tap("slot:3")
    assert Store().drafts.current().draft.position.finished
    assert "Place the last domino" in robot.text


def test_an_illegal_placement_is_found_and_taken_back(robot):
    sample(robot)
    tap_for(robot, "Green", "look")
    robot.tap("yes", "remove")
    assert "Yellow wins!" in robot.text
    assert "The winner changes: Yellow instead of Green." in robot.text
