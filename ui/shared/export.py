"""Results as JSON. These names are a contract: add to them, but never change one."""

from typing import TypeAlias

from companion import Kingdom, Standing
from companion.storage.codec import encode_holdings

Document: TypeAlias = dict[str, object]


def rows_of(kingdom: Kingdom) -> list[str]:
    return [" ".join(map(str, row)) for row in kingdom.rows]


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
        "holdings": encode_holdings(standing.entry.holdings),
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
