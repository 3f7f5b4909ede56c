"""Getting a photo in, good or bad, by touches on the real window."""

import os

import pytest
from PIL import Image

from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.screens.steps import on_table, read, sample
from tools.demo_data import film
from tools.draw_samples import APP_SAMPLES
from ui.app.widgets.viewfinder import Viewfinder
from vision import Reader, load_photo


def test_a_file_reaches_the_winner_in_two_taps(robot, photos):
    robot.tap("Open a photo")
    robot.tap("table.jpg")
    robot.wait_for_reading()
    assert ("Pink wins!" in robot.text, robot.taps) == (True, 2)


def test_the_camera_reaches_the_winner_in_two_taps(robot, home, monkeypatch):
    monkeypatch.setenv("KINGDOMINO_CAMERA", str(film(SAMPLE, home / "a.avi")))
    robot.tap("Score the table")
    robot.wait(lambda: "Take the photo" in robot.buttons)
    (view,) = robot.widgets(Viewfinder)
    (left, bottom), (width, height) = view.area.pos, view.area.size
    shot = robot.screenshot()
    red, _, blue = shot.getpixel((left + width * 0.345, shot.height - bottom - height * 0.57))
    assert blue > red + 40, "the lake is where it is in the photo, and blue"
    robot.tap("Take the photo")
    robot.wait_for_reading()
    assert ("Pink wins!" in robot.text, robot.taps) == (True, 2)
    assert not robot.session.camera.is_open


def test_another_camera_can_be_chosen_and_a_dead_one_is_skipped(robot, home, monkeypatch):
    (home / "dead.avi").write_text("no video")
    videos = (
        film(SAMPLE, home / "a.avi"),
        home / "dead.avi",
        film(APP_SAMPLES / "mighty-duel.jpg", home / "b.avi"),
    )
    monkeypatch.setenv("KINGDOMINO_CAMERA", os.pathsep.join(map(str, videos)))
    robot.tap("Score the table")
    robot.wait(lambda: "Switch camera" in robot.buttons)
    robot.tap("Switch camera")
    robot.wait(lambda: "Camera 3" in robot.text)
    robot.tap("Take the photo")
    robot.wait_for_reading()
    assert "With 97 points." in robot.text


def test_the_live_view_outlines_each_kingdom_and_says_when_it_is_ready(robot, home, monkeypatch):
    monkeypatch.setenv("KINGDOMINO_CAMERA", str(film(SAMPLE, home / "a.avi")))
    robot.tap("Score the table")
    robot.wait(lambda: "2 kingdoms in view. Ready!" in robot.text)
    (view,) = robot.widgets(Viewfinder)
    shot = robot.screenshot()
    for reading in Reader().read(load_photo(SAMPLE.read_bytes())):
        top = view.on_screen(reading.corners[:2].mean(axis=0) / Image.open(SAMPLE).size)
        across = [shot.getpixel((top.real, shot.height - top.imag + dy)) for dy in range(-3, 4)]
        assert max(min(pixel) for pixel in across) > 190, "a cream line runs along its top"


@pytest.mark.parametrize(
    ("spoil", "hint"),
    [
        (lambda image: image.crop((0, 0, 1150, 1000)), "A kingdom is cut off."),
        (lambda image: image.point(lambda level: level // 60), "Too dark."),
        (lambda image: image.crop((0, 0, 700, 180)), "No kingdom in view."),
    ],
)
def test_the_live_view_says_what_to_change(robot, home, monkeypatch, spoil, hint):
    spoil(Image.open(SAMPLE)).save(home / "view.png")
    monkeypatch.setenv("KINGDOMINO_CAMERA", str(film(home / "view.png", home / "a.avi")))
    robot.tap("Score the table")
    robot.wait(lambda: "in view" in robot.text or hint in robot.text)
    assert hint in robot.text


def test_unknown_tiles_get_one_message_and_an_offer_of_entry_by_hand(robot, photos):
    read(robot, photos / "unknown.jpg")
    assert ("does not know the art" in robot.text, on_table(robot)) == (True, [])
    robot.tap("Enter by hand")
    assert "Tap where the castle stands." in robot.text


def test_a_guess_at_unknown_tiles_is_never_shown_as_certain(robot, photos):
    read(robot, photos / "unknown.jpg")
    robot.tap("Correct a guess")
    if "Add it" in robot.buttons:
        robot.tap("Add it")
    assert "If the photo was read right." in robot.text
    assert "to check" not in robot.text


def test_a_poor_photo_says_why_before_it_asks_many_questions(robot, photos):
    read(robot, photos / "blurred.jpg")
    assert ("Blurred. Hold still" in robot.text, on_table(robot)) == (True, [])
    robot.tap(next(name for name in robot.buttons if name.startswith("Check ")))
    assert "squares to check" in robot.text


def test_with_no_camera_it_says_so_and_offers_the_rest(robot):
    robot.tap("Score the table")
    robot.wait(lambda: "No camera was found" in robot.text)
    assert {"Open a photo", "Enter by hand"} < set(robot.buttons)
    sample(robot)
    assert "Green wins!" in robot.text


def test_a_bad_file_gets_a_sentence_and_the_next_one_works(robot, photos):
    (photos / "torn [b].jpg").write_bytes(SAMPLE.read_bytes()[:300])
    robot.tap("Open a photo")
    robot.tap("torn [b].jpg")
    robot.wait_for_reading()
    assert "“torn [b].jpg”: the image is damaged or cut off." in robot.text
    robot.tap("OK")
    robot.tap("table.jpg")
    robot.wait_for_reading()
    assert on_table(robot) == [BLUE, PINK]


def test_reading_can_be_cancelled(robot, photos):
    with robot.reader_held():
        robot.drop(SAMPLE)
        assert "Opening the photo" in robot.text
        robot.tap("Cancel")
    read(robot, photos / "bare.jpg")
    assert ("No kingdom found" in robot.text, on_table(robot)) == (True, [])
