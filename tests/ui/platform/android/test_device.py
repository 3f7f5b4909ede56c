"""The app's side of Android, against a stand-in for the system's camera, picker and gallery."""

from pathlib import Path

import pytest

from companion import Entry, InputError, Rules
from companion.storage import Store
from tests.helpers import BLUE, PINK, SAMPLE
from tools.robot import ESCAPE, Robot
from ui.platform.android.device import Android


class FakeSystem:
    def __init__(self):
        self.files, self.opened, self.awake, self.has_camera = {}, None, False, True

    def listen(self, returned):
        self.returned = returned

    def create(self, folder, name, mime_type):
        self.files[uri := f"content://{folder}/{name}"] = b""
        return uri

    def delete(self, uri):
        del self.files[uri]

    def open_camera(self, uri):
        if not self.has_camera:
            raise InputError("this phone has no camera app")
        self.opened = uri

    def open_picker(self):
        self.opened = "picker"

    def read(self, uri):
        return self.files[uri]

    def write(self, uri, data):
        self.files[uri] = data

    def keep_awake(self, wanted):
        self.awake = wanted


class Phone:
    def __init__(self, home):
        self.home, self.system = home, FakeSystem()
        self.launch()

    def launch(self):
        self.robot = Robot(self.home / "data", device=Android(self.system, self.home))

    def kill_and_relaunch(self):
        """A killed app saves nothing more, so what its clean exit writes is thrown away."""
        file = self.home / "data" / "kingdomino.sqlite"
        as_killed = file.read_bytes()
        self.robot.close()
        file.write_bytes(as_killed)
        self.launch()

    def shoot(self):
        self.system.files[self.system.opened] = SAMPLE.read_bytes()


@pytest.fixture
def phone(home):
    phone = Phone(home)
    yield phone
    phone.robot.close()


def test_the_system_camera_leads_to_the_winner(phone):
    assert "Use my phone" not in phone.robot.buttons
    phone.robot.tap("Score the table")
    phone.shoot()
    phone.system.returned(True, None)
    phone.robot.wait(lambda: "Pink wins!" in phone.robot.text)


def test_the_picker_leads_to_the_winner(phone):
    phone.robot.tap("Open a photo")
    phone.system.files["content://picked"] = SAMPLE.read_bytes()
    phone.system.returned(True, "content://picked")
    phone.robot.wait(lambda: "Pink wins!" in phone.robot.text)


@pytest.mark.parametrize("ending", ["cancelled", "killed", "no camera"])
def test_a_photo_that_was_not_taken_leaves_nothing_in_the_gallery(phone, ending):
    phone.system.has_camera = ending != "no camera"
    phone.robot.tap("Score the table")
    if ending == "killed":
        phone.kill_and_relaunch()
    elif ending == "cancelled":
        phone.system.returned(False, None)
    phone.robot.wait(lambda: not phone.system.files)
    assert ("no camera app" in phone.robot.text) == (ending == "no camera")


def test_the_game_and_the_photo_survive_a_kill_behind_the_camera(phone):
    robot = phone.robot
    robot.tap("Enter by hand")
    robot.stroke((2, 2))
    for name in ("Done", "Harmony", "Add a kingdom", "Take a photo"):
        robot.tap(name)
    phone.shoot()
    phone.kill_and_relaunch()
    phone.system.returned(True, None)  # It may come too, and must not bring the photo twice.
    phone.robot.wait(lambda: "wins!" in phone.robot.text)
    table = phone.robot.session.game.editor.table
    assert [seat.board.kingdom for seat in table.seats[1:]] == [BLUE, PINK]
    assert (len(table.seats), table.rules.harmony) == (3, True)


def test_after_a_kill_a_photo_still_goes_where_it_was_asked_for(phone):
    phone.robot.tap("Can I place this?")
    phone.robot.tap("Take a photo")
    phone.shoot()
    phone.kill_and_relaunch()
    phone.robot.wait(lambda: "Whose turn is it?" in phone.robot.text)
    assert not phone.robot.session.game.editor.table.seats


def test_the_screen_stays_on_during_a_draft_and_back_leaves_it(phone):
    phone.robot.tap("Track a draft")
    assert not phone.system.awake
    phone.robot.tap("Draw for us")
    assert phone.system.awake
    phone.robot.press(ESCAPE)
    assert (phone.system.awake, "Back to the draft" in phone.robot.buttons) == (False, True)


def test_an_export_goes_to_the_phones_downloads(phone):
    Store().games.save([Entry(BLUE, "Ann")], Rules())
    for name in ("History", "Export", "CSV, for a spreadsheet"):
        phone.robot.tap(name)
    phone.robot.wait(lambda: "Saved as Download/Kingdomino/" in phone.robot.text)
    ((uri, data),) = phone.system.files.items()
    assert (Path(uri).suffix, b'"Ann"' in data) == (".csv", True)


def test_the_screen_is_drawn_afresh_after_the_background(phone):
    before = phone.robot.screenshot()
    assert phone.robot.app.on_pause()
    phone.robot.app.on_resume()
    phone.robot.frames()
    assert phone.robot.screenshot() == before
