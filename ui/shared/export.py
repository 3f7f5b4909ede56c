"""Results as JSON and CSV. These names are a contract: add to them, but never change one."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from companion import Holdings, Kingdom, Rules, Standing
from companion.history.records import SavedGame

Document: TypeAlias = dict[str, object]

_COLUMNS = (
    "game",
    "played_at",
    "name",
    "colour",
    "place",
    "total",
    "base_score",
    "bonus_points",
    "largest_territory",
    "crowns",
    "legal",
    "sure",
    "size",
    "edition",
    "middle_kingdom",
    "harmony",
    "boxes",
    "rows",
    "giants",
    "challenges",
    "queendomino",
    "coins",
    "knights",
    "towers",
    "queen",
    "buildings",
)
_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")
"""With their full-width forms, which some spreadsheets also obey."""


def rows_of(kingdom: Kingdom) -> list[str]:
    return [" ".join(map(str, row)) for row in kingdom.rows]


def rules_document(rules: Rules) -> Document:
    return {
        "edition": int(rules.edition),
        "size": rules.size,
        "middle_kingdom": rules.middle_kingdom,
        "harmony": rules.harmony,
        "boxes": rules.boxes,
        "giants": rules.giants,
        "challenges": rules.challenges,
        "queendomino": rules.queendomino,
    }


def holdings_document(holdings: Holdings) -> Document:
    return {
        "coins": holdings.coins,
        "knights": holdings.knights,
        "towers": holdings.towers,
        "buildings": holdings.buildings,
        "queen": holdings.queen,
    }


def standing_document(standing: Standing) -> Document:
    score = standing.score
    return {
        "name": standing.name,
        "colour": standing.colour,
        "rows": rows_of(standing.kingdom),
        "sure": standing.sure,
        "territories": [
            {"terrain": t.terrain, "squares": t.size, "crowns": t.crowns, "points": t.points}
            for t in score.territories
        ],
        "base_score": score.base,
        "bonuses": {bonus.name: bonus.points for bonus in score.bonuses},
        "awards": {bonus.name: bonus.awards for bonus in score.bonuses if bonus.awards},
        "sheet": {row.name: row.points for row in score.sheet} or None,
        "holdings": holdings_document(holdings) if (holdings := standing.entry.holdings) else None,
        "queen": score.has_queen,
        "total": score.total,
        "largest_territory": score.largest_territory,
        "crowns": score.crowns,
        "place": standing.place,
        "legal": standing.legal,
        "problems": [
            {"kind": problem.kind, "squares": problem.squares, "message": problem.message}
            for problem in standing.problems
        ],
    }


def history_document(games: Iterable[SavedGame]) -> Document:
    return {
        "games": [
            {
                "id": game.id,
                "played_at": game.played_at.isoformat(),
                "rules": rules_document(game.result.rules),
                "decided_by": game.result.decided_by,
                "kingdoms": [
                    standing_document(standing) | {"doubtful": [], "concerns": [], "strays": []}
                    for standing in game.result.standings
                ],
            }
            for game in games
        ]
    }


def as_json(games: Iterable[SavedGame]) -> str:
    return json.dumps(history_document(games), ensure_ascii=False) + "\n"


def as_csv(games: Iterable[SavedGame]) -> str:
    """The games as CSV, with one line for each kingdom."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for line in (line for game in games for line in _lines(game)):
        writer.writerow({column: _cell(value) for column, value in line.items()})
    return text.getvalue()


def _lines(game: SavedGame) -> Iterator[Document]:
    for standing in game.result.standings:
        yield {
            "game": game.id,
            "played_at": game.played_at.isoformat(),
            **rules_document(game.result.rules),
            **(holdings_document(holdings) if (holdings := standing.entry.holdings) else {}),
            **standing_document(standing),
            "bonus_points": standing.score.total - standing.score.base,
            "rows": " / ".join(rows_of(standing.kingdom)),
        }


def _cell(value: object) -> object:
    """A CSV cell. An apostrophe keeps a name such as =1+1 from running as a formula."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " ".join(value)
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
