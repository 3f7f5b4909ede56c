"""The `kingdomino` command, which holds all others."""

import atexit
import gc
import io
import os
import sys

import click

from companion import InputError
from companion.errors import system_cause
from companion.messages import any_of, msg, quoted
from companion.storage.drafts import NoDraftError
from ui.cli import words
from ui.cli.commands.challenges import challenges
from ui.cli.commands.draft import draft
from ui.cli.commands.dynasty import dynasty
from ui.cli.commands.hint import hint
from ui.cli.commands.history import history
from ui.cli.commands.kingdoms import check, moves, scan, score
from ui.cli.commands.options import UnsortedGroup
from ui.cli.commands.review import review
from ui.cli.commands.rules import explain_rules
from ui.cli.commands.serve import serve
from ui.cli.inputs import FileError
from ui.cli.status import Status, complain, explained
from ui.cli.usage import usage_refusal
from ui.shared.language import best_code, codes, language_for


def _speak(_context: click.Context, _parameter: click.Parameter, tag: str | None) -> str | None:
    if tag is None:
        return None
    if not (code := best_code([tag])):
        raise InputError(
            msg("there is no language {tag}: use {codes}", tag=quoted(tag), codes=any_of(codes()))
        )
    words.speak(language_for(code))
    return code


@click.group(
    invoke_without_command=True,
    cls=UnsortedGroup,
    commands=[
        *(scan, score, check, moves, hint, review),
        *(explain_rules, challenges, draft, history, dynasty, serve),
    ],
    subcommand_metavar="[COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="kingdomino-companion", message="%(prog)s %(version)s")
@click.option(
    "--lang",
    metavar="CODE",
    callback=_speak,
    help=f"The language of reports and of the app: {', '.join(codes())}. Default: the system's.",
)
@click.pass_context
def kingdomino(context: click.Context, lang: str | None) -> int:
    """A companion for the Kingdomino table. With no command, it opens the app."""
    if context.invoked_subcommand:
        return Status.DONE
    from ui.cli import window  # Late, since no command needs it.

    return window.run(lang)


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
        complain(usage_refusal(error))
    except OSError as error:  # Inputs and pictures report their own; this one is about stdout.
        complain(msg("The output cannot be written: {cause}", cause=system_cause(error)))
        sys.stdout = io.StringIO()  # Or Python would try again, noisily, at exit.
    except click.Abort:
        return Status.INTERRUPTED
    return Status.BAD_INPUT
