"""The stored forms of the game's values. They are part of the format: add to them, only."""

from dataclasses import asdict, replace
from functools import cache
from typing import Any, TypeAlias

from companion.draft import CatchUp, Draft, Event, Numbers, Pick
from companion.holdings import Holdings
from companion.kingdom import Kingdom
from companion.notation import parse_face
from companion.players import Player
from companion.rules import Edition, Rules
from companion.squares import Colour

Json: TypeAlias = dict[str, Any]

_decode_face = cache(parse_face)


def encode_rules(rules: Rules) -> Json:
    return asdict(rules)


def decode_rules(stored: Json) -> Rules:
    return replace(Rules(**stored), edition=Edition(stored["edition"]))


def encode_holdings(holdings: Holdings | None) -> Json | None:
    return asdict(holdings) if holdings else None


def decode_holdings(stored: Json | None) -> Holdings | None:
    return Holdings(**stored) if stored else None


def decode_colour(stored: str | None) -> Colour | None:
    return Colour(stored) if stored else None


def decode_kingdom(stored: str) -> Kingdom:
    return Kingdom(tuple(tuple(map(_decode_face, row.split())) for row in stored.splitlines()))


def encode_draft(draft: Draft) -> Json:
    return {
        "players": [asdict(player) for player in draft.players],
        "first_order": draft.first_order,
        "rules": encode_rules(draft.rules),
        "events": [asdict(event) for event in draft.events],
    }


def decode_draft(stored: Json) -> Draft:
    return Draft(
        tuple(Player(player["name"], Colour(player["colour"])) for player in stored["players"]),
        tuple(stored["first_order"]),
        decode_rules(stored["rules"]),
        tuple(map(_decode_event, stored["events"])),
    )


def _decode_event(stored: Json) -> Event:
    match stored:
        case {"slot": slot, "forced": forced}:
            return Pick(slot, forced)
        case {"labels": labels}:
            return Numbers(tuple(labels))
        case _:
            return CatchUp(stored["round"], tuple(stored["order"]))
