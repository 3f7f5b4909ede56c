import subprocess
import sys
from concurrent.futures import Future
from contextlib import ExitStack
from threading import Thread

import pytest

from companion import Rules
from tests.helpers import ROOT
from ui.platform.desktop.serving import Windowless


@pytest.fixture
def server():
    """What `serve` runs, on a thread of this process."""
    started = Future()

    def run():
        started.set_result(app := Windowless(Rules(), "127.0.0.1"))
        app.run()

    (thread := Thread(target=run, daemon=True)).start()
    server = started.result(30).server
    yield server
    server.stop()
    thread.join()


def end(process):
    """Kill a server, and leave what it complained of in the report of a test that failed."""
    process.kill()
    print(f"The server ended with {process.wait()}.", process.stderr.read())


@pytest.fixture
def serve():
    """Starts the command, and gives its process and its address."""
    with ExitStack() as stack:

        def start(*options):
            command = [sys.executable, "-m", "ui.cli", "serve", "--host", "127.0.0.1", *options]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
            process = stack.enter_context(subprocess.Popen(command, cwd=ROOT, **pipes))
            stack.callback(end, process)
            return process, process.stdout.readline().strip()

        yield start
