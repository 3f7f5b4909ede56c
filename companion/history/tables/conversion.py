"""Turns the games and dynasties of formats 1 to 9 into versions.

The same game gives the same version on every device, and from every backup.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice

from companion.history.dynasty import GAMES, Dynasty
from companion.history.game import YEARS, SavedGame
from companion.history.tables import log
from companion.history.tables.extras import Extras, complete_extras
from companion.history.versions.dynasty_bodies import Membership, encode_dynasty
from companion.history.versions.game_bodies import (
    NO_RENAMES,
    decode_game,
    decode_outline,
    encode_game,
)
from companion.history.versions.identities import contents_in, fingerprint, is_identity, with_twins
from companion.history.versions.version import Topic, Version, checksum
from companion.players import name_key
from companion.storage.codec import NONSENSE, Json, decode_name

_LONG_AGO = datetime(YEARS.start, 1, 2, tzinfo=UTC)


def convert(sql: sqlite3.Connection) -> None:
    for (game_id,) in sql.execute("SELECT id FROM games ORDER BY id").fetchall():
        _convert_game(sql, game_id)
    sql.execute("DELETE FROM sqlite_sequence WHERE name = 'saved_games'")
    sql.execute("UPDATE sqlite_sequence SET name = 'saved_games' WHERE name = 'games'")
    dynasties = sql.execute("SELECT id, after_game, names FROM dynasties ORDER BY id").fetchall()
    for row in dynasties:
        with suppress(*NONSENSE):
            _convert_dynasty(sql, *row, is_latest=row is dynasties[-1])


def _convert_game(sql: sqlite3.Connection, game_id: int) -> None:
    """Keep a game's number. One that makes no sense gets no version, and so is damaged."""
    (stored,) = sql.execute("SELECT identity FROM games WHERE id = ?", [game_id]).fetchone()
    game = None
    with suppress(*NONSENSE):
        game = _read_game(sql, game_id)
    first = stored if is_identity(stored) else fingerprint(game) if game else f"lost-{game_id}"
    query = "SELECT 1 FROM saved_games WHERE identity = ?"
    identity = next(each for each in with_twins(first) if not sql.execute(query, [each]).fetchone())
    sql.execute("INSERT INTO saved_games (id, identity) VALUES (?, ?)", [game_id, identity])
    if game and not _is_spoiled(game, first):
        # A corrected game beats the original on another device, and one with a note one without.
        rank = 2 * (fingerprint(game) != first) + bool(game.note)
        log.insert(sql, Version.of(Topic.GAME, identity, encode_game(game), rank))
    # One at a time, so that each photo takes the room that the last has left.
    extras = sql.execute("SELECT draft, photo FROM extras WHERE game = ?", [game_id]).fetchone()
    sql.execute("DELETE FROM extras WHERE game = ?", [game_id])
    if extras:
        complete_extras(sql, identity, Extras.of(*extras))


def _read_game(sql: sqlite3.Connection, game_id: int) -> SavedGame:
    query = "SELECT played_at, rules, size, note FROM games WHERE id = ?"
    played_at, rules, size, note = sql.execute(query, [game_id]).fetchone()
    body = {
        "played_at": played_at,
        "rules": json.loads(rules) | {"size": size},
        "note": note,
        "players": list(_read_players(sql, game_id)),
    }
    return decode_game(json.dumps(body))


def _read_players(sql: sqlite3.Connection, game_id: int) -> Iterator[Json]:
    rows = sql.execute(
        "SELECT position, name, called, colour, total, place, grid, sure, holdings FROM kingdoms"
        " WHERE game = ? ORDER BY position",
        [game_id],
    )
    for at, (position, name, called, colour, total, place, grid, sure, holdings) in enumerate(rows):
        if position != at:
            raise ValueError(game_id)
        player = {
            "name": called if name else None,
            "colour": colour,
            "total": total,
            "place": place,
        }
        kingdom = {"grid": grid, "sure": sure, "holdings": json.loads(holdings or "null")}
        yield player | kingdom if grid else player


def _is_spoiled(game: SavedGame, identity: str) -> bool:
    """Tell whether a game's kingdoms have changed although its totals have not followed."""
    if not game.entries or contents_in(fingerprint(game)) == contents_in(identity):
        return False
    with suppress(*NONSENSE):
        return SavedGame.of(game.entries, game.rules, game.played_at).totals != game.totals
    return True


def _convert_dynasty(
    sql: sqlite3.Connection, dynasty_id: int, after: int, names: str, *, is_latest: bool
) -> None:
    dynasty = replace(Dynasty.of(list(map(decode_name, json.loads(names)))), ended=not is_latest)
    later = _games_where(sql, "games.id > ? AND dynasty = ? ORDER BY games.id", after, dynasty_id)
    ours = (game for game in later if dynasty.is_between(each.name for each in game.finishes))
    games = list(islice(ours, GAMES))
    if not games and not is_latest:
        return
    earlier = _games_where(sql, "games.id <= ? ORDER BY games.id DESC", after)
    first = next(iter(games or earlier), None)
    players = sorted(map(name_key, dynasty.names))
    identity = checksum(players, first and first.identity, bool(games))
    body = encode_dynasty(dynasty, first.played_at if first else _LONG_AGO, NO_RENAMES)
    log.insert(sql, Version.of(Topic.DYNASTY, identity, body, at=int(dynasty.ended)))
    for order, game in enumerate(games):
        log.insert(
            sql, Version.of(Topic.MEMBERSHIP, game.identity, Membership(identity, order).body)
        )


def _games_where(sql: sqlite3.Connection, condition: str, *values: int) -> Iterator[SavedGame]:
    query = f"SELECT s.identity FROM games JOIN saved_games s USING (id) WHERE {condition}"
    for (identity,) in sql.execute(query, values).fetchall():
        for version in log.versions_of(sql, Topic.GAME, identity):
            yield replace(decode_outline(version.body).game, identity=identity)
