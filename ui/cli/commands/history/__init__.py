"""`history` and its commands: the games that were saved."""

from ui.cli.commands.history import files, games, people, undoing
from ui.cli.commands.history.listing import history

for _command in (*games.COMMANDS, *undoing.COMMANDS, *people.COMMANDS, *files.COMMANDS):
    history.add_command(_command)

__all__ = ["history"]
