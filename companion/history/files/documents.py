"""A saved game as plain values, which JSON and CSV share, and the way back from them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from companion import Edition, Entry, InputError
from companion.boxes.catalogue import all_ledgers
from companion.decider import Decider
from companion.history.game import Finish, SavedGame, parse_moment, parse_total
from companion.messages import msg
from companion.pieces.kingdom import Kingdom
from companion.players import reads_as_stand_in, stand_in
from companion.scoring.result import Standing, checked_briefly, rank
from companion.storage import codec

Document: TypeAlias = dict[str, object]

_NO_DOUBTS: Document = {"doubtful": [], "concerns": [], "strays": []}


def rows_of(kingdom: Kingdom) -> list[str]:
    return [" ".join(map(str, row)) for row in kingdom.rows]


def standing_document(standing: Standing) -> Document:
    score = standing.score
    return {
        "name": standing.name,
        "named": bool(standing.entry.name),
        "colour": standing.colour,
        "rows": rows_of(standing.kingdom),
        "dominoes": [{"squares": pair} for pair in sorted(standing.kingdom.dominoes)],
        "sure": standing.sure,
        "territories": [
            {"terrain": t.terrain, "squares": t.size, "crowns": t.crowns, "points": t.points}
            for t in score.territories
        ],
        "base_score": score.base,
        "bonuses": {bonus.name: bonus.points for bonus in score.bonuses},
        "awards": {bonus.name: bonus.awards for bonus in score.bonuses if bonus.awards},
        "sheet": {row.name: row.points for row in score.sheet} or None,
        "holdings": codec.encode_holdings(standing.entry.holdings),
        **{name: name in score.claims for name in _claims()},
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


def game_document(game: SavedGame) -> dict[str, Any]:
    decided_by: Decider | None
    if game.entries:
        result = checked_briefly(rank(game.entries, game.rules))
        decided_by = result.decided_by
        kingdoms = list(map(standing_document, result.standings))
    else:
        decided_by = _decider_of_totals(game)
        kingdoms = list(map(_total_document, game.finishes))
    return {
        "id": game.id,
        "played_at": game.played_at.isoformat(),
        "rules": codec.encode_rules(
            replace(game.rules, edition=game.rules.edition or Edition.SECOND)
        ),
        "decided_by": decided_by,
        "kingdoms": [kingdom | _NO_DOUBTS for kingdom in kingdoms],
        "totals_only": not game.entries,
        "note": game.note,
        "identity": game.identity,
    }


def game_from(document: Mapping[str, Any]) -> SavedGame:
    """Read a game of any release, with the totals and places that the document claims."""
    kingdoms, rules = document["kingdoms"], codec.decode_rules(document["rules"])
    finishes = tuple(
        Finish(_called(each, position), None, parse_total(str(each["total"])), each["place"])
        for position, each in enumerate(kingdoms, start=1)
    )
    with_rows = [each for each in kingdoms if each["rows"]]
    if with_rows and len(with_rows) < len(kingdoms):
        raise InputError(msg("some players have a kingdom, and others only a total"))
    entries = tuple(map(_entry, with_rows))
    return SavedGame(
        parse_moment(document["played_at"]),
        rules,
        finishes,
        entries,
        note=document.get("note", ""),
        id=int(document["id"]),
        identity=document.get("identity", ""),
    )


def _claims() -> list[str]:
    return [claim.name for ledger in all_ledgers() for claim in ledger.claims]


def _decider_of_totals(game: SavedGame) -> Decider | None:
    """None where a tie was broken, since totals do not say by what."""
    if game.winners[1:]:
        return Decider.SHARED
    return None if game.tie_winners else Decider.POINTS


def _called(kingdom: Mapping[str, Any], position: int) -> str:
    name: str = kingdom["name"]
    return stand_in(None, position) if kingdom.get("named") is False else name


def _total_document(finish: Finish) -> Document:
    """A player without a kingdom. What only a kingdom could tell is empty."""
    unknown = "sure", "base_score", "sheet", "holdings", "largest_territory", "crowns"
    return {
        "name": finish.name,
        "named": finish.is_named,
        "colour": finish.colour,
        "total": finish.total,
        "place": finish.place,
        "rows": [],
        "dominoes": [],
        "territories": [],
        "bonuses": {},
        "awards": {},
        "problems": [],
        **dict.fromkeys((*unknown, *_claims(), "legal")),
    }


def _entry(document: Mapping[str, Any]) -> Entry:
    name, colour = document["name"], codec.decode_colour(document["colour"])
    try:
        kingdom = codec.decode_kingdom("\n".join(document["rows"]))
    except InputError:
        raise
    except ValueError:
        raise InputError(msg("a kingdom is empty, or its rows are not equally long")) from None
    if dominoes := [each["squares"] for each in document.get("dominoes", ())]:
        kingdom = codec.decode_kingdom(str(kingdom), dominoes)
    holdings = codec.decode_holdings(document.get("holdings"))
    is_named = document.get("named")
    if is_named is None:  # Exports did not say so before format 9.
        is_named = not reads_as_stand_in(name, colour)
    return Entry(kingdom, name if is_named else None, bool(document["sure"]), colour, holdings)
