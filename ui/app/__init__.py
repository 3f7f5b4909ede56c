"""The window. Importing this package does not import Kivy: it must be set up first."""

import ctypes
import gc
import logging
import os
import sys
from typing import TYPE_CHECKING

from companion import InputError

if TYPE_CHECKING:
    from ui.state.ports import Device

_NO_WINDOW = "so the app cannot open; to score a photo without it, use: kingdomino score PHOTO"
QUIET = {
    # Or Kivy would parse our arguments, take over stderr, and write to ~/.kivy.
    "KIVY_NO_ARGS": "1",
    "KIVY_NO_CONFIG": "1",
    "KIVY_NO_FILELOG": "1",
    "KIVY_LOG_MODE": "PYTHON",
    "KIVY_WINDOW": "sdl2",
    "KIVY_IMAGE": "sdl2",
    "KIVY_TEXT": "sdl2",
    "OPENCV_LOG_LEVEL": "SILENT",
    "OPENCV_FFMPEG_LOGLEVEL": "-8",
    "EGL_LOG_LEVEL": "fatal",
}
WINDOW_SIZE = 1024, 700


def prepare_kivy(size: tuple[int, int] = WINDOW_SIZE) -> None:
    for name, value in QUIET.items():
        os.environ.setdefault(name, value)
    logger = logging.getLogger("kivy")
    logger.addHandler(logging.NullHandler())
    logger.propagate = False

    from kivy.config import Config

    Config.setall("graphics", dict(zip(("width", "height"), size, strict=True)))
    Config.setall("graphics", {"minimum_width": 340, "minimum_height": 340, "multisamples": 0})
    Config.setall("kivy", {"exit_on_escape": 0})
    # No red dots on a right click, and no touchpad taken for a touch screen.
    Config.remove_section("input")
    Config.add_section("input")
    if sys.platform != "android" and "ANDROID_ARGUMENT" not in os.environ:
        Config.set("input", "mouse", "mouse,disable_multitouch")


def run(device: "Device | None" = None) -> None:
    """Open the app, and return when it is closed."""
    if sys.platform == "linux" and "ANDROID_ARGUMENT" not in os.environ:
        _check_linux_desktop()
    gc.disable()  # Until the first frame: loading makes many objects, and next to no garbage.
    prepare_kivy()

    from kivy.core.window import Window

    if Window is None:
        raise InputError(f"No window could be made on this display, {_NO_WINDOW}")

    from ui.app.app import CompanionApp

    CompanionApp(device=device).run()


def _check_linux_desktop() -> None:
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        raise InputError(f"There is no display, {_NO_WINDOW}")
    # Left to itself, SDL would answer a dead display with a window that nobody can see.
    os.environ.setdefault("SDL_VIDEODRIVER", "x11,wayland")
    try:
        ctypes.CDLL("libGL.so.1")
    except OSError:
        missing = "OpenGL is missing (on Debian or Ubuntu, install libgl1 and libegl1)"
        raise InputError(f"{missing}, {_NO_WINDOW}") from None
