"""The `kingdomino` command. Each of its commands is imported only when it is used."""

from importlib import import_module

import click

_MODULES = {
    "scan": "kingdoms",
    "score": "kingdoms",
    "check": "kingdoms",
    "moves": "kingdoms",
    "challenges": "challenges",
    "draft": "draft",
    "history": "history",
    "dynasty": "history",
    "serve": "serve",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"ui.cli.commands.{_MODULES[cmd_name]}"), cmd_name
        )
        return command


@click.group(
    cls=_LazyGroup,
    subcommand_metavar="[COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="kingdomino-companion", message="%(prog)s %(version)s")
def kingdomino() -> None:
    """A companion for the Kingdomino table. With no command, it opens the app."""
