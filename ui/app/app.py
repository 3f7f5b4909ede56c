"""Joins the window to the session: its keys, dropped files, and the passing of time."""

import gc
import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from kivy.app import App
from kivy.clock import Clock
from kivy.core.window import Window

from companion.storage import Store
from ui.app.shell import Shell
from ui.app.widgets.paint import forget_textures, rgba
from ui.shared import theme
from ui.state import pages
from ui.state.photo_data import PhotoInput
from ui.state.ports import Device
from ui.state.session import Session

_ESCAPE = 27
"""Android's back button too."""
_KEYPAD_ZERO = 256
_WARM_UP_SECONDS = 0.4
_POLL_SECONDS = 0.5


class CompanionApp(App):
    title = "Kingdomino companion"
    icon = str(theme.ART / "app-icon.png")

    def __init__(self, store: Store | None = None, device: Device | None = None) -> None:
        super().__init__()
        self.session = Session(
            store or Store(), _on_next_frame, lambda: self.shell.refresh(), device
        )
        self.shell = Shell(self.session)

    def build(self) -> Shell:
        Window.clearcolor = rgba(theme.PAGE)
        Window.softinput_mode = "below_target"
        Window.bind(on_key_down=self._on_key, on_drop_file=self._on_drop, on_flip=self._on_shown)
        self._timers = [Clock.schedule_interval(lambda _: self.session.poll(), _POLL_SECONDS)]
        self.shell.size = Window.size
        return self.shell

    def on_stop(self) -> None:
        for timer in self._timers:
            timer.cancel()
        Window.unbind(on_key_down=self._on_key, on_drop_file=self._on_drop, on_flip=self._on_shown)
        self.session.close()

    def on_pause(self) -> bool:
        """Every step is saved already, so there is nothing to do but to ask not to be stopped."""
        return True

    def on_resume(self) -> None:
        forget_textures()
        self.shell.refresh()

    def open_settings(self, *_: object) -> bool:
        """F1 would open Kivy's own settings."""
        return False

    def _on_shown(self, _window: object) -> None:
        Window.unbind(on_flip=self._on_shown)
        gc.enable()
        self._timers.append(Clock.schedule_once(self._warm_up, _WARM_UP_SECONDS))

    def _warm_up(self, _seconds: float) -> None:
        import_module("ui.screens.index")
        self.session.photo_import.warm_up()
        # What is loaded by then stays for good; frozen, it no longer slows every collection.
        self.session.worker.prepare(gc.freeze)

    def _on_key(self, _window: object, key: int, *_: object) -> bool:
        session, navigator = self.session, self.session.navigator
        if key == _ESCAPE and (navigator.sheet or len(navigator.pages) > 1):
            session.perform(navigator.back)
            return True
        slot = key - (_KEYPAD_ZERO if key > _KEYPAD_ZERO else ord("0"))
        if 1 <= slot <= 9 and isinstance(navigator.page, pages.Tracking) and not navigator.sheet:
            session.perform(lambda: session.tracker.pick(slot))
            return True
        return False

    def _on_drop(self, _window: object, name: bytes, *_: object) -> None:
        path = Path(os.fsdecode(name))
        self.session.perform(lambda: self.session.receive(PhotoInput(path.name, path)))


def _on_next_frame(call: Callable[[], object]) -> None:
    Clock.schedule_once(lambda _: call())
