import gc
import os
import re
import shutil
import string

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tools.catalogues import source_messages
from tools.chromium import CHROMIUM, chromium
from tools.demo_data import make_photos
from tools.driver import TreeDriver
from tools.site.build import build
from tools.site.tools import NODE_MODULES
from ui.shared import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


# A Kivy widget is a hundred objects. By default, collecting them takes most of the layout test.
gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the user's own data, pictures or camera, or is seen on their network."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    monkeypatch.setenv("KINGDOMINO_HOME", str(folder / "data"))
    monkeypatch.setenv("KINGDOMINO_CAMERA", "")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("KINGDOMINO_HOST", "127.0.0.1")
    for name in [
        name for name in os.environ if name.startswith("XDG_") and name != "XDG_CACHE_HOME"
    ]:
        monkeypatch.delenv(name)
    return folder


@pytest.fixture(autouse=True)
def _plain_terminal(monkeypatch):
    for name in os.environ.keys() & {"FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"}:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def drawn_photos(tmp_path_factory):
    make_photos(folder := tmp_path_factory.mktemp("photos"))
    return folder


@pytest.fixture
def photos(home, drawn_photos):
    """The user's folder of pictures."""
    return shutil.copytree(drawn_photos, home / "Pictures")


@pytest.fixture
def app(home):
    """The app without a window."""
    app = TreeDriver(home / "data")
    yield app
    app.close()


@pytest.fixture(scope="module")
def playwright():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def browser(playwright, tmp_path):
    with chromium(playwright, tmp_path / "profile", light=True) as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The static site, as `./run web` builds it."""
    if not NODE_MODULES.is_dir():
        pytest.skip("the Node packages are not installed")
    build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture
def pseudo_language(tmp_path, monkeypatch):
    """The code of a language that is only a .po file: English in Cyrillic letters."""
    cyrillic = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))

    def disguised(template):
        parts = re.split(r"(\{.*?\})", template)
        return "".join(part if part[:1] == "{" else part.translate(cyrillic) for part in parts)

    catalogue = Catalog("bg", fuzzy=False)
    for id in (message.id for message in source_messages() if message.id):
        catalogue.add(id, disguised(id) if isinstance(id, str) else tuple(map(disguised, id)))
    (folder := tmp_path / "languages").mkdir()
    with (folder / "bg.po").open("wb") as file:
        write_po(file, catalogue)
    monkeypatch.setattr(language, "FOLDER", folder)
    language.codes.cache_clear()
    yield "bg"
    language.codes.cache_clear()
