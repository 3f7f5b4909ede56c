"""The Kivy app. Importing this package does not import Kivy, which must be set up first."""

import ctypes
import logging
import os
import sys

from companion import InputError
from companion.messages import msg
from ui.session.ports import Platform

QUIET = {
    # Or Kivy would parse our arguments, take over stderr, and write to ~/.kivy.
    "KIVY_NO_ARGS": "1",
    "KIVY_NO_CONFIG": "1",
    "KIVY_NO_FILELOG": "1",
    "KIVY_LOG_MODE": "PYTHON",
    "KIVY_WINDOW": "sdl2",
    "KIVY_IMAGE": "sdl2",
    "KIVY_TEXT": "sdl2",
    "KIVY_AUDIO": "sdl2",
    "EGL_LOG_LEVEL": "fatal",
}
WINDOW_SIZE = 1024, 620
"""With a title bar and a task bar, this fits a 1080p screen at 150%, which is 720 high."""


class NoWindowError(InputError):
    """This machine cannot show a window."""


def prepare_kivy(size: tuple[int, int] = WINDOW_SIZE) -> None:
    for name, value in QUIET.items():
        os.environ.setdefault(name, value)
    logger = logging.getLogger("kivy")
    logger.addHandler(logging.NullHandler())
    logger.propagate = False

    from kivy.config import Config

    Config.setall("graphics", {"width": size[0], "height": size[1], "multisamples": 0})
    Config.setall("graphics", {"minimum_width": 340, "minimum_height": 340})
    Config.setall("kivy", {"exit_on_escape": 0})
    # No red dots on a right click, and no touchpad taken for a touch screen.
    Config.remove_section("input")
    Config.add_section("input")
    if not _on_android():
        Config.set("input", "mouse", "mouse,disable_multitouch")


def run(platform: Platform) -> None:
    """Open the app, and return when it is closed."""
    if sys.platform == "linux" and not _on_android():
        _check_linux_desktop()
    prepare_kivy()

    from kivy.core.window import Window

    if Window is None:
        raise NoWindowError(msg("no window could be made on this display"))

    from ui.app.app import CompanionApp

    CompanionApp(platform).run()


def _on_android() -> bool:
    return sys.platform == "android" or "ANDROID_ARGUMENT" in os.environ


def _check_linux_desktop() -> None:
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        raise NoWindowError(msg("there is no display"))
    # Left to itself, SDL would answer a dead display with a window that nobody can see.
    os.environ.setdefault("SDL_VIDEODRIVER", "x11,wayland")
    try:
        ctypes.CDLL("libGL.so.1")
    except OSError:
        cause = msg("OpenGL is missing (on Debian or Ubuntu, install libgl1 and libegl1)")
        raise NoWindowError(cause) from None
