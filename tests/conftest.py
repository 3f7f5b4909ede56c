import gc
import math
import os
import re
import shutil
import string
from contextlib import closing, suppress
from hashlib import sha256
from itertools import count
from unittest.mock import patch

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

from companion import Rules
from companion.pieces.colours import BASE_COLOURS
from companion.pieces.deck import BASE_DECK
from tools.catalogues import source_messages
from tools.demo_data import finished_game, make_photos
from tools.drawing.mosaic import Mosaic, laid_out
from tools.drivers.chromium import CHROMIUM, light_chromium, new_phone
from tools.drivers.driver import TreeDriver
from tools.site.build import build
from tools.site.tools import NODE_MODULES
from ui.platform.images import ReaderImages
from ui.shared import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile(
    "long", derandomize=False, max_examples=4600, parent=settings.get_profile("seeded")
)
settings.load_profile("seeded")


# A Kivy widget is a hundred objects. By default, collecting them takes most of the layout test.
gc.set_threshold(100_000)


def pytest_configure():
    # The workers, which inherit this, fill the cores. Threads within them would only spin.
    os.environ.update(OPENCV_FOR_THREADS_NUM="1", OPENBLAS_NUM_THREADS="1", LP_NUM_THREADS="0")


def pytest_collection_modifyitems(items):
    # Begun late, such a test would keep one worker busy long after the others have finished.
    items.sort(key=lambda item: not item.get_closest_marker("takes_minutes"))


def pytest_collection_finish():
    gc.freeze()  # All that was imported stays, so it need not be searched again.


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


@pytest.fixture(scope="session")
def playwright():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def running_browser(playwright):
    with closing(light_chromium(playwright)) as browser:
        yield browser


@pytest.fixture
def browser(running_browser):
    """A phone's browser with one tab, and nothing stored."""
    with closing(new_phone(running_browser)) as context:
        yield context


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The static site, as `./run web` builds it. One worker builds it for all."""
    if not NODE_MODULES.is_dir():
        pytest.skip("the Node packages are not installed")
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture(autouse=True)
def _coachs_clock(monkeypatch):
    """It goes by the coach's steps, so that the coach finds the same on a busy machine."""
    monkeypatch.setattr("companion.coach.thinking.monotonic", count(step=0.004).__next__)


@pytest.fixture
def _hasty_coach(monkeypatch, _coachs_clock):
    """For tests of how a review looks, and not of what it finds."""
    monkeypatch.setattr("companion.coach.thinking.monotonic", count(step=0.015).__next__)


@pytest.fixture(scope="session", autouse=True)
def _each_photo_is_read_once():
    """Hundreds of tests begin with one of a few photos."""
    results, read = {}, ReaderImages.read

    async def read_once(images, photo, rules, boxes=(), *progress):
        with suppress(OSError), await photo.open() as file:
            if (key := (sha256(file.read()).digest(), rules, tuple(boxes))) not in results:
                results[key] = await read(images, photo, rules, boxes, *progress)
            return results[key]
        return await read(images, photo, rules, boxes, *progress)

    with patch.object(ReaderImages, "read", read_once):
        yield


@pytest.fixture
def pseudo_language(tmp_path, monkeypatch):
    """The code of a language that is only a catalogue: English in Cyrillic letters."""
    cyrillic = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))

    def disguised(template):
        parts = re.split(r"(\{.*?\})", template)
        return "".join(part if part[:1] == "{" else part.translate(cyrillic) for part in parts)

    catalogue = Catalog("bg", fuzzy=False)
    for id in (message.id for message in source_messages() if message.id):
        catalogue.add(id, disguised(id) if isinstance(id, str) else tuple(map(disguised, id)))
    (folder := tmp_path / "languages").mkdir()
    with (folder / "bg.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(language, "FOLDER", folder)
    language.codes.cache_clear()
    yield "bg"
    language.codes.cache_clear()


@pytest.fixture(autouse=True)
def _no_photo_unasked(monkeypatch):
    """Or a test that taps the shutter would race the live view."""
    monkeypatch.setattr("ui.pages.photos.live_looks.STEADY_SECONDS", math.inf)


@pytest.fixture(scope="session")
def mosaic_photos(tmp_path_factory):
    """Two photos that teach the base game in mosaic, and one of a game in that art."""
    folder = tmp_path_factory.mktemp("mosaic")
    laid_out(BASE_DECK[:24], Mosaic()).save(folder / "teach-1.jpg", quality=92)
    laid_out(BASE_DECK[24:], Mosaic(), BASE_COLOURS).save(folder / "teach-2.jpg", quality=92)
    photo, entries = finished_game(Rules(), 2, Mosaic())
    photo.save(folder / "game.jpg", quality=92)
    (folder / "game.txt").write_text("\n\n".join(str(entry.kingdom) for entry in entries))
    return folder
