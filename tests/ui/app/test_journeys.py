"""One journey for each of the app's jobs, by touches and keys on the real window."""

import json

import numpy as np
import pytest

from companion.storage import Store
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import HARDEST, on_table, sample, tap_for
from tests.ui.web.client import fetch, read_code
from tools.demo_data import film
from ui.app.widgets.viewfinder import ViewfinderWidget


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
    assert not robot.session.live_reader.is_open


def test_a_phone_scans_the_code_sends_a_photo_and_answers_its_question(robot, photos):
    assert robot.session.phone.server is None
    robot.tap("use-phone")
    url = read_code(np.asarray(robot.screenshot()))
    blue, pink = fetch(f"{url}photo", (photos / "hidden.jpg").read_bytes())[1]["kingdoms"]
    robot.wait(lambda: "1 square to check" in robot.text)

    blue["rows"][0][2], blue["answered"] = "G2", [[0, 2]]
    fetch(f"{url}result", json.dumps({"kingdoms": [k | {"photo": None} for k in (blue, pink)]}))
    robot.wait(lambda: "Pink wins!" in robot.text)
    assert on_table(robot) == [BLUE, PINK]


@pytest.mark.parametrize(("kingdom", "most"), [(PINK, 40), (HARDEST, 45)])
def test_a_kingdom_by_hand(robot, kingdom, most):
    """As a person might: one drag of the commonest terrain, then tap all that differs."""
    robot.tap("by-hand")
    robot.stroke(*kingdom.castles)
    squares = kingdom.squares
    terrains = [square.terrain for square in squares.values()]
    commonest, *others = sorted(set(terrains), key=lambda t: (-terrains.count(t), t))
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
