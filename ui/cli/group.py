"""The `kingdomino` command, which holds all others."""

import atexit
import gc
import io
import os
import sys

import click

from companion import InputError
from companion.messages import msg
from companion.storage.drafts import NoDraftError
from ui.cli.commands.challenges import challenges
from ui.cli.commands.draft import draft
from ui.cli.commands.dynasty import dynasty
from ui.cli.commands.history import history
from ui.cli.commands.kingdoms import check, moves, scan, score
from ui.cli.commands.options import UnsortedGroup
from ui.cli.commands.rules import explain_rules
from ui.cli.commands.serve import serve
from ui.cli.inputs import FileError
from ui.cli.status import Status, complain, explained


@click.group(
    cls=UnsortedGroup,
    commands=[scan, score, check, moves, explain_rules, challenges, draft, history, dynasty, serve],
    subcommand_metavar="[COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="kingdomino-companion", message="%(prog)s %(version)s")
def kingdomino() -> None:
    """A companion for the Kingdomino table. With no command, it opens the app."""


def run() -> int:
    """Run the command on the command line, and return its exit status."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # No matrix here needs a second thread.
    # A command makes next to no garbage, and looking for it would add a third to a photo's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        return int(kingdomino.main(prog_name="kingdomino", standalone_mode=False) or Status.DONE)
    except FileError as error:
        complain(error.message)  # It starts with a file's name, which must keep its case.
    except NoDraftError:
        complain(msg("There is no draft yet, so start one with: draft new NAME..."))
    except InputError as error:
        complain(explained(error))
    except click.ClickException as error:
        complain(error.format_message())
    except OSError as error:  # Inputs and pictures report their own; this one is about stdout.
        complain(msg("The output cannot be written: {cause}", cause=error.strerror or error))
        sys.stdout = io.StringIO()  # Or Python would try again, noisily, at exit.
    except click.Abort:
        return Status.INTERRUPTED
    return Status.BAD_INPUT
