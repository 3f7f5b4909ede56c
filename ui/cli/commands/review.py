"""`review`: what each player's dominoes could have scored."""

from collections.abc import Sequence

import click

from companion import InputError, Result, Rules
from companion.coach.scope import check_coachable
from companion.coach.thinking import conclude
from companion.draft.log import Draft
from companion.history.store import Store
from companion.messages import msg
from ui.cli.commands.judging import game_of
from ui.cli.commands.options import json_option, name_option, rule_options, seconds_option
from ui.cli.inputs import complain_of
from ui.cli.output import coach_forms, coach_report, json_forms
from ui.cli.progress import progress
from ui.cli.status import Status


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1)
@seconds_option("Think for at most so long in all.  [default: 2 to 17 for each kingdom]")
@name_option
@click.option("--draft", "drafted", is_flag=True, help="Use the draft's rules and picks.")
@click.option("--game", "game_id", type=int, metavar="ID", help="Review a saved game instead.")
@json_option
@rule_options
def review(
    inputs: Sequence[str],
    seconds: float | None,
    names: Sequence[str],
    drafted: bool,
    game_id: int | None,
    as_json: bool,
    rules: Rules,
) -> int:
    """Show the best kingdom that each player's dominoes could have made.

    Each INPUT is a photo, a text file, or - for standard input. With --draft none is needed, if
    the draft has seen every kingdom finished.
    """
    from companion.coach.review.review import review as find_review  # Late, for a quick start.

    status, result = Status.DONE, None
    if game_id is not None:
        if inputs or names or drafted or rules != Rules():
            raise InputError(
                msg("a saved game has its own kingdoms and rules, so give only --game")
            )
        result, draft = _saved(game_id)
    else:
        check_coachable(rules)
        loaded = game_of(inputs, rules, names=names, drafted=drafted)
        status, draft = complain_of(loaded.sources), loaded.game.draft
        result = loaded.game.result if loaded.game.entries else None

    found = None
    if result:
        with progress(msg("Thinking")) as report:
            found = conclude(find_review(result, draft, seconds), report)
    if as_json:
        json_forms.emit(coach_forms.review(found, rules))
    elif found:
        coach_report.print_review(found)
    is_whole = found and all(each.best for each in found.kingdoms)
    return max(status, Status.DONE if is_whole else Status.FAULT)


def _saved(game_id: int) -> tuple[Result, Draft | None]:
    games = Store().games
    if not (game := games.get(game_id)).entries:
        raise InputError(msg("game {id} has only totals, and so nothing to review", id=game_id))
    return game.result, games.extras(game_id).draft
