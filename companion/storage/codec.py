"""The stored forms of the game's values. They are part of the format: add to them, only."""

import json
from functools import cache
from typing import Any, TypeAlias

from companion.draft.log import CatchUp, Draft, Event, Numbers, Pick
from companion.errors import InputError
from companion.expansions.holdings import Holdings
from companion.kingdom import MAX_SIDE, Kingdom
from companion.messages import msg
from companion.players import Player, parse_name
from companion.rules import Edition, Rules
from companion.squares import Colour, parse_face

Json: TypeAlias = dict[str, Any]

NONSENSE = ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError
"""What decoding raises for a stored value that makes no sense. `InputError` is among them."""

_decode_face = cache(parse_face)


def encode_rules(rules: Rules) -> Json:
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


def decode_rules(stored: Json) -> Rules:
    """Read rules of any format. Format 1 knew no expansions."""
    return Rules(
        edition=Edition(stored["edition"]),
        size=None if stored["size"] is None else int(stored["size"]),
        middle_kingdom=bool(stored["middle_kingdom"]),
        harmony=bool(stored["harmony"]),
        boxes=int(stored["boxes"]),
        giants=bool(stored.get("giants")),
        challenges=stored.get("challenges", ()),
        queendomino=bool(stored.get("queendomino")),
    )


def encode_holdings(holdings: Holdings | None) -> Json | None:
    if holdings is None:
        return None
    return {
        "coins": holdings.coins,
        "knights": holdings.knights,
        "towers": holdings.towers,
        "buildings": holdings.buildings,
        "queen": holdings.queen,
    }


def decode_holdings(stored: Json | None) -> Holdings | None:
    if stored is None:
        return None
    return Holdings(
        coins=int(stored["coins"]),
        knights=int(stored["knights"]),
        towers=int(stored["towers"]),
        buildings=stored["buildings"],
        queen=None if stored["queen"] is None else bool(stored["queen"]),
    )


def decode_colour(stored: str | None) -> Colour | None:
    return Colour(stored) if stored else None


def decode_kingdom(stored: str) -> Kingdom:
    rows = [row.split() for row in stored.splitlines()]
    if max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise InputError(msg("a grid is over the limit of {side}×{side}", side=MAX_SIDE))
    return Kingdom(tuple(tuple(map(_decode_face, row)) for row in rows))


def encode_player(player: Player) -> Json:
    return {"name": player.name, "colour": player.colour}


def decode_player(stored: Json) -> Player:
    return Player(stored["name"], Colour(stored["colour"]))


def encode_draft(draft: Draft) -> Json:
    return {
        "players": list(map(encode_player, draft.players)),
        "first_order": draft.first_order,
        "rules": encode_rules(draft.rules),
        "events": [_encode_event(event) for event in draft.events],
    }


def decode_draft(stored: Json) -> Draft:
    return Draft(
        tuple(map(decode_player, stored["players"])),
        tuple(stored["first_order"]),
        decode_rules(stored["rules"]),
        tuple(map(_decode_event, stored["events"])),
    )


def draft_text(draft: Draft) -> str:
    return json.dumps(encode_draft(draft))


def draft_from(text: str | None) -> Draft | None:
    """Read a stored draft, or give None if there is none that makes sense."""
    try:
        draft = decode_draft(json.loads(text or ""))
        return draft if all(parse_name(name) for name in draft.names) else None
    except NONSENSE:
        return None


def _encode_event(event: Event) -> Json:
    match event:
        case Pick(slot, forced):
            return {"slot": slot, "forced": forced}
        case Numbers(labels):
            return {"labels": labels}
        case CatchUp(round_, order):
            return {"round": round_, "order": order}


def _decode_event(stored: Json) -> Event:
    match stored:
        case {"slot": slot, "forced": forced}:
            return Pick(slot, forced)
        case {"labels": labels}:
            return Numbers(tuple(labels))
        case _:
            return CatchUp(stored["round"], tuple(stored["order"]))
