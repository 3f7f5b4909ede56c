"""The languages that a computer's user has asked the system for."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
"""In the order in which gettext reads them."""


def system_languages() -> tuple[str, ...]:
    """Their tags, most wanted first."""
    if wished := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return tuple(wished.split(":"))
    if sys.platform == "win32":
        import ctypes
        import locale

        return (locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""),)
    if sys.platform == "darwin":  # An app that the Finder opens gets none of the variables.
        import plistlib

        file = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        with suppress(OSError, ValueError):
            return tuple(plistlib.loads(file.read_bytes()).get("AppleLanguages", ()))
    return ()
