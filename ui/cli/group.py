"""The `kingdomino` command, which holds all others."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module

import click

from companion import InputError
from companion.boxes.catalogue import BASE_GAME
from companion.errors import OUT_OF_MEMORY, system_cause
from companion.messages import Message, any_of, msg, quoted, sentence
from companion.storage.drafts import NoDraftError
from ui.cli import words
from ui.cli.inputs import FileError
from ui.cli.status import Status, complain, explained
from ui.shared.language import ENGLISH, best_code, codes, language_for

_COMMANDS = {
    "scan": "scan.scan",
    "score": "kingdoms.score",
    "check": "kingdoms.check",
    "moves": "kingdoms.moves",
    "hint": "hint.hint",
    "review": "review.review",
    "rules": "rules.explain_rules",
    "challenges": "rules.challenges",
    "draft": "draft.draft",
    "history": "history.history",
    "dynasty": "dynasty.dynasty",
    "box": "box.box",
    "serve": "serve.serve",
}
"""Where each is in `ui.cli.commands`, in the order of the help."""


class _LazyGroup(click.Group):
    """Imports only the command that is run, since all of them take as long as a photo does."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].split(".")
        command: click.Command = getattr(import_module(f"ui.cli.commands.{module}"), name)
        return command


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
    cls=_LazyGroup,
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
    words.speak_of(BASE_GAME)
    try:
        return int(kingdomino.main(prog_name="kingdomino", standalone_mode=False) or Status.DONE)
    except FileError as error:
        complain(error.message)  # It starts with a file's name, which must keep its case.
    except NoDraftError:
        complain(msg("There is no draft yet, so start one with: draft new NAME..."))
    except InputError as error:
        complain(explained(error))
    except MemoryError:
        complain(sentence(OUT_OF_MEMORY))
    except click.ClickException as error:
        complain(_usage_refusal(error))
    except OSError as error:  # Inputs and pictures report their own; this one is about stdout.
        complain(msg("The output cannot be written: {cause}", cause=system_cause(error)))
        sys.stdout = io.StringIO()  # Or Python would try again, noisily, at exit.
    except click.Abort:
        return Status.INTERRUPTED
    return Status.BAD_INPUT


def _usage_refusal(error: click.ClickException) -> Message | str:
    if isinstance(error, click.NoSuchOption) and error.option_name == "--lang":
        return msg("Put --lang before the command.")
    if words.language is ENGLISH:
        return error.format_message()
    return sentence(msg("{cause}; --help says more", cause=_cause(error)))


def _cause(error: click.ClickException) -> Message:
    match error:
        case click.NoSuchOption(option_name=name):
            return msg("there is no option {option}", option=name)
        case click.BadOptionUsage(option_name=name):
            return msg("the option {option} is not given that way", option=name)
        case click.MissingParameter():
            return msg("{parameter} is missing", parameter=_name_in(error))
        case click.BadParameter(param=click.Parameter(type=click.Choice(choices=choices))):
            values = any_of(map(str, choices))
            return msg("{parameter} takes {values}", parameter=_name_in(error), values=values)
        case click.BadParameter():
            return msg("{parameter} cannot take that value", parameter=_name_in(error))
        case click.UsageError(ctx=click.Context(command=click.Group() as group) as context):
            commands = any_of(group.list_commands(context))
            return msg("the commands here are {commands}", commands=commands)
        case click.UsageError(ctx=click.Context(command_path=command)):
            return msg("{command} does not take those arguments", command=quoted(command))
    return msg("the command is not given that way")


def _name_in(error: click.BadParameter) -> str:
    return error.param.get_error_hint(error.ctx) if error.param else str(error.param_hint)
