"""The stored forms of the game's values. They are part of the format: add to them, only."""

from functools import cache
from typing import Any, TypeAlias

from companion.draft.log import CatchUp, Draft, Event, Numbers, Pick
from companion.expansions.holdings import Holdings
from companion.kingdom import Kingdom
from companion.players import Player
from companion.rules import Edition, Rules
from companion.squares import Colour, parse_face

Json: TypeAlias = dict[str, Any]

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
        size=stored["size"],
        middle_kingdom=stored["middle_kingdom"],
        harmony=stored["harmony"],
        boxes=stored["boxes"],
        giants=stored.get("giants", False),
        challenges=stored.get("challenges", ()),
        queendomino=stored.get("queendomino", False),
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
        coins=stored["coins"],
        knights=stored["knights"],
        towers=stored["towers"],
        buildings=stored["buildings"],
        queen=stored["queen"],
    )


def decode_colour(stored: str | None) -> Colour | None:
    return Colour(stored) if stored else None


def decode_kingdom(stored: str) -> Kingdom:
    return Kingdom(tuple(tuple(map(_decode_face, row.split())) for row in stored.splitlines()))


def encode_draft(draft: Draft) -> Json:
    return {
        "players": [{"name": player.name, "colour": player.colour} for player in draft.players],
        "first_order": draft.first_order,
        "rules": encode_rules(draft.rules),
        "events": [_encode_event(event) for event in draft.events],
    }


def decode_draft(stored: Json) -> Draft:
    return Draft(
        tuple(Player(player["name"], Colour(player["colour"])) for player in stored["players"]),
        tuple(stored["first_order"]),
        decode_rules(stored["rules"]),
        tuple(map(_decode_event, stored["events"])),
    )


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
