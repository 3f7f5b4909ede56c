"""The static site in WebKit, which is the engine of every browser on an iPhone."""

import pytest
from PIL import Image

from tests.helpers import SAMPLE
from tools.drivers.webkit import IS_INSTALLED, add_iphone_limits, webkit
from tools.site.host import static_host

pytestmark = pytest.mark.skipif(
    not IS_INSTALLED, reason="gir1.2-webkit2-4.1 or xvfb is not installed"
)


def test_an_iphone_scores_saves_and_is_coached_and_then_needs_no_network(hosted, photos, tmp_path):
    add_iphone_limits(hosted)
    Image.open(SAMPLE).resize((6200, 3875)).save(photo := tmp_path / "table.jpg", quality=92)
    with static_host(hosted) as host:
        url = f"{host.url}our%20games/kingdomino/"
        with webkit(tmp_path / "profile", url, as_iphone=True) as phone:
            phone.pick(photo)
            phone.sees("Pink wins!")
            phone.tap("save")
            phone.sees("Game saved")
            phone.tap("review")
            phone.sees("would have added")
            phone.tap("back", "back", "placing", "hint")
            phone.pick(photos / "mid-round.jpg")
            phone.sees("Then pick this one")
            while not phone.has("track"):
                phone.tap("back")
            phone.tap("track", "draw-for-us", "slot:1")
            assert phone.run("wakeLocks") == 1
            phone.tap("back")
    with webkit(tmp_path / "profile", url, as_iphone=False) as phone:
        phone.pick(SAMPLE)
        phone.sees("With 38 points.")
        phone.tap("back", "history")
        phone.sees("Pink 38")
