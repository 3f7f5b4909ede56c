"""`draft fits` and `draft hint`: advice from what the draft remembers."""

import click

from companion import Entry, InputError, QuestionKind, find_moves, parse_domino
from companion.coach.hint.from_draft import can_advise, situation_in
from companion.draft.log import Draft
from companion.draft.watching.memory import (
    domino_to_place,
    kingdom_so_far,
    player_in_turn,
    staleness,
)
from companion.messages import msg, paragraph
from ui.cli.commands.hint import give_hint, hint_seconds_option
from ui.cli.commands.options import json_option
from ui.cli.drafts import draft_in_play
from ui.cli.output import json_forms, report
from ui.cli.status import Status, complain


@click.command()
@click.argument("domino", metavar="[DOMINO]", nargs=-1)
@click.option("--player", "name", metavar="NAME", help="Whose kingdom, if not the next player's.")
@json_option
def fits(domino: tuple[str, ...], name: str | None, as_json: bool) -> int:
    """List where the next player's domino may go, or DOMINO: 19, or W1 F0."""
    draft = draft_in_play()
    player = _player(draft, name)
    if (kingdom := kingdom_so_far(draft, player)) is None:
        raise InputError(
            msg(
                "the kingdom of {name} has not been seen yet: show it to `draft scan`, or use"
                " `moves`",
                name=draft.names[player],
            )
        )
    if domino:
        halves = parse_domino(" ".join(domino), draft.rules.deck)
    elif own := domino_to_place(draft, player):
        halves = own.first, own.second
    else:
        cause = msg("no domino of {name} is known to wait, so give one", name=draft.names[player])
        raise InputError(cause)
    if lacks := staleness(draft, player):
        if as_json:
            question = {"kind": QuestionKind.READING, "message": lacks}
            json_forms.emit(json_forms.moves(None, draft.rules) | {"questions": [question]})
        complain(paragraph(lacks, msg("Show it to `draft scan`, or use `moves`.")))
        return Status.FAULT
    choices = find_moves(Entry(kingdom), halves, draft.rules)
    if as_json:
        json_forms.emit(json_forms.moves(choices, draft.rules))
    else:
        report.print_moves(kingdom, halves, choices)
    return Status.DONE


@click.command()
@click.option(
    "--player", "name", metavar="NAME", help="Whose last domino, once the picks are over."
)
@hint_seconds_option
@json_option
def hint(name: str | None, seconds: float, as_json: bool) -> None:
    """Tell the next player where to place and what to pick, and why."""
    draft = draft_in_play()
    player = _player(draft, name)
    if player != draft.position.next and not draft.position.finished:
        raise InputError(msg("it is not {name}'s turn", name=draft.names[player]))
    situation = situation_in(draft, player=player)
    if not can_advise(draft, player) and (lacks := staleness(draft, player)):
        raise InputError(paragraph(lacks, msg("Show it to `draft scan`, or use `hint`.")))
    if not can_advise(draft, player):
        raise InputError(
            msg("the dominoes are not known yet, so give them to `draft line` or `draft scan`")
        )
    give_hint(situation, seconds, as_json=as_json)


def _player(draft: Draft, name: str | None) -> int:
    player = player_in_turn(draft) if name is None else draft.player_called(name)
    if player is None:
        raise InputError(msg("every domino has been placed"))
    return player
