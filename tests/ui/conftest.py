import pytest

from tools.demo_data import make_photos


@pytest.fixture
def photos(home):
    make_photos(home / "Pictures")
    return home / "Pictures"
