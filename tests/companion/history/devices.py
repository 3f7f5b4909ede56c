"""Devices that keep histories, and the ways in which those go from one to another."""

import io
from datetime import datetime

from companion import Rules
from companion.history.files import exporting, importing
from companion.history.files.incoming import Incoming
from companion.history.files.merge import Merge
from companion.history.game import SavedGame


def game_of(day=14, **totals):
    when = datetime(2025, 3, day, 19).astimezone()
    return SavedGame.of_totals(list(totals.items()), Rules(), when)


def backup_of(store):
    list(exporting.back_up(store, file := io.BytesIO()))
    return file.getvalue()


def export_of(store, kind):
    list(exporting.export(store.games.select(), exporting.WRITERS[kind], file := io.BytesIO()))
    return file.getvalue()


def planned(data, store):
    list(importing.read("file", io.BytesIO(data), incoming := Incoming()))
    list((merge := Merge(store, [incoming])).plan())
    return merge


def imported(data, store):
    return planned(data, store).apply()


def send(source, target):
    return imported(backup_of(source), target)


def exchange(*stores):
    """Pass backups around until nobody has any news."""
    while [b for a in stores for b in stores if a is not b and send(a, b).adds_anything]:
        pass


def shown(store):
    """All that a history shows, without the numbers that games have on one device only."""
    games = {g.identity: (g.played_at, g.finishes, g.entries, g.note) for g in store.games.all()}
    dynasties = [
        (each.names, each.ended, [game.identity for game in each.games])
        for each in store.dynasties.all()
    ]
    records = {
        (variant, r.name.casefold(), r.games, r.wins, r.points)
        for variant, own in store.people.records().items()
        for r in own
    }
    return games, records, dynasties, len(store.games.in_the_bin()), len(store.games.disputed())


def totals_in(store):
    return [dict(game.totals) for game in store.games.all()]
