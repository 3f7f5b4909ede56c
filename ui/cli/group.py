"""The `kingdomino` command, which holds all others."""

import click

from ui.cli.commands.challenges import challenges
from ui.cli.commands.draft import draft
from ui.cli.commands.history import dynasty, history
from ui.cli.commands.kingdoms import check, moves, scan, score
from ui.cli.commands.serve import serve


class _UnsortedGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_UnsortedGroup,
    commands=[scan, score, check, moves, challenges, draft, history, dynasty, serve],
    subcommand_metavar="[COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="kingdomino-companion", message="%(prog)s %(version)s")
def kingdomino() -> None:
    """A companion for the Kingdomino table. With no command, it opens the app."""
