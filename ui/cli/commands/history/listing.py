"""`history` by itself: lists or exports the games."""

import json
import sys
from typing import Any

import click

from companion import InputError
from companion.history.files import bgstats, csv_file, exporting, json_file
from companion.history.store import Store
from companion.history.variant import Variant
from companion.messages import msg
from ui.cli.commands.history.arguments import records_of, variant_option
from ui.cli.commands.options import UnsortedGroup, json_option
from ui.cli.damage import report_damage
from ui.cli.output import history_report
from ui.cli.progress import go_through
from ui.cli.words import with_flags


@click.group(cls=UnsortedGroup, invoke_without_command=True)
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print one CSV line for each kingdom.")
@click.option("--bgstats", "as_bgstats", is_flag=True, help="Print a .bgsplay file for BG Stats.")
@click.option("--player", metavar="NAME", help="Only this player's games.")
@variant_option
@click.pass_context
def history(
    context: click.Context,
    as_json: bool,
    as_csv: bool,
    as_bgstats: bool,
    player: str | None,
    variant: Variant | None,
) -> None:
    """List every saved game, newest first."""
    forms: dict[exporting.Writer, bool] = {
        lambda games: json_file.write(games, dump_game): as_json,
        csv_file.write: as_csv,
        bgstats.write: as_bgstats,
    }
    chosen = [write for write, is_chosen in forms.items() if is_chosen]
    if len(chosen) > 1:
        raise InputError(msg("choose one of --json, --csv and --bgstats, not both"))
    if context.invoked_subcommand:
        if chosen or player or variant:
            raise InputError(msg("an option goes after the command that it is for"))
        return
    store = Store()
    name = player and next(iter(records_of(store, player).values())).name
    games = store.games.select(name, variant)
    if chosen:  # As bytes, so that no terminal's encoding can lose a name.
        steps = exporting.export(games, chosen[0], sys.stdout.buffer)
        go_through(steps, msg("Exporting"), shown=not sys.stdout.isatty())
        sys.stdout.buffer.flush()
    else:
        history_report.print_games(games, filtered=bool(player or variant))
    report_damage(store, games.unreadable)


def dump_game(game: dict[str, Any]) -> str:
    """A game as JSON. Its problems name the flags that bear on them, as those of `score` do."""
    for problem in (problem for kingdom in game["kingdoms"] for problem in kingdom["problems"]):
        problem["message"] = with_flags(problem["message"])
    return json.dumps(game)
