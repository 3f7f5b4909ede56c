"""The `kingdomino` program: the app if it gets no arguments, and else a command."""

import io
import os
import sys

from ui.cli.status import Status
from ui.cli.words import speak
from ui.platform.system_languages import system_languages
from ui.shared.language import language_for


def main() -> None:
    # Or a missing camera or a broken file would fill the terminal with OpenCV's logs.
    os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Not every terminal can show every name, but a file or a pipe must lose none.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    speak(language_for(*system_languages()))
    try:
        # The two have little in common, so neither waits for the other's imports.
        if sys.argv[1:]:
            from ui.cli.group import run
        else:
            from ui.cli.window import run
        status = run()
    except KeyboardInterrupt:
        status = Status.INTERRUPTED
    sys.exit(int(status))
