"""The command line. Click, OpenCV, Pillow, Rich and Kivy are imported only where they are used."""

import gc
import io
import os
import sys

from companion import InputError
from ui.cli.status import Status, complain

_INTERRUPTED = 130


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show every name.
    try:
        status = _run_command() if sys.argv[1:] else _open_app()
    except InputError as error:
        about_a_file = str(error).partition(": ")[0] in (*sys.argv, "standard input")
        complain(str(error) if about_a_file else str(error)[:1].upper() + str(error)[1:])
        status = Status.BAD_INPUT
    except KeyboardInterrupt:
        status = _INTERRUPTED
    gc.freeze()  # Spares a last search for garbage in a process that is ending.
    sys.exit(int(status))


def _open_app() -> int:
    from ui import app

    app.run()
    return Status.DONE


def _run_command() -> int:
    # Loading makes many objects and next to no garbage; and no matrix here needs a second thread.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    import click

    from ui.cli.group import kingdomino

    try:
        return int(kingdomino.main(prog_name="kingdomino", standalone_mode=False) or Status.DONE)
    except click.ClickException as error:
        complain(error.format_message())
    except OSError as error:  # Inputs and pictures report their own; this one is about stdout.
        complain(f"The output cannot be written: {error.strerror or error}")
        sys.stdout = io.StringIO()  # Or Python would try again, noisily, at exit.
    except click.Abort:
        return _INTERRUPTED
    return Status.BAD_INPUT
