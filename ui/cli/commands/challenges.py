"""`challenges`: the tiles of Age of Giants."""

from random import Random

import click

from companion import Challenge
from companion.expansions.challenges import draw_challenges
from companion.messages import msg
from ui.cli.commands.options import json_option
from ui.cli.output import json_forms
from ui.cli.words import shown


@click.command()
@click.option("--draw", is_flag=True, help="Draw two at random.")
@json_option
def challenges(draw: bool, as_json: bool) -> None:
    """List the challenges of Age of Giants."""
    listed = draw_challenges(Random()) if draw else tuple(Challenge)
    if as_json:
        json_forms.emit(json_forms.challenges(listed))
        return
    for challenge in listed:
        click.echo(f"{challenge:<26}{shown(challenge.explanation)}")
    if draw:
        flags = " ".join(f"--challenge {each}" for each in listed)
        click.echo(f"\n{shown(msg('To play with them: {flags}', flags=flags))}")
