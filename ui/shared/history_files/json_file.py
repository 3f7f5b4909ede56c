"""The history as one JSON object, written and read a game at a time."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from companion import InputError
from companion.history.game import SavedGame
from companion.messages import msg
from companion.storage.codec import NONSENSE
from companion.storage.incoming import Incoming
from ui.shared.export import Document
from ui.shared.history_files.documents import game_document, game_from

_START = re.compile(r'\s*\{\s*"games"\s*:\s*\[\s*')
_BETWEEN = re.compile(r"\s*,\s*")
_END = re.compile(r"\s*\]\s*(,.*)?\}\s*\Z", re.DOTALL)
_WINDOWS = 10_000, 1_000_000
"""How many letters a game usually takes at most, and may take. No more are parsed at once."""


def write(
    games: Iterable[SavedGame], dump: Callable[[Document], str] = json.dumps
) -> Iterator[str]:
    yield '{"games": ['
    for at, game in enumerate(games):
        yield f"{', ' if at else ''}{dump(game_document(game))}"
    yield "]}\n"


def read(text: str, incoming: Incoming) -> Iterator[float]:
    """Add the games to `incoming`, and yield how far that is, from 0 to 1."""
    if not (gap := _START.match(text)):
        raise InputError(msg("this JSON is no export of the history"))
    at = gap.end()
    while not _END.match(text, at):
        number = len(incoming.games) + 1
        document, at = _next_value(text, at, number)
        try:
            incoming.add(game_from(document))
        except InputError as error:
            cause = msg("game {number} in it: {cause}", number=number, cause=error.message)
            raise InputError(cause) from None
        except NONSENSE:
            raise InputError(
                msg("game {number} in it is not as an export writes it", number=number)
            ) from None
        at = gap.end() if (gap := _BETWEEN.match(text, at)) else at
        yield at / len(text)


def _next_value(text: str, at: int, number: int) -> tuple[Document, int]:
    for window in _WINDOWS:
        with suppress(ValueError, RecursionError):
            value, length = json.JSONDecoder().raw_decode(text[at : at + window])
            return value, at + length
    raise InputError(msg("the JSON is cut off or broken at game {number} in it", number=number))
