"""The app's side of Android, against a stand-in for the system's camera, picker and gallery."""

import io
import threading
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import Mock, patch

import pytest

from companion import Entry, InputError, Rules
from companion.history.store import Store
from companion.history.tables.games import Games
from tests.helpers import BLUE, PINK, SAMPLE, add_totals, save_entries
from tests.ui.steps import rename
from tools.drivers.driver import PATIENCE_SECONDS, TreeDriver
from ui.platform.android.device import android


class FakeSystem:
    languages = ("en-GB",)

    def __init__(self):
        self.files, self.opened, self.awake, self.has_camera = {}, None, False, True
        self.pending, self.foreign = set(), set()

    def listen(self, returned):
        self.returned = returned

    def create(self, folder, name, mime_type, pending=False):
        self.files[uri := f"content://{folder}/{name}"] = b""
        self.pending |= {uri} if pending else set()
        return uri

    def publish(self, uri):
        self.pending.remove(uri)

    def own_files(self, folder):
        own = (uri for uri in list(self.files) if uri not in self.pending | self.foreign)
        return [(uri.rpartition("/")[2], uri) for uri in own if f"/{folder}/" in uri]

    def is_dark(self):
        return False

    def describe(self):
        return "0.2.0, Android 14"

    def delete(self, uri):
        del self.files[uri]

    def open_camera(self, uri):
        if not self.has_camera:
            raise InputError("this phone has no camera app")
        self.opened = uri

    def open_picker(self):
        self.opened = "picker"

    def open(self, uri):
        self.reading_thread = threading.current_thread()
        return io.BytesIO(self.files[uri])

    def open_file_picker(self):
        self.opened = "file picker"

    def open_link(self, url):
        self.opened = url

    def share(self, uri, media_type):
        self.opened = media_type, self.files[uri]

    @contextmanager
    def writing(self, uri):
        yield (file := io.BytesIO())
        self.files[uri] = file.getvalue()

    def keep_awake(self, wanted):
        self.awake = wanted


class Phone:
    def __init__(self, home):
        self.home, self.system = home, FakeSystem()
        self.launch()

    def launch(self):
        self.app = TreeDriver(self.home / "data", platform=android(self.system))

    def kill_and_relaunch(self):
        """A killed app saves nothing more, so what its clean exit writes is thrown away."""
        file = self.home / "data" / "kingdomino.sqlite"
        as_killed = file.read_bytes()
        self.app.close()
        file.write_bytes(as_killed)
        self.launch()

    def shoot(self):
        self.system.files[self.system.opened] = SAMPLE.read_bytes()


@pytest.fixture
def phone(home):
    phone = Phone(home)
    yield phone
    phone.app.close()


def test_the_system_camera_leads_to_the_winner(phone):
    assert "use-phone" not in phone.app.buttons
    phone.app.tap("score")
    phone.shoot()
    phone.system.returned(None)
    phone.app.wait(lambda: "Pink wins!" in phone.app.text)


def test_the_picker_leads_to_the_winner(phone):
    phone.app.tap("open-photo")
    phone.system.files["content://picked"] = SAMPLE.read_bytes()
    phone.system.returned("content://picked")
    phone.app.wait(lambda: "Pink wins!" in phone.app.text)


@pytest.mark.parametrize("ending", ["cancelled", "killed", "no camera"])
def test_a_photo_that_was_not_taken_leaves_nothing_in_the_gallery(phone, ending):
    phone.system.has_camera = ending != "no camera"
    phone.app.tap("score")
    if ending == "killed":
        phone.kill_and_relaunch()
    elif ending == "cancelled":
        phone.system.returned(None)
    phone.app.wait(lambda: not phone.system.files)
    assert ("no camera app" in phone.app.text) == (ending == "no camera")


def test_the_game_and_the_photo_survive_a_kill_behind_the_camera(phone):
    app = phone.app
    app.tap("by-hand")
    app.stroke((2, 2))
    app.tap("done", "harmony", "add", "take-photo")
    phone.shoot()
    phone.kill_and_relaunch()
    phone.system.returned(None)  # It may come too, and must not bring the photo twice.
    phone.app.wait(lambda: "wins!" in phone.app.text)
    table = phone.app.session.open_game.game
    assert [seat.kingdom for seat in table.seats[1:]] == [BLUE, PINK]
    assert (len(table.seats), table.rules.harmony) == (3, True)


def test_after_a_kill_a_photo_still_goes_where_it_was_asked_for(phone):
    phone.app.tap("placing")
    phone.app.tap("take-photo")
    phone.shoot()
    phone.kill_and_relaunch()
    phone.app.wait(lambda: "Which kingdom?" in phone.app.text)
    assert not phone.app.session.open_game.game.seats


def test_the_screen_stays_on_during_a_draft_and_back_leaves_it(phone):
    phone.app.tap("track")
    assert not phone.system.awake
    phone.app.tap("draw-for-us")
    assert phone.system.awake
    phone.app.press_back()
    assert (phone.system.awake, "back-to-draft" in phone.app.buttons) == (False, True)


def test_an_export_goes_to_the_phones_downloads(phone):
    save_entries(Store(), [Entry(BLUE, "Ann")], Rules())
    phone.app.tap("history", "transfer", "csv")
    phone.app.wait(lambda: "Saved as Download/Kingdomino/" in phone.app.text)
    ((uri, data),) = (each for each in phone.system.files.copy().items() if "history" in each[0])
    assert (Path(uri).suffix, b'"Ann"' in data) == (".csv", True)


def test_a_picked_photo_is_not_read_on_the_thread_that_draws(phone):
    phone.app.tap("open-photo")
    phone.system.files["content://picked"] = SAMPLE.read_bytes()
    phone.system.returned("content://picked")
    phone.app.wait(lambda: "Pink wins!" in phone.app.text)
    assert phone.system.reading_thread is not threading.current_thread()


def test_a_backup_from_the_phones_downloads_brings_a_game_back(phone):
    app, system = phone.app, phone.system
    save_entries(Store(), [Entry(BLUE, "Ann")], Rules())
    app.tap("history", "transfer", "back-up")
    app.wait(lambda: "Saved as Download/Kingdomino/kingdomino-backup" in app.text)
    Store().database.path.unlink()
    app.session.shared.poll()
    app.catch_up()
    app.tap("import")
    assert system.opened == "file picker"
    system.returned(*(uri for uri in list(system.files) if "kingdomino-backup" in uri))
    app.wait(lambda: "add-them" in app.buttons)
    app.tap("add-them")
    app.wait(lambda: "tab:games" in app.buttons)
    app.tap_item(0)
    app.tap("bgstats", "open-link")
    assert system.opened.startswith("https://app.bgstatsapp.com/createPlay.html?data=%7B")


def test_it_speaks_the_first_of_the_phones_languages_that_it_knows(home):
    (system := FakeSystem()).languages = "it-IT", "de-CH", "en-GB"
    app = TreeDriver(home / "data", platform=android(system))
    assert "Tisch fotografieren" in app.text
    app.close()


def games_in_backups(phone):
    counts = []
    for uri in [each for each in list(phone.system.files) if "automatic" in each]:
        if uri not in phone.system.pending and (data := phone.system.files.get(uri)):
            (folder := Path(mkdtemp(dir=phone.home))).joinpath("kingdomino.sqlite").write_bytes(
                data
            )
            counts.append([game.note for game in Store(folder).games.all()])
    return counts


def test_every_change_of_the_history_is_backed_up_outside_the_apps_folder(phone):
    phone.app.tap("score")
    phone.shoot()
    phone.system.returned(None)
    phone.app.wait(lambda: "save" in phone.app.buttons)
    phone.app.tap("save")
    phone.app.wait(lambda: games_in_backups(phone) == [[""]])
    for note in "abc":
        rename(phone.app, "note", note)
        phone.app.wait(lambda note=note: games_in_backups(phone)[-1][0].endswith(note))
    phone.app.wait(lambda: len(phone.system.own_files("Download")) == 3)


def test_a_fresh_install_replaces_no_backup_of_the_one_before(phone):
    phone.system.files[old := "content://Download/kingdomino-automatic-backup-1.sqlite"] = b""
    phone.system.foreign.add(old)
    for games in range(1, 6):
        add_totals(Ann=games)
        phone.app.tap("history", "back")
        phone.app.wait(lambda games=games: games in map(len, games_in_backups(phone)))
    assert old in phone.system.files


def test_a_backup_that_fails_is_reported_with_the_saved_game(phone):
    phone.system.publish = Mock(side_effect=InputError("the file cannot be written"))
    phone.app.tap("open-photo")
    phone.system.files["content://picked"] = SAMPLE.read_bytes()
    phone.system.returned("content://picked")
    phone.app.wait(lambda: "save" in phone.app.buttons)
    phone.app.tap("save")
    phone.app.wait(lambda: "The automatic backup failed" in phone.app.text)


def test_the_check_tries_the_systems_camera(phone):
    phone.app.tap("preferences", "check-device", "check", "try-camera")
    phone.shoot()
    phone.system.returned(None)
    phone.app.wait(lambda: "Works. 1600×1000" in phone.app.text)
    assert (phone.system.awake, phone.app.session.open_game.game.seats) == (False, ())


def test_a_game_goes_to_the_share_sheet(phone):
    add_totals(Ann=3)
    phone.app.tap("history", "transfer", "send-tonight")
    phone.app.wait(lambda: phone.system.opened)
    media_type, data = phone.system.opened
    assert (media_type, b"Ann" in data) == ("text/plain", True)


def open_a_game_that_is_backed_up(phone):
    add_totals(Ann=3)
    phone.app.tap("history")
    phone.app.wait(lambda: games_in_backups(phone) == [[""]])
    phone.app.tap_item(0)


def wait_until_no_backup_has_it(phone):
    phone.app.wait(lambda: not any(b"Ann" in data for data in list(phone.system.files.values())))
    phone.app.wait(lambda: games_in_backups(phone) == [[]])


def test_an_emptied_bin_leaves_its_games_in_no_automatic_backup(phone):
    open_a_game_that_is_backed_up(phone)
    phone.app.tap("delete", "delete-it", "bin", "empty", "empty-for-good")
    wait_until_no_backup_has_it(phone)


def test_the_bin_may_be_emptied_while_a_backup_is_under_way(phone, monkeypatch):
    open_a_game_that_is_backed_up(phone)
    begun, emptied, digest = threading.Event(), threading.Event(), Games.digest

    def late_digest(games):
        begun.set()
        emptied.wait(PATIENCE_SECONDS)
        return digest(games)

    monkeypatch.setattr(Games, "digest", late_digest)
    phone.app.tap("delete", "delete-it", "bin", "empty")
    phone.app.wait(begun.is_set)
    phone.app.tap("empty-for-good")
    emptied.set()
    wait_until_no_backup_has_it(phone)


def test_a_backup_that_could_not_be_removed_with_the_bin_goes_at_the_next_start(phone):
    open_a_game_that_is_backed_up(phone)
    with patch.object(phone.system, "delete", side_effect=InputError("it is in use")) as delete:
        phone.app.tap("delete", "delete-it", "bin", "empty", "empty-for-good")
        phone.app.wait(lambda: delete.called)
        phone.app.close()
    phone.launch()
    wait_until_no_backup_has_it(phone)
