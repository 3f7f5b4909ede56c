"""The history. Totals and places are stored too, so that a list need not score every grid."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import groupby
from operator import itemgetter

from companion.entry import Entry
from companion.errors import InputError
from companion.history.records import Finish, SavedGame, Summary, Variant
from companion.messages import msg
from companion.result import judge
from companion.rules import Rules
from companion.storage.codec import (
    decode_colour,
    decode_holdings,
    decode_kingdom,
    decode_rules,
    encode_holdings,
    encode_rules,
)
from companion.storage.database import Database

_KINGDOMS = (
    "FROM games JOIN kingdoms ON game = id WHERE id BETWEEN ? AND ? ORDER BY id DESC, position"
)
_LAST_ID = 2**63 - 1


class Games:
    """The saved games. Lists are newest first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self, entries: Sequence[Entry], rules: Rules, played_at: datetime | None = None
    ) -> int:
        when = (played_at or datetime.now().astimezone()).isoformat(timespec="seconds")
        with self._database.writing() as sql:
            added = sql.execute(
                "INSERT INTO games (played_at, rules, size) VALUES (?, '', 0)", [when]
            )
            game_id = added.lastrowid or 0
            _write(sql, game_id, entries, rules)
            return game_id

    def correct(self, game_id: int, entries: Sequence[Entry], rules: Rules) -> None:
        with self._database.writing() as sql:
            self.get(game_id)
            _write(sql, game_id, entries, rules)

    def delete(self, game_id: int) -> None:
        self.get(game_id)
        with self._database.writing() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", [game_id])

    def get(self, game_id: int) -> SavedGame:
        if 0 < game_id <= _LAST_ID and (found := self._between(game_id, game_id)):
            return found[0]
        raise InputError(msg("there is no saved game number {number}", number=game_id))

    def all(self) -> list[SavedGame]:
        return self._between(0, _LAST_ID)

    def summaries(self, after: int = 0) -> list[Summary]:
        with self._database.reading() as sql, self._database.decoding():
            rows = sql.execute(
                "SELECT id, played_at, size, rules, called, name, colour, total, place"
                f" {_KINGDOMS}",
                [after + 1, _LAST_ID],
            )
            return [
                Summary(
                    game_id,
                    datetime.fromisoformat(when),
                    _variant(size, rules),
                    tuple(
                        Finish(called, not (name or colour), decode_colour(colour), total, place)
                        for *_, called, name, colour, total, place in kingdoms
                    ),
                )
                for (game_id, when, size, rules), kingdoms in groupby(rows, itemgetter(0, 1, 2, 3))
            ]

    def _between(self, first: int, last: int) -> list[SavedGame]:
        with self._database.reading() as sql, self._database.decoding():
            rows = sql.execute(
                f"SELECT id, played_at, rules, grid, name, sure, colour, holdings {_KINGDOMS}",
                [first, last],
            )
            return [
                SavedGame(
                    game_id,
                    datetime.fromisoformat(when),
                    tuple(_entry(*row[3:]) for row in kingdoms),
                    decode_rules(json.loads(rules)),
                )
                for (game_id, when, rules), kingdoms in groupby(rows, itemgetter(0, 1, 2))
            ]


def _entry(grid: str, name: str | None, sure: int, colour: str | None, held: str | None) -> Entry:
    holdings = decode_holdings(json.loads(held or "null"))
    return Entry(decode_kingdom(grid), name, bool(sure), decode_colour(colour), holdings)


@cache
def _variant(size: int, stored_rules: str) -> Variant:
    rules = decode_rules(json.loads(stored_rules))
    return Variant(rules.queendomino, rules.giants, size)


def _write(sql: sqlite3.Connection, game_id: int, entries: Sequence[Entry], rules: Rules) -> None:
    result = judge(entries, rules)
    sql.execute(
        "UPDATE games SET rules = ?, size = ? WHERE id = ?",
        [json.dumps(encode_rules(rules)), result.rules.side, game_id],
    )
    sql.execute("DELETE FROM kingdoms WHERE game = ?", [game_id])
    sql.executemany(
        "INSERT INTO kingdoms"
        " (game, position, name, colour, grid, sure, holdings, called, total, place)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (game_id, at, *_columns(s.entry), s.name, s.score.total, s.place)
            for at, s in enumerate(result.standings)
        ],
    )


def _columns(entry: Entry) -> tuple[object, ...]:
    holdings = json.dumps(encode_holdings(entry.holdings)) if entry.holdings else None
    return entry.name, entry.colour, str(entry.kingdom), entry.sure, holdings
