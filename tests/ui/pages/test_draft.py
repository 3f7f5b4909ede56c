"""The tracker's screens."""

import pytest

from companion.history.store import Store
from companion.pieces.colours import BASE_COLOURS
from tests.helpers import SAMPLE, SETUPS, scripted_rounds
from tests.ui.steps import rename
from ui.view.grids import Tiles


def set_up(app, players, *choices):
    app.tap("track", *(f"plays:{colour}" for colour in BASE_COLOURS[players:]), *choices)


def number(app, *labels):
    """Give dominoes on the number pad."""
    app.tap("keypad:True")
    for label in map(str, labels):
        given = app.session.navigator.page.labels
        for digit in label:
            if getattr(app.session.navigator.page, "labels", None) == given:
                app.tap(f"key:{digit}")
        if getattr(app.session.navigator.page, "digits", None) and not app.session.navigator.sheet:
            app.tap("ok")


def turn(app):
    """The name over the task in the banner."""
    lines = app.text.splitlines()
    tasks = "Pick a domino", "Place, then pick", "Take the last domino", "Place, then take the last"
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
        for name, slot in picks:
            assert turn(app) == name
            if round_ % 2:
                app.tap(f"slot:{slot}")
            else:
                app.presenter.press_digit(slot)
                app.catch_up()
    assert [word for word in app.text.splitlines() if word in names] == last_order
    slots = Store().drafts.current().draft.position.slots
    each = 24 if "size" in rules else 12
    assert [sum(slot.king == king for slot in slots) for king in range(players)] == [each] * players
    assert "Score the table" in app.text


def test_refusals_give_the_reason_and_undo_reaches_the_start(app):
    set_up(app, 4, "draw-for-us")
    start = app.text
    app.tap("numbers")
    number(app, 1, 2, 48)
    app.tap("given:1")
    number(app, 3, 4)
    app.tap("slot:1", "slot:1")
    assert "Slot 1 is already taken by" in app.text
    app.tap("ok", "slot:2", "slot:3", "slot:4", "numbers", "key:4", "key:8")
    assert "Domino 48 was already used in round 1." in app.text
    app.tap("ok", "back", "more", "taken")
    assert "36 crowns unseen" in app.text
    app.tap("back", *["undo"] * 5)
    assert app.text == start
    assert "undo" not in app.buttons


def test_from_a_caught_up_draft_to_the_history(app):
    app.tap("track", "plays:green", "plays:yellow", "harmony")
    rename(app, "name:pink", "Zoë")
    app.tap("we-drew", "king:pink", "usual-order", "numbers")
    number(app, 12, 46, 47, 48)
    app.tap("slot:1", "slot:2", "slot:3", "slot:4", "more", "catch-up", *["round:more"] * 5)
    app.tap("king:blue", "king:pink", "king:blue", "king:pink", "carry-on", "score")
    app.read(SAMPLE)
    assert "Zoë wins!\nWith 43 points." in app.text
    assert app.text.count("Placed, but never taken") == 1
    assert "Taken, but not placed" in app.text
    assert [len(tiles.marks.faults) for tiles in app.nodes(Tiles) if tiles.marks.faults] == [2]
    app.tap("save", "back")
    assert "back-to-draft" not in app.buttons
    (game,) = Store().games.all()
    assert game.result.announcement == "Zoë wins with 43 points."


def test_a_game_with_every_domino_given_by_its_faces_takes_93_taps(app):
    set_up(app, 4, "draw-for-us")
    start = app.taps
    for _ in range(11):
        app.tap("numbers")
        for _ in range(4):
            app.tap(next(id for id in app.buttons if id.startswith("faces:")))
        app.tap("slot:1", "slot:2", "slot:3")
    app.tap("slot:4", "slot:1", "slot:2", "slot:3", "slot:4")
    position = Store().drafts.current().draft.position
    assert position.finished
    assert all(slot.domino for slot in position.slots)
    assert app.taps - start == 93


def test_the_first_order_is_shown_when_it_is_drawn(app):
    set_up(app, 4, "draw-for-us")
    draft = Store().drafts.current().draft
    assert f"Starting order: {', '.join(draft.names[at] for at in draft.first_order)}." in app.text


def test_the_first_screen_asks_whether_it_fits_under_the_rules_of_the_draft(app):
    set_up(app, 2, "large", "draw-for-us", "back", "placing")
    assert app.session.navigator.page.editor.game.rules.size == 7


def test_a_kingdom_that_is_built_in_does_it_fit_is_remembered(app):
    set_up(app, 4, "we-drew", "king:blue", "king:green", "king:pink", "numbers")
    number(app, 1, 32, 47, 48)
    app.tap("slot:4", "slot:2", "slot:3", "slot:1")
    assert turn(app) == "Yellow"
    app.tap("slot:4", "slot:1", "slot:2", "placing")
    assert "Yes, it fits" in app.text, "the last player's domino is filled in too"
    app.tap("show-where", "place", "slot:3")
    assert "3" in app.text.splitlines()
    app.tap("slot:1", "slot:2", "placing", "face:M1", "face:W0")
    assert app.session.navigator.page.player == 0
    assert "Yes, it fits" in app.text


def test_the_kingdom_of_the_player_in_turn_is_found_in_a_photo_and_kept(app):
    set_up(app, 4, "draw-for-us", "more", "catch-up", *["round:more"] * 11)
    app.tap("king:pink", "king:blue", "king:green", "king:yellow", "carry-on", "placing")
    app.read(SAMPLE)
    assert "Tap one half" in app.text
    app.tap("back", "placing")
    assert "Tap one half" in app.text
    assert [len(stages) for stages in Store().drafts.current().draft.stages].count(1) == 1


def test_an_unfinished_draft_is_set_aside_and_can_be_resumed(app):
    set_up(app, 2, "draw-for-us", "slot:4")
    earlier = app.text
    app.tap("back", "track", "plays:pink", "draw-for-us", "edition:2")
    assert "is set aside" in app.text
    app.tap("back", "track", "resume:1")
    assert app.text == earlier


def test_the_number_pad_waits_for_the_second_digit(app):
    set_up(app, 4, "draw-for-us")
    for line in ([4, 40, 41, 42], [43, 44, 45, 47]):
        app.tap("numbers")
        number(app, *line)
        app.tap("slot:1", "slot:2", "slot:3")
    app.tap("numbers")
    number(app, 48, 7, 8)
    app.tap("key:4", "key:6")
    position = Store().drafts.current().draft.position
    assert ([slot.domino.label for slot in position.line], position.moved) == (
        ["7", "8", "46", "48"],
        0,
    )


def test_next_line_makes_its_pick_only_with_the_line(app):
    set_up(app, 4, "draw-for-us", "numbers")
    number(app, 5, 6, 7, 8)
    app.tap("slot:1", "slot:2", "slot:3")
    before = Store().drafts.current().draft
    app.tap("numbers", "back")
    assert Store().drafts.current().draft == before
    app.tap("numbers")
    number(app, 9, 10, 11, 12)
    assert "Round 2 of 12" in app.text
    app.tap("undo")
    assert Store().drafts.current().draft == before


def test_ending_a_draft_brings_no_older_one_into_play(app):
    set_up(app, 4, "draw-for-us", "slot:4", "back", "track", "draw-for-us")
    app.tap("more", "end", "end-for-good")
    assert "back-to-draft" not in app.buttons
    app.tap("track", "resume:1")
    assert Store().drafts.current().draft.position.moved == 1
