"""The command line. OpenCV, Pillow and Rich are imported only by the commands that use them."""

import io
import sys

import click

from companion import InputError
from ui.cli.commands import kingdomino
from ui.cli.status import Status, complain

_INTERRUPTED = 130


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show every name.
    try:
        status = kingdomino.main(prog_name="kingdomino", standalone_mode=False)
    except InputError as error:
        complain(str(error))
        status = Status.BAD_INPUT
    except click.ClickException as error:
        complain(error.format_message())
        status = Status.BAD_INPUT
    except OSError as error:  # Inputs and pictures report their own; this one is about stdout.
        complain(f"The output cannot be written: {error.strerror}")
        sys.stdout = io.StringIO()  # Or Python would try again, noisily, at exit.
        status = Status.BAD_INPUT
    except click.Abort:
        status = _INTERRUPTED
    sys.exit(int(status or 0))
