"""`kingdomino` with no command."""

from dataclasses import replace

from companion.messages import msg, sentence
from ui import app
from ui.cli.status import Status, complain
from ui.platform.desktop import desktop


def run(language: str | None = None) -> int:
    """Open the app, and return an exit status when it is closed."""
    try:
        app.run(replace(desktop(), forced_language=language))
    except app.NoWindowError as error:
        advice = msg(
            "{cause}, so the app cannot open; to score a photo without it, use:"
            " kingdomino score PHOTO",
            cause=error.message,
        )
        complain(sentence(advice))
        return Status.BAD_INPUT
    return Status.DONE
