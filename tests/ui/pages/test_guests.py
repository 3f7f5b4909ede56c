"""A joined phone plays, scores and looks. The history is the computer's."""

from contextlib import closing

import pytest

from companion.history.store import Store
from tests.helpers import FIXTURES, SAMPLE, add_totals
from tests.ui.steps import save
from tools.drivers.driver import TreeDriver
from ui.pages.entry import Arrivals
from ui.platform.desktop.serving import PHONE
from ui.session.photo_data import FileInput

BACKUP = FileInput.of("backup", (FIXTURES / "version-1.sqlite").read_bytes)


@pytest.fixture
def guest(app, home):
    add_totals(Ann=45, Bob=52)
    guest = TreeDriver(home, platform=PHONE, shared=app.session.shared)
    with closing(guest.session):
        yield guest


def score_on(guest):
    Arrivals.of(guest.session).photo(FileInput.of("table", SAMPLE.read_bytes))
    guest.wait_for_reading()


def offered_to(guest):
    """The controls of the history's pages that would change it or give it away."""
    guest.tap("history", "transfer")
    found = set(guest.buttons)
    guest.tap("back")
    guest.tap_item(0)
    found.update(guest.buttons)
    guest.tap("back", "tab:players")
    guest.tap_item(0)
    found.update(guest.buttons)
    guest.tap("back", "back")
    return found & {"back-up", "import", "csv", "json", "delete", "correct", "note", "rename"}


def test_a_guest_may_change_the_history_only_while_the_computer_allows_it(app, guest):
    assert offered_to(guest) == set()
    app.tap("use-phone", "trust")
    assert len(offered_to(guest)) == 8
    app.tap("stop")
    assert offered_to(guest) == set()


def test_a_file_from_a_guest_is_not_imported(guest):
    Arrivals.of(guest.session).history(BACKUP)
    guest.catch_up()
    assert "belongs to the computer" in guest.text


def test_a_deletion_that_was_begun_while_it_was_allowed_is_refused(app, guest):
    app.tap("use-phone", "trust")
    guest.tap("history")
    guest.tap_item(0)
    guest.tap("delete")
    app.tap("trust")
    guest.catch_up()
    guest.tap("delete-it")
    assert Store().games.count() == 1


def test_a_guest_saves_a_game_and_corrects_it(guest):
    score_on(guest)
    save(guest)
    guest.tap("correct", "middle-kingdom")
    assert Store().games.get(2).announcement == "Blue wins with 47 points."


def test_a_question_about_the_open_game_lapses_when_another_phone_saves_it(app, guest):
    score_on(guest)
    guest.tap("back", "score")
    assert "A game is still open" in guest.text
    app.catch_up()
    app.tap("back-to-scores", "save")
    guest.catch_up()
    assert "throw-away" not in guest.buttons


def test_before_you_save_lapses_too(app, guest):
    app.tap("preferences", "expansions", "giants", "back")
    score_on(guest)
    guest.tap("save")
    assert "Before you save" in guest.text
    app.catch_up()
    app.tap("back-to-scores")
    app.confirm_all()
    app.tap("save")
    guest.catch_up()
    assert "Before you save" not in guest.text


@pytest.mark.parametrize("other_taps", [("back-to-scores", "save"), ("score", "throw-away")])
def test_a_blank_kingdom_stays_open_while_another_phone_ends_the_game(app, guest, other_taps):
    score_on(guest)
    guest.tap("add", "by-hand")
    app.catch_up()
    app.tap(*other_taps)
    guest.catch_up()
    guest.stroke((2, 2))
    assert "Choose a terrain" in guest.text


def test_a_phone_that_is_typing_a_name_is_shown_the_game_that_another_saves(app, guest):
    score_on(guest)
    guest.tap(f"whose:{guest.seat('Pink')}", "someone-else")
    app.catch_up()
    app.tap("back-to-scores", "save")
    guest.catch_up()
    assert (guest.session.navigator.sheet, "Pink wins!" in guest.text) == (None, True)


def test_a_correction_ends_when_its_game_is_deleted_elsewhere(app, guest):
    score_on(guest)
    guest.tap("save", "correct")
    Store().games.delete(2)
    guest.session.shared.poll()
    guest.catch_up()
    assert guest.session.navigator.pages[1:] == []
