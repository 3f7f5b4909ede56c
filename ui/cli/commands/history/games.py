"""The commands for one saved game."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import reduce
from random import Random

import click

from companion import Edition, InputError, Rules
from companion.draft.log import Draft
from companion.history import corrections
from companion.history.files import bgstats
from companion.history.game import SavedGame, now, parse_note
from companion.history.rematch import rematch_of
from companion.history.store import Store
from companion.messages import msg, paragraph
from companion.players import tidy_name
from ui.cli.commands import options
from ui.cli.commands.draft.steps import begin
from ui.cli.commands.history import arguments
from ui.cli.commands.judging import game_of, news_of, taken_as_read
from ui.cli.damage import report_damage
from ui.cli.inputs import FileError
from ui.cli.output import draft_report, history_forms, history_report, json_forms
from ui.cli.output.files import check_picture_path, new_file, save_picture
from ui.cli.output.questions import with_way_out
from ui.cli.output.terminal import Terminal
from ui.cli.status import Status, complain

_winner_option = click.option(
    "--winner", "winners", metavar="NAME", multiple=True, help="Who won a tie of totals."
)


@click.command()
@arguments.game_argument
@options.json_option
@click.option("--bgstats", "as_link", is_flag=True, help="Print a link that adds it to BG Stats.")
@options.picture_option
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
        with new_file(photo, lambda path: path.read_bytes() == extras.photo) as file:
            file.write(extras.photo)
    if picture is not None:
        if not game.entries:
            raise InputError(msg("game {id} has only totals, and so no picture", id=game_id))
        check_picture_path(picture, [])
        save_picture(picture, game.result)
    if as_link:
        click.echo(bgstats.link(game))
    elif as_json:
        json_forms.emit(history_forms.saved_game(game, extras))
    elif replay:
        if not extras.draft:
            raise InputError(msg("the draft of game {id} was not tracked", id=game_id))
        draft_report.print_replay(extras.draft)
    else:
        history_report.print_game(game, extras.draft, store.games.past(game_id))
    report_damage(store)


@click.command()
@click.argument("pairs", metavar="NAME=TOTAL...", nargs=-1, required=True)
@arguments.date_option
@arguments.note_option
@_winner_option
@options.json_option
@options.rule_options
def add(
    pairs: Sequence[str],
    when: str | None,
    note: str | None,
    winners: Sequence[str],
    as_json: bool,
    rules: Rules,
) -> int:
    """Save a game of which only the totals are known."""
    game = SavedGame.of_totals(
        arguments.totals_of(pairs), rules, now() if when is None else arguments.moment_of(when)
    )
    game = corrections.with_winners(game, list(map(tidy_name, winners)))
    store = Store()
    game = store.games.get(store.games.add(replace(game, note=parse_note(note or ""))))
    if as_json:
        json_forms.emit(history_forms.saved_game(game) | {"saved_as": game.id})
    else:
        Terminal().lines([game.announcement, *news_of(game, store)])
    return Status.DONE


@click.command()
@arguments.game_argument
@click.argument("pairs", metavar="[NAME=TOTAL]...", nargs=-1)
@arguments.date_option
@arguments.note_option
@_winner_option
@click.option("--without", "gone", metavar="NAME", multiple=True, help="Take this player out.")
def edit(
    game_id: int,
    pairs: Sequence[str],
    when: str | None,
    note: str | None,
    winners: Sequence[str],
    gone: Sequence[str],
) -> None:
    """Change a game's date or note or, if it has no kingdoms, the totals of those named."""
    if not pairs and not gone and not winners and when is None and note is None:
        raise InputError(msg("give --date, --note, --winner or new totals"))

    def edited(game: SavedGame) -> SavedGame:
        game = reduce(corrections.without_player, map(tidy_name, gone), game)
        if pairs:
            game = corrections.with_totals(game, arguments.totals_of(pairs))
        if winners:
            game = corrections.with_winners(game, list(map(tidy_name, winners)))
        if when is not None:
            given = arguments.day_or_moment(when)
            game = replace(game, played_at=given) if isinstance(given, datetime) else game.on(given)
        return game if note is None else replace(game, note=parse_note(note))

    history_report.print_games([Store().games.change(game_id, edited)])


@click.command()
@arguments.game_argument
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@options.name_option
@options.as_read_option
@click.option("--edition", type=click.Choice([1, 2]), help="If a tie depends on it.")
def correct(
    game_id: int, inputs: Sequence[str], names: Sequence[str], as_read: bool, edition: int | None
) -> int:
    """Replace some of a game's kingdoms, or add one. Its date and the other kingdoms stay."""
    games = Store().games
    old = games.get(game_id)
    rules = replace(old.rules, edition=Edition(edition) if edition else old.rules.edition)
    loaded = game_of(inputs, rules, names=names)
    if empty := next((source for source in loaded.sources if source.is_empty), None):
        raise FileError(empty.file, empty.complaint)
    game = corrections.with_kingdoms(old, loaded.game)
    game = taken_as_read(game) if as_read else game
    if question := corrections.raised_question(old, game):
        complain(paragraph(msg("The game is unchanged."), with_way_out(question)))
        return Status.FAULT
    corrected = games.correct(game_id, list(game.entries.values()), game.result.rules)
    Terminal().line(corrected.announcement)
    return Status.DONE


@click.command()
@arguments.game_argument
def delete(game_id: int) -> None:
    """Put one game into the bin."""
    Store().games.delete(game_id)
    Terminal().line(
        msg("Game {id} is in the bin. `history restore {id}` brings it back.", id=game_id)
    )


@click.command()
@arguments.game_argument
@options.json_option
def rematch(game_id: int, as_json: bool) -> None:
    """Start a draft with that game's players and rules, in a random order."""
    again = rematch_of(Store().games.get(game_id))
    begin(
        Draft.start(again.players, again.drawn_rules(Random()), shuffle=Random()), as_json=as_json
    )


COMMANDS = show, add, edit, correct, delete, rematch
