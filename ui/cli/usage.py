"""Click's refusals as messages, since click itself speaks only English."""

import click

from companion.messages import Message, any_of, msg, quoted, sentence
from ui.cli import words
from ui.shared.language import ENGLISH


def usage_refusal(error: click.ClickException) -> Message | str:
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
        case click.UsageError(ctx=click.Context(command=click.Group(commands=commands))):
            return msg("the commands here are {commands}", commands=any_of(commands))
        case click.UsageError(ctx=click.Context(command_path=command)):
            return msg("{command} does not take those arguments", command=quoted(command))
    return msg("the command is not given that way")


def _name_in(error: click.BadParameter) -> str:
    return error.param.get_error_hint(error.ctx) if error.param else str(error.param_hint)
