"""`draft` and its commands."""

import click

from ui.cli.commands.draft import camera, steps
from ui.cli.commands.draft.advice import fits, hint


@click.group(invoke_without_command=True, commands=[*steps.COMMANDS, *camera.COMMANDS, fits, hint])
@click.pass_context
def draft(context: click.Context) -> None:
    """Track whose turn it is during play."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
