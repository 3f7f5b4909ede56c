"""`dynasty`: three games, added up."""

from collections.abc import Sequence
from typing import cast

import click

from companion import InputError
from companion.history.dynasty import Dynasty
from companion.history.store import Store
from companion.messages import all_of, msg
from ui.cli.commands.history.arguments import game_argument
from ui.cli.commands.options import UnsortedGroup, json_option, names_argument
from ui.cli.damage import report_damage
from ui.cli.output import history_forms, history_report, json_forms
from ui.cli.output.terminal import Terminal
from ui.cli.status import complain


@click.group(cls=UnsortedGroup, invoke_without_command=True)
@click.pass_context
def dynasty(context: click.Context) -> None:
    """Add up three games of the same players."""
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
    report_damage(Store())


@dynasty.command()
def end() -> None:
    """End the dynasty. It stays in the list, with its games."""
    Store().dynasties.end(current := _current())
    players = all_of(current.names)
    Terminal().line(msg("The dynasty of {players} is over.", players=players))


@dynasty.command("list")
@json_option
def list_(as_json: bool) -> None:
    """Show every dynasty, newest first."""
    dynasties = (store := Store()).dynasties.all()
    if as_json:
        json_forms.emit({"dynasties": list(map(history_forms.dynasty, dynasties))})
    else:
        history_report.print_dynasties(dynasties)
    report_damage(store)


@dynasty.command()
@game_argument
def add(game_id: int) -> None:
    """Count a saved game for its players' dynasty."""
    store = Store()
    store.dynasties.admit(game := store.games.get(game_id))
    history_report.print_dynasty(cast(Dynasty, store.dynasties.counting(game)))


@dynasty.command("leave-out")
@game_argument
def leave_out(game_id: int) -> None:
    """Stop a game from counting. It stays in the history."""
    store = Store()
    store.dynasties.leave_out(store.games.get(game_id))
    Terminal().line(msg("Game {id} no longer counts for the dynasty.", id=game_id))


def _current() -> Dynasty:
    if not (current := Store().dynasties.current()):
        raise InputError(msg("there is no dynasty yet, so start one with: dynasty new NAME..."))
    return current


def _show(shown: Dynasty, *, as_json: bool) -> None:
    if as_json:
        json_forms.emit(history_forms.dynasty(shown))
    else:
        history_report.print_dynasty(shown)
