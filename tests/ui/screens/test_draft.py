"""The tracker and the history, by touches on the real window."""

import csv
import json

import pytest

from companion.squares import BASE_COLOURS
from companion.storage import Store
from tests.helpers import SAMPLE, SETUPS, scripted_rounds
from tools.demo_data import fill_history
from ui.app.widgets.buttons import Tappable
from ui.app.widgets.lists import LongList


def set_up(robot, players, *choices):
    robot.tap("Track a draft")
    for name in (*(f"{colour} plays" for colour in list(BASE_COLOURS)[players:]), *choices):
        robot.tap(name)


def turn(robot):
    """The banner is what follows the lines."""
    lines = robot.text.splitlines()
    return next(
        lines[at - 1]
        for at, line in enumerate(lines)
        if line in ("Pick a domino", "Place, then pick")
    )


@pytest.mark.parametrize(("players", "rules", "line", "rounds"), SETUPS)
def test_a_whole_game(robot, players, rules, line, rounds):
    names = [colour.title() for colour in BASE_COLOURS][:players]
    edition = "First edition" if rules["edition"] == 1 else "Second edition"
    set_up(robot, players, edition, *["Mighty Duel"] * ("size" in rules))
    assert f"lay out {line} dominoes" in robot.text
    robot.tap("We drew the kings")
    for name in names[:-1] if players > 2 else (names[0], "Use the usual order: A, B, B, A"):
        robot.tap(name)
    script, last_order = scripted_rounds(names, line, rounds)
    for number, picks in enumerate(script, start=1):
        assert f"Round {number} of {rounds}" in robot.text
        assert ("Discarded" in robot.text) == (number > 1 and line > len(picks))
        for name, slot in picks[: line - 1]:
            assert turn(robot) == name
            robot.tap(f"Slot {slot}") if number % 2 else robot.press(ord(str(slot)))
        assert (f"First, {picks[-1][0]}" in robot.text) == (line == len(picks))
    assert [word for word in robot.text.splitlines() if word in names] == last_order
    slots = Store().drafts.current().draft.position.slots
    each = 24 if "size" in rules else 12
    assert [sum(slot.king == king for slot in slots) for king in range(players)] == [each] * players
    assert "Score the table" in robot.buttons


def test_refusals_give_the_reason_and_undo_reaches_the_start(robot):
    set_up(robot, 4, "Draw for us")
    start = robot.text
    for name in ("Numbers", "1", "2", "2", "48", "3", "4", "Slot 1", "Slot 1"):
        robot.tap(name)
    assert "Slot 1 is already taken by" in robot.text
    for name in ("OK", "Slot 2", "Slot 3", "Numbers", "48"):
        robot.tap(name)
    assert "Domino 48 was already used in round 1." in robot.text
    for name in ("OK", "Back", "Taken"):
        robot.tap(name)
    assert "36 crowns unseen" in robot.text
    robot.tap("Back")
    for _ in range(4):
        robot.tap("Undo")
    assert (robot.text, "Undo" in robot.buttons) == (start, False)


def test_from_a_caught_up_draft_to_the_history(robot):
    robot.tap("Track a draft")
    for name in ("green plays", "yellow plays", "Harmony", "Name pink"):
        robot.tap(name)
    robot.write("Zoë")
    for name in (
        "OK",
        "We drew the kings",
        "Zoë",
        "Use the usual order: A, B, B, A",
        "Numbers",
        "12",
        "46",
        "47",
        "48",
    ):
        robot.tap(name)
    for name in ("Slot 1", "Slot 2", "Slot 3", "Catch up", *["Round plus"] * 5):
        robot.tap(name)
    for name in ("Blue", "Zoë", "Blue", "Zoë", "Carry on", "Score the table"):
        robot.tap(name)
    robot.drop(SAMPLE)
    robot.wait_for_reading()
    assert "Zoë wins!\nWith 43 points." in robot.text
    assert "was never taken" in robot.text
    assert "no. 48 (plain wheat and 3-crown mine)" in robot.text
    robot.tap("Save the game")
    assert "Back to the draft" not in robot.buttons
    assert [game.result.announcement for game in Store().games.all()] == [
        "Zoë wins with 43 points."
    ]


def test_the_domino_in_hand_is_filled_in_when_asking_whether_it_fits(robot):
    set_up(robot, 4, "Draw for us", "Numbers", "1", "32", "47", "48", "Slot 1", "Slot 2", "Slot 3")
    robot.tap("Can I place this?")
    assert robot.session.navigator.page.halves == (), "the forced player may still be placing"
    for name in ("Back", "Slot 1", "Can I place this?"):
        robot.tap(name)
    robot.drop(SAMPLE)
    robot.wait_for_reading()
    robot.tap("Blue")
    assert "Yes, it fits" in robot.text


def test_an_unfinished_draft_is_set_aside_and_can_be_resumed(robot):
    set_up(robot, 2, "Draw for us", "Slot 4")
    earlier = robot.text
    for name in ("Back", "Track a draft", "pink plays", "Draw for us"):
        robot.tap(name)
    assert "is set aside" in robot.text
    robot.tap("Back")
    robot.tap("Track a draft")
    robot.tap(next(name for name in robot.buttons if " and " in name))
    assert robot.text == earlier


def test_a_saved_game_is_corrected_rematched_and_deleted(robot):
    fill_history(Store(), 1)
    robot.tap("History")
    robot.tap(robot.buttons[-1])
    robot.tap("Rename Bob")
    robot.write("Rob")
    robot.tap("OK")
    robot.tap("Edit Ann")
    robot.tap("Delete")
    assert [entry.name for entry in Store().games.get(1).entries] == ["Rob", "Zoë", "Grandpa"]
    robot.tap("Rematch")
    assert "Set up for 3 players" in robot.text
    robot.tap("Draw for us")
    assert sorted(Store().drafts.current().draft.names) == ["Grandpa", "Rob", "Zoë"]
    robot.tap("Back")
    robot.tap("History")
    for name in (robot.buttons[-1], "Delete", "Delete for good"):
        robot.tap(name)
    assert ("once you save them" in robot.text, Store().games.all()) == (True, [])


def test_a_dynasty_without_the_tracker(robot):
    for name in (
        "History",
        "Dynasty",
        "Start a dynasty",
        "green plays",
        "yellow plays",
        "Start the dynasty",
    ):
        robot.tap(name)
    for _ in range(3):
        robot.tap("Back")
        robot.drop(SAMPLE)
        robot.wait_for_reading()
        robot.tap("Save the game")
    assert "Pink wins the dynasty with 114 points." in robot.text
    robot.tap("Players")
    assert "3\ngames\n3\nwins\n38.0\naverage\n38\nbest" in robot.text


def test_the_history_is_exported(robot, home):
    fill_history(Store(), 3)
    robot.tap("History")
    for kind in ("CSV, for a spreadsheet", "JSON, with every detail"):
        robot.tap("Export")
        robot.tap(kind)
        robot.wait(lambda: "Saved as" in robot.text)
    with next(home.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        assert [line["game"] for line in csv.DictReader(file) if line["name"] == "Zoë"] == [
            "3",
            "2",
            "1",
        ]
    assert len(json.loads(next(home.glob("*.json")).read_bytes())["games"]) == 3


def test_a_long_history_makes_only_the_lines_in_view(robot):
    fill_history(Store(), 200)
    robot.tap("History")
    robot.widgets(LongList)[0].scroll_y = 0
    robot.frames()
    assert len(robot.widgets(Tappable)) < 20
    robot.tap(next(name for name in robot.buttons if name.startswith("01 Mar 2026")))
    assert robot.session.navigator.page.editor.game.id == 1
    robot.tap("Back")
    assert "01 Mar 2026" in robot.text
