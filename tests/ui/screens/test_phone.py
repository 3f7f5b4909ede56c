"""A phone's browser as the app's camera."""

import json

import numpy as np
import pytest

from tests.helpers import BLUE, PINK
from tests.ui.screens.steps import on_table
from tests.ui.web.client import fetch, read_code


def test_a_photo_arrives_for_review_and_an_answer_on_the_phone_counts(robot, photos):
    assert robot.session.phone.server is None
    robot.tap("Use my phone")
    url = read_code(np.asarray(robot.screenshot()))
    blue, pink = fetch(f"{url}photo", (photos / "hidden.jpg").read_bytes())[1]["kingdoms"]
    robot.wait(lambda: "1 square to check" in robot.text)

    blue["rows"][0][2], blue["answered"] = "G2", [[0, 2]]
    fetch(f"{url}result", json.dumps({"kingdoms": [k | {"photo": None} for k in (blue, pink)]}))
    robot.wait(lambda: "Pink wins!" in robot.text)
    assert on_table(robot) == [BLUE, PINK]


@pytest.mark.parametrize("taps", [["Stop the phone"], ["Back", "Stop"], ["Save the game"]])
def test_the_server_stops_with_its_screen(robot, photos, taps):
    robot.tap("Use my phone")
    server = robot.session.phone.server
    fetch(f"{server.url}photo", (photos / "table.jpg").read_bytes())
    robot.wait(lambda: "The phone can send more photos." in robot.text)
    for name in taps:
        robot.tap(name)
    server.wait()
    with pytest.raises(ConnectionError):
        fetch(server.url)


def test_the_link_and_the_phones_answers_outlast_the_apps_own_questions(robot, photos):
    robot.tap("Use my phone")
    url = robot.session.phone.server.url
    fetch(f"{url}photo", (photos / "cut-off.jpg").read_bytes())
    robot.wait(lambda: "Leave it out" in robot.buttons)
    for name in ("Leave it out", "Add a kingdom", "Use my phone"):
        robot.tap(name)
    blue, _ = fetch(f"{url}photo", (photos / "hidden.jpg").read_bytes())[1]["kingdoms"]
    blue["rows"][0][2], blue["answered"] = "G2", [[0, 2]]
    fetch(f"{url}result", json.dumps({"kingdoms": [blue | {"photo": None}]}))
    robot.wait(lambda: "Replace it" in robot.buttons)
    robot.tap("Replace it")
    assert ("Pink wins!" in robot.text, on_table(robot)) == (True, [BLUE, PINK])


def test_the_phones_ruling_on_a_stray_domino_counts_in_the_app(robot, photos):
    robot.tap("Use my phone")
    url = robot.session.phone.server.url
    (kingdom,) = fetch(f"{url}photo", (photos / "stray.jpg").read_bytes())[1]["kingdoms"]
    robot.wait(lambda: "Yes, count it" in robot.buttons)
    assert kingdom["concerns"] == ["Does this domino belong to the kingdom?"]
    kingdom["rows"][0][1:], kingdom["answered"] = ["W1", "F0"], [[0, 1], [0, 2]]
    fetch(f"{url}result", json.dumps({"kingdoms": [kingdom | {"photo": None}]}))
    robot.wait(lambda: "3 points" in robot.text and "Yes, count it" not in robot.buttons)


def test_a_button_lapses_if_a_photo_replaces_its_screen_under_the_finger(robot, photos):
    robot.tap("Use my phone")
    address = f"{robot.session.phone.server.url}photo"
    fetch(address, (photos / "blurred.jpg").read_bytes())
    robot.wait(lambda: "Try another photo" in robot.buttons)
    with robot.pressing("Try another photo"):
        fetch(address, (photos / "table.jpg").read_bytes())
        robot.wait(lambda: on_table(robot))
    assert "Pink wins!" in robot.text


def test_a_photo_waits_until_a_name_is_typed(robot, photos):
    robot.tap("Use my phone")
    address = f"{robot.session.phone.server.url}photo"
    fetch(address, (photos / "table.jpg").read_bytes())
    robot.wait(lambda: "Rename Blue" in robot.buttons)
    robot.tap("Rename Blue")
    robot.write("Ann")
    fetch(address, (photos / "table.jpg").read_bytes())
    robot.frames()
    robot.write("ika")
    robot.tap("OK")
    robot.wait(lambda: "Replace it" in robot.buttons)
    assert "the game has already: Annika." in robot.text
