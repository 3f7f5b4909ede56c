"""A sample of the real photos in the browser. `./run benchmark browser PHOTOS` compares any."""

import pytest

from tests.helpers import ROOT
from tools.drivers.chromium import Phone
from tools.site.host import static_host
from tools.site.inside import read_in_browser, read_natively

PHOTOS = ROOT.parent / "shared" / "photos"
pytestmark = pytest.mark.skipif(not PHOTOS.is_dir(), reason="there is no ../shared folder")


def test_real_photos_read_as_they_do_natively(browser, site):
    sample = [*sorted(PHOTOS.glob("check/*.jpg"))[::4], *PHOTOS.glob("check-more/*.jpg")]
    with static_host(site) as host:
        (phone := Phone(browser.pages[0])).open(host.url)
        ours = {photo.name: read_in_browser(phone.page, photo)["kingdoms"] for photo in sample}
    assert sum(map(len, ours.values())) > 15
    assert ours == {photo.name: read_natively(photo)["kingdoms"] for photo in sample}
