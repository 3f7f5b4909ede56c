"""The people in the history: their records, and their names. A name is one person, in any case."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from companion.colours import Colour
from companion.errors import InputError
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
from companion.history.variant import Variant, variants_of
from companion.messages import msg, quoted
from companion.players import name_key
from companion.storage.codec import draft_text
from companion.storage.file.database import Database
from companion.storage.games import Games
from companion.storage.selection import Selection

_OWN = "player = :player AND variant = :variant"
_HAS_GRID = "(SELECT grid FROM kingdoms k WHERE (k.game, k.position) = (f.game, f.position)) != ''"


class People:
    def __init__(self, database: Database) -> None:
        self._database, self._games = database, Games(database)

    def names(self) -> list[str]:
        """Everyone who has played, latest first. Those known only by a colour are among them."""
        with self._database.reading() as sql:
            query = "SELECT player FROM finishes GROUP BY player ORDER BY max(moment) DESC, player"
            return [_latest(sql, player)[0] for (player,) in sql.execute(query).fetchall()]

    def records(self, name: str | None = None) -> dict[Variant, list[Record]]:
        """Everyone's records, or one player's. In each variant, most wins come first."""
        found = defaultdict(list)
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT player, variant, count(*), sum(won), sum(total), max(total) FROM finishes"
                f" WHERE {'player = :player' if name else 'true'} GROUP BY player, variant",
                {"player": name and name_key(name)},
            )
            for player, code, *figures in rows.fetchall():
                found[code].append(Record(*_latest(sql, player), *figures))
        return {
            variant: sorted(found[variant.code], key=lambda r: (-r.wins, -r.average, r.name))
            for variant in variants_of(found)
        }

    def profile(self, record: Record, variant: Variant) -> Profile:
        own = {"player": name_key(record.name), "variant": variant.code}

        def with_kingdoms(condition: str) -> list[SavedGame]:
            query = f"SELECT game FROM finishes f WHERE {_OWN} AND {condition}"
            with self._database.reading() as sql:
                ids = [game for (game,) in sql.execute(query, own)]
            games = Selection(self._database, ids)
            return [game for game in games if game.has_player(record.name)]

        recent = with_kingdoms(f"{_HAS_GRID} ORDER BY moment DESC LIMIT {RECENT_GAMES}")
        # The first way looks at few grids, and nearly always finds one.
        best = with_kingdoms(f"total = {int(record.best)} AND {_HAS_GRID} LIMIT 1")
        best = best or with_kingdoms(f"{_HAS_GRID} ORDER BY total DESC LIMIT 1")
        terrains = average_by_terrain(record.name, recent)
        share, rivalries = average_share(record.name, recent), self._rivalries(own)
        return Profile(record, next(iter(best), None), terrains, len(recent), share, rivalries)

    def new_bests(self, game: SavedGame) -> list[PersonalBest]:
        """The players who scored more in this game than in any earlier one of its variant."""
        bests, when = [], {"moment": int(game.played_at.timestamp()), "game": game.id}
        query = (
            f"SELECT max(total) FROM finishes WHERE {_OWN} AND (moment, game) < (:moment, :game)"
        )
        with self._database.reading() as sql:
            for finish in game.ranking:
                own = {"player": name_key(finish.name), "variant": game.variant.code}
                (before,) = sql.execute(query, own | when).fetchone()
                if before is not None and finish.total > before and not finish.anonymous:
                    bests.append(PersonalBest(finish.name, finish.total, before))
        return bests

    def rename(self, old: str, new: str) -> int:
        """Rename a player in every game, which merges them with anyone of that name."""
        with self._database.writing() as sql:
            games = self._games.select(old)
            for game in games:
                if name_key(old) != name_key(new) and game.has_player(new):
                    raise InputError(
                        msg(
                            "{old} and {new} both played in game {id} of {day:%Y-%m-%d}, so they"
                            " cannot be one person",
                            old=quoted(old),
                            new=quoted(new),
                            id=game.id,
                            day=game.played_at,
                        )
                    )
                self._games.change(game.id, lambda game: _renamed(game, old, new))
                draft = self._games.extras(game.id).draft
                if draft and name_key(new) not in set(map(name_key, draft.names)) - {name_key(old)}:
                    text = draft_text(draft.renamed(old, new))
                    sql.execute("UPDATE extras SET draft = ? WHERE game = ?", [text, game.id])
            return len(games) - len(games.unreadable)

    def _rivalries(self, own: dict[str, str]) -> list[Rivalry]:
        with self._database.reading() as sql:
            # Games that ended alike are counted together, which is quicker than joining them all.
            endings = sql.execute(
                f"SELECT place, rivals, count(*) FROM finishes WHERE {_OWN} GROUP BY place, rivals",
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
            "SELECT moment, game, called, colour FROM finishes JOIN kingdoms USING (game, position)"
            f" WHERE {_OWN} ORDER BY moment DESC, game DESC",
            {"player": player, "variant": code},
        ).fetchone()
        for code in _variants_played(sql, player)
    )
    *_, called, colour = max(filter(None, latest), default=(player, None))
    name = called if name_key(str(called)) == player else player
    return name, next((each for each in Colour if each == colour), None)


def _variants_played(sql: sqlite3.Connection, player: str) -> Iterator[str]:
    """A player's codes. It steps through the index, where DISTINCT would read all their games."""
    query, code = "SELECT min(variant) FROM finishes WHERE player = ? AND variant > ?", ""
    while code := sql.execute(query, [player, code]).fetchone()[0]:
        yield code


def _renamed(game: SavedGame, old: str, new: str) -> SavedGame:
    names = [new if name_key(each.name) == name_key(old) else each.name for each in game.finishes]
    finishes = (replace(f, name=name) for f, name in zip(game.finishes, names, strict=True))
    entries = (
        replace(entry, name=name) if entry.name or name != finish.name else entry
        for entry, finish, name in zip(game.entries, game.finishes, names, strict=False)
    )
    return replace(game, finishes=tuple(finishes), entries=tuple(entries))
