"""Serves phones from this computer, beside the window or without one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from companion import Rules
from companion.history.store import Store
from ui.platform.jobs import ThreadJobs
from ui.platform.late_images import load_images
from ui.session.ports import Platform
from ui.session.shared import POLL_SECONDS, SharedState
from ui.web.server.listener import Server

PHONE = Platform(jobs=ThreadJobs, images=load_images, is_guest=True)
"""What a phone gets of the computer: its reader, and neither its files nor its camera."""


class Windowless:
    """Keeps the game for the phones, on the thread that calls `run`."""

    def __init__(self, rules: Rules, address: str | None, port: int = 0) -> None:
        """Rules other than the default ones hold until it stops."""
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self.shared = shared = SharedState(Store())
        self.server = Server(shared, self._calls.put, PHONE, address, port)
        if replace(rules, own_dominoes=()) != Rules():
            shared.autosave.use_for_now(rules)

    def run(self) -> None:
        """Return once the server has stopped."""
        while self.server.is_running or not self._calls.empty():
            with suppress(Empty):
                self._calls.get(timeout=POLL_SECONDS)()
            self.shared.poll()

    def stop(self) -> None:
        """Any thread, and a signal handler, may call this. A step under way is finished first."""
        self.server.stop()
