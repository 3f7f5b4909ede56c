"""`challenges`: the tiles of Age of Giants."""

from random import Random

import click

from companion import Challenge
from companion.expansions.challenges import draw_challenges
from ui.cli.commands.options import json_option
from ui.cli.output import json_forms


@click.command()
@click.option("--draw", is_flag=True, help="Draw two at random.")
@json_option
def challenges(draw: bool, as_json: bool) -> None:
    """List the challenges of Age of Giants."""
    shown = draw_challenges(Random()) if draw else tuple(Challenge)
    if as_json:
        json_forms.emit(json_forms.challenges(shown))
        return
    for challenge in shown:
        click.echo(f"{challenge:<26}{challenge.explanation}")
    if draw:
        click.echo(f"\nTo play with them: {' '.join(f'--challenge {each}' for each in shown)}")
