"""Writes the history into a file of any kind, a little at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from companion.history.files import bgstats, csv_file, json_file
from companion.history.game import SavedGame
from companion.history.store import Store
from companion.history.tables.selection import Selection
from companion.messages import Message, all_of, msg, plural
from companion.storage.failures import StorageError


class Export(Enum):
    """Each by the suffix of its file."""

    CSV = ".csv"
    JSON = ".json"
    BGSTATS = ".bgsplay"


Writer = Callable[[Iterable[SavedGame]], Iterator[str]]

_NUMBERS_LISTED = 10


WRITERS: dict[Export, Writer] = {
    Export.CSV: csv_file.write,
    Export.JSON: json_file.write,
    Export.BGSTATS: bgstats.write,
}


def export(games: Selection, write: Writer, file: BinaryIO) -> Iterator[float]:
    """Write the games, and yield how far that is, from 0 to 1."""
    for text in write(games):
        file.write(text.encode())
        yield games.passed / max(1, len(games))


def back_up(
    store: Store, file: BinaryIO, add_unsaved: Callable[[Store], object] | None = None
) -> Iterator[float]:
    """Write a data file with all that the store holds, and yield how far that is, from 0 to 1.

    `add_unsaved` puts in what the store has refused. That is written even if the store is lost.
    """
    with TemporaryDirectory() as folder:
        path = (copy := Store(Path(folder))).database.path
        try:
            store.database.copy_to(path)
        except StorageError:
            if not add_unsaved:
                raise
            path.unlink(missing_ok=True)
        copy.changes.forget()  # What only an undo on this device could bring back is left out.
        if add_unsaved:
            add_unsaved(copy)
        with path.open("rb") as source:
            while chunk := source.read(2**20):
                file.write(chunk)
                yield source.tell() / path.stat().st_size


def left_out(damaged: Sequence[int]) -> Message | None:
    """Report some games that cannot be read, by their numbers, if there are any."""
    if not damaged:
        return None
    numbers: list[str] = list(map(str, damaged[:_NUMBERS_LISTED]))
    if others := len(damaged) - len(numbers):
        numbers.append(msg("{count} more", count=others))
    return plural(
        "Game {numbers} is damaged, and is left out.",
        "Games {numbers} are damaged, and are left out.",
        len(damaged),
        numbers=all_of(numbers),
    )
