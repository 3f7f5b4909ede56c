"""The commands that read and judge kingdoms. Each returns its exit status."""

from collections.abc import Sequence

import click

from companion import InputError, Rules, find_moves, parse_domino
from companion.messages import msg
from companion.rule_changes import one_expansion_more
from companion.storage import Store
from ui.cli.commands import score_extras
from ui.cli.commands.judging import chosen_kingdom, complain_of, judge_inputs
from ui.cli.commands.options import (
    json_option,
    kingdom_option,
    name_option,
    picture_option,
    rule_options,
)
from ui.cli.inputs import load_game, scan_photos
from ui.cli.output import json_forms, report, scan_report
from ui.cli.status import Status, complain


@click.command()
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@json_option
@rule_options
def scan(photos: Sequence[str], as_json: bool, rules: Rules) -> int:
    """Print the kingdoms in each photo as text.

    The text can be corrected and given to score, check or moves.
    """
    sources = scan_photos(photos, rules)
    if as_json:
        json_forms.emit(json_forms.scan(sources))
    else:
        scan_report.print_scan(sources, rules)
    return complain_of(sources)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1)
@click.option("--save", is_flag=True, help="Keep the game in the history.")
@name_option
@click.option(
    "--draft", "drafted", is_flag=True, help="Use the draft's rules, and compare with its picks."
)
@json_option
@picture_option
@rule_options
def score(
    inputs: Sequence[str],
    save: bool,
    names: Sequence[str],
    drafted: bool,
    as_json: bool,
    picture: str | None,
    rules: Rules,
) -> int:
    """Score one game and name the winner.

    Each INPUT is a photo, a text file, or - for standard input. With --draft none is needed, if
    the draft has seen every kingdom finished.
    """
    if not inputs and not drafted:
        raise click.MissingParameter(param_hint="'INPUT...'", param_type="argument")
    played = Store().drafts.require_current().draft if drafted else None
    rules = score_extras.rules_of(played, rules) if played else rules
    sources, result = judge_inputs(inputs, rules, picture, names, played)
    compared = score_extras.comparisons(result, played) if result and played else []
    saving = score_extras.save(result, sources, rules, played) if save else score_extras.Saving()
    if as_json:
        document = json_forms.game(result, sources, rules, compared=compared)
        json_forms.emit(document | ({"saved_as": saving.game_id} if save else {}))
    elif result:
        remarks = score_extras.draft_remarks(result, played) if played else ()
        report.print_score(result, sources, [*remarks, *saving.remarks], compared)
    status = complain_of(sources)
    if saving.failure:
        complain(saving.failure)
    return max(status, saving.status)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("--explain", is_flag=True, help="Show one way to build each legal kingdom.")
@json_option
@picture_option
@rule_options
def check(
    inputs: Sequence[str], explain: bool, as_json: bool, picture: str | None, rules: Rules
) -> int:
    """Say whether one game's kingdoms are legal, and where not.

    Each INPUT is a photo, a text file, or - for standard input.
    """
    sources, result = judge_inputs(inputs, rules, picture)
    if as_json:
        json_forms.emit(json_forms.game(result, sources, rules, explain=explain))
    elif result:
        report.print_check(result, sources, explain=explain)
    legal = result and all(standing.legal for standing in result.standings)
    return max(complain_of(sources), Status.DONE if legal else Status.FAULT)


@click.command(context_settings={"allow_extra_args": True})
@click.argument("file", metavar="INPUT")
@click.option("--domino", required=True, help="Its number, such as 19, or its squares: W1 F0.")
@kingdom_option
@json_option
@rule_options
def moves(file: str, domino: str, position: int | None, as_json: bool, rules: Rules) -> int:
    """List where a domino may go, best first.

    A domino may be discarded only if it fits nowhere.
    """
    # Without quotes, the second square arrives as an argument of its own.
    written = " ".join([domino, *click.get_current_context().args])
    _check_label(written.upper(), rules)
    halves = parse_domino(written, rules.deck)
    (source,) = load_game([file], rules)
    count = len(source.entries)
    if not count:
        if as_json:
            json_forms.emit(json_forms.moves(None, rules))
        return complain_of([source])
    entry = source.entries[chosen_kingdom(position, count, file)]
    choices = find_moves(entry, halves, rules, table=source.entries)
    if as_json:
        json_forms.emit(json_forms.moves(choices, rules))
    else:
        report.print_moves(entry.kingdom, halves, choices)
    return Status.DONE


def _check_label(label: str, rules: Rules) -> None:
    """Refuse a domino that only an expansion has, and name that."""
    if all(each.label != label for each in rules.deck):
        for expansion, other in one_expansion_more(rules):
            if any(each.label == label for each in other.deck):
                cause = msg("domino {label} is in {game}", label=label, game=expansion.title)
                raise InputError(cause.about_rule(expansion.name))
