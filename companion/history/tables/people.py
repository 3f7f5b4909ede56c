"""The people in the history: their records, and their names. A name is one person, in any case."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from companion.errors import InputError
from companion.history.deeds import DeedKind
from companion.history.game import SavedGame
from companion.history.records import (
    RECENT_GAMES,
    PersonalBest,
    Profile,
    Record,
    Rivalry,
    average_by_terrain,
    average_share,
)
from companion.history.standings import merit
from companion.history.tables import log
from companion.history.tables.changes import Changes
from companion.history.tables.selection import Selection
from companion.history.variant import Variant, variants_of
from companion.history.versions.renames import Rename
from companion.history.versions.version import DELETED, Topic, checksum
from companion.messages import day, msg, quoted
from companion.pieces.colours import Colour
from companion.players import is_called, name_key
from companion.storage.database import Database

_OWN = "player = :player AND variant = :variant"


class People:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database, self._changes = database, changes

    def names(self) -> list[str]:
        """Everyone who has played, latest first."""
        with self._database.reading() as sql:
            query = "SELECT player FROM results GROUP BY player ORDER BY max(moment) DESC, player"
            return [_latest(sql, player)[0] for (player,) in sql.execute(query).fetchall()]

    def records(
        self, name: str | None = None, since: datetime | None = None
    ) -> dict[Variant, list[Record]]:
        """Everyone's records, or one player's. In each variant, most wins come first."""
        found = defaultdict(list)
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT player, variant, count(*), sum(won), sum(total), max(total) FROM results"
                f" WHERE {'player = :player' if name else 'true'}"
                f" AND {'moment >= :since' if since else 'true'} GROUP BY player, variant",
                {"player": name and name_key(name), "since": since and since.timestamp()},
            )
            for player, code, *figures in rows.fetchall():
                found[code].append(Record(*_latest(sql, player), *figures))
        return {
            variant: sorted(found[variant.code], key=merit, reverse=True)
            for variant in variants_of(found)
        }

    def profile(self, record: Record, variant: Variant) -> Profile:
        own = {"player": name_key(record.name), "variant": variant.code}

        def with_kingdoms(condition: str) -> list[SavedGame]:
            query = f"SELECT game FROM results WHERE {_OWN} AND {condition}"
            with self._database.reading() as sql:
                ids = [game for (game,) in sql.execute(query, own)]
            games = Selection(self._database, ids)
            return [game for game in games if game.has_player(record.name)]

        recent = with_kingdoms(f"has_kingdom ORDER BY moment DESC LIMIT {RECENT_GAMES}")
        # The first way looks at few grids, and nearly always finds one.
        best = with_kingdoms(f"total = {int(record.best)} AND has_kingdom LIMIT 1")
        best = best or with_kingdoms("has_kingdom ORDER BY total DESC LIMIT 1")
        terrains = average_by_terrain(record.name, recent)
        share, rivalries = average_share(record.name, recent), self._rivalries(own)
        return Profile(record, next(iter(best), None), terrains, len(recent), share, rivalries)

    def new_bests(self, game: SavedGame) -> list[PersonalBest]:
        """The players who scored more in this game than in any earlier one of its variant."""
        bests, when = [], {"moment": int(game.played_at.timestamp()), "game": game.id}
        query = f"SELECT max(total) FROM results WHERE {_OWN} AND (moment, game) < (:moment, :game)"
        with self._database.reading() as sql:
            for finish in game.ranking:
                own = {"player": name_key(finish.name), "variant": game.variant.code}
                (before,) = sql.execute(query, own | when).fetchone()
                if before is not None and finish.total > before and finish.is_named:
                    bests.append(PersonalBest(finish.name, finish.total, before))
        return bests

    def check_mergeable(self, old: str, new: str) -> None:
        """Refuse to make one person of two who have played each other."""
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT game FROM results WHERE player = :old AND :old != :new"
                " INTERSECT SELECT game FROM results WHERE player = :new",
                {"old": name_key(old), "new": name_key(new)},
            )
            together = [game for (game,) in rows]
        for game in Selection(self._database, together[-1:]):
            raise InputError(
                msg(
                    "{old} and {new} played each other on {day}, so they cannot be one person",
                    old=quoted(old),
                    new=quoted(new),
                    day=day(game.played_at),
                )
            )

    def rename(self, old: str, new: str) -> int:
        """Rename a player, or merge them with anyone of that name. Returns in how many games."""
        with self._changes.making(DeedKind.RENAME) as change:
            self.check_mergeable(old, new)
            earlier = log.renames_in(change.sql).steps
            at = max([change.now, *(each.at + 1 for each in earlier)])
            merges = not is_called(old, new) and bool(self.records(new))
            rename = Rename("", old, new, at, tuple(each.id for each in earlier), merges)
            change.begin(Topic.RENAME, checksum(rename.body), rename.body)
            return sum(record.games for (record,) in self.records(old).values())

    def merged_into(self, name: str) -> list[Rename]:
        """Find the merges that have made this player, whatever they were called since."""
        with self._database.reading() as sql:
            steps = log.renames_in(sql).steps
        names, found = {name_key(name)}, []
        for rename in reversed(steps):
            if name_key(rename.new) in names:
                names -= set() if rename.merges else {name_key(rename.new)}
                names.add(name_key(rename.old))
                found += [rename] if rename.merges else []
        return found

    def separate(self, merge: Rename) -> None:
        """Take back a merge. Games that were saved since then stay with the merged name."""
        with self._changes.making(DeedKind.SEPARATE) as change:
            change.write(Topic.RENAME, merge.id, DELETED)

    def _rivalries(self, own: dict[str, str]) -> list[Rivalry]:
        with self._database.reading() as sql:
            # Games that ended alike are counted together, which is quicker than joining them all.
            endings = sql.execute(
                f"SELECT place, rivals, count(*) FROM results WHERE {_OWN} GROUP BY place, rivals",
                own,
            )
            counts: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
            for place, rivals, games in endings.fetchall():
                for rival, other in json.loads(rivals):
                    counts[rival][1 + (place > other) - (place < other)] += games
            most_played = sorted(counts, key=lambda rival: (-sum(counts[rival]), rival))
            return [Rivalry(_latest(sql, rival)[0], *counts[rival]) for rival in most_played]


def _latest(sql: sqlite3.Connection, player: str) -> tuple[str, Colour | None]:
    """How a player's name was last spelt, and their colour then."""
    latest = (
        sql.execute(
            "SELECT moment, game, called, colour FROM results"
            f" WHERE {_OWN} ORDER BY moment DESC, game DESC",
            {"player": player, "variant": code},
        ).fetchone()
        for code in _variants_played(sql, player)
    )
    *_, name, colour = max(filter(None, latest), default=(player, None))
    return name, next((each for each in Colour if each == colour), None)


def _variants_played(sql: sqlite3.Connection, player: str) -> Iterator[str]:
    """A player's codes. It steps through the index, where DISTINCT would read all their games."""
    query, code = "SELECT min(variant) FROM results WHERE player = ? AND variant > ?", ""
    while code := sql.execute(query, [player, code]).fetchone()[0]:
        yield code
