"""The server, on the loopback address."""

import errno
import mimetypes
import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import numpy as np
import pytest
from ifaddr import IP, Adapter

from companion import InputError, Rules
from companion.history.store import Store
from companion.messages import msg
from tests.helpers import SAMPLE
from tests.ui.cli.shell import run
from tests.ui.web.client import connect, fetch, read_code, send_photo, wait_for
from ui.session.saved.autosave import Autosave
from ui.shared.language import language_for
from ui.web.assets import MAX_PHOTO_BYTES, page_files
from ui.web.server.guard import PHOTOS_A_MINUTE
from ui.web.server.guests import MAX_TABS
from ui.web.server.listener import local_address

PHOTO = SAMPLE.read_bytes()
ROUTES = "", "page/app.js", "art/W0.png", "events", "photos", "history"


@pytest.mark.parametrize("route", ROUTES)
def test_without_the_token_nothing_is_served(server, route):
    address, _, token = server.url[:-1].rpartition("/")
    body = b"{}" if route in ("events", "photos", "history") else None
    assert fetch(server.url + route, body)[0] in (200, 400)
    for prefix in ("", f"{token[:-1]}/", f"{token}x/", "%C3%A4/"):
        status, content = fetch(f"{address}/{prefix}{route}", body)
        assert (status, content["error"][:25]) == (403, "This address is not valid")


def test_nothing_outside_its_own_files_is_served(server):
    for path in ("../tab.py", "page/../tab.py", "art/%2e%2e/theme.py", "files/..%2ftab.py"):
        assert fetch(server.url + path)[0] == 404


def test_each_of_its_own_files_is_served(server):
    files = page_files()
    assert all(fetch(server.url + name) == (200, files[name]) for name in files)


def test_an_old_address_gets_a_page_that_fits_a_phone(server):
    status, page = fetch(server.url[:-3], **{"Accept": "text/html", "Accept-Language": "de"})
    assert (status, b"width=device-width" in page, b"<p>Diese Adresse" in page) == (403, True, True)


def test_scripts_are_served_as_scripts_whatever_the_system_says(server, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with closing(connect(f"{server.url}page/app.js")) as connection:
        assert connection.getresponse().headers.get_content_type() == "text/javascript"


def test_only_so_many_pages_are_open_and_a_closed_one_makes_room(server):
    with ExitStack() as stack:
        for tab in range(MAX_TABS):
            stream = stack.enter_context(closing(connect(f"{server.url}screens?tab={tab}")))
            assert b"Score the table" in stack.enter_context(stream.getresponse()).readline()
        back = f"{server.url}events?tab=another", '{"type": "back"}'
        assert fetch(*back) == (503, {"error": "16 pages are open already."})
    assert any(time.sleep(0.1) or fetch(*back)[0] == 200 for _ in range(100))


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b"", "the file is empty"), (b"Ann: C W1 W0", "not a JPEG"), (PHOTO[:300], "cut off")],
    ids=["empty", "text", "torn"],
)
def test_a_bad_photo_gets_its_cause_and_the_next_good_one_works(server, body, cause):
    send_photo(server.url, body)
    wait_for(server.url, cause)
    send_photo(server.url, PHOTO)
    wait_for(server.url, "With 38 points.")


@pytest.mark.parametrize(
    ("body", "headers"),
    [(b"", {"Content-Length": str(MAX_PHOTO_BYTES + 1)}), ([bytes(10**6)] * 51, {})],
    ids=["announced", "in chunks"],
)
def test_a_photo_over_the_limit_is_refused_and_the_next_good_one_works(server, body, headers):
    assert send_photo(server.url, body, **headers)[0] == 413
    send_photo(server.url, PHOTO)
    wait_for(server.url, "With 38 points.")


@pytest.mark.parametrize("body", ["[" * 50_000, "{", "null", '{"type": "tap"}'], ids=len)
def test_an_event_that_makes_no_sense_gets_a_sentence(server, body):
    status, answer = fetch(f"{server.url}events", body)
    assert (status, answer["error"][-1]) == (400, ".")


def test_five_phones_at_once_all_get_the_one_result_and_no_upload_is_kept(server, home):
    def photograph(tab):
        assert send_photo(server.url, PHOTO, tab)[0] == 200
        wait_for(server.url, "Pink", tab)

    with ThreadPoolExecutor(5) as phones:
        list(phones.map(photograph, range(5)))
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["kingdomino.sqlite"]
    assert len(Autosave(Store()).game.seats) == 2


def test_the_rate_is_limited(server):
    statuses = [send_photo(server.url, b"")[0] for _ in range(PHOTOS_A_MINUTE + 1)]
    assert statuses == [200] * PHOTOS_A_MINUTE + [429]


def adapter(name, address):
    return Adapter(name, name, [IP(address, 24, name)])


def test_the_address_is_that_of_the_home_network():
    listed = [
        adapter("lo", "127.0.0.1"),
        adapter("bridge100", "192.168.64.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("vboxnet0", "192.168.56.1"),
        adapter("eth0", "203.0.113.9"),
        adapter("wlan0", ("fe80::1", 0, 0)),
        adapter("wlan0", "10.0.0.7"),
    ]
    assert local_address(listed) == "10.0.0.7"
    with pytest.raises(InputError, match="no local network"):
        local_address([listed[0], listed[4]])


def scanned(lines):
    """What a phone makes of light half blocks on a dark terminal."""
    halves = [[[c in ("█", half) for c in line] for half in "▀▄"] for line in lines]
    picture = np.array(halves, np.uint8).reshape(-1, len(lines[0])) * 255
    return read_code(np.kron(picture, np.ones((8, 8), np.uint8)))


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl+C to a whole console")
def test_serve_prints_its_url_and_code_and_ends_quietly(serve, server):
    process, url = serve("--middle-kingdom")
    send_photo(url, PHOTO)
    wait_for(url, "With 47 points.")
    assert urlsplit(url).path != urlsplit(server.url).path
    with closing(connect(f"{url}screens")) as stream:
        stream.getresponse().readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")
    with pytest.raises(ConnectionError):
        fetch(url)
    *code, _, _ = process.stdout.read().splitlines()
    assert scanned(code) == url
    assert Autosave(Store()).settings.rules == Rules(), "the option held for that run only"


def test_a_port_that_is_taken_gets_one_sentence(server):
    done = run("serve", "--host", "127.0.0.1", "--port", urlsplit(server.url).port)
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert "address already in use" in done.err


def test_the_systems_reason_for_refusing_a_port_is_translated(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied (while attempting to bind)")

    monkeypatch.setattr(socket, "create_server", refuse)
    done = run("--lang", "fr", "serve", "--host", "127.0.0.1", "--port", 80)
    assert done.status == 2
    assert language_for("fr").words(msg("Permission denied")) in done.err
