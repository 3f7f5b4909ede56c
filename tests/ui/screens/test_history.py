"""The screens of saved games and of the dynasty."""

import csv
import json

from companion.storage import Store
from tests.helpers import SAMPLE
from tests.ui.steps import rename, tap_for
from tools.demo_data import fill_history


def test_a_saved_game_is_corrected_rematched_and_deleted(app):
    fill_history(Store(), 1)
    app.tap("history")
    app.tap_item(0)
    rename(app, f"rename:{app.seat('Bob')}", "Rob")
    tap_for(app, "Ann", "edit")
    app.tap("delete")
    assert [entry.name for entry in Store().games.get(1).entries] == ["Rob", "Zoë", "Grandpa"]
    app.tap("rematch")
    assert "Set up for 3 players" in app.text
    app.tap("draw-for-us")
    assert sorted(Store().drafts.current().draft.names) == ["Grandpa", "Rob", "Zoë"]
    app.tap("back", "history")
    app.tap_item(0)
    app.tap("delete", "delete-for-good")
    assert "once you save them" in app.text
    assert Store().games.all() == []


def test_a_dynasty_without_the_tracker(app):
    app.tap("history", "tab:dynasty", "new-dynasty", "plays:green", "plays:yellow", "start")
    for _ in range(3):
        app.tap("back")
        app.read(SAMPLE)
        app.tap("save")
    assert "Pink wins the dynasty with 114 points." in app.text
    app.tap("tab:players")
    assert "3\ngames\n3\nwins\n38.0\naverage\n38\nbest" in app.text


def test_the_history_is_exported(app, home):
    fill_history(Store(), 3)
    app.tap("history")
    for kind in ("csv", "json"):
        app.tap("export", kind)
        app.wait(lambda: "Saved as" in app.text)
    with next(home.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        games = [line["game"] for line in csv.DictReader(file) if line["name"] == "Zoë"]
    assert games == ["3", "2", "1"]
    assert len(json.loads(next(home.glob("*.json")).read_bytes())["games"]) == 3
