"""The commands that take something back: `undo`, `versions`, `restore` and `bin`."""

import click

from companion import InputError
from companion.history.bin import empty_bin
from companion.history.files.documents import game_document
from companion.history.store import Store
from companion.messages import msg, n_games, paragraph
from ui.cli.commands.history.arguments import game_argument
from ui.cli.commands.options import json_option
from ui.cli.output import history_forms, history_report, json_forms
from ui.cli.output.terminal import Terminal


@click.command()
def undo() -> None:
    """Take back the last change to the history, an import or a merge included."""
    from ui.session.saved.autosave import Autosave  # Late, since it brings in the app's state.

    deed = Autosave(Store()).undo()
    Terminal().line(paragraph(deed.description, msg("That is undone.")))


@click.command()
@game_argument
@json_option
def versions(game_id: int, as_json: bool) -> None:
    """List all that a game has been, from its first version on."""
    past = Store().games.past(game_id)[::-1]
    if as_json:
        json_forms.emit(history_forms.versions(past))
    else:
        history_report.print_past(past)


@click.command()
@game_argument
@click.argument("number", metavar="[VERSION]", type=int, required=False)
def restore(game_id: int, number: int | None) -> None:
    """Bring a game back from the bin or, given a number from versions, go back to that."""
    games = Store().games
    past = games.past(game_id)[::-1]
    if number is not None and not 1 <= number <= len(past):
        raise InputError(msg("game {number} has no such version", number=game_id))
    games.restore(game_id, None if number is None else past[number - 1].id)
    if game_id in games.in_the_bin():
        Terminal().line(
            msg("Game {id} is in the bin. `history restore {id}` brings it back.", id=game_id)
        )
    else:
        history_report.print_games([games.get(game_id)])


@click.command("bin")
@click.option(
    "--empty", is_flag=True, help="Erase them for good. No earlier change can then be undone."
)
@json_option
def bin_(empty: bool, as_json: bool) -> None:
    """List the games that were deleted."""
    store = Store()
    past = map(store.games.past, store.games.in_the_bin())
    games = [next(each.game for each in own if each.game) for own in past]
    if empty:
        empty_bin(store)
    if as_json:
        json_forms.emit({"games": list(map(game_document, games)), "emptied": empty})
    elif not games:
        Terminal().line(msg("The bin is empty."))
    elif empty:
        Terminal().line(msg("Erased for good: {games}.", games=n_games(len(games))))
    else:
        history_report.print_games(games)


COMMANDS = undo, versions, restore, bin_
