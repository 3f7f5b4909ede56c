"""Seams on the screens, looks that add up in the live view, and the report of a misread."""

from contextlib import closing
from dataclasses import replace
from zipfile import ZipFile

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw

from companion.history.store import Store
from tests.helpers import SAMPLE
from tests.ui.steps import name_players, save, tap_for
from tools.benchmarks.misreads import misreads
from tools.drivers.driver import TreeDriver
from ui.pages.photos.live_reader import LiveReader
from ui.platform.desktop import desktop
from ui.session.ports import Feed, WebcamStatus
from ui.view.grids import Tiles


class Handheld:
    """A webcam that shows whichever picture it is pointed at."""

    frame = None

    def open(self, _preferred, report, _on_frame):
        report(WebcamStatus(Feed.LIVE, ("Camera",), 0))

    def close(self, wait=False):
        pass


def with_thumb_at(point):
    ImageDraw.Draw(table := Image.open(SAMPLE)).circle(point, 46, "#d8d2c8")
    return np.asarray(table)


@pytest.fixture
def aiming(home, monkeypatch):
    monkeypatch.setattr("ui.pages.photos.live_looks.STEADY_SECONDS", 0.01)
    platform = replace(desktop(), webcam=(webcam := Handheld()))
    with closing(TreeDriver(home / "data", platform=platform)) as app:
        yield app, webcam


def test_the_live_view_adds_up_two_looks_and_takes_the_photo_by_itself(aiming):
    app, webcam = aiming
    webcam.frame = with_thumb_at((444, 333))
    app.tap("score")
    app.wait(lambda: "Something covers a square." in app.text)
    webcam.frame = with_thumb_at((1250, 450))
    app.wait(lambda: "Pink wins!" in app.text)
    assert (app.taps, app.question) == (1, None)
    assert [len(seat.looks) for seat in app.session.open_game.game.seats] == [2, 2]


def test_the_live_view_waits_for_everyone_who_is_known_to_play(aiming):
    app, webcam = aiming
    name_players(app, blue="Ann", pink="Bob", green="Cy")
    webcam.frame = np.asarray(Image.open(SAMPLE))
    app.tap("score")
    looks = LiveReader.of(app.session)
    app.wait(lambda: "2 of 3 kingdoms in view." in app.text and looks.looks.are_enough(2))
    assert "shoot" in app.buttons


def test_seams_are_drawn_and_saved_and_outlast_a_restart(app, home):
    app.read(SAMPLE)
    with closing(TreeDriver(home / "data")) as again:
        seams = [len(tiles.dominoes) for tiles in again.nodes(Tiles)]
        save(again)
        assert seams == [len(tiles.dominoes) for tiles in again.nodes(Tiles)] == [12, 11]
    assert [len(entry.kingdom.dominoes) for entry in Store().games.get(1).entries] == [11, 12]


def test_a_correction_can_be_reported_without_the_photos_place(app, home):
    exif = Image.Exif()
    exif[0x8825] = {1: "N", 2: (48.0, 51.0, 29.0)}
    Image.open(SAMPLE).save(photo := home / "located.jpg", exif=exif, quality=92)
    app.read(photo)
    assert not [id for id in app.buttons if id.startswith("report")]
    tap_for(app, "Pink", "edit")
    app.stroke((0, 0))
    app.tap("face:M3", "back")
    tap_for(app, "Pink", "report")
    app.wait(lambda: "Saved as" in app.text)
    (report,) = home.rglob("*.zip")
    with ZipFile(report) as archive, Image.open(archive.open("photo.jpg")) as picture:
        assert not picture.getexif()
    assert (
        "1 reports, 1 wrong and sure" in CliRunner().invoke(misreads, [str(report.parent)]).output
    )
