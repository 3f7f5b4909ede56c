"""One game in the window and on phones, each with pages of its own."""

from random import Random

import pytest
from PIL import Image

from companion import Rules
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import name_kingdom, on_table, tap_for
from tools.driver import TreeDriver
from ui.platform.desktop.serving import PHONE
from ui.state import pages
from ui.state.file_input import FileInput
from ui.view.grids import Painter
from ui.view.nodes import LongList, TextField


@pytest.fixture
def phone(app, home):
    phone = TreeDriver(home / "data", platform=PHONE, shared=app.session.shared)
    yield phone
    phone.session.close()


def photograph(phone, photo=SAMPLE):
    phone.session.receive(FileInput.of(photo.name, photo.read_bytes))
    phone.wait_for_reading()


def test_the_window_goes_from_the_code_to_the_scores_that_a_phone_brings(app, phone):
    app.tap("use-phone")
    photograph(phone)
    app.wait(lambda: "Pink wins!" in app.text)
    name_kingdom(app, "Pink", "Zoë")
    phone.wait(lambda: "Zoë wins!" in phone.text)
    phone.tap("save", "save-anyway")
    app.wait(lambda: "score" in app.buttons)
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
    assert (type(app.session.navigator.page), app.session.navigator.sheet) == (pages.Results, None)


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
    app.session.settings.set_rules(Rules(giants=True))
    app.read(SAMPLE)
    while app.session.game.editor.table.questions:
        app.tap(next(id for id in app.buttons if id.startswith("face:")))
    tap_for(app, "Blue", "giants")
    app.stroke(next(cell for cell, square in BLUE.squares.items() if square.crowns))
    app.tap("done")
    before = app.session.game.editor.table.standing(1).score.total
    Image.open(SAMPLE).rotate(90, expand=True).save(home / "turned.png")
    app.read(home / "turned.png")
    app.tap("replace", "replace")
    table = app.session.game.editor.table
    assert table.seat(1).board.kingdom.rows != BLUE.rows
    assert table.standing(1).score.total == before < 37


@pytest.mark.parametrize("seed", range(6))
def test_no_taps_on_two_phones_leave_either_without_a_screen(app, phone, home, seed):
    random = Random(seed)
    other = TreeDriver(home / "data", platform=PHONE, shared=app.session.shared)
    photograph(phone)
    for _ in range(400):
        each = random.choice([phone, other])
        each.catch_up()
        ids = [id for id in each.buttons if not id.startswith(("sample", "picture", "export"))]
        grids, lists = each.nodes(Painter), each.nodes(LongList)
        if grids and random.random() < 0.5:
            each.stroke((random.choice(grids[0].rows), random.choice(grids[0].columns)))
        elif lists and random.random() < 0.5:
            each.tap_item(random.randrange(lists[0].count))
        elif each.nodes(TextField) and random.random() < 0.5:
            each.write("Ann")
        else:
            each.tap(random.choice(ids))
        assert each.text
    other.session.close()
