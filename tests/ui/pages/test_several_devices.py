"""One game in the window and on phones, each with pages of its own."""

import pytest
from PIL import Image

from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import name_kingdom, on_table, tap_for
from tools.drivers.driver import TreeDriver
from ui.pages.entry import Arrivals
from ui.pages.scoring.scores import Scores
from ui.platform.desktop.serving import PHONE
from ui.session.photo_data import FileInput


@pytest.fixture
def phone(app, home):
    phone = TreeDriver(home / "data", platform=PHONE, shared=app.session.shared)
    yield phone
    phone.session.close()


def photograph(phone, photo=SAMPLE):
    Arrivals.of(phone.session).photo(FileInput.of(photo.name, photo.read_bytes))
    phone.wait_for_reading()


def test_the_window_goes_from_the_code_to_the_scores_that_a_phone_brings(app, phone):
    app.tap("use-phone")
    photograph(phone)
    app.wait(lambda: "Pink wins!" in app.text)
    name_kingdom(app, "Pink", "Zoë")
    phone.wait(lambda: "Zoë wins!" in phone.text)
    phone.tap("save")
    app.wait(lambda: "Another player has saved this game." in app.text)
    app.tap("back")
    assert "Phones on this Wi-Fi can join" in app.text


def test_a_kingdom_that_is_being_entered_outlasts_what_others_do(app, phone):
    phone.tap("by-hand")
    app.tap("preferences", "harmony")
    phone.catch_up()
    phone.stroke((2, 2))
    assert len(on_table(app)) == 1


def test_pages_about_a_kingdom_close_when_someone_else_deletes_it(app, phone):
    photograph(phone)
    app.wait(lambda: "back-to-scores" in app.buttons)
    app.tap("back-to-scores", "edit:1")
    app.stroke((0, 0))
    phone.tap("edit:1", "delete")
    app.wait(lambda: "38 points" in app.text)
    assert (type(app.session.navigator.page), app.session.navigator.sheet) == (Scores, None)


def test_another_program_on_the_same_data_sees_the_same_game(app, home):
    other = TreeDriver(home / "data")
    app.read(SAMPLE)
    other.session.shared.poll()
    other.wait(lambda: "back-to-scores" in other.buttons)
    other.tap("back-to-scores", "edit:1", "delete")
    app.tap("edit:2")
    assert "another window" in app.text
    assert on_table(app) == [PINK]
    other.close()


def test_a_retake_keeps_the_giants_however_the_photo_is_turned(app, home):
    app.tap("preferences", "expansions", "giants", "back")
    app.read(SAMPLE)
    app.confirm_reading()
    tap_for(app, "Blue", "giants")
    app.stroke(next(cell for cell, square in BLUE.squares.items() if square.crowns))
    app.tap("done")
    before = app.session.open_game.game.standing(1).score.total
    Image.open(SAMPLE).rotate(90, expand=True).save(home / "turned.png")
    app.read(home / "turned.png")
    table = app.session.open_game.game
    assert table.seat(1).kingdom.rows != BLUE.rows
    assert table.standing(1).score.total == before < 37
