"""`history` and its commands: the games that were saved."""

from ui.cli.commands.history import files, games, people
from ui.cli.commands.history.listing import history

for _command in (*games.COMMANDS, *people.COMMANDS, *files.COMMANDS):
    history.add_command(_command)

__all__ = ["history"]
