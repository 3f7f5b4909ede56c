"""Fills the tables that follow from the games, so that no list or record has to read them all."""

import json
import sqlite3
from collections.abc import Iterator, Sequence

from companion.history.game import has_won
from companion.history.variant import Variant
from companion.players import name_key
from companion.storage.codec import NONSENSE
from companion.storage.rows import GameRow, decode_outline, fingerprint, read_rows

_BATCH = 200


def batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))


def list_game(sql: sqlite3.Connection, row: GameRow) -> None:
    when, rules, finishes = decode_outline(row)
    moment, variant = int(when.timestamp()), Variant.of(rules, row.size).code
    places = {name_key(finish.name): finish.place for finish in finishes if not finish.anonymous}
    sql.execute("INSERT OR REPLACE INTO listing VALUES (?, ?, ?)", [row.id, moment, variant])
    sql.execute("DELETE FROM finishes WHERE game = ?", [row.id])
    for position, finish in enumerate(finishes):
        if not finish.anonymous:
            player, won = name_key(finish.name), has_won(finish, finishes)
            rivals = json.dumps(sorted(each for each in places.items() if each[0] != player))
            sql.execute(
                "INSERT OR IGNORE INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    player,
                    variant,
                    moment,
                    row.id,
                    position,
                    finish.total,
                    finish.place,
                    won,
                    rivals,
                ],
            )


def list_all_games(sql: sqlite3.Connection) -> None:
    """List every game, and give an identity to those of older formats. A bad one comes last."""
    ids = [game for (game,) in sql.execute("SELECT id FROM games")]
    for row in (row for batch in batches(ids) for row in read_rows(sql, batch)):
        try:
            list_game(sql, row)
            if not row.identity:
                sql.execute(
                    "UPDATE games SET identity = ? WHERE id = ?", [fingerprint(row), row.id]
                )
        except NONSENSE:
            sql.execute("INSERT OR REPLACE INTO listing VALUES (?, 0, '')", [row.id])
