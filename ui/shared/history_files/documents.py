"""A saved game as plain values, which JSON and CSV share, and the way back from them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion import Entry, InputError, Rules
from companion.decider import Decider
from companion.history.game import Finish, SavedGame, parse_moment, parse_total
from companion.messages import msg
from companion.players import is_stand_in
from companion.scoring.result import judge_briefly
from companion.storage.codec import (
    decode_colour,
    decode_holdings,
    decode_kingdom,
    decode_rules,
    encode_rules,
)
from ui.shared.export import Document, standing_document

_NO_DOUBTS: Document = {"doubtful": [], "concerns": [], "strays": []}


def game_document(game: SavedGame) -> dict[str, Any]:
    if game.entries:
        result = judge_briefly(game.entries, game.rules)
        rules, decided_by = result.rules, result.decided_by
        kingdoms = list(map(standing_document, result.standings))
    else:
        rules = replace(game.rules, size=game.size)
        decided_by = Decider.SHARED if game.winners[1:] else Decider.POINTS
        kingdoms = list(map(_total_document, game.finishes))
    return {
        "id": game.id,
        "played_at": game.played_at.isoformat(),
        "rules": encode_rules(rules),
        "decided_by": decided_by,
        "kingdoms": [kingdom | _NO_DOUBTS for kingdom in kingdoms],
        "totals_only": not game.entries,
        "note": game.note,
        "identity": game.identity,
    }


def game_from(document: Mapping[str, Any]) -> SavedGame:
    """Read a game of any release, with the totals and places that the document claims."""
    kingdoms, rules = document["kingdoms"], decode_rules(document["rules"])
    finishes = tuple(
        Finish(each["name"], False, None, parse_total(str(each["total"])), each["place"])
        for each in kingdoms
    )
    with_rows = [each for each in kingdoms if each["rows"]]
    if with_rows and len(with_rows) < len(kingdoms):
        raise InputError(msg("some players have a kingdom, and others only a total"))
    entries = tuple(map(_entry, with_rows))
    return SavedGame(
        parse_moment(document["played_at"]),
        _as_asked(rules, entries),
        rules.side,
        finishes,
        entries,
        note=document.get("note", ""),
        id=int(document["id"]),
        identity=document.get("identity", ""),
    )


def _total_document(finish: Finish) -> Document:
    """A player without a kingdom. Every field is there, for programs that count on that."""
    return {
        "name": finish.name,
        "colour": finish.colour,
        "rows": [],
        "sure": True,
        "territories": [],
        "base_score": finish.total,
        "bonuses": {},
        "awards": {},
        "sheet": None,
        "holdings": None,
        "queen": False,
        "total": finish.total,
        "largest_territory": 0,
        "crowns": 0,
        "place": finish.place,
        "legal": True,
        "problems": [],
    }


def _entry(document: Mapping[str, Any]) -> Entry:
    name, colour = document["name"], decode_colour(document["colour"])
    try:
        kingdom = decode_kingdom("\n".join(document["rows"]))
    except InputError:
        raise
    except ValueError:
        raise InputError(msg("a kingdom is empty, or its rows are not equally long")) from None
    holdings = decode_holdings(document.get("holdings"))
    given = None if is_stand_in(name, colour) else name
    return Entry(kingdom, given, bool(document["sure"]), colour, holdings)


def _as_asked(rules: Rules, entries: tuple[Entry, ...]) -> Rules:
    """Exports always give a size, though most games leave it to be told from the kingdoms."""
    unsized = replace(rules, size=None)
    is_told = entries and unsized.sized_for([entry.kingdom for entry in entries]) == rules
    return unsized if is_told else rules
