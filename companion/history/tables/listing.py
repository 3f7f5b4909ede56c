"""Fills the tables that list games and add up records without reading every version."""

import json
import sqlite3
from collections.abc import Iterable
from enum import StrEnum, auto

from companion.history.game import has_won
from companion.history.tables.log import renames_in, versions_of
from companion.history.versions.game_bodies import Outline, decode_outline
from companion.history.versions.past import past_of
from companion.history.versions.renames import Renames
from companion.history.versions.version import Topic, unreplaced
from companion.players import name_key
from companion.storage.codec import NONSENSE

DAMAGED = ""
"""What a damaged game has for its variant."""


class Shelf(StrEnum):
    """Where a game is. These names are stored."""

    HISTORY = auto()
    BIN = auto()
    ERASED = auto()


def number_of(sql: sqlite3.Connection, identity: str, wanted: int = 0) -> int:
    """Find a game's number, or give it one: the one wanted, if none as high has been used."""
    if row := sql.execute("SELECT id FROM saved_games WHERE identity = ?", [identity]).fetchone():
        return int(row[0])
    used = sql.execute("SELECT seq FROM sqlite_sequence WHERE name = 'saved_games'").fetchone()
    number = wanted if (used[0] if used else 0) < wanted < 2**31 else None
    added = sql.execute("INSERT INTO saved_games (id, identity) VALUES (?, ?)", [number, identity])
    return added.lastrowid or 0


def list_games(sql: sqlite3.Connection, identities: Iterable[str]) -> None:
    """Bring some games' rows up to their versions."""
    renames = renames_in(sql)
    for identity in identities:
        game_id = number_of(sql, identity)
        sql.execute("DELETE FROM results WHERE game = ?", [game_id])
        try:
            _list_game(sql, game_id, identity, renames)
        except NONSENSE:
            list_as_damaged(sql, game_id)


def list_as_damaged(sql: sqlite3.Connection, game_id: int) -> None:
    sql.execute("DELETE FROM results WHERE game = ?", [game_id])
    sql.execute(
        "UPDATE saved_games SET (shelf, variant, is_disputed) = (?, ?, false) WHERE id = ?",
        [Shelf.HISTORY, DAMAGED, game_id],
    )


def games_touched_by(sql: sqlite3.Connection, *renames: Renames) -> list[str]:
    """Find the identities of all games that have a name from any of these renames."""
    steps = [step for each in renames for step in each.steps]
    players = {name_key(name) for step in steps for name in (step.old, step.new)}
    query = "SELECT identity FROM results JOIN saved_games ON id = game WHERE player = ?"
    return list({identity for each in players for (identity,) in sql.execute(query, [each])})


def _list_game(sql: sqlite3.Connection, game_id: int, identity: str, renames: Renames) -> None:
    if not (versions := versions_of(sql, Topic.GAME, identity)):
        sql.execute("DELETE FROM saved_games WHERE id = ?", [game_id])
        return
    current, shelf, moment, variant = versions[-1], Shelf.ERASED, 0, DAMAGED
    if latest := next((each for each in reversed(versions) if each.has_contents), None):
        outline = decode_outline(latest.body, renames)
        shelf = Shelf.HISTORY if latest is current else Shelf.BIN
        moment, variant = int(outline.game.played_at.timestamp()), outline.game.variant.code
        if shelf is Shelf.HISTORY:
            _add_results(sql, game_id, outline, moment, variant)
    may_be_disputed = latest and len(unreplaced(versions)) > 1
    is_disputed = may_be_disputed and any(each.is_rival for each in past_of(versions, renames))
    sql.execute(
        "UPDATE saved_games SET (version, shelf, moment, variant, is_disputed) = (?, ?, ?, ?, ?)"
        " WHERE id = ?",
        [current.id, shelf, moment, variant, bool(is_disputed), game_id],
    )


def _add_results(
    sql: sqlite3.Connection, game_id: int, outline: Outline, moment: int, variant: str
) -> None:
    finishes = outline.game.finishes
    named = {name_key(finish.name): finish for finish in finishes if finish.is_named}
    for player, finish in named.items():
        rivals = sorted((rival, each.place) for rival, each in named.items() if rival != player)
        outcome = finish.total, has_won(finish, finishes), finish.place, json.dumps(rivals)
        sql.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                player,
                variant,
                moment,
                game_id,
                *outcome,
                finish.name,
                finish.colour,
                outline.has_kingdoms,
            ],
        )
