"""The tracker with a camera: a photo a round, or hands free."""

import re
import time
from dataclasses import replace

import pytest
from PIL import Image

from companion.history.store import Store
from tools.backstage import watched_game
from tools.demo_data import film
from tools.drivers.driver import TreeDriver
from tools.filming.film import Film
from tools.filming.script import misplaced, start_of
from tools.filming.verdicts import misrecorded, recorded_picks
from tools.filming.views import watched
from ui.pages.photos.live_reader import LiveReader
from ui.platform.desktop import desktop

MOMENTS = watched_game()


def stored():
    return Store().drafts.current().draft


def join(app, until=0):
    """Open the tracker on the filmed game, followed as far as one of its moments."""
    Store().drafts.start(watched(MOMENTS[0].draft, MOMENTS[:until]))
    app.session.shared.poll()
    app.catch_up()
    app.tap("back-to-draft")


@pytest.fixture
def aim(tmp_path, monkeypatch):
    """Point the webcam at a moment of the game."""
    table = Film(MOMENTS, seed=2)

    def aim(moment):
        Image.fromarray(table.photo(moment)).save(photo := tmp_path / "view.png", compress_level=1)
        monkeypatch.setenv("KINGDOMINO_CAMERA", str(film(photo, tmp_path / "view.avi")))

    return aim


def right_answer(question, moment):
    if not (slot := re.search(r"who has picked domino (\d)", question)):
        return "as-read"
    position = moment.draft.position
    king = position.picked_lines[-1][int(slot[1]) - 1].king
    return f"king:{moment.draft.players[king].colour.value}"


def test_a_photo_a_round_takes_two_taps_each(app, aim):
    join(app, start_of(MOMENTS, 1) + 1)
    start, answers = app.taps, 0
    for round_ in range(2, 14):
        aim(moment := MOMENTS[start_of(MOMENTS, round_)])
        app.tap("photo")
        app.wait(lambda: "shoot" in app.buttons)
        app.tap("shoot")
        app.wait_for_reading()
        if "leave" in app.buttons:
            app.tap(right_answer(app.text, moment))
            answers += 1
        assert "new picks." in app.text
    assert recorded_picks(stored()) == recorded_picks(MOMENTS[-1].draft)
    assert not list(misrecorded(stored(), MOMENTS[-1].draft))
    assert all(slot.domino for slot in stored().position.slots)
    assert app.taps - start == 24 + answers <= 26


def test_a_photo_is_one_step_and_a_second_one_adds_nothing(app, photos):
    join(app, start_of(MOMENTS, 4) + 1)
    before = stored()
    app.read(photos / "round-5.jpg")
    assert "Round 5 of 12" in app.text
    app.read(photos / "round-5.jpg")
    assert "Nothing has changed." in app.text
    app.tap("undo")
    assert stored() == before


def test_a_photo_that_contradicts_the_draft_waits_for_an_answer(app, photos):
    join(app)
    app.tap("more", "catch-up", *["round:more"] * 9)
    app.tap("king:blue", "king:green", "king:pink", "king:yellow", "carry-on")
    before = stored()
    app.read(photos / "round-5.jpg")
    assert "The photo does not agree with round 10." in app.text
    app.press_back()
    assert stored() == before
    app.read(photos / "round-5.jpg")
    app.tap("overrule")
    assert stored().position.order == MOMENTS[start_of(MOMENTS, 5)].draft.position.order
    assert "Round 5 of 12" in app.text


@pytest.mark.parametrize(
    ("file", "cause"),
    [("table.jpg", "No line of dominoes is in view."), ("nothing.jpg", "nothing.jpg")],
)
def test_a_photo_without_a_line_changes_nothing(app, photos, file, cause):
    join(app)
    app.read(photos / file)
    assert cause in app.text
    app.tap("ok")
    assert ("Round 1 of 12" in app.text, stored().events) == (True, ())


def test_hands_free_follows_a_pick_and_chimes(home, aim):
    chimes, at = [], start_of(MOMENTS, 5)
    app = TreeDriver(home / "data", platform=replace(desktop(), chime=lambda: chimes.append(1)))
    join(app, at + 1)
    app.tap("more", "chime", "close")
    picked = next(moment for moment in MOMENTS[at:] if moment.draft.position.moved)
    aim(picked)
    app.tap("hands-free")
    app.wait(lambda: stored().position.moved == 1)
    assert (stored().position.next, len(chimes)) == (picked.draft.position.next, 2)
    app.tap("undo")
    deadline = time.monotonic() + 1.5
    app.wait(lambda: time.monotonic() > deadline)
    assert stored().position.moved == 0, "an unchanged picture is not read again"
    app.tap("back")
    assert not LiveReader.of(app.session).is_open
    app.close()


def test_hands_free_says_when_it_has_no_camera_or_no_line(app, aim):
    join(app)
    app.tap("hands-free")
    app.wait(lambda: "No camera was found" in app.text)
    aim(MOMENTS[0])
    app.tap("hands-free", "hands-free")
    app.wait(lambda: "No line of dominoes is in view." in app.text)


def test_one_tap_switches_the_rulings_off_for_good(app, home):
    at, slip = misplaced(MOMENTS, start_of(MOMENTS, 4))
    join(app, at)
    app.session.perform(lambda: app.session.tracker.step(lambda draft: watched(draft, [slip])))
    app.catch_up()
    assert "have another look" in app.text
    app.tap("no-rulings")
    assert "have another look" not in app.text
    again = TreeDriver(home / "data")
    assert "have another look" not in again.text
    again.tap("more", "rulings", "close")
    assert "have another look" in again.text
    again.close()


def test_a_watched_game_is_scored_without_a_photo_and_replayed(app):
    join(app, len(MOMENTS))
    app.tap("result", "back", "result")
    assert "wins!" in app.text
    app.tap("save", "draft")
    app.wait_for_coach()
    assert "Round 1 of 12" in app.text
    app.tap(*["next"] * 13)
    (game,) = Store().games.all()
    assert all(f"{finish.name}: {finish.total}" in app.text for finish in game.finishes)
    assert "next" not in app.buttons
    assert Store().drafts.current() is None


def test_a_photo_mends_a_wrong_tap_says_so_and_can_be_undone(app, photos):
    join(app, start_of(MOMENTS, 4) + 1)
    truth = MOMENTS[start_of(MOMENTS, 5)].draft.position.past[-1]
    right = [slot.king for slot in truth].index(stored().position.next) + 1
    app.tap(f"slot:{right % 4 + 1}")
    before = stored()
    app.read(photos / "round-5.jpg")
    assert f"took slot {right} in round 4, not slot {right % 4 + 1}." in app.text
    app.tap("undo-correction")
    assert (stored(), "Put right" in app.text) == (before, False)


def test_a_round_that_is_only_a_guess_is_asked_about_until_it_is_told(app):
    later = MOMENTS[start_of(MOMENTS, 6) : start_of(MOMENTS, 6) + 1]
    join(app, start_of(MOMENTS, 2) + 1)
    step = app.session.tracker.step
    app.session.perform(lambda: step(lambda draft: watched(draft, later, kingdoms=False)))
    app.catch_up()
    assert "Is this round 4?" in app.text
    app.tap("round-is-wrong", "round:more", "round:more", "carry-on")
    assert ("Round 6 of 12" in app.text, "Is this round" in app.text) == (True, False)
    assert not list(misrecorded(stored(), MOMENTS[-1].draft))


def test_a_guessed_end_is_asked_about_and_the_last_round_is_still_played(app):
    later = MOMENTS[start_of(MOMENTS, 10) : start_of(MOMENTS, 10) + 1]
    join(app, start_of(MOMENTS, 7) + 1)
    step = app.session.tracker.step
    app.session.perform(lambda: step(lambda draft: watched(draft, later, kingdoms=False)))
    app.catch_up()
    while not stored().position.finished:
        app.tap("slot:1", "slot:2", "slot:3", "slot:4")
    assert "Is the box empty" in app.text
    app.tap("round-is-wrong", "carry-on")
    assert (stored().position.turn_round, stored().position.moved) == (12, 0)


def test_a_kingdom_that_lacks_dominoes_is_never_taken_for_whole(app):
    join(app, start_of(MOMENTS, 4) + 1)
    app.tap(*[f"slot:{slot}" for slot in (1, 2, 3, 4)] * 3, "placing")
    assert "has had 3 more dominoes" in app.text
    app.tap("back", "placing")
    assert "has had 3 more dominoes" in app.text
    app.tap("is-whole")
    assert "Tap one half" in app.text


def test_undo_takes_back_all_of_i_did_that(app):
    join(app, start_of(MOMENTS, 4) + 1)
    before = stored()
    app.tap("hint")
    app.wait_for_coach()
    app.tap("follow")
    assert (stored().position.moved, stored().stages != before.stages) == (1, True)
    app.tap("undo")
    assert stored() == before


def test_the_last_turn_has_hints_from_what_the_tracker_knows(app):
    join(app, start_of(MOMENTS, 13) + 1)
    last = stored().position.order[-1]
    app.tap("hint", f"for:{last}")
    app.wait_for_coach()
    assert f"Hint for {stored().names[last]}" in app.text
    assert "show-kingdom" not in app.buttons
    app.tap("follow", "placing")
    assert f"for:{last}" not in app.buttons


def test_show_it_my_kingdom_keeps_the_lines_of_its_photo(app, photos):
    join(app, start_of(MOMENTS, 4) + 1)
    truth = MOMENTS[start_of(MOMENTS, 5)].draft.position.past[-1]
    kings = [slot.king for slot in truth]
    app.tap(*(f"slot:{kings.index(king) + 1}" for king in stored().position.order))
    app.tap("hint", "another-kingdom")
    app.read(photos / "round-5.jpg")
    app.wait_for_coach()
    assert "Then pick this one" in app.text
    assert all(slot.domino for slot in stored().position.line)


def test_an_old_photo_for_a_hint_is_refused_as_on_the_tracker(app, photos):
    join(app, start_of(MOMENTS, 7) + 1)
    app.tap(*["slot:1", "slot:2", "slot:3", "slot:4"] * 2, "hint", "another-kingdom")
    before = stored()
    app.read(photos / "round-5.jpg")
    assert ("has gone further" in app.text, stored()) == (True, before)
