import shutil

import pytest

from tools.drivers.chromium import Phone
from tools.site.host import static_host


@pytest.fixture
def hosted(site, tmp_path):
    """A folder to host, with a copy of the site some way down in it."""
    shutil.copytree(site, tmp_path / "host" / "our games" / "kingdomino")
    return tmp_path / "host"


@pytest.fixture
def url(hosted):
    with static_host(hosted) as host:
        yield f"{host.url}our%20games/kingdomino/"


@pytest.fixture
def phone(browser, url):
    (phone := Phone(browser.pages[0])).open(url)
    yield phone
    assert phone.errors == []
