"""`draft hint`: a hint for the next player, from what the draft remembers."""

import click

from companion import InputError
from companion.coach.hint.from_draft import can_advise, situation_in
from companion.messages import msg
from companion.storage import Store
from ui.cli.commands.hint import give_hint, hint_seconds_option
from ui.cli.commands.options import json_option


@click.command()
@hint_seconds_option
@json_option
def hint(seconds: float, as_json: bool) -> None:
    """Tell the next player where to place and what to pick, and why."""
    draft = Store().drafts.require_current().draft
    situation = situation_in(draft)
    if not can_advise(draft):
        raise InputError(
            msg("the dominoes are not known yet, so give them to `draft line` or `draft scan`")
        )
    give_hint(situation, seconds, as_json=as_json)
