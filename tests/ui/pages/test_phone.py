"""The window's server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.ui.web.client import fetch, send_photo
from ui.pages.photos.phones import PhoneLink


@pytest.mark.parametrize(
    "taps", [["stop-phone"], ["show-code", "stop"], ["save", "back", "stop-phone"]]
)
def test_the_server_runs_until_it_is_stopped(app, photos, taps):
    app.tap("use-phone")
    server = PhoneLink.of(app.session).server
    with ThreadPoolExecutor() as phone:
        phone.submit(send_photo, server.url, (photos / "table.jpg").read_bytes())
        app.wait(lambda: "Pink wins!" in app.text)
    app.tap(*taps)
    server.wait()
    with pytest.raises(ConnectionError):
        fetch(server.url)
