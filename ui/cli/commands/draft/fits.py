"""`draft fits`: whether a domino fits the kingdom that the draft remembers."""

import click

from companion import Entry, InputError, find_moves, parse_domino
from companion.messages import msg
from companion.storage import Store
from companion.watching.memory import domino_to_place, kingdom_so_far, staleness
from ui.cli.commands.options import json_option
from ui.cli.output import json_forms, report
from ui.cli.status import complain


@click.command()
@click.argument("domino", metavar="[DOMINO]", nargs=-1)
@click.option("--player", "name", metavar="NAME", help="Whose kingdom, if not the next player's.")
@json_option
def fits(domino: tuple[str, ...], name: str | None, as_json: bool) -> None:
    """List where the next player's domino may go, or DOMINO: 19, or W1 F0."""
    draft = Store().drafts.require_current().draft
    player = draft.position.next if name is None else draft.player_called(name)
    if player is None:
        raise InputError(msg("everyone places their last domino now, so give --player"))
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
    elif player == draft.position.next and (own := domino_to_place(draft)):
        halves = own.first, own.second
    else:
        cause = msg("no domino of {name} is known to wait, so give one", name=draft.names[player])
        raise InputError(cause)
    choices = find_moves(Entry(kingdom), halves, draft.rules)
    if as_json:
        json_forms.emit(json_forms.moves(choices, draft.rules))
    else:
        report.print_moves(kingdom, halves, choices)
    if warning := staleness(draft, player):
        complain(warning)
