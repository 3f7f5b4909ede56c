import pytest

from companion import Colour, Rules
from ui.platform.late_images import load_images
from ui.state.ports import Host
from ui.web.server import Server


@pytest.fixture
def host():
    return Host(Rules(), {Colour.PINK: "<b>Zoë</b>"})


@pytest.fixture
def server(host):
    server = Server(host, load_images, "127.0.0.1")
    yield server
    server.stop()
    server.wait()
