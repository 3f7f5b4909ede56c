"""The commands for one saved game."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from random import Random

import click

from companion import InputError, Rules
from companion.draft.log import Draft
from companion.draft.rematch import rematch_of
from companion.history.game import SavedGame, now, parse_note
from companion.messages import msg
from companion.players import is_stand_in
from companion.storage import Store
from ui.cli.commands.draft.steps import begin
from ui.cli.commands.history.arguments import (
    date_option,
    day_or_moment,
    game_argument,
    moment_of,
    note_option,
    totals_of,
)
from ui.cli.commands.options import json_option, picture_option, rule_options
from ui.cli.commands.score_extras import news_of
from ui.cli.inputs import FileError, LoadedInput, load_game
from ui.cli.output import draft_report, history_forms, history_report, json_forms
from ui.cli.output.new_file import new_file
from ui.cli.output.picture_file import check_picture_path, save_picture
from ui.cli.output.terminal import Terminal
from ui.cli.status import Status, complain, report_damage
from ui.shared.history_files import bgstats


@click.command()
@game_argument
@json_option
@click.option("--bgstats", "as_link", is_flag=True, help="Print a link that adds it to BG Stats.")
@picture_option
@click.option("--photo", metavar="OUT", help="Write its photo of the table into a .jpg file.")
@click.option("--replay", is_flag=True, help="Print its draft and kingdoms, round by round.")
def show(
    game_id: int, as_json: bool, as_link: bool, picture: str | None, photo: str | None, replay: bool
) -> None:
    """Print one game, as text that can be edited and given to correct."""
    store = Store()
    game, extras = store.games.get(game_id), store.games.extras(game_id)
    if photo is not None:
        if not extras.photo:
            raise InputError(msg("game {id} has no photo", id=game_id))
        with new_file(photo, store) as file:
            file.write(extras.photo)
    if picture is not None:
        if not game.entries:
            raise InputError(msg("game {id} has only totals, and so no picture", id=game_id))
        check_picture_path(picture, [])
        save_picture(picture, game.result, [LoadedInput(picture, game.entries)])
    if as_link:
        click.echo(bgstats.link(game))
    elif as_json:
        json_forms.emit(history_forms.saved_game(game, extras))
    elif replay:
        if not extras.draft:
            raise InputError(msg("the draft of game {id} was not tracked", id=game_id))
        draft_report.print_replay(extras.draft)
    else:
        history_report.print_game(game, extras.draft)
    report_damage(store)


@click.command()
@click.argument("pairs", metavar="NAME=TOTAL...", nargs=-1, required=True)
@date_option
@note_option
@json_option
@rule_options
def add(
    pairs: Sequence[str], when: str | None, note: str | None, as_json: bool, rules: Rules
) -> int:
    """Save a game of which only the totals are known."""
    game = SavedGame.of_totals(totals_of(pairs), rules, now() if when is None else moment_of(when))
    store = Store()
    game = store.games.get(store.games.add(replace(game, note=parse_note(note or ""))))
    if as_json:
        json_forms.emit(history_forms.saved_game(game) | {"saved_as": game.id})
    else:
        Terminal().lines([game.announcement, *news_of(game, store)])
    return Status.DONE


@click.command()
@game_argument
@click.argument("pairs", metavar="[NAME=TOTAL]...", nargs=-1)
@date_option
@note_option
def edit(game_id: int, pairs: Sequence[str], when: str | None, note: str | None) -> None:
    """Change a game's date or note or, if it has no kingdoms, its totals."""
    if not pairs and when is None and note is None:
        raise InputError(msg("give --date, --note or new totals"))

    def edited(game: SavedGame) -> SavedGame:
        if pairs and game.entries:
            raise InputError(msg("this game has kingdoms, so change them with `history correct`"))
        if pairs:
            game = game.corrected(SavedGame.of_totals(totals_of(pairs), game.rules, game.played_at))
        if when is not None:
            given = day_or_moment(when)
            game = replace(game, played_at=given) if isinstance(given, datetime) else game.on(given)
        return game if note is None else replace(game, note=parse_note(note))

    history_report.print_games([Store().games.change(game_id, edited)])


@click.command()
@game_argument
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
def correct(game_id: int, inputs: Sequence[str]) -> None:
    """Replace a game's kingdoms. Its date and rules stay."""
    games = Store().games
    old = games.get(game_id)
    sources = load_game(inputs, old.rules)
    if empty := next((source for source in sources if not source.entries), None):
        raise FileError(empty.file, empty.complaint)
    colours = {finish.name: finish.colour for finish in old.finishes}
    entries = [entry for source in sources for entry in source.entries]
    entries = [replace(e, colour=e.colour or colours.get(e.name or "")) for e in entries]
    # `show` has to print a name above every kingdom, even for "Kingdom 2".
    entries = [replace(e, name=None) if is_stand_in(e.name or "", e.colour) else e for e in entries]
    result = games.correct(game_id, entries, old.rules).result
    Terminal().line(result.announcement)
    if not all(standing.sure for standing in result.standings):
        complain(
            msg("A photo was not read with certainty, so compare `history show` with the table")
        )
    for note in result.notes:
        complain(note)


@click.command()
@game_argument
def delete(game_id: int) -> None:
    """Delete one game for good."""
    Store().games.delete(game_id)
    Terminal().line(msg("Game {id} is deleted.", id=game_id))


@click.command()
@game_argument
@json_option
def rematch(game_id: int, as_json: bool) -> None:
    """Start a draft with that game's players and rules, in a random order."""
    again = rematch_of(Store().games.get(game_id))
    begin(
        Draft.start(again.players, again.drawn_rules(Random()), shuffle=Random()), as_json=as_json
    )


COMMANDS = show, add, edit, correct, delete, rematch
