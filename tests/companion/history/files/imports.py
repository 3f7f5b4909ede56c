"""Imports a file as the app does, and writes sheets to import."""

import io
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from openpyxl import Workbook

from companion import InputError
from companion.history.files import importing
from companion.history.files.incoming import Incoming
from companion.history.files.merge import Merge
from companion.history.game import SavedGame
from companion.history.store import Store


class Imported(NamedTuple):
    games: list[SavedGame]
    """Oldest first."""
    remarks: str

    @property
    def scores(self):
        """Each game as in "Ann 45, Bob 52*", with a star for a winner."""
        return [
            ", ".join(
                f"{each.name} {each.total}{'*' * (each.place == 1)}" for each in game.finishes
            )
            for game in self.games
        ]

    @property
    def days(self):
        return [game.played_at.date().isoformat() for game in self.games]


def imported(data, answers=None):
    """Import bytes, or text in which " // " ends a line, into an empty history."""
    data = data.replace(" // ", "\n").encode() if isinstance(data, str) else data
    list(importing.read("file", io.BytesIO(data), incoming := Incoming(), answers or {}))
    with tempfile.TemporaryDirectory() as folder:
        list((merge := Merge(store := Store(Path(folder)), [incoming])).plan())
        merge.apply()
        games = sorted(store.games.all(), key=lambda game: (game.played_at, game.id))
    return Imported(games, " ".join(incoming.remarks))


def refusal(data, kind=InputError):
    with pytest.raises(kind) as raised:
        imported(data)
    return raised.value


def workbook(**sheets):
    """An .xlsx file with these rows of values in each worksheet."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()
