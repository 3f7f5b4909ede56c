"""`history` and `dynasty`: the games that were saved."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import click

from companion import InputError
from companion.draft.log import Draft
from companion.draft.rematch import rematch_of
from companion.expansions.challenges import draw_challenges
from companion.history.dynasty import Dynasty
from companion.history.records import records_by_variant
from companion.messages import all_of, msg
from companion.storage import Store
from ui.cli.commands.draft import begin
from ui.cli.commands.options import json_option, names_argument
from ui.cli.inputs import FileError, load_game
from ui.cli.output import history_report, json_forms
from ui.cli.output.terminal import Terminal
from ui.cli.status import complain
from ui.shared import export

_game_argument = click.argument("game_id", metavar="GAME", type=int)


@click.group(invoke_without_command=True)
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print one CSV line for each kingdom.")
@click.pass_context
def history(context: click.Context, as_json: bool, as_csv: bool) -> None:
    """List every saved game, newest first."""
    if as_json and as_csv:
        raise InputError(msg("choose --json or --csv, not both"))
    if context.invoked_subcommand:
        if as_json or as_csv:
            raise InputError(msg("an option goes after the command that it is for"))
    elif as_json:
        json_forms.emit(export.history_document(Store().games.all()))
    elif as_csv:  # As bytes, so that no terminal's encoding can lose a name.
        sys.stdout.buffer.write(export.as_csv(Store().games.all()).encode())
        sys.stdout.buffer.flush()
    else:
        history_report.print_games(Store().games.summaries())


@history.command()
@json_option
def players(as_json: bool) -> None:
    """Wins, averages and best scores."""
    by_variant = records_by_variant(Store().games.summaries())
    if as_json:
        json_forms.emit(json_forms.players(by_variant))
    else:
        history_report.print_records(by_variant)


@history.command("show")
@_game_argument
@json_option
def show_game(game_id: int, as_json: bool) -> None:
    """Print one game, as text that can be edited and given to correct."""
    game = Store().games.get(game_id)
    if as_json:
        json_forms.emit(export.history_document([game]))
    else:
        history_report.print_game(game)


@history.command()
@_game_argument
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
def correct(game_id: int, inputs: Sequence[str]) -> None:
    """Replace a game's kingdoms. Its date and rules stay."""
    games = Store().games
    old = games.get(game_id)
    sources = load_game(inputs, old.rules)
    if empty := next((source for source in sources if not source.entries), None):
        raise FileError(empty.file, empty.complaint)
    colours = {standing.name: standing.colour for standing in old.result.standings}
    entries = [entry for source in sources for entry in source.entries]
    coloured = [replace(e, colour=e.colour or colours.get(e.name or "")) for e in entries]
    games.correct(game_id, coloured, old.rules)
    result = games.get(game_id).result
    Terminal().line(result.announcement)
    if not all(standing.sure for standing in result.standings):
        complain(
            msg("A photo was not read with certainty, so compare `history show` with the table")
        )
    for note in result.notes:
        complain(note)


@history.command()
@_game_argument
def delete(game_id: int) -> None:
    """Delete one game for good."""
    Store().games.delete(game_id)
    Terminal().line(msg("Game {id} is deleted.", id=game_id))


@history.command()
@_game_argument
@json_option
def rematch(game_id: int, as_json: bool) -> None:
    """Start a draft with that game's players and rules, in a random order."""
    again = rematch_of(Store().games.get(game_id).result)
    rules = replace(again.rules, challenges=draw_challenges(Random()) if again.rules.giants else ())
    begin(Draft.start(again.players, rules, shuffle=Random()), as_json=as_json)


@click.group(invoke_without_command=True)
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
    _show_dynasty(started, as_json=as_json)
    if earlier and not earlier.finished:
        complain(
            msg(
                "This ends the unfinished dynasty of {players}; its games stay in the history",
                players=all_of(earlier.names),
            )
        )


@dynasty.command("show")
@json_option
def show_dynasty(as_json: bool) -> None:
    """Show the running totals."""
    if not (current := Store().dynasties.current()):
        raise InputError(msg("there is no dynasty yet, so start one with: dynasty new NAME..."))
    _show_dynasty(current, as_json=as_json)


def _show_dynasty(shown: Dynasty, *, as_json: bool) -> None:
    if as_json:
        json_forms.emit(json_forms.dynasty(shown))
    else:
        history_report.print_dynasty(shown)
