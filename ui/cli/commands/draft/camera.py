"""A draft that follows a photo, a webcam or a video."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

from companion import InputError, Rules
from companion.coroutines import at_once
from companion.draft.log import Draft
from companion.draft.watching.follow import check_watchable, follow
from companion.draft.watching.news import corrections, is_another_turn, news, round_question
from companion.draft.watching.sighting import (
    Sighting,
    Unclear,
    WhichDominoes,
    WhichRound,
    WhoseKing,
    WhoseTurn,
)
from companion.history.store import Store
from companion.messages import Message, any_of, msg, paragraph, sentence
from ui.cli.boxes import taught_boxes
from ui.cli.commands.options import json_option
from ui.cli.drafts import draft_in_play
from ui.cli.inputs import FileError, sight
from ui.cli.output import draft_report, json_forms
from ui.cli.output.grid import DOUBTFUL
from ui.cli.output.terminal import Terminal
from ui.cli.status import Status, complain

_rulings_option = click.option(
    "--no-rulings", "quiet", is_flag=True, help="Say nothing of slips that were seen."
)


@click.command()
@click.argument("photo")
@click.option("--as-read", is_flag=True, help="Accept dominoes and kings that are not certain.")
@click.option(
    "--round",
    "round_",
    type=click.IntRange(min=1),
    metavar="N",
    help="The round of the photo's newest line. The photo then overrules the draft.",
)
@click.option(
    "--next", "waiting", multiple=True, metavar="NAME", help="Who is next, if it cannot be seen."
)
@_rulings_option
@json_option
def scan(
    photo: str,
    as_read: bool,
    round_: int | None,
    waiting: Sequence[str],
    quiet: bool,
    as_json: bool,
) -> int:
    """Bring the draft up to what PHOTO shows.

    If it is unsure, it changes nothing, says why, and exits with 1.
    """
    draft = draft_in_play()
    check_watchable(draft.rules)
    kings = tuple(draft.players[draft.player_called(name)].colour for name in waiting)
    seen = replace(sight(photo, draft.rules), round=round_, waiting=kings)
    if round_ and (seen.lines or round_ != draft.position.schedule.rounds + 1):
        draft.position.check_round(round_)
    before, after, doubt = _follow(seen.as_read() if as_read else seen, live=False)
    if as_json:
        json_forms.emit(json_forms.draft(after) | json_forms.draft_step(before, after, doubt))
    elif doubt:
        draft_report.print_seen(seen)
    else:
        Terminal().line(paragraph(*corrections(before, after), *news(before, after)))
        draft_report.print_draft(after, rulings=not quiet)
    if doubt:
        complain(paragraph(doubt, msg("The draft is unchanged.")))
    return Status.FAULT if doubt else Status.DONE


@click.command()
@click.argument("source", metavar="[CAMERA|VIDEO]", default="0")
@click.option("--chime", is_flag=True, help="Ring the terminal's bell at each change of turn.")
@_rulings_option
def watch(source: str, chime: bool, quiet: bool) -> None:
    """Follow the game hands free, until Ctrl-C or the end of the video.

    CAMERA is a webcam's number, from 0.
    """
    draft, terminal, said = draft_in_play(), Terminal(), None
    check_watchable(draft.rules)
    draft_report.print_turn(terminal, draft)
    for sighting in _sightings(source, draft.rules):
        before, draft, doubt = _follow(sighting, live=True)
        doubt = doubt or round_question(draft)
        for correction in corrections(before, draft):
            terminal.remark("-", correction)
        if doubt != said:
            terminal.remark(DOUBTFUL if doubt else "-", doubt or msg("Following the game."))
            said = doubt
        for ruling in () if quiet else draft.rulings:
            if ruling not in before.rulings:
                draft_report.print_ruling(terminal, draft, ruling)
        if is_another_turn(before, draft):
            click.echo("\a" * chime, nl=False)
            draft_report.print_turn(terminal, draft)
    terminal.line()
    draft_report.print_draft(draft, rulings=False)


def _sightings(source: str, rules: Rules) -> Iterator[Sighting]:
    # Late, since they import OpenCV.
    from ui.platform.desktop.video import frames_of
    from vision.pipeline import Pipeline
    from vision.sightings import Watch

    device, watching = int(source) if source.isdecimal() else source, Watch(Pipeline())
    boxes, frames, views = taught_boxes(), 0, 0
    try:
        for second, frame in frames_of(device):
            frames += 1
            if view := at_once(watching.look(frame, second, rules, boxes)):
                views += 1
                yield view.sighting
        if frames == 1:
            raise InputError(msg("this is one picture and no video, so give it to `draft scan`"))
        if not views:
            raise InputError(
                msg("the table never stands still in it, as in a time-lapse, so nothing was read")
            )
    except InputError as error:
        name = source if isinstance(device, str) else msg("Camera {number}", number=device)
        raise FileError(name, error.message) from None


def _follow(sighting: Sighting, *, live: bool) -> tuple[Draft, Draft, Message | None]:
    """Step the stored draft. Gives it before and afterwards, and why if it cannot follow."""
    drafts = Store().drafts
    before = drafts.require_current().draft
    try:
        after, question = follow(before, sighting, live=live)
    except InputError as error:
        return before, before, sentence(error.message)
    if after != before:  # A step that another program has taken meanwhile is never lost.
        after = drafts.step(lambda current: after if current == before else current).draft
    if not question:
        return before, after, None
    return before, after, paragraph(sentence(question.why), None if live else _way_out(question))


def _way_out(question: Unclear) -> Message:
    match question:
        case WhichDominoes(possible=False):
            return msg("Take another photo, or undo the step that has that domino.")
        case WhichDominoes() | WhoseKing():
            return msg("Take another photo, or add --as-read if it was read right.")
        case WhichRound(likeliest=round_):
            return msg("To go by the photo, add its round, such as --round {round}.", round=round_)
        case WhoseTurn(kings=kings):
            return msg("Add --next with the name of the {kings} player.", kings=any_of(kings))


COMMANDS = scan, watch
