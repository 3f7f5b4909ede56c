"""Serves phones from this computer, beside the window or without one."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from companion import Rules
from companion.storage import Store
from ui.platform.jobs import ThreadJobs
from ui.platform.late_images import load_images
from ui.state.actions.settings import SettingsActions
from ui.state.navigator import Navigator
from ui.state.ports import Host, Platform
from ui.state.shared import POLL_SECONDS, SharedState
from ui.state.table.table import Table
from ui.web.server.listener import Server

PHONE = Platform(jobs=ThreadJobs, images=load_images)
"""What a phone gets of the computer: its reader, and neither its files nor its camera."""


def serve_phones(host: Host, address: str | None = None, port: int = 0) -> Server:
    return Server(host, PHONE, address, port)


class Windowless:
    """Keeps the game for the phones, on the thread that calls `run`."""

    def __init__(self, rules: Rules, address: str | None, port: int = 0) -> None:
        """Rules other than the default ones replace those that the app remembers."""
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self.shared = shared = SharedState(Store())
        host = Host(shared, self._calls.put, lambda: Table(rules))
        self.server = serve_phones(host, address, port)
        if rules != Rules():
            SettingsActions(Navigator(), shared.autosave, shared.editor, PHONE).set_rules(rules)

    def run(self) -> None:
        """Return once the server has stopped."""
        while self.server.is_running or not self._calls.empty():
            with suppress(Empty):
                self._calls.get(timeout=POLL_SECONDS)()
            self.shared.poll()

    def stop(self) -> None:
        """Any thread, and a signal handler, may call this. A step under way is finished first."""
        self.server.stop()
