"""The history moves between a computer and a browser."""

from companion.storage import Store
from tests.helpers import FIXTURES, SAMPLE
from tests.ui.cli.shell import run
from tools.demo_data import fill_history
from tools.site.inside import put_stored_file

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
    phone.tap("history", "first-import")
    phone.pick(home / "backup.sqlite", by="import")
    phone.sees("5 new games")
    phone.tap("add-them")
    phone.sees("05 Mar 2026")
    phone.open(url)
    phone.pick(SAMPLE)
    phone.tap("save", "save-anyway", "bgstats")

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


def test_a_browser_keeps_the_file_from_before_a_migration_or_a_rescue(phone, url):
    older = (FIXTURES / "version-1.sqlite").read_bytes()
    put_stored_file(phone.page, older)
    phone.open(url)
    go_home(phone)
    assert phone.page.evaluate(KEPT_FILES) == ["kingdomino.version-1.sqlite"]

    put_stored_file(phone.page, older[:-1000])
    phone.open(url)
    go_home(phone)
    phone.tap("rescue", "rescue-now")
    phone.sees("Rescued: 2 games")
    assert phone.page.evaluate(KEPT_FILES)[0].startswith("kingdomino.damaged-")
    phone.open(url)
    go_home(phone)
    assert "damaged" not in phone.text
