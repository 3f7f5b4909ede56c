"""The phones that have joined. All of this runs on the thread that owns the app's state."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from starlette.exceptions import HTTPException

from companion.messages import msg
from ui.session.ports import Platform, Post
from ui.session.shared import SharedState
from ui.web.tab import BrowserTab

MAX_TABS = 16

Listener: TypeAlias = Callable[[str], object]


class Guest:
    """A tab's session. It outlasts the connection, so a reloaded page is where it was."""

    def __init__(self, shared: SharedState, post: Post, platform: Platform) -> None:
        self._post, self._is_due = post, False
        self.listeners: list[Listener] = []
        self.tab = BrowserTab(shared, platform, post, self._send_soon)

    def listen(self, listener: Listener) -> None:
        self.listeners.append(listener)
        self._send_soon()

    def close(self) -> None:
        self.listeners.clear()
        self.tab.session.close()

    def _send_soon(self) -> None:
        """Send one screen for all the changes until then."""
        if self.listeners and not self._is_due:
            self._is_due = True
            self._post(self._send)

    def _send(self) -> None:
        self._is_due = False
        if self.listeners:
            screen = self.tab.screen()
            for listener in self.listeners:
                listener(screen)


class Guests:
    def __init__(self, shared: SharedState, post: Post, platform: Platform) -> None:
        self._new_guest = partial(Guest, shared, post, platform)
        self._by_id: dict[str, Guest] = {}
        """The one that was heard from last comes last."""
        self._closed = False

    @property
    def tabs(self) -> list[BrowserTab]:
        return [guest.tab for guest in self._by_id.values()]

    def get(self, id: str) -> Guest:
        """Find a tab by the id that it chose for itself, or let it join."""
        if self._closed:
            raise HTTPException(503, msg("the computer has stopped serving phones"))
        guest = self._by_id[id] = self._by_id.pop(id) if id in self._by_id else self._admit()
        return guest

    def forget(self, listener: Listener) -> None:
        for guest in self._by_id.values():
            guest.listeners = [each for each in guest.listeners if each is not listener]

    def close(self) -> None:
        self._closed = True
        while self._by_id:
            self._by_id.popitem()[1].close()

    def _admit(self) -> Guest:
        if len(self._by_id) >= MAX_TABS:
            absent = [id for id, guest in self._by_id.items() if not guest.listeners]
            if not absent:
                raise HTTPException(503, msg("{count} pages are open already", count=MAX_TABS))
            self._by_id.pop(absent[0]).close()
        return self._new_guest()
