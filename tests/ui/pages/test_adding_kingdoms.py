"""How photos, samples and typed kingdoms join a game."""

import pytest
from PIL import Image

from companion import parse_entries
from companion.history.store import Store
from tests.helpers import BLUE, FIXTURES, HARD, PINK, SAMPLE, rotations
from tests.ui.steps import on_table, sample, save
from ui.pages.photos.samples import SAMPLES


@pytest.fixture
def halves(home):
    """A photo of Blue's kingdom, and one of Pink's."""
    files = home / "left.bmp", home / "right.bmp"
    for file, box in zip(files, [(0, 0, 780, 1000), (780, 0, 1600, 1000)], strict=True):
        Image.open(SAMPLE).crop(box).save(file)
    return files


def test_one_photo_for_each_player_makes_one_game(app, halves):
    app.read(*halves)
    assert on_table(app) == [BLUE, PINK]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_kingdom_in_two_photos_counts_once(app, home, halves, degrees):
    Image.open(SAMPLE).rotate(degrees, expand=True).save(home / "turned.bmp")
    app.read(halves[0])
    app.read(home / "turned.bmp")
    assert "Already counted: Blue." in app.text
    assert on_table(app)[0] in rotations(BLUE)[1:]
    assert "Pink wins!\nWith 38 points." in app.text


def test_a_cut_off_neighbour_is_asked_about(app, photos):
    app.read(photos / "cut-off.jpg")
    app.tap("answer:leave-out")
    assert on_table(app) == [BLUE]


@pytest.mark.parametrize("order", [1, -1])
def test_the_edge_of_a_neighbour_with_its_own_photo_is_not_asked_about(app, photos, halves, order):
    app.read(*[photos / "cut-off.jpg", halves[1]][::order])
    assert (app.question, set(on_table(app))) == (None, {BLUE, PINK})


def test_a_bad_file_does_not_stop_the_others(app, home, halves):
    (home / "notes.jpg").write_text("no image")
    app.read(home / "notes.jpg", halves[0], home, home / "gone.jpg")
    assert on_table(app) == [BLUE]
    assert all(cause in app.text for cause in ("not a JPEG", "folder", "no such"))


def test_a_ninth_kingdom_is_refused(app):
    for _ in range(8):
        app.tap("by-hand")
        app.stroke((0, 0))
        app.tap("done", "add")
    app.tap("by-hand")
    assert ("limit of 8" in app.text, len(on_table(app))) == (True, 8)


@pytest.mark.parametrize("id", [each.id for each in SAMPLES])
def test_a_sample_is_read_for_real_and_stays_out_of_everything(app, id):
    app.tap("preferences", "harmony", "back")
    sample(app, id)
    result = app.session.navigator.page.editor.game.result
    typed = parse_entries((FIXTURES / f"{id}.txt").read_bytes())
    assert {(s.name, s.kingdom, s.sure) for s in result.standings} == {
        (entry.name, entry.kingdom, True) for entry in typed
    }
    assert (result.rules.harmony, on_table(app), Store().games.all()) == (False, [], [])


def test_an_open_game_is_never_added_to_or_dropped_unasked(app, halves):
    app.read(halves[0])
    app.tap("back")
    app.read(halves[1])
    assert on_table(app) == [BLUE]
    app.tap("save-first")
    app.wait_for_reading()
    assert on_table(app) == [PINK]
    assert [game.entries[0].kingdom for game in Store().games.all()] == [BLUE]
    app.tap("back")
    app.read(halves[0])
    app.tap("add-to-game")
    app.wait_for_reading()
    assert on_table(app) == [PINK, BLUE]


def test_a_photo_that_was_given_up_never_joins_a_later_game(app):
    app.read(SAMPLE)
    app.tap("back")
    app.drop(SAMPLE)
    app.press_back()
    app.tap("back-to-scores")
    save(app)
    app.tap("back", "menu")
    app.read(HARD / "overlap-2.jpg")
    assert len(app.session.open_game.game.entries) == 1


def test_photos_that_are_dropped_together_share_the_question_about_the_open_game(app):
    app.read(HARD / "overlap-2.jpg")
    app.tap("back")
    app.drop(SAMPLE, HARD / "overlap-2.jpg")
    app.tap("throw-away")
    app.wait_for_reading()
    assert len(app.session.open_game.game.entries) == 2
