"""Nothing that was shown is lost: not to a kill, a second tab, or storage that fails."""

import os
import signal
import sys
from base64 import b64decode
from contextlib import suppress
from random import Random

import pytest

from companion.history.store import Store
from tests.helpers import SAMPLE
from tools.drivers.chromium import Phone, chromium, processes_of
from tools.site.inside import run_python, stored_file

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
AS_ANDROID = """
navigator.storage.persist = async () => false;
navigator.canShare = () => true;
navigator.share = async ({ files: [{ name }] }) => {
  window.sharings = (window.sharings ?? 0) + 1;
  if (window.cancelsSharing) throw new DOMException("", "AbortError");
  if (!/[.](png|csv|txt)$/.test(name)) throw new DOMException("", "NotAllowedError");
};
const prompt = async () => (window.wasPrompted = true);
onload = () => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
"""
SCREENS_BEFORE_ANSWERS = """() => {
  addEventListener("pointerdown", () => dispatchEvent(new Event("languagechange")));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...sent) {
    const send = () => postMessage.apply(this, sent);
    JSON.stringify(sent[0]).includes("tap") ? setTimeout(send, 500) : send();
  };
}"""
MAKE_THE_FILE_LARGE = """
app.tab.session.autosave.store.documents.save("ballast", {}, {"photos": bytes(range(256)) * 20_000})
"""
COUNT_WRITTEN_BYTES = """() => {
  const { put } = IDBObjectStore.prototype;
  self.written = 0;
  IDBObjectStore.prototype.put = function (value, key) {
    self.written += value.length ?? 0;
    return put.call(this, value, key);
  };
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


def test_each_step_is_stored_once_it_is_answered_though_other_screens_come_first(
    phone, url, tmp_path
):
    phone.tap("track", "draw-for-us")
    phone.page.evaluate(SCREENS_BEFORE_ANSWERS)
    phone.tap("slot:2", "back")
    phone.open(url)
    assert picks_in(phone.page, tmp_path / "copy") == 1
    assert phone.control("back-to-draft").is_visible()


def test_only_what_changed_is_stored_and_it_outlasts_an_unloading_for_the_camera(phone, url):
    phone.pick(SAMPLE)
    run_python(phone.page, MAKE_THE_FILE_LARGE)
    phone.tap("harmony")
    (worker,) = phone.page.workers
    worker.evaluate(COUNT_WRITTEN_BYTES)
    phone.tap("middle-kingdom", "add")
    assert 0 < worker.evaluate("written") < 500_000
    in_memory = run_python(
        phone.page, "import base64; base64.b64encode(app._file.read_bytes()).decode()"
    )
    assert stored_file(phone.page) == b64decode(in_memory)
    with phone.page.expect_file_chooser():
        phone.control("open-photo").click()
    phone.open(url)
    phone.sees("Blue wins!")


def test_an_installed_app_takes_over_from_its_tab_and_a_backup_reaches_the_user(
    browser, url, tmp_path
):
    browser.add_init_script(AS_ANDROID)
    tab, installed = Phone(browser.pages[0]), Phone(browser.new_page())
    tab.open(url)
    tab.pick(SAMPLE)
    installed.open(url)
    tab.sees("opened in another tab or window")
    assert tab.serious_findings() == []
    installed.tap("save", "install", "back-up")
    assert installed.page.evaluate("window.wasPrompted")
    installed.page.evaluate("window.cancelsSharing = true")
    installed.control("share").click()
    installed.page.wait_for_function("() => window.sharings === 1")
    installed.page.evaluate("window.cancelsSharing = false")
    with installed.page.expect_download() as download:
        installed.tap("share")
    installed.sees("so it is in your downloads")
    download.value.save_as(Store(tmp_path).database.path)
    assert Store(tmp_path).games.get(1).announcement == "Pink wins with 38 points."
    assert not installed.control("back-up").count()

    tab.page.get_by_role("button", name="Go on here").click()
    installed.sees("opened in another tab or window")
    tab.tap("history")
    tab.sees("Pink 38")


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


def test_with_full_storage_scoring_works_and_is_saved_once_there_is_room(
    browser, phone, url, tmp_path
):
    tools, origin = browser.new_cdp_session(phone.page), phone.page.evaluate("location.origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.pick(SAMPLE)
    phone.sees("Pink wins!")
    phone.sees("storage is full")
    phone.tap("save")
    assert "Game saved" not in phone.text
    phone.tap("hand-over")
    with phone.page.expect_download() as download:
        phone.tap("download")
    download.value.save_as(Store(tmp_path).database.path)
    assert Store(tmp_path).games.count() == 1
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
