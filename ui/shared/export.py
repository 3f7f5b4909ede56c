"""Results as JSON. These names are a contract: add to them, but never change one."""

from typing import TypeAlias

from companion import Holdings, Kingdom, Rules, Standing

Document: TypeAlias = dict[str, object]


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
