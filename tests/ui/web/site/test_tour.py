"""The tour on the static site, whose files and Python are not those of the served page."""

from contextlib import closing

import pytest

from tools.drivers.chromium import new_phone
from tools.site.driver import SiteDriver
from tools.site.host import static_host
from tools.site.inside import run_python
from tools.tour import PARTS

HASTY_COACH = """
from itertools import count
from companion.coach import thinking
thinking.monotonic = count(step=0.015).__next__
"""
BROKEN_PICTURES = """async () => {
  const images = [...document.querySelectorAll("#app img[src]")];
  await Promise.allSettled(images.map((image) => image.decode()));
  return images.filter((image) => image.isConnected && !image.naturalWidth).map(({ src }) => src);
}"""


@pytest.mark.takes_minutes
def test_no_file_is_missing_and_the_console_has_no_error(running_browser, site, photos):
    found, art = [], set()
    with static_host(site) as host, closing(new_phone(running_browser)) as browser:
        app = SiteDriver(browser.pages[0], host.url)
        browser.on("response", lambda response: art.add(response.url.rpartition("/")[2]))
        run_python(app.phone.page, HASTY_COACH)
        for part in PARTS:
            app.start_afresh()
            for stop in part(app, photos):
                wrong = *app.phone.page.evaluate(BROKEN_PICTURES), *app.missing, *app.phone.errors
                found += [f"{stop}: {each}" for each in wrong]
                app.missing.clear()
                app.phone.errors.clear()
    assert not found, "\n".join(found)
    assert {"resource-forest.png", "resource-lake.png"} & art
