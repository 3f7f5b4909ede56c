"""The window's server, and what other programs send to its `/photo` and `/result`."""

import json

import pytest

from tests.helpers import BLUE, PINK
from tests.ui.steps import on_table
from tests.ui.web.client import fetch


@pytest.mark.parametrize(
    "taps", [["stop-phone"], ["show-code", "stop"], ["save", "save-anyway", "back", "stop-phone"]]
)
def test_the_server_runs_until_it_is_stopped(app, photos, taps):
    app.tap("use-phone")
    server = app.session.phone.server
    fetch(f"{server.url}photo", (photos / "table.jpg").read_bytes())
    app.wait(lambda: "Pink wins!" in app.text)
    app.tap(*taps)
    server.wait()
    with pytest.raises(ConnectionError):
        fetch(server.url)


def test_the_link_and_the_phones_answers_outlast_the_apps_own_questions(app, photos):
    app.tap("use-phone")
    url = app.session.phone.server.url
    fetch(f"{url}photo", (photos / "cut-off.jpg").read_bytes())
    app.wait(lambda: "skip" in app.buttons)
    app.tap("skip", "add", "use-phone")
    blue, _ = fetch(f"{url}photo", (photos / "hidden.jpg").read_bytes())[1]["kingdoms"]
    blue["rows"][0][2], blue["answered"] = "G2", [[0, 2]]
    fetch(f"{url}result", json.dumps({"kingdoms": [blue | {"photo": None}]}))
    app.wait(lambda: "replace" in app.buttons)
    app.tap("replace")
    assert ("Pink wins!" in app.text, on_table(app)) == (True, [BLUE, PINK])


def test_the_phones_ruling_on_a_stray_domino_counts_in_the_app(app, photos):
    app.tap("use-phone")
    url = app.session.phone.server.url
    (kingdom,) = fetch(f"{url}photo", (photos / "stray.jpg").read_bytes())[1]["kingdoms"]
    app.wait(lambda: "yes" in app.buttons)
    assert kingdom["concerns"] == ["Does this domino belong to the kingdom?"]
    kingdom["rows"][0][1:], kingdom["answered"] = ["W1", "F0"], [[0, 1], [0, 2]]
    fetch(f"{url}result", json.dumps({"kingdoms": [kingdom | {"photo": None}]}))
    app.wait(lambda: "3 points" in app.text and "yes" not in app.buttons)


def test_a_photo_waits_until_a_name_is_typed(app, photos):
    app.tap("use-phone")
    address = f"{app.session.phone.server.url}photo"
    fetch(address, (photos / "table.jpg").read_bytes())
    app.wait(lambda: "whose:1" in app.buttons)
    app.tap("whose:1", "someone-else")
    app.write("Ann")
    fetch(address, (photos / "table.jpg").read_bytes())
    app.catch_up()
    app.write("ika")
    app.tap("ok")
    app.wait(lambda: "replace" in app.buttons)
    assert "the game has already: Annika." in app.text
