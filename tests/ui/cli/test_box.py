"""The `box` commands, and what a taught box changes for the others."""

import json
from dataclasses import replace

import pytest

from companion import QUEENDOMINO, Rules, parse_entries
from companion.boxes.queendomino.box import QUEENDOMINO_DECK
from companion.history.store import Store
from companion.taught import TaughtBox
from tests.ui.cli.shell import run, run_json


@pytest.fixture
def taught(mosaic_photos):
    lessons = sorted(mosaic_photos.glob("teach-*"))
    assert run("box", "learn", *lessons, "--name", "Ours").status == 0


def reads_the_game(folder):
    kingdoms = run_json("scan", folder / "game.jpg")[1]["photos"][0]["kingdoms"]
    truth = {entry.kingdom.rows for entry in parse_entries((folder / "game.txt").read_text())}
    sure = "\n\n".join("\n".join(each["rows"]) for each in kingdoms if each["sure"])
    return bool(sure) and {entry.kingdom.rows for entry in parse_entries(sure)} == truth


def names():
    return [each["name"] for each in run_json("box", "list")[1]["boxes"]]


def test_a_box_is_read_with_no_option_until_it_is_forgotten(mosaic_photos, taught):
    assert reads_the_game(mosaic_photos)
    run("box", "rename", "ours", "Oma's [box]")
    assert run("box", "list").out == "Oma's [box]: Kingdomino\n"
    assert run("box", "forget", "Ours").err == "No box is called 'Ours'.\n"
    run("box", "forget", "oma's [box]")
    assert (names(), reads_the_game(mosaic_photos)) == ([], False)


@pytest.mark.parametrize("command", [("box", "send", "Ours"), ("history", "backup")])
def test_a_box_reaches_another_device_once(mosaic_photos, taught, home, monkeypatch, command):
    run(*command, file := home / "sent")
    monkeypatch.setenv("KINGDOMINO_HOME", str(home / "other"))
    assert "The taught box 'Ours'." in run("history", "import", file).out
    assert "Nothing is new." in run("history", "import", file).out
    assert (names(), reads_the_game(mosaic_photos)) == (["Ours"], True)


def test_a_box_file_that_was_changed_is_refused(taught, home):
    run("box", "send", "Ours", file := home / "box.txt")
    stored = json.loads(file.read_text())
    file.write_text(json.dumps(stored | {"pictures": stored["pictures"][:-400]}))
    assert "cut off or was changed" in run("history", "import", file).err


def test_a_misfit_is_learnt_only_on_the_owners_word(photos):
    command = "box", "learn", "--giants", photos / "giants-swapped.jpg"
    refused = run(*command)
    assert (refused.status, names()) == (2, [])
    assert "Domino D should be" in refused.err
    assert "--as-seen" in refused.err
    dominoes = run_json(*command, "--as-seen")[1]["dominoes"]
    assert (sorted(dominoes["D"]), sorted(dominoes["50"])) == (["F2", "L1"], ["G0", "M0"])


def test_a_photo_of_the_wrong_box_is_refused(photos):
    refused = run("box", "learn", photos / "giants-swapped.jpg")
    assert (refused.status, names()) == (2, [])
    assert "12 dominoes were found, but Kingdomino has 48" in refused.err


def test_a_draft_of_queendomino_keeps_the_faces_of_the_taught_box():
    listed = [replace(each, certain=True) for each in QUEENDOMINO_DECK]
    box = TaughtBox("Ours", tuple(listed), 0, b"").with_halves(4, listed[6].halves)
    Store().boxes.add(box)
    run("draft", "new", "A", "B", "--queendomino")
    run("box", "forget", "Ours")
    run("draft", "line", "5", "10", "20", "30")
    draft = Store().drafts.require_current().draft
    assert str(draft.position.line[0].domino) == "G0 G0"
    assert draft.rules.deck != Rules(box=QUEENDOMINO).deck
