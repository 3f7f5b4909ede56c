"""Writes the history into a file of any kind, a little at a time."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from companion.history.game import SavedGame
from companion.messages import Message, all_of, msg, plural
from companion.storage import Store
from companion.storage.selection import Selection
from ui.shared.history_files import bgstats, csv_file, json_file
from ui.shared.history_files.kinds import Export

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


def back_up(store: Store, file: BinaryIO) -> Iterator[float]:
    """Write a data file with all that the store holds, and yield how far that is, from 0 to 1."""
    with TemporaryDirectory() as folder:
        store.database.copy_to(copy := Path(folder) / "backup.sqlite")
        with copy.open("rb") as source:
            while chunk := source.read(2**20):
                file.write(chunk)
                yield source.tell() / copy.stat().st_size


def left_out(games: Selection) -> Message | None:
    """Report the games that the latest pass could not read, if any."""
    if not games.unreadable:
        return None
    numbers: list[str] = list(map(str, games.unreadable[:_NUMBERS_LISTED]))
    if others := len(games.unreadable) - len(numbers):
        numbers.append(msg("{count} more", count=others))
    return plural(
        "Game {numbers} is damaged, and is left out.",
        "Games {numbers} are damaged, and are left out.",
        len(games.unreadable),
        numbers=all_of(numbers),
    )
