"""Copies whatever rows can still be read from a file that is damaged, or not to be trusted."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

_STORED = (
    *("documents", "attachments", "drafts", "versions", "changes", "game_extras", "saved_games"),
    *("taught_boxes", "reports"),
    *("games", "kingdoms", "dynasties", "extras"),  # Up to format 9.
)
_MOST_MISSES, _MISSES_FOR_A_PAGE = 20_000, 100
"""After so many row numbers in a row that give nothing, a table is taken to have ended."""
_LONGEST_VALUE = 20_000_000


def copy_readable(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Fill the empty tables of `target`, which is in the source's format."""
    source.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
    for table in _STORED:
        columns = [name for (_, name, *_) in target.execute(f"PRAGMA table_info({table})")]
        if not columns or not _is_plain_table(source, table):
            continue
        target.executemany(
            f"INSERT OR IGNORE INTO {table} (rowid, {', '.join(columns)})"
            f" VALUES (?{', ?' * len(columns)})",
            _rows(source, f"SELECT rowid, {', '.join(columns)} FROM {table} NOT INDEXED"),
        )
        if table == "kingdoms":
            _empty_games_cut_short(source, target)


def _is_plain_table(source: sqlite3.Connection, table: str) -> bool:
    """Whether reading it runs nothing of the file's own, as a view or a computed column would."""
    query = "SELECT rootpage FROM sqlite_master WHERE type = 'table' AND name = ? AND rootpage > 0"
    if not source.execute(query, [table]).fetchone():
        return False
    return not any(hidden for *_, hidden in source.execute(f"PRAGMA table_xinfo({table})"))


def _rows(source: sqlite3.Connection, select: str) -> Iterator[tuple[Any, ...]]:
    """A table's rows in one sweep and, from where that breaks off, one by one."""
    last = 0
    with suppress(sqlite3.DatabaseError):
        for row in source.execute(select):
            last = row[0]
            yield row
        return
    (pages,) = source.execute("PRAGMA page_count").fetchone()
    number, misses = last, min(_MOST_MISSES, pages * _MISSES_FOR_A_PAGE)
    while (number := number + 1) <= min(last + misses, 2**63 - 1):
        with suppress(sqlite3.DatabaseError):
            if row := source.execute(f"{select} WHERE rowid = ?", [number]).fetchone():
                last = number
                yield row


def _empty_games_cut_short(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Make a game unreadable if its last kingdoms may be lost, lest it name a wrong winner."""
    kingdoms = dict(target.execute("SELECT rowid, game FROM kingdoms").fetchall())
    counts = Counter(kingdoms.values())
    for game in {game for number, game in kingdoms.items() if number + 1 not in kingdoms}:
        with suppress(sqlite3.DatabaseError):  # The index may still know how many there were.
            counted = source.execute("SELECT count(*) FROM kingdoms WHERE game = ?", [game])
            if counted.fetchone() == (counts[game],):
                continue
        target.execute("DELETE FROM kingdoms WHERE game = ?", [game])
