"""Getting a photo in, good or bad."""

import os

import pytest
from PIL import Image

from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import on_table, sample
from tools.demo_data import film
from tools.drawing.draw_samples import APP_SAMPLES


def open_file(app, name):
    app.tap_item(app.items.index(name))
    app.wait_for_reading()


def test_a_file_reaches_the_winner_in_two_taps(app, photos):
    app.tap("open-photo")
    open_file(app, "table.jpg")
    assert "Pink wins!" in app.text
    assert app.taps == 2


def test_another_camera_can_be_chosen_and_a_dead_one_is_skipped(app, home, monkeypatch):
    (home / "dead.avi").write_text("no video")
    videos = (
        film(SAMPLE, home / "a.avi"),
        home / "dead.avi",
        film(APP_SAMPLES / "mighty-duel.jpg", home / "b.avi"),
    )
    monkeypatch.setenv("KINGDOMINO_CAMERA", os.pathsep.join(map(str, videos)))
    app.tap("score")
    app.wait(lambda: "switch-camera" in app.buttons)
    app.tap("switch-camera")
    app.wait(lambda: "Camera 3" in app.text)
    app.tap("shoot")
    app.wait_for_reading()
    assert "With 97 points." in app.text


@pytest.mark.parametrize(
    ("spoil", "hint"),
    [
        (lambda image: image.crop((0, 0, 1150, 1000)), "A kingdom is cut off."),
        (lambda image: image.point(lambda level: level // 60), "Too dark."),
        (lambda image: image.crop((0, 0, 700, 180)), "No kingdom in view."),
    ],
)
def test_the_live_view_says_what_to_change(app, home, monkeypatch, spoil, hint):
    spoil(Image.open(SAMPLE)).save(home / "view.bmp")
    monkeypatch.setenv("KINGDOMINO_CAMERA", str(film(home / "view.bmp", home / "a.avi")))
    app.tap("score")
    app.wait(lambda: "in view" in app.text or hint in app.text)
    assert hint in app.text


def test_unknown_tiles_get_one_message_and_an_offer_of_entry_by_hand(app, photos):
    app.read(photos / "unknown.jpg")
    assert "does not know the pictures" in app.text
    assert on_table(app) == []
    app.tap("by-hand")
    assert "Tap where the castle stands." in app.text


def test_a_guess_at_unknown_tiles_is_never_shown_as_certain(app, photos):
    app.read(photos / "unknown.jpg")
    app.tap("accept")
    assert "Kingdom 1: was this kingdom read right?" in app.text
    assert not app.session.open_game.game.result.final


def test_a_poor_photo_says_why_before_it_asks_many_questions(app, photos):
    app.read(photos / "blurred.jpg")
    assert "Blurred. Hold still" in app.text
    assert on_table(app) == []
    app.tap("accept")
    assert "more questions may follow" in app.text


def test_with_no_camera_it_says_so_and_offers_the_rest(app):
    app.tap("score")
    app.wait(lambda: "No camera was found" in app.text)
    assert {"open-photo", "by-hand"} < set(app.buttons)
    sample(app)
    assert "Green wins!" in app.text


def test_a_bad_file_gets_a_sentence_and_the_next_one_works(app, photos):
    (photos / "torn [b].jpg").write_bytes(SAMPLE.read_bytes()[:300])
    app.tap("open-photo")
    open_file(app, "torn [b].jpg")
    assert "“torn [b].jpg”: the image is damaged or cut off." in app.text
    app.tap("ok")
    open_file(app, "table.jpg")
    assert on_table(app) == [BLUE, PINK]


def test_reading_can_be_cancelled(app, photos):
    with app.reader_held():
        app.drop(SAMPLE)
        assert "Opening the photo" in app.text
        app.tap("cancel")
    app.read(photos / "bare.jpg")
    assert "No kingdom found" in app.text
    assert on_table(app) == []
