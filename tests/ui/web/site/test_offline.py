"""The static site with its server stopped and the browser restarted, and its new versions."""

import json
import shutil
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import pytest

from tests.helpers import SAMPLE
from tools.drivers.chromium import Phone, chromium
from tools.site.build import build, gzipped_size
from tools.site.host import static_host
from ui.web import assets

UPDATES = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  if (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
  return worker !== null && worker.state !== "redundant";
}"""
VERSION = "getComputedStyle(document.body).getPropertyValue('--version')"


@contextmanager
def started(playwright, profile, url):
    """The site in a browser that has just been started. It may ask for nothing from elsewhere."""
    with chromium(playwright, profile, light=True) as browser:
        asked = []
        browser.on("request", lambda request: asked.append(request.url))
        (phone := Phone(browser.pages[0])).open(url)
        yield phone
        assert phone.errors == []
        assert all(each.startswith((url, "blob:")) for each in asked)


def test_an_evening_needs_no_network(playwright, hosted, tmp_path):
    with static_host(hosted) as host:
        url = f"{host.url}our%20games/kingdomino/"
        restarted = partial(started, playwright, tmp_path / "profile", url)
        with restarted() as phone:
            phone.sees("Score the table")
    with restarted() as phone:
        phone.tap("track", "draw-for-us", *["slot:1", "slot:3", "slot:4", "slot:2"] * 12)
        phone.sees("Place the last domino")
        phone.tap("back")
        phone.pick(SAMPLE)
        phone.sees("Pink wins!")
        phone.tap("edit:1", "grid:0", "face:M3", "done")
        phone.sees("Blue wins!")
        phone.tap("save", "back")
    with restarted() as phone:
        phone.tap("history", "games:0")
        phone.sees("With 40 points.")


def test_the_download_is_under_22_megabytes(site):
    assert gzipped_size(site) < 22_000_000


def test_the_first_visit_shows_its_progress_and_can_be_installed(playwright, url, tmp_path):
    # A light browser has no installer, and so would find no fault.
    with chromium(playwright, tmp_path / "profile") as browser:
        phone = Phone(browser.pages[0])
        phone.page.goto(url, wait_until="commit")
        phone.page.locator("progress[value]").wait_for()
        phone.sees("Score the table")
        tools = browser.new_cdp_session(phone.page)
        manifest = tools.send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@pytest.mark.parametrize("lacking", ["window.WebAssembly", "HTMLElement.prototype.inert"])
def test_an_old_browser_is_told_so(browser, url, lacking):
    browser.add_init_script(f"delete {lacking}")
    phone = Phone(browser.pages[0])
    phone.page.goto(url)
    phone.page.get_by_text("This browser cannot run the app").filter(visible=True).wait_for()


def test_a_first_visit_that_breaks_off_can_be_tried_again(playwright, url, hosted, tmp_path):
    (code,) = hosted.rglob("app.zip")
    code.rename(aside := code.with_name("aside"))
    with chromium(playwright, tmp_path / "profile", light=True) as browser:
        phone = Phone(browser.pages[0])
        phone.page.goto(url)
        phone.sees("The app could not be started")
        assert phone.serious_findings() == []
        aside.rename(code)
        phone.page.get_by_role("button", name="Try again").click()
        phone.sees("Score the table")


def test_a_new_version_comes_at_the_next_start_whole_or_not_at_all(
    playwright, url, hosted, tmp_path
):
    restarted = partial(started, playwright, tmp_path / "profile", url)
    folder, files = hosted / "our games" / "kingdomino", assets.page_files()
    files["page/theme.css"] += b":root { --version: new; }"
    with restarted() as phone:
        phone.tap("track", "draw-for-us", "slot:2", "back")
        with patch.object(assets, "page_files", lambda: files):
            build(new := tmp_path / "new")
        (code,) = new.rglob("app.zip")
        whole = code.read_bytes()
        code.write_bytes(whole[:1000])
        shutil.rmtree(next(new.glob("runtime-*")))  # It has not changed, so is not fetched again.
        shutil.rmtree(folder)
        new.rename(folder)
        assert not phone.page.evaluate(UPDATES)
    with restarted() as phone:
        assert phone.page.evaluate(VERSION) == ""
        assert not phone.page.evaluate(UPDATES)
        next(folder.rglob("app.zip")).write_bytes(whole)
        phone.page.evaluate(UPDATES)
        phone.pick(SAMPLE)
        phone.tap("picture")  # The host no longer has the old version's art, which this needs.
        phone.control("download").wait_for()
        assert phone.page.evaluate(VERSION) == ""
    with restarted() as phone:
        assert phone.page.evaluate(VERSION) == "new"
        phone.sees("Pink wins!")
        assert len(phone.page.evaluate("caches.keys()")) == 1
