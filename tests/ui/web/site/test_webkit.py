"""The static site in WebKit, which is the engine of every browser on an iPhone."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from tests.helpers import SAMPLE
from tools.site.host import static_host

BROWSER = "/usr/bin/python3", Path(__file__).with_name("webkit_browser.py")
HAS_WEBKIT = any(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib"))
pytestmark = pytest.mark.skipif(
    not (HAS_WEBKIT and shutil.which("Xvfb")), reason="gir1.2-webkit2-4.1 or xvfb is not installed"
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class WebKit:
    def __init__(self, process):
        self._process = process

    def run(self, script):
        print(json.dumps(script), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def sees(self, words):
        deadline = time.monotonic() + 90
        while words not in (text := self.run("document.body.innerText") or ""):
            assert time.monotonic() < deadline, text
            time.sleep(0.1)

    def tap(self, id):
        self.run(f'document.querySelector("[data-id={id}]").click()')


@contextmanager
def webkit(display, profile, url):
    Image.open(SAMPLE).resize((4000, 2500)).save(photo := profile / "table.jpg", quality=92)
    environment = os.environ | {"DISPLAY": display, "no_proxy": "127.0.0.1"}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # Xvfb has no graphics card.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    command = [*BROWSER, profile, url, photo]
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        yield WebKit(process)


def test_a_photo_reaches_the_winner_offline_and_after_a_restart(display, site, tmp_path):
    with static_host(site) as host, webkit(display, tmp_path, host.url) as browser:
        browser.sees("Score the table")
    with webkit(display, tmp_path, host.url) as browser:
        browser.sees("Score the table")
        browser.tap("open-photo")
        browser.sees("Choose a photo")  # WebKit opens its picker only within a tap.
        browser.tap("pick")
        browser.sees("With 38 points.")
    with webkit(display, tmp_path, host.url) as browser:
        browser.sees("Pink wins!")
