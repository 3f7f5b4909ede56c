"""The stored forms of the game's values. They are part of the format: add to them, only.

Those of the rules and the holdings are also the ones in exports.
"""

import json
from functools import cache, lru_cache
from typing import Any, TypeAlias

from companion.colours import Colour
from companion.deck import Deck, find_domino
from companion.draft.log import CatchUp, Draft, Event, Lines, Numbers, Pick, Seen
from companion.draft.position import Slot
from companion.draft.rulings import Fault, Ruling
from companion.draft.stages import Growth, Stage
from companion.errors import InputError
from companion.expansions.catalogue import EXPANSIONS
from companion.expansions.holdings import Holdings
from companion.kingdom import MAX_SIDE, Kingdom
from companion.messages import msg
from companion.notation.faces import parse_face
from companion.players import Player, parse_name
from companion.rules import Edition, Rules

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
        "challenges": rules.challenges,
        **switches(rules),
    }


def switches(rules: Rules) -> dict[str, bool]:
    """For every box and add-on, by its name, whether it is on."""
    in_force = rules.in_force
    return {each.name: each in in_force for each in EXPANSIONS}


def decode_rules(stored: Json) -> Rules:
    """Read rules of any format. An expansion that one did not know is off."""
    return Rules(
        edition=Edition(stored["edition"]),
        size=None if stored["size"] is None else int(stored["size"]),
        middle_kingdom=bool(stored["middle_kingdom"]),
        harmony=bool(stored["harmony"]),
        boxes=int(stored["boxes"]),
        challenges=stored.get("challenges", ()),
        expansions=tuple(each.name for each in EXPANSIONS if stored.get(each.name)),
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


_decode_seen = lru_cache(maxsize=256)(decode_kingdom)
"""A draft is read again after every step, with all of its kingdoms."""


def encode_player(player: Player) -> Json:
    return {"name": player.name, "colour": player.colour}


def decode_player(stored: Json) -> Player:
    return Player(stored["name"], Colour(stored["colour"]))


def encode_draft(draft: Draft) -> Json:
    return {
        "players": list(map(encode_player, draft.players)),
        "first_order": draft.first_order,
        "rules": encode_rules(draft.rules),
        "events": list(map(_encode_event, draft.events)),
    }


def decode_draft(stored: Json) -> Draft:
    players, rules = tuple(map(decode_player, stored["players"])), decode_rules(stored["rules"])
    events = (_decode_event(event, rules.deck, len(players)) for event in stored["events"])
    return Draft(players, tuple(stored["first_order"]), rules, tuple(events))


def draft_text(draft: Draft) -> str:
    return json.dumps(encode_draft(draft))


@lru_cache(maxsize=4)
def decode_draft_text(text: str) -> Draft:
    """Read a stored draft. It is cached, since each step reads the one in play several times."""
    return decode_draft(json.loads(text))


def draft_from(text: str | None) -> Draft | None:
    """Read a stored draft, or give None if there is none that makes sense."""
    try:
        draft = decode_draft_text(text or "")
        return draft if all(parse_name(name) for name in draft.names) else None
    except NONSENSE:
        return None


def _encode_event(event: Event) -> Json:
    match event:
        case Pick(slot):
            return {"slot": slot}
        case Numbers(labels):
            return {"labels": labels}
        case CatchUp(round_, order):
            return {"round": round_, "order": order}
        case Seen(lines, growth, rulings):
            return {
                "seen": lines and _encode_lines(lines),
                "growth": [
                    [each.player, str(each.stage.kingdom), each.stage.round, each.replaces]
                    for each in growth
                ],
                "rulings": [
                    [r.fault, r.round, r.player, r.cells, r.domino and r.domino.label]
                    for r in rulings
                ],
            }


def _decode_event(stored: Json, deck: Deck, players: int) -> Event:
    match stored:
        case {"slot": slot}:
            return Pick(slot)
        case {"labels": labels}:
            return Numbers(tuple(labels))
        case {"seen": lines, "growth": growth, "rulings": rulings}:
            return Seen(
                lines and _decode_lines(lines, deck),
                tuple(
                    Growth(range(players)[player], Stage(_decode_seen(grid), int(at)), bool(again))
                    for player, grid, at, again in growth
                ),
                tuple(
                    Ruling(
                        Fault(fault),
                        int(round_),
                        range(players)[player],
                        tuple((int(row), int(column)) for row, column in cells),
                        label and find_domino(label, deck),
                    )
                    for fault, round_, player, cells, label in rulings
                ),
            )
        case _:
            return CatchUp(stored["round"], tuple(stored["order"]))


def _encode_lines(seen: Lines) -> Json:
    lines = [[[s.domino and s.domino.label, s.king] for s in line] for line in seen.lines]
    return {"round": seen.round, "lines": lines, "order": seen.order}


def _decode_lines(stored: Json, deck: Deck) -> Lines:
    lines = (
        tuple(Slot(label and find_domino(label, deck), king) for label, king in line)
        for line in stored["lines"]
    )
    return Lines(stored["round"], tuple(lines), tuple(stored["order"]))
