"""A saved game as it lies in the tables `games` and `kingdoms`."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from companion.entry import MAX_KINGDOMS, Entry, check_holdings
from companion.expansions.queendomino import possible_hosts
from companion.history.game import YEARS, Finish, SavedGame
from companion.players import is_stand_in, name_key, tidy_name, told_apart
from companion.rules import SIZES, Rules
from companion.storage.codec import (
    decode_colour,
    decode_holdings,
    decode_kingdom,
    decode_rules,
    encode_holdings,
    encode_rules,
)


class KingdomRow(NamedTuple):
    position: int
    name: str | None
    colour: str | None
    grid: str
    sure: int
    holdings: str | None
    called: str
    total: int
    place: int


class GameRow(NamedTuple):
    id: int
    played_at: str
    rules: str
    size: int
    note: str
    identity: str
    kingdoms: Sequence[KingdomRow]


GAME_COLUMNS, KINGDOM_COLUMNS = ", ".join(GameRow._fields[:-1]), ", ".join(KingdomRow._fields)


def read_rows(sql: sqlite3.Connection, ids: Sequence[int]) -> list[GameRow]:
    """The games with these ids, as far as they exist, in the same order. A few hundred at most."""
    among = f"IN ({', '.join('?' * len(ids))})"
    kingdoms = defaultdict(list)
    query = f"SELECT game, {KINGDOM_COLUMNS} FROM kingdoms WHERE game {among} ORDER BY 1, 2"
    for row in sql.execute(query, ids):
        kingdoms[row[0]].append(KingdomRow._make(row[1:]))
    games = sql.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE id {among}", ids)
    found = {row[0]: GameRow._make((*row, kingdoms[row[0]])) for row in games}
    return [found[each] for each in ids if each in found]


def encode_game(game: SavedGame) -> GameRow:
    entries = game.entries or [None] * len(game.finishes)
    kingdoms = tuple(map(_encode_kingdom, range(len(entries)), entries, game.finishes))
    when, rules = game.played_at.isoformat(timespec="seconds"), json.dumps(encode_rules(game.rules))
    row = GameRow(game.id, when, rules, game.size, game.note, game.identity, kingdoms)
    return row._replace(identity=game.identity or fingerprint(row))


def decode_game(row: GameRow) -> SavedGame:
    """Read a game. It raises one of `NONSENSE` for any that could not be shown."""
    when, rules, finishes = decode_outline(row)
    has_grids = any(kingdom.grid for kingdom in row.kingdoms)
    entries = tuple(map(_decode_entry, row.kingdoms)) if has_grids else ()
    if any(holdings := [entry.holdings for entry in entries]):
        check_holdings(entries, rules)
        possible_hosts(holdings)
    return SavedGame(
        when, rules, row.size, finishes, entries, _text(row.note), row.id, _text(row.identity)
    )


def decode_outline(row: GameRow) -> tuple[datetime, Rules, tuple[Finish, ...]]:
    """Read all of a game but its grids."""
    when, kingdoms = datetime.fromisoformat(row.played_at), row.kingdoms
    names = told_apart(_text(kingdom.called) for kingdom in kingdoms)
    finishes = tuple(
        Finish(name, not (k.name or k.colour), decode_colour(k.colour), int(k.total), int(k.place))
        for name, k in zip(names, kingdoms, strict=True)
    )
    is_whole = [kingdom.position for kingdom in kingdoms] == list(range(len(kingdoms)))
    has_a_winner = min(finish.place for finish in finishes) == 1
    is_in_range = len(kingdoms) <= MAX_KINGDOMS and row.size in SIZES and when.year in YEARS
    if not (is_whole and has_a_winner and is_in_range):
        raise ValueError(row.id)
    return when, _decode_rules(row.rules), finishes


def fingerprint(row: GameRow) -> str:
    """A game's time and a hash of its contents, which every release's exports lead to alike."""
    names = told_apart(tidy_name(kingdom.called) for kingdom in row.kingdoms)
    kingdoms = sorted(
        (
            "" if is_stand_in(name, decode_colour(k.colour)) else name_key(name),
            k.grid or str(k.total),
        )
        for name, k in zip(names, row.kingdoms, strict=True)
    )
    rules = _decode_rules(row.rules)
    played = row.size, rules.middle_kingdom, rules.harmony, sorted(map(str, rules.challenges))
    contents = sha256(json.dumps([played, kingdoms]).encode()).hexdigest()[:16]
    return f"{datetime.fromisoformat(row.played_at):%Y%m%dT%H%M%S}-{contents}"


def is_identity(text: str) -> bool:
    return bool(re.fullmatch(r"\d{8}T\d{6}-[0-9a-f]{16}", text))


def _encode_kingdom(position: int, entry: Entry | None, finish: Finish) -> KingdomRow:
    outcome = finish.name, finish.total, finish.place
    if entry is None:
        return KingdomRow(position, finish.name, finish.colour, "", True, None, *outcome)
    holdings = json.dumps(encode_holdings(entry.holdings)) if entry.holdings else None
    grid = str(entry.kingdom)
    return KingdomRow(position, entry.name, entry.colour, grid, entry.sure, holdings, *outcome)


def _decode_entry(row: KingdomRow) -> Entry:
    holdings = decode_holdings(json.loads(row.holdings)) if row.holdings else None
    name = None if row.name is None else _text(row.name)
    return Entry(
        decode_kingdom(row.grid), name, bool(row.sure), decode_colour(row.colour), holdings
    )


@lru_cache(maxsize=256)
def _decode_rules(stored: str) -> Rules:
    return decode_rules(json.loads(stored))


def _text(stored: object) -> str:
    if not isinstance(stored, str):
        raise TypeError(stored)
    return stored
