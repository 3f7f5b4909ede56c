"""Learning to play: every step is a move, and a wrong one is told why."""

import pytest

from tools import backstage
from ui.view.grids import Tiles
from ui.view.nodes import Icon


def at_step(app, number):
    app.tap("learn", *["next"] * (number - 1))


def lay(app, *cells):
    for cell in cells:
        app.stroke(cell)


def marked(app):
    (tiles,) = app.nodes(Tiles)
    return tiles.marks


def test_the_whole_lesson_can_be_done_without_skipping(app):
    def go_on():
        assert "Skip this" not in app.text
        app.tap("next")

    app.tap("learn")
    lay(app, *marked(app).labels)
    go_on()
    app.tap("back:7", "back:19", "back:30", "back:45")
    go_on()
    app.tap("domino:7", "domino:24")
    go_on()
    for cells in ([(0, 1), (0, 2)], [(2, 1), (3, 1)], [(1, 3), (1, 4)]):
        lay(app, *cells)
        go_on()
    app.tap("discard")
    go_on()
    lay(app, *sorted(marked(app).lit) * 2)
    app.tap("product:10")
    assert "Now you can play!" in app.text
    app.tap("done")
    assert app.backstage(backstage.page_name) == "Home"


@pytest.mark.parametrize(
    ("step", "cells", "reason"),
    [
        (5, [(3, 2), (3, 3)], "This lake touches no other lake."),
        (6, [(0, 5), (1, 5)], "A kingdom may be only 5 squares wide"),
    ],
)
def test_a_refused_placement_says_why_and_shows_a_right_one(app, step, cells, reason):
    at_step(app, step)
    lay(app, *cells)
    assert (reason in app.text, list(marked(app).faults)) == (True, cells)
    lay(app, *marked(app).labels)
    assert "Good!" in app.text


@pytest.mark.parametrize(
    ("step", "tap", "reason"),
    [
        (2, "back:45", "Another number is lower."),
        (3, "domino:45", "That king has to wait."),
        (6, "discard", "so you must place it."),
    ],
)
def test_a_move_out_of_order_is_refused(app, step, tap, reason):
    at_step(app, step)
    app.tap(tap)
    assert (reason in app.text, "Skip this" in app.text) == (True, True)


def test_the_reference_tells_the_same_steps_and_leads_to_them(app):
    app.tap("how-to-play")
    for words in ("The goal", "Setting up", "A territory is", "The game is over."):
        assert words in app.text
    app.tap("try:placing")
    assert "4/8" in app.text


def test_all_four_kings_stay_in_view_during_a_turn(app):
    at_step(app, 3)
    for domino in ("domino:7", "domino:24"):
        app.tap(domino)
        assert [icon.name for icon in app.nodes(Icon)].count("king") == 4
