"""The history moves between a computer and a browser."""

from datetime import date

from openpyxl import Workbook

from companion.history.store import Store
from tests.helpers import FIXTURES, SAMPLE
from tests.ui.cli.shell import run
from tools.backstage import fill_history
from tools.site.inside import put_stored_file, stored_file

KEPT_FILES = """() => new Promise((done) => {
  indexedDB.open("kingdomino").onsuccess = ({ target: { result: database } }) => {
    const keys = database.transaction("files").objectStore("files").getAllKeys();
    keys.onsuccess = () => done(keys.result.filter((key) => `${key}`.endsWith(".sqlite")));
    database.close();
  };
})"""


def go_home(phone):
    while not phone.control("history").count():
        phone.tap("back")


def test_a_history_goes_from_a_computer_to_a_browser_and_back(phone, url, home, browser):
    fill_history(Store(), 5)
    run("history", "backup", home / "backup.sqlite")
    phone.tap("history")
    phone.pick(home / "backup.sqlite", by="first-import")
    phone.sees("5 new games")
    phone.tap("add-them")
    phone.sees("Mar 2026")
    phone.open(url)
    phone.pick(SAMPLE)
    phone.tap("answer:same", "answer:sat-out", "save", "bgstats")

    browser.route("https://app.bgstatsapp.com/**", lambda route: route.fulfill(body="stand-in"))
    with browser.expect_page() as tab:
        phone.tap("open-link")
    assert "createPlay.html?data=%7B" in tab.value.url
    tab.value.close()

    phone.tap("back-up")
    with phone.page.expect_download() as download:
        phone.control("download").click()
    phone.control("back-up").wait_for(state="detached")
    assert "1 new game" in run("history", "import", download.value.path()).out
    assert Store().games.get(6).announcement == "Zoë wins with 38 points."
    assert Store().games.extras(6).photo.startswith(b"\xff\xd8")


def test_a_computers_file_is_migrated_or_rescued_and_the_one_before_is_kept(phone, url, tmp_path):
    older = (FIXTURES / "version-1.sqlite").read_bytes()
    put_stored_file(phone.page, older)
    phone.open(url)
    go_home(phone)
    assert phone.page.evaluate(KEPT_FILES) == ["kingdomino.version-1.sqlite"]
    Store(tmp_path).database.path.write_bytes(stored_file(phone.page))
    phone.tap("history")
    assert phone.page.locator(".list button").count() == len(Store(tmp_path).games.all()) == 2
    put_stored_file(phone.page, older[:-1000])
    phone.open(url)
    go_home(phone)
    phone.tap("rescue", "rescue-now")
    phone.sees("Rescued: 2 games")
    assert phone.page.evaluate(KEPT_FILES)[0].startswith("kingdomino.damaged-")
    phone.open(url)
    go_home(phone)
    assert "damaged" not in phone.text
    phone.tap("history", "games:0", "delete", "delete-it", "bin", "empty", "empty-for-good")
    phone.control("tab:games").wait_for()
    assert phone.page.evaluate(KEPT_FILES) == []


def test_the_field_for_points_does_not_keep_the_name_before_it(phone):
    phone.tap("history", "first-totals", "add-player")
    phone.control("text").fill("Bob")
    phone.tap("ok")
    phone.sees("Points for Bob")
    assert phone.control("text").input_value() == ""


def test_a_workbook_is_read_and_a_game_is_sent_on(phone, home):
    (workbook := Workbook()).active.append(["Datum", "Jürgen", "Zoë"])
    workbook.active.append([date(2025, 3, 14), 45, 52])
    workbook.save(file := home / "Punkte.xlsx")
    phone.tap("history")
    phone.pick(file, by="first-import")
    phone.sees("14 Mar 2025 · Zoë 52, Jürgen 45")
    phone.tap("add-them", "games:0", "send", "send-game")
    with phone.page.expect_download() as download:
        phone.control("download").click()
    assert download.value.suggested_filename.endswith(".txt")
    run("history", "import", download.value.path())
    assert Store().games.get(1).totals == [("Jürgen", 45), ("Zoë", 52)]
