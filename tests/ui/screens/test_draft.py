"""The tracker's screens."""

import pytest

from companion.squares import BASE_COLOURS
from companion.storage import Store
from tests.helpers import SAMPLE, SETUPS, scripted_rounds
from tests.ui.steps import rename, tap_for


def set_up(app, players, *choices):
    app.tap("track", *(f"plays:{colour}" for colour in BASE_COLOURS[players:]), *choices)


def number(app, *labels):
    app.tap(*(f"number:{label}" for label in labels))


def turn(app):
    """The name over the task in the banner."""
    lines = app.text.splitlines()
    tasks = "Pick a domino", "Place, then pick"
    return next(lines[at - 1] for at, line in enumerate(lines) if line in tasks)


@pytest.mark.parametrize(("players", "rules", "line", "rounds"), SETUPS)
def test_a_whole_game(app, players, rules, line, rounds):
    colours = BASE_COLOURS[:players]
    names = [colour.title() for colour in colours]
    set_up(app, players, f"edition:{rules['edition']}", *(["large"] if "size" in rules else []))
    assert f"lay out {line} dominoes" in app.text
    kings = [f"king:{colour}" for colour in colours]
    app.tap("we-drew", *(kings[:-1] if players > 2 else (kings[0], "usual-order")))
    script, last_order = scripted_rounds(names, line, rounds)
    for round_, picks in enumerate(script, start=1):
        assert f"Round {round_} of {rounds}" in app.text
        assert ("Discarded" in app.text) == (round_ > 1 and line > len(picks))
        for name, slot in picks[: line - 1]:
            assert turn(app) == name
            if round_ % 2:
                app.tap(f"slot:{slot}")
            else:
                app.presenter.press_digit(slot)
                app.catch_up()
        assert (f"First, {picks[-1][0]}" in app.text) == (line == len(picks))
    assert [word for word in app.text.splitlines() if word in names] == last_order
    slots = Store().drafts.current().draft.position.slots
    each = 24 if "size" in rules else 12
    assert [sum(slot.king == king for slot in slots) for king in range(players)] == [each] * players
    assert "Score the table" in app.text


def test_refusals_give_the_reason_and_undo_reaches_the_start(app):
    set_up(app, 4, "draw-for-us")
    start = app.text
    app.tap("numbers")
    number(app, 1, 2, 2, 48, 3, 4)
    app.tap("slot:1", "slot:1")
    assert "Slot 1 is already taken by" in app.text
    app.tap("ok", "slot:2", "slot:3", "numbers", "number:48")
    assert "Domino 48 was already used in round 1." in app.text
    app.tap("ok", "back", "taken")
    assert "36 crowns unseen" in app.text
    app.tap("back", *["undo"] * 4)
    assert app.text == start
    assert "undo" not in app.buttons


def test_from_a_caught_up_draft_to_the_history(app):
    app.tap("track", "plays:green", "plays:yellow", "harmony")
    rename(app, "name:pink", "Zoë")
    app.tap("we-drew", "king:pink", "usual-order", "numbers")
    number(app, 12, 46, 47, 48)
    app.tap("slot:1", "slot:2", "slot:3", "catch-up", *["round:more"] * 5)
    app.tap("king:blue", "king:pink", "king:blue", "king:pink", "carry-on", "score")
    app.read(SAMPLE)
    assert "Zoë wins!\nWith 43 points." in app.text
    assert "was never taken" in app.text
    assert "no. 48 (plain wheat and 3-crown mine)" in app.text
    app.tap("save", "save-anyway", "back")
    assert "back-to-draft" not in app.buttons
    (game,) = Store().games.all()
    assert game.result.announcement == "Zoë wins with 43 points."


def test_the_domino_in_hand_is_filled_in_when_asking_whether_it_fits(app):
    set_up(app, 4, "draw-for-us", "numbers")
    number(app, 1, 32, 47, 48)
    app.tap("slot:1", "slot:2", "slot:3", "placing")
    assert app.session.navigator.page.halves == (), "the forced player may still be placing"
    app.tap("back", "slot:1", "placing")
    app.read(SAMPLE)
    tap_for(app, "Blue", "kingdom")
    assert "Yes, it fits" in app.text


def test_an_unfinished_draft_is_set_aside_and_can_be_resumed(app):
    set_up(app, 2, "draw-for-us", "slot:4")
    earlier = app.text
    app.tap("back", "track", "plays:pink", "draw-for-us")
    assert "is set aside" in app.text
    app.tap("back", "track", "resume:1")
    assert app.text == earlier
