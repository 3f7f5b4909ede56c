import gc
import os

import pytest
from hypothesis import settings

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
    monkeypatch.setenv("KINGDOMINO_HOME", str(folder / "data"))
    monkeypatch.setenv("KINGDOMINO_CAMERA", "")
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
