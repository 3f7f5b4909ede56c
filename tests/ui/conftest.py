import shutil

import pytest

from tools.demo_data import make_photos
from tools.driver import TreeDriver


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
