"""`dynasty`: three games, added up."""

from collections.abc import Sequence

import click

from companion import InputError
from companion.history.dynasty import Dynasty
from companion.messages import all_of, msg
from companion.storage import Store
from ui.cli.commands.options import UnsortedGroup, json_option, names_argument
from ui.cli.output import history_forms, history_report, json_forms
from ui.cli.output.terminal import Terminal
from ui.cli.status import complain


@click.group(cls=UnsortedGroup, invoke_without_command=True)
@click.pass_context
def dynasty(context: click.Context) -> None:
    """Add up the same players' next three saved games."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


@dynasty.command()
@names_argument
@json_option
def new(names: Sequence[str], as_json: bool) -> None:
    """Start a dynasty. A game counts if it is saved with exactly these names."""
    started, dynasties = Dynasty.of(names), Store().dynasties
    earlier = dynasties.current()
    dynasties.start(started)
    _show(started, as_json=as_json)
    if earlier and not earlier.finished:
        complain(
            msg(
                "This ends the unfinished dynasty of {players}; its games stay in the history",
                players=all_of(earlier.names),
            )
        )


@dynasty.command()
@json_option
def show(as_json: bool) -> None:
    """Show the running totals."""
    _show(_current(), as_json=as_json)


@dynasty.command()
def end() -> None:
    """End the dynasty. Its games stay in the history."""
    players = all_of(_current().names)
    Store().dynasties.end()
    Terminal().line(msg("The dynasty of {players} is over.", players=players))


def _current() -> Dynasty:
    if not (current := Store().dynasties.current()):
        raise InputError(msg("there is no dynasty yet, so start one with: dynasty new NAME..."))
    return current


def _show(shown: Dynasty, *, as_json: bool) -> None:
    if as_json:
        json_forms.emit(history_forms.dynasty(shown))
    else:
        history_report.print_dynasty(shown)
