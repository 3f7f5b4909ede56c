"""Reads a file of any kind that a history can come in, and says what it adds."""

from collections.abc import Iterator
from os import SEEK_END
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import BinaryIO

from companion import InputError
from companion.messages import Message, all_of, msg, plural
from companion.notation.encoding import NotTextError, plain_text
from companion.storage import DamageError, StorageError, Store
from companion.storage.incoming import Incoming
from companion.storage.merge import Merge
from ui.shared.files import MAX_HISTORY_BYTES, SPREADSHEET_SUFFIXES
from ui.shared.history_files import csv_file, json_file
from ui.shared.wording import day, n_games

_SQLITE = b"SQLite format 3\0"
_NAMES_LISTED = 8


def read(name: str, file: BinaryIO, incoming: Incoming) -> Iterator[float]:
    """Add what a file holds to `incoming`, and yield how far that is, from 0 to 1."""
    if PurePath(name).suffix.lower() in SPREADSHEET_SUFFIXES:
        raise InputError(msg("a spreadsheet cannot be read as it is, so save it as CSV first"))
    size = _known_size(file)
    data = b"" if size > MAX_HISTORY_BYTES else file.read(MAX_HISTORY_BYTES + 1)
    if max(size, len(data)) > MAX_HISTORY_BYTES:
        raise InputError(
            msg("it is over the limit of {megabytes} MB", megabytes=MAX_HISTORY_BYTES // 10**6)
        )
    if not data:
        raise InputError(msg("the file is empty"))
    if data.startswith(_SQLITE):
        return _read_data_file(data, incoming)
    try:
        text = plain_text(data, MAX_HISTORY_BYTES).removeprefix("\ufeff")
    except NotTextError:
        raise InputError(
            msg("this is no backup, and no JSON or CSV export of the history")
        ) from None
    is_json = text[:100].lstrip().startswith("{")
    return json_file.read(text, incoming) if is_json else csv_file.read(text, incoming)


def additions(merge: Merge) -> Iterator[Message]:
    """Say what an import adds, in words that hold before it and after."""
    if dates := merge.dates:
        first, last = day(min(dates)), day(max(dates))
        games = plural("{count} new game", "{count} new games", len(dates))
        if first == last:
            yield msg("{games}, of {day}.", games=games, day=first)
        else:
            yield msg("{games}, from {first} to {last}.", games=games, first=first, last=last)
    if players := merge.players:
        names = players[:_NAMES_LISTED]
        if others := len(players) - len(names):
            names.append(msg("{count} more", count=others))
        yield plural(
            "New player: {names}.", "New players: {names}.", len(players), names=all_of(names)
        )
    if merge.completed:
        yield msg("A note, a photo or a draft for {games}.", games=n_games(merge.completed))
    if merge.drafts:
        yield plural("{count} draft.", "{count} drafts.", len(merge.drafts))
    if merge.dynasty:
        yield msg("The dynasty of {names}.", names=all_of(merge.dynasty.names))
    if not merge.adds_anything:
        yield msg("Nothing is new.")
    if merge.known:
        yield plural(
            "{count} game is here already.", "{count} games are here already.", merge.known
        )
    if merge.differing:
        yield plural(
            "{count} of them has other names, scores or another date here, and keeps those.",
            "{count} of them have other names, scores or another date here, and keep those.",
            merge.differing,
        )


def warnings(incoming: Incoming) -> Iterator[Message]:
    """Say what was amiss in a file that could be read."""
    if incoming.is_damaged:
        yield msg("The file is damaged, so games may be missing from it.")
    if incoming.unreadable:
        yield plural(
            "{count} game in it cannot be read, and is left out.",
            "{count} games in it cannot be read, and are left out.",
            incoming.unreadable,
        )
    if incoming.rescored:
        yield plural(
            "In {count} game, the totals or places in the file are not those of its kingdoms."
            " The kingdoms count.",
            "In {count} games, the totals or places in the file are not those of their kingdoms."
            " The kingdoms count.",
            incoming.rescored,
        )


def _known_size(file: BinaryIO) -> int:
    """A file's size, or 0 for a pipe."""
    if not file.seekable():
        return 0
    size = file.seek(0, SEEK_END)
    file.seek(0)
    return size


def _read_data_file(data: bytes, incoming: Incoming) -> Iterator[float]:
    """Read a copy, since SQLite may write to any file that it opens."""
    with TemporaryDirectory() as folder:
        store = Store(Path(folder), trusted=False)
        store.database.path.write_bytes(data)
        try:
            yield from incoming.read(store)
        except DamageError:
            raise InputError(msg("it is too damaged for anything to be read from it")) from None
        except StorageError as error:
            raise InputError(error.cause) from None
