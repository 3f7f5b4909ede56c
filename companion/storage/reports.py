"""The coach's reports on reviewed games, with their puzzles."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from companion.coach.progress import Puzzle, Report
from companion.coach.search.situation import Builder, Situation, Waiting
from companion.pieces.colours import Colour
from companion.pieces.deck import Domino, find_domino
from companion.players import is_called, stand_in
from companion.storage.codec import NONSENSE, Json, decode_kingdom, decode_rules, encode_rules
from companion.storage.database import Database

KEPT_FOR_EACH = 30
"""So many of a player's latest games keep their report."""


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, name: str | None) -> list[Report]:
        """A player's, oldest first. Those of players without a name go together."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT identity, name, json FROM reports").fetchall()
        own = (_decoded(*row) for row in rows if is_called(row[1], name or ""))
        return sorted(filter(None, own), key=lambda report: report.played_at)

    def keep(self, *reports: Report) -> None:
        """Add some reports. If a game has one already, what was solved stays solved."""
        for report in reports:
            self._keep(report)

    def _keep(self, report: Report) -> None:
        with self._database.writing() as sql:
            query = "SELECT identity, name, json FROM reports WHERE identity = ?"
            row = sql.execute(query, [report.identity]).fetchone()
            if earlier := row and _decoded(*row):
                solved = (puzzle.turn for puzzle in earlier.puzzles if puzzle.is_solved)
                report = replace(report.with_solved(*solved), played_at=earlier.played_at)
            row = report.identity, report.name, json.dumps(_encode(report))
            sql.execute("INSERT OR REPLACE INTO reports VALUES (?, ?, ?)", row)
            self.forget(self.of(report.name)[:-KEPT_FOR_EACH])

    def forget(self, reports: Sequence[Report]) -> None:
        with self._database.writing() as sql:
            identities = [[report.identity] for report in reports]
            sql.executemany("DELETE FROM reports WHERE identity = ?", identities)

    def rename(self, old: str, new: str) -> bool:
        """False if that player has none."""
        with self._database.writing() as sql:
            changes = [(new, report.identity) for report in self.of(old)]
            sql.executemany("UPDATE reports SET name = ? WHERE identity = ?", changes)
        return bool(changes)


def _encode(report: Report) -> Json:
    return {
        "played_at": report.played_at.isoformat(),
        "accuracy": report.accuracy,
        "softening": report.softening,
        "puzzles": [[p.turn, _encode_situation(p.situation), p.is_solved] for p in report.puzzles],
    }


@lru_cache(maxsize=4 * KEPT_FOR_EACH)
def _decoded(identity: str, name: str | None, text: str) -> Report | None:
    """None for one that makes no sense. Reviewing its game again brings it back."""
    with suppress(*NONSENSE):
        stored = json.loads(text)
        puzzles = (
            Puzzle(int(turn), _decode_situation(situation), bool(is_solved))
            for turn, situation, is_solved in stored["puzzles"]
        )
        played_at = datetime.fromisoformat(stored["played_at"]).astimezone()
        accuracy, softening = float(stored["accuracy"]), float(stored["softening"])
        return Report(identity, name, played_at, accuracy, tuple(puzzles), softening)
    return None


def _encode_situation(situation: Situation) -> Json:
    """The players go by their colours, so that no name is left behind by a rename."""

    def labels(dominoes: Sequence[Domino]) -> list[str]:
        return [domino.label for domino in dominoes]

    return {
        "rules": encode_rules(situation.rules),
        "builders": [
            [each.colour, each.kingdom and str(each.kingdom), labels(each.placed)]
            for each in situation.builders
        ],
        "player": situation.player,
        "domino": situation.domino and situation.domino.label,
        "line": labels(situation.line),
        "owners": list(situation.owners.items()),
        "later": [[king.player, king.domino and king.domino.label] for king in situation.later],
        "unseen": labels(situation.unseen),
        "left": situation.left,
    }


def _decode_situation(stored: Json) -> Situation:
    rules = decode_rules(stored["rules"])

    def dominoes(labels: Sequence[str]) -> tuple[Domino, ...]:
        return tuple(find_domino(label, rules.deck) for label in labels)

    def domino(label: str | None) -> Domino | None:
        return find_domino(label, rules.deck) if label else None

    builders = tuple(
        Builder(
            stand_in(Colour(colour)), Colour(colour), grid and decode_kingdom(grid), dominoes(own)
        )
        for colour, grid, own in stored["builders"]
    )
    players = range(len(builders))
    return Situation(
        rules,
        builders,
        players[stored["player"]],
        domino(stored["domino"]),
        dominoes(stored["line"]),
        {int(slot): players[player] for slot, player in stored["owners"]},
        tuple(Waiting(players[player], domino(label)) for player, label in stored["later"]),
        dominoes(stored["unseen"]),
        int(stored["left"]),
    )
