"""The command line. It imports OpenCV, Kivy and the server only for the commands that use them."""

import io
import os
import sys

import click

from companion import InputError
from companion.messages import msg, sentence
from companion.storage.drafts import NoDraftError
from ui import app
from ui.cli.group import kingdomino
from ui.cli.inputs import FileError
from ui.cli.status import Status, complain
from ui.platform.desktop import desktop

_INTERRUPTED = 130


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Not every terminal can show every name, but a file or a pipe must lose none.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        status = _run_command() if sys.argv[1:] else _open_app()
    except InputError as error:
        complain(_explained(error))
        status = Status.BAD_INPUT
    except KeyboardInterrupt:
        status = _INTERRUPTED
    sys.exit(int(status))


def _open_app() -> int:
    app.run(desktop())
    return Status.DONE


def _run_command() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # No matrix here needs a second thread.
    try:
        return int(kingdomino.main(prog_name="kingdomino", standalone_mode=False) or Status.DONE)
    except click.ClickException as error:
        complain(error.format_message())
    except OSError as error:  # Inputs and pictures report their own; this one is about stdout.
        complain(msg("The output cannot be written: {cause}", cause=error.strerror or error))
        sys.stdout = io.StringIO()  # Or Python would try again, noisily, at exit.
    except click.Abort:
        return _INTERRUPTED
    return Status.BAD_INPUT


def _explained(error: InputError) -> str:
    """An error as a sentence, with the command that gets around it if there is one."""
    match error:
        case FileError():
            return error.message  # It starts with a file's name, which must keep its case.
        case NoDraftError():
            return msg("There is no draft yet, so start one with: draft new NAME...")
        case app.NoWindowError():
            advice = msg(
                "{cause}, so the app cannot open; to score a photo without it, use:"
                " kingdomino score PHOTO",
                cause=error.message,
            )
            return sentence(advice)
    return sentence(error.message)
