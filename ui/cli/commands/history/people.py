"""The commands for the people in the history."""

import click

from companion import InputError
from companion.history.variant import Variant
from companion.messages import msg
from companion.players import parse_name, tidy_name
from companion.storage import Store
from ui.cli.commands.history.arguments import records_of, variant_option
from ui.cli.commands.options import json_option
from ui.cli.output import history_forms, history_report, json_forms
from ui.cli.output.terminal import Terminal
from ui.cli.status import report_damage
from ui.shared.wording import n_games

_GAMES_CHARTED = 20


@click.command()
@variant_option
@json_option
def players(variant: Variant | None, as_json: bool) -> None:
    """Wins, averages and best scores."""
    store = Store()
    records = {each: own for each, own in store.people.records().items() if variant in (None, each)}
    if as_json:
        json_forms.emit(history_forms.players(records))
    else:
        history_report.print_records(records)
    report_damage(store)


@click.command()
@click.argument("name")
@variant_option
@json_option
def player(name: str, variant: Variant | None, as_json: bool) -> None:
    """One player's scores, best kingdom, points by terrain and head-to-head records."""
    store = Store()
    pages = [
        (each, store.people.profile(record, each), list(latest)[::-1])
        for each, record in records_of(store, name).items()
        if variant in (None, each)
        for latest in [store.games.select(record.name, each).part(0, _GAMES_CHARTED)]
    ]
    if not pages:
        raise InputError(msg("{name} has played no game of that variant", name=tidy_name(name)))
    if as_json:
        json_forms.emit({"variants": [history_forms.profile(*page) for page in pages]})
    else:
        for page in pages:
            history_report.print_profile(*page)
    report_damage(store)


@click.command()
@click.argument("old")
@click.argument("new")
def rename(old: str, new: str) -> None:
    """Rename a player in every game, or merge two."""
    # Late, since they bring in the app's state.
    from ui.state.saved.autosave import Autosave
    from ui.state.saved.people import rename_everywhere

    old, new = tidy_name(old) or parse_name(old), parse_name(new)
    games = rename_everywhere(Autosave(Store()), old, new)
    Terminal().line(msg("{old} is now {new}, in {games}.", old=old, new=new, games=n_games(games)))


COMMANDS = players, player, rename
