"""The commands that read and judge kingdoms. Each returns its exit status."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import click

from companion import InputError, Rules, parse_domino
from companion.coach.hint.from_photo import in_play
from companion.coroutines import at_once
from companion.game.placing import choices_in
from companion.history.store import Store
from companion.messages import msg, paragraph
from companion.rules.changes import one_expansion_more
from companion.storage.failures import StorageError
from ui.cli.commands import options
from ui.cli.commands.judging import chosen_kingdom, game_of, news_of
from ui.cli.inputs import LoadedGame, LoadedInput, complain_of, lines_in
from ui.cli.output import json_forms, report
from ui.cli.output.files import check_picture_path, save_picture
from ui.cli.output.questions import with_way_out
from ui.cli.status import Status, complain, explained


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1)
@click.option("--save", is_flag=True, help="Keep the game in the history.")
@options.name_option
@click.option(
    "--draft", "drafted", is_flag=True, help="Use the draft's rules, and compare with its picks."
)
@click.option(
    "--without", "absent", metavar="NAME", multiple=True, help="A player of the draft who left."
)
@options.as_read_option
@options.finished_option
@options.json_option
@options.picture_option
@options.rule_options
def score(
    inputs: Sequence[str],
    save: bool,
    as_json: bool,
    picture: str | None,
    rules: Rules,
    **answers: Any,
) -> int:
    """Score one game and name the winner.

    Each INPUT is a photo, a text file, or - for standard input. With --draft none is needed, if
    the draft has seen every kingdom finished.
    """
    loaded = _load_and_draw(inputs, rules, picture, answers)
    saving = _save(loaded) if save else _Saving()
    if as_json:
        json_forms.emit(json_forms.game(loaded) | ({"saved_as": saving.game_id} if save else {}))
    elif loaded.game.entries:
        report.print_score(loaded, saving.remarks)
    status = complain_of(loaded.sources)
    if saving.failure:
        complain(saving.failure)
    return max(status, saving.status)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("--explain", is_flag=True, help="Show one way to build each legal kingdom.")
@options.as_read_option
@options.finished_option
@options.json_option
@options.picture_option
@options.rule_options
def check(
    inputs: Sequence[str],
    explain: bool,
    as_json: bool,
    picture: str | None,
    rules: Rules,
    **answers: Any,
) -> int:
    """Say whether one game's kingdoms are legal, and where not.

    Each INPUT is a photo, a text file, or - for standard input.
    """
    loaded = _load_and_draw(inputs, rules, picture, answers)
    if as_json:
        json_forms.emit(json_forms.game(loaded, explain=explain))
    elif loaded.game.entries:
        report.print_check(loaded, explain=explain)
    legal = loaded.game.entries and all(each.legal for each in loaded.game.result.standings)
    return max(complain_of(loaded.sources), Status.DONE if legal else Status.FAULT)


@click.command(context_settings={"allow_extra_args": True})
@click.argument("file", metavar="INPUT")
@click.option("--domino", required=True, help="Its number, such as 19, or its squares: W1 F0.")
@options.kingdom_option
@options.as_read_option
@options.json_option
@options.rule_options
def moves(
    file: str, domino: str, position: int | None, as_read: bool, as_json: bool, rules: Rules
) -> int:
    """List where a domino may go, best first.

    A domino may be discarded only if it fits nowhere.
    """
    # Without quotes, the second square arrives as an argument of its own.
    written = " ".join([domino, *click.get_current_context().args])
    _check_label(written.upper(), rules)
    halves = parse_domino(written, rules.deck)
    loaded = game_of([file], rules, as_read=as_read)
    game = in_play(loaded.game, lines_in(loaded.sources, rules))
    if not game.entries:
        if as_json:
            json_forms.emit(json_forms.moves(None, rules))
        return complain_of(loaded.sources)
    seat = game.counted[chosen_kingdom(position, len(game.counted), file)]
    choices = choices_in(game, seat.id, halves)
    if as_json:
        json_forms.emit(json_forms.moves(choices, rules))
    else:
        report.print_moves(game.entries[seat.id].kingdom, halves, choices)
    return Status.DONE


@dataclass(frozen=True)
class _Saving:
    """How an attempt to save a game went."""

    game_id: int | None = None
    remarks: Sequence[str] = ()
    failure: str | None = None
    status: Status = Status.DONE


def _load_and_draw(
    inputs: Sequence[str], rules: Rules, picture: str | None, answers: Mapping[str, Any]
) -> LoadedGame:
    if picture is not None:
        check_picture_path(picture, inputs)
    loaded = game_of(inputs, rules, **answers)
    if loaded.game.entries and picture is not None:
        save_picture(picture, loaded.game.result, loaded)
    return loaded


def _save(loaded: LoadedGame) -> _Saving:
    """Save a game. A failure is returned, not raised, since the score must still be shown."""
    if any(source.is_empty for source in loaded.sources):
        return _Saving(failure=msg("The game was not saved, because a kingdom is missing"))
    if question := loaded.game.result.deciding_question:
        failure = paragraph(msg("The game was not saved."), with_way_out(question))
        return _Saving(failure=failure, status=Status.FAULT)
    try:
        saved, is_new = (store := Store()).save(loaded.game, _photo(loaded.sources))
        if is_new:
            return _Saving(saved.id, list(news_of(saved, store)))
    except StorageError as error:
        return _Saving(failure=explained(error), status=Status.BAD_INPUT)
    except InputError as error:
        failure = msg("The game was not saved, because {cause}", cause=error.message)
        return _Saving(failure=failure, status=Status.BAD_INPUT)
    return _Saving(saved.id, [msg("It is saved already, as game {id}.", id=saved.id)])


def _photo(sources: Sequence[LoadedInput]) -> bytes | None:
    """The photo that shows the most kingdoms, as the history keeps it."""
    best = max(sources, key=lambda source: len(source.readings), default=None)
    if not best or not best.photo:
        return None
    from ui.platform.images import keepable_jpeg  # Late, since it imports OpenCV.

    return at_once(keepable_jpeg(best.photo))


def _check_label(label: str, rules: Rules) -> None:
    """Refuse a domino that only an expansion has, and name that."""
    if all(each.label != label for each in rules.deck):
        for expansion, other in one_expansion_more(rules):
            if any(each.label == label for each in other.deck):
                cause = msg("domino {label} is in {game}", label=label, game=expansion.title)
                raise InputError(cause.about_rule(expansion.name))
