"""What the Kivy renderer does by itself: touches, keys, scrolling, fonts and the live picture."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops

from companion import Square, Terrain
from companion.history.store import Store
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import on_table, rename, sample, tap_for
from tests.ui.web.client import send_photo
from tools.backstage import fill_history
from tools.demo_data import film
from tools.drivers.driver import PHONE
from ui.app.widgets.corners import CornerMarkerWidget
from ui.app.widgets.field import TextFieldWidget
from ui.app.widgets.groups import ButtonWidget
from ui.app.widgets.scrolling import ScrollWidget
from ui.app.widgets.text import TextWidget
from ui.app.widgets.tiles import PainterWidget
from ui.app.widgets.viewfinder import ViewfinderWidget
from ui.pages.home import Home
from ui.pages.photos.phones import PhoneLink
from ui.pages.scoring.scores import Scores
from ui.shared import fonts
from vision import Reader, load_photo


def corners_in_sample():
    readings = Reader().read(load_photo(SAMPLE.read_bytes()))
    return [reading.corners / Image.open(SAMPLE).size for reading in readings]


def test_the_live_view_outlines_each_kingdom_and_says_when_it_is_ready(robot, home, monkeypatch):
    monkeypatch.setenv("KINGDOMINO_CAMERA", str(film(SAMPLE, home / "a.avi")))
    robot.tap("score")
    robot.wait(lambda: "2 kingdoms in view. Ready!" in robot.text)
    (view,) = robot.widgets(ViewfinderWidget)
    shot = robot.screenshot()
    for corners in corners_in_sample():
        top = view.on_screen(corners[:2].mean(axis=0))
        across = [shot.getpixel((top.real, shot.height - top.imag + dy)) for dy in range(-3, 4)]
        assert max(min(pixel) for pixel in across) > 190, "a cream line runs along its top"


def test_dragging_the_rings_to_a_kingdoms_corners_reads_it(robot):
    robot.read(SAMPLE)
    tap_for(robot, "Pink", "edit")
    robot.tap("delete", "add", "mark-corners")
    drags = zip(robot.session.navigator.page.points, corners_in_sample()[1], strict=True)
    for drag in reversed(list(drags)):
        (marker,) = robot.widgets(CornerMarkerWidget)
        robot.touch(*((at.real, at.imag) for at in map(marker.on_screen, drag)))
    robot.tap("read")
    robot.wait_for_reading()
    assert on_table(robot) == [BLUE, PINK]


def test_a_quick_diagonal_stroke_paints_only_the_diagonal(robot):
    robot.tap("by-hand", "brush:lake")
    robot.stroke((0, 0), (4, 4))
    (tiles,) = robot.widgets(PainterWidget)
    assert tiles.faces == {(n, n): Square(Terrain.LAKE) for n in range(5)}


def test_a_button_lapses_if_a_photo_replaces_its_screen_under_the_finger(robot, photos):
    robot.tap("use-phone")
    url = PhoneLink.of(robot.session).server.url
    with ThreadPoolExecutor() as phone, robot.pressing("stop"):
        phone.submit(send_photo, url, (photos / "table.jpg").read_bytes())
        robot.wait(lambda: on_table(robot))
    assert PhoneLink.of(robot.session).server
    assert "Pink wins!" in robot.text


def test_escape_and_a_tap_beside_a_sheet_go_back(robot):
    robot.tap("by-hand", "rows")
    robot.touch((180, 630))
    assert robot.session.navigator.sheet is None
    robot.press_back()
    assert isinstance(robot.session.navigator.page, Home)


@pytest.mark.parametrize("name", ["[size=x]Bob&amp;", "Zoë Łukasz", "[b]王♛", "محمد", "Иван"])
def test_a_name_shows_as_typed(robot, name):
    robot.tap("preferences")
    rename(robot, "name:blue", name)
    (label,) = (label for label in robot.widgets(TextWidget) if label.words == name)
    assert label.label.texture.width > 0


def test_a_font_with_a_bracket_in_its_file_name_is_used(robot, home, monkeypatch):
    robot.tap("preferences")
    rename(robot, "name:blue", "♛")
    with_its_own_font = robot.screenshot()
    font = shutil.copy(fonts.bundled("DejaVuSans"), home / "DejaVuSans[wght].ttf")
    monkeypatch.setattr(fonts, "runs", lambda text: [(text, font)])
    rename(robot, "name:blue", "♛\u200d")  # Another text, so that it is laid out anew.
    assert ImageChops.difference(robot.screenshot(), with_its_own_font).getbbox() is None


def test_typing_replaces_the_old_name_and_goes_on_after_a_turn_of_the_screen(robot):
    robot.tap("preferences")
    rename(robot, "name:blue", "Bob")
    robot.tap("name:blue")
    assert robot.widgets(TextFieldWidget)[0].input_type == "text", "for Android's keyboard"
    robot.write("Ann")
    robot.resize(PHONE[::-1])
    robot.write("ika")
    robot.press(13)
    assert list(robot.session.autosave.settings.names.values()) == ["Annika"]


def test_a_drag_scrolls_without_tapping_and_the_place_is_kept(robot):
    sample(robot)
    robot.touch(*((180, y) for y in range(150, 560, 40)))
    robot.widgets(ScrollWidget)[0].effect_y.velocity = 0
    robot.catch_up()
    where = robot.widgets(ScrollWidget)[0].scroll_y
    robot.session.perform(lambda: None)
    robot.catch_up()
    assert isinstance(robot.session.navigator.page, Scores)
    assert robot.widgets(ScrollWidget)[0].scroll_y == pytest.approx(where, abs=0.001) != 1


def test_a_long_frame_does_not_throw_a_fling_back(robot):
    robot.tap("how-to-play")
    (scroller,) = robot.widgets(ScrollWidget)
    scroller.effect_y.velocity = 900
    scroller.effect_y.update_velocity(1.0)
    assert 0 < scroller.effect_y.velocity < 900


def test_a_long_list_has_widgets_only_for_the_items_in_view_and_keeps_its_place(robot):
    fill_history(Store(), 100)
    robot.tap("history")
    robot.tap_item(99)
    assert robot.session.navigator.page.game_id == 1
    robot.tap("back")
    assert "\n1\nMar 2026" in robot.text
    assert len(robot.widgets(ButtonWidget)) < 20


def test_the_screen_is_drawn_afresh_after_the_background(robot):
    before = robot.screenshot()
    assert robot.app.on_pause()
    robot.app.on_resume()
    robot.catch_up()
    assert robot.screenshot() == before


@pytest.mark.parametrize(
    "taps",
    [
        [
            "harmony",
            "whose:1",
            "colour:green",
            "undo",
            "rules",
            "expansions",
            "giants",
        ],
        ["back", "track", "draw-for-us", "slot:1", "undo", "slot:2", "slot:3", "slot:4"],
        ["save", "back", "history", "tab:players", "tab:games"],
    ],
    ids=["results", "tracker", "history"],
)
def test_widgets_that_are_kept_look_like_new_ones(robot, taps):
    robot.read(SAMPLE)
    for id in taps:
        robot.tap(id)
        kept = robot.screenshot()
        robot.app.shell.start_afresh()
        robot.catch_up()
        assert robot.screenshot() == kept, id


def test_the_second_half_of_a_double_click_counts_on_a_stepper_only(robot, monkeypatch):
    robot.tap("track", "draw-for-us", "more", "catch-up")
    monkeypatch.setattr(robot, "doubles", True)
    robot.tap("round:more", "back")
    assert robot.session.navigator.page.round == 2


def test_a_double_tap_on_the_last_pick_of_a_round_starts_no_other(robot, monkeypatch):
    robot.tap("track", "draw-for-us", "slot:1", "slot:2", "slot:3", "slot:4")
    monkeypatch.setattr(robot, "doubles", True)
    robot.tap("slot:4")
    position = robot.session.tracker.draft.position
    assert (position.round, position.moved) == (2, 0)
