"""Nothing that was shown is lost: not to a kill, a second tab, or storage that fails."""

import os
import signal
import sys
from contextlib import suppress
from random import Random

import pytest

from companion.storage import Store
from tests.helpers import FIXTURES, SAMPLE
from tools.chromium import Phone, chromium, processes_of
from tools.site.inside import put_stored_file, stored_file

KEEP_PICKING = """() => {
  const app = document.getElementById("app");
  const pick = () => app.querySelector("[data-id^=slot]:not([aria-label*=taken])")?.click();
  let left = 4;
  new MutationObserver(() => {
    const round = Number(app.querySelector("h1").textContent.split(" ")[1]);
    console.log(4 * (round - 1) + app.querySelectorAll("[aria-label*=taken]").length);
    if (left-- > 0) pick();
  }).observe(app, { attributeFilter: ["data-screens"] });
  pick();
}"""


def picks_in(page, folder):
    folder.mkdir(exist_ok=True)
    (store := Store(folder)).database.path.write_bytes(stored_file(page))
    position = store.drafts.current().draft.position
    return 4 * len(position.past) + position.moved


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the browser's processes in /proc")
def test_killing_the_browser_during_saves_loses_no_step_that_was_shown(playwright, url, tmp_path):
    random, profile, least = Random(1), tmp_path / "profile", 0
    for kill in range(6):
        with chromium(playwright, profile, light=True) as browser:
            (phone := Phone(browser.pages[0])).open(url)
            if not kill:
                phone.tap("track", "draw-for-us")
            phone.control("slot:1").wait_for()
            stored = picks_in(phone.page, tmp_path / "copy")
            assert stored >= least
            shown, processes = [], processes_of(profile)
            phone.page.on("console", lambda said, shown=shown: shown.append(int(said.text)))
            with phone.page.expect_console_message(
                lambda said, old=stored: int(said.text) > old + 1
            ):
                phone.page.evaluate(KEEP_PICKING)
            phone.page.wait_for_timeout(random.uniform(0, 40))
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)
        least = max(shown)
    assert least >= 10


@pytest.mark.parametrize("version", [1, 2])
def test_the_file_is_the_same_as_on_a_computer(phone, url, version, tmp_path):
    put_stored_file(phone.page, (FIXTURES / f"version-{version}.sqlite").read_bytes())
    Store(tmp_path).database.path.write_bytes(stored_file(phone.page))
    games = Store(tmp_path).games.all()
    phone.open(url)
    while not phone.control("history").count():
        phone.tap("back")
    phone.tap("history")
    assert phone.page.locator(".list button").count() == len(games) > 0


def test_the_game_outlasts_the_page_being_unloaded_for_the_camera(phone, url):
    phone.pick(SAMPLE)
    phone.tap("add")
    with phone.page.expect_file_chooser():
        phone.control("open-photo").click()
    phone.open(url)
    phone.sees("Pink wins!")


def test_a_second_tab_is_told_and_takes_over_when_the_first_closes(browser, phone, url):
    second = Phone(browser.new_page())
    second.page.goto(url)
    second.sees("The app is open in another tab")
    assert second.serious_findings() == []
    phone.tap("track", "draw-for-us", "slot:3")
    phone.page.close()
    second.page.get_by_label("Slot 3, taken by").wait_for()


def test_without_locks_a_second_tab_cannot_write_over_the_first(browser, url):
    browser.add_init_script("delete Navigator.prototype.locks")
    first, second = Phone(browser.pages[0]), Phone(browser.new_page())
    first.open(url)
    second.open(url)
    first.tap("track", "draw-for-us", "slot:3")
    second.tap("track", "draw-for-us")
    second.sees("has changed in another tab")
    second.open(url)
    second.page.get_by_label("Slot 3, taken by").wait_for()


def test_with_full_storage_scoring_works_and_is_saved_once_there_is_room(browser, phone, url):
    tools, origin = browser.new_cdp_session(phone.page), phone.page.evaluate("location.origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.pick(SAMPLE)
    phone.sees("Pink wins!")
    phone.sees("storage is full")
    phone.tap("save", "save-anyway")
    assert "Game saved" not in phone.text
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.tap("back", "track", "plays:blue", "back")
    assert "storage is full" not in phone.text
    phone.open(url)
    phone.tap("history")
    phone.sees("Pink 38")


def test_with_storage_refused_scoring_works(playwright, url, tmp_path):
    (settings := tmp_path / "profile" / "Default").mkdir(parents=True)
    block_site_data = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    (settings / "Preferences").write_text(block_site_data)
    with chromium(playwright, tmp_path / "profile") as browser:
        (phone := Phone(browser.pages[0])).open(url)
        phone.sees("lets this page store nothing")
        phone.pick(SAMPLE)
        phone.sees("Pink wins!")
