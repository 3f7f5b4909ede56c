"""The history as one JSON object, which is written a game at a time."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from companion import InputError
from companion.history.files import bgstats_plays
from companion.history.files.documents import Document, game_document, game_from
from companion.history.files.incoming import Incoming
from companion.history.game import SavedGame
from companion.messages import msg
from companion.storage.codec import NONSENSE


def write(
    games: Iterable[SavedGame], dump: Callable[[Document], str] = json.dumps
) -> Iterator[str]:
    yield '{"games": ['
    for at, game in enumerate(games):
        yield f"{', ' if at else ''}{dump(game_document(game))}"
    yield "]}\n"


def read(text: str, incoming: Incoming) -> Iterator[float]:
    """Add the games of an export or a play log, and yield how far that is, from 0 to 1."""
    document = _parsed(text)
    if bgstats_plays.is_play_log(document):
        return bgstats_plays.read(document, incoming)
    if not isinstance(document.get("games"), list):
        raise InputError(msg("this JSON is no export of the history"))
    return _read_games(document["games"], incoming)


def _read_games(documents: list[Document], incoming: Incoming) -> Iterator[float]:
    for number, document in enumerate(documents, start=1):
        try:
            incoming.add(game_from(document))
        except InputError as error:
            cause = msg("game {number} in it: {cause}", number=number, cause=error.message)
            raise InputError(cause) from None
        except NONSENSE:
            raise InputError(
                msg("game {number} in it is not as an export writes it", number=number)
            ) from None
        yield number / len(documents)


def _parsed(text: str) -> dict[str, Any]:
    def slimmed(value: Document) -> Document:
        value.pop("territories", None)  # They are most of a file, and are worked out afresh.
        return value

    try:
        document: dict[str, Any] = json.loads(text, object_hook=slimmed)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise InputError(msg("the JSON is cut off or broken at line {line}", line=line)) from None
    return document
