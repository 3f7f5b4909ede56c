"""Joins the window to the session: its keys, dropped files, its chime, and the passing of time."""

import gc
import os
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from kivy.app import App
from kivy.clock import Clock
from kivy.core.window import Window

from companion.history.store import Store
from ui.app.shell import Shell
from ui.app.widgets.textures import forget_textures
from ui.pages.entry import Arrivals, start_session
from ui.pages.photos.reading import PhotoImport
from ui.session.ports import Platform
from ui.session.presenter import Presenter
from ui.session.shared import POLL_SECONDS, SharedState
from ui.shared import theme
from ui.shared.wording import APP_NAME

ESCAPE = 27
"""Android's back button too."""
_KEYPAD_ZERO = 256
_WARM_UP_SECONDS = 0.4


class CompanionApp(App):
    icon = str(theme.ART / "app-icon.png")

    def __init__(self, platform: Platform, store: Store | None = None) -> None:
        super().__init__()
        self._shared = SharedState(store or Store())
        platform = replace(platform, chime=chime, copy_text=_copy_text)
        self.session = start_session(
            self._shared, platform, _on_next_frame, lambda: self.shell.refresh()
        )
        self.title = str(self.session.language.words(APP_NAME))
        self.presenter = Presenter(self.session)
        self.shell = Shell(self.presenter)

    def build(self) -> Shell:
        Window.softinput_mode = "below_target"
        Window.bind(on_key_down=self._on_key, on_drop_file=self._on_drop, on_flip=self._on_shown)
        Window.bind(focus=self._on_focus)
        self._timers = [Clock.schedule_interval(lambda _: self._shared.poll(), POLL_SECONDS)]
        self.shell.size = Window.size
        return self.shell

    def on_stop(self) -> None:
        for timer in self._timers:
            timer.cancel()
        Window.unbind(on_key_down=self._on_key, on_drop_file=self._on_drop, on_flip=self._on_shown)
        Window.unbind(focus=self._on_focus)
        self.session.close()
        self._shared.close()

    def on_pause(self) -> bool:
        """Ask Android not to stop the app. Every step is saved already."""
        return True

    def on_resume(self) -> None:
        forget_textures()
        self._on_focus()
        self.shell.start_afresh()

    def open_settings(self, *_: object) -> bool:
        """Keep F1 from opening Kivy's own settings."""
        return False

    def _on_focus(self, *_: object) -> None:
        if (is_dark := self.session.platform.is_dark()) != self.session.is_dark:
            self.session.is_dark = is_dark
            self.shell.start_afresh()

    def _on_shown(self, _window: object) -> None:
        Window.unbind(on_flip=self._on_shown)
        self._timers.append(Clock.schedule_once(self._warm_up, _WARM_UP_SECONDS))

    def _warm_up(self, _seconds: float) -> None:
        PhotoImport.of(self.session).warm_up()
        # What is loaded by then stays for good; frozen, it no longer slows every collection.
        self.session.jobs.prepare(gc.freeze)

    def _on_key(self, _window: object, key: int, *_: object) -> bool:
        if key == ESCAPE:
            return self.presenter.back()
        digit = key - (_KEYPAD_ZERO if key >= _KEYPAD_ZERO else ord("0"))
        return 0 <= digit <= 9 and self.presenter.press_digit(digit)

    def _on_drop(self, _window: object, name: bytes, *_: object) -> None:
        Arrivals.of(self.session).drop(Path(os.fsdecode(name)))


def _on_next_frame(call: Callable[[], object]) -> None:
    Clock.schedule_once(lambda _: call())


def _copy_text(text: str) -> None:
    from kivy.core.clipboard import Clipboard  # Late, since it searches for helper programs.

    Clipboard.copy(text)


def chime() -> None:
    if sound := _sound():
        sound.play()


@cache
def _sound() -> Any:
    """None on a machine without sound."""
    from kivy.core.audio import SoundLoader  # Late, since it opens the sound card.

    return SoundLoader.load(str(theme.CHIME))
