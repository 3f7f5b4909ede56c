"""The commands for the people in the history."""

from datetime import datetime

import click

from companion import InputError
from companion.history.game import now
from companion.history.standings import Period, Standings, most_played
from companion.history.store import Store
from companion.history.variant import Variant
from companion.messages import day, msg, n_games, quoted
from companion.players import is_called, parse_name, tidy_name
from ui.cli.commands.history.arguments import records_of, since_option, variant_option
from ui.cli.commands.options import json_option
from ui.cli.damage import report_damage
from ui.cli.output import history_forms, history_report, json_forms
from ui.cli.output.files import check_picture_path, save_standings
from ui.cli.output.terminal import Terminal

_GAMES_CHARTED = 20


@click.command()
@variant_option
@since_option
@click.option("--picture", metavar="OUT", help="Draw them into a .png, .jpg or .webp file.")
@json_option
def players(
    variant: Variant | None, since: datetime | None, picture: str | None, as_json: bool
) -> None:
    """The standings: games, wins, points, averages and best scores."""
    store = Store()
    every_variant = store.people.records(since=since)
    records = {each: own for each, own in every_variant.items() if variant in (None, each)}
    if picture is not None:
        if not records:
            raise InputError(msg("there are no standings to draw"))
        title = msg("Since {day}", day=day(since)) if since else Period.EVER.heading(now())
        shown = most_played(records)
        check_picture_path(picture, [])
        save_standings(picture, Standings(title, shown, records[shown]))
    if as_json:
        json_forms.emit(history_forms.players(records))
    elif since and not records:
        Terminal().line(msg("No game with names was saved in this time."))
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
    from ui.session.saved.autosave import Autosave  # Late, since it brings in the app's state.

    old, new = tidy_name(old) or parse_name(old), parse_name(new)
    games = Autosave(Store()).rename(old, new)
    Terminal().line(msg("{old} is now {new}, in {games}.", old=old, new=new, games=n_games(games)))


@click.command()
@click.argument("old")
@click.argument("new")
def separate(old: str, new: str) -> None:
    """Take back the merge of OLD into NEW, however long ago it was."""
    people, old, new = Store().people, tidy_name(old), tidy_name(new)
    if not (merge := next((m for m in people.merged_into(new) if is_called(m.old, old)), None)):
        raise InputError(msg("{old} was not merged into {new}", old=quoted(old), new=quoted(new)))
    people.separate(merge)
    Terminal().line(msg("{old} was parted from {new}.", old=merge.old, new=new))


COMMANDS = players, player, rename, separate
