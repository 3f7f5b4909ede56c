"""Events that come back from a renderer."""

from companion.history.store import Store
from tests.ui.steps import sample, tap_for
from ui.pages.home import Home
from ui.pages.kingdom.editing import EditKingdom
from ui.pages.scoring.scores import Scores


def test_back_closes_a_sheet_then_each_page_and_stops_at_the_first(app):
    sample(app)
    tap_for(app, "Blue", "edit")
    app.stroke((1, 1))
    seen = [(app.presenter.back(), type(app.session.navigator.page)) for _ in range(4)]
    assert seen == [
        (True, EditKingdom),
        (True, Scores),
        (True, Home),
        (False, Home),
    ]


def test_the_second_half_of_a_double_tap_lapses(app):
    app.tap("track", "draw-for-us")
    for _ in range(2):
        app.presenter.send("slot:1")
    app.catch_up()
    assert (app.session.tracker.draft.position.moved, app.session.navigator.sheet) == (1, None)


def test_a_tap_lapses_once_another_program_has_changed_the_draft(app):
    app.tap("track", "draw-for-us")
    Store().drafts.step(lambda draft: draft.pick(1))
    app.session.shared.poll()
    app.presenter.send("slot:2")
    assert app.session.tracker.draft.position.moved == 1


def test_a_control_that_is_greyed_out_covered_or_unknown_does_nothing(app):
    app.tap("track", "draw-for-us")
    app.send("undo")
    app.tap("more", "end")
    for id in ("slot:1", "no-such-control"):
        app.send(id)
    assert app.session.tracker.draft.events == ()
    assert "Stop following this game?" in app.text


def test_digits_pick_only_on_the_tracker(app):
    assert not app.presenter.press_digit(1)
    app.tap("track", "draw-for-us", "more", "end")
    assert not app.presenter.press_digit(1)
    app.tap("close")
    assert app.presenter.press_digit(1)
    assert app.session.tracker.draft.position.moved == 1
