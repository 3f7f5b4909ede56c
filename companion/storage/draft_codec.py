"""The stored form of a draft. It is part of the format: add to it, only."""

import json
from functools import lru_cache
from typing import Any

from companion.draft.line import Basis, Slot
from companion.draft.log import (
    CatchUp,
    Draft,
    Event,
    Lines,
    Numbers,
    Pick,
    Seen,
    SingleEvent,
    Together,
)
from companion.draft.observed import Fault, Growth, Ruling, Stage
from companion.draft.position import RoundCount
from companion.draft.schedule import Schedule, schedule_for
from companion.pieces.deck import Deck, find_domino
from companion.pieces.tokens import with_tokens_meant
from companion.players import parse_name
from companion.rules.rules import Rules
from companion.storage.codec import (
    NONSENSE,
    Json,
    decode_kingdom,
    decode_player,
    decode_rules,
    encode_player,
    encode_rules,
)

_decode_seen = lru_cache(maxsize=256)(decode_kingdom)
"""A draft is read again after every step, with all of its kingdoms."""


def encode_draft(draft: Draft) -> Json:
    return {
        "players": list(map(encode_player, draft.players)),
        "first_order": draft.first_order,
        "rules": encode_rules(draft.rules),
        "events": list(map(_encode_event, draft.events)),
        "colours_known": draft.colours_known,
    }


def decode_draft(stored: Json) -> Draft:
    players, rules = tuple(map(decode_player, stored["players"])), decode_rules(stored["rules"])
    schedule = schedule_for(len(players), rules)
    events = (_decode_event(event, rules, schedule) for event in stored["events"])
    # Before format 9, colours in the order that the command line hands them out may be just that.
    colours = tuple(player.colour for player in players)
    colours_known = stored.get("colours_known", colours != rules.colours[: len(colours)])
    return Draft(players, tuple(stored["first_order"]), rules, tuple(events), bool(colours_known))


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
        case Together(events):
            return {"together": list(map(_encode_event, events))}
        case Seen(lines, growth, rulings):
            return {
                "seen": lines and _encode_lines(lines),
                "growth": list(map(_encode_growth, growth)),
                "rulings": [
                    [r.fault, r.round, r.player, r.cells, r.domino and r.domino.label]
                    for r in rulings
                ],
            }


def _decode_event(stored: Json, rules: Rules, schedule: Schedule) -> Event:
    if "together" in stored:
        return Together(tuple(_decode_single(each, rules, schedule) for each in stored["together"]))
    return _decode_single(stored, rules, schedule)


def _decode_single(stored: Json, rules: Rules, schedule: Schedule) -> SingleEvent:
    match stored:
        case {"slot": slot}:
            return Pick(slot)
        case {"labels": labels}:
            return Numbers(tuple(labels))
        case {"seen": lines, "growth": growth, "rulings": rulings}:
            return Seen(
                lines and _decode_lines(lines, rules.deck),
                tuple(_decode_growth(each, rules, schedule) for each in growth),
                tuple(
                    Ruling(
                        Fault(fault),
                        int(round_),
                        range(schedule.players)[player],
                        tuple((int(row), int(column)) for row, column in cells),
                        label and find_domino(label, rules.deck),
                    )
                    for fault, round_, player, cells, label in rulings
                ),
            )
        case _:
            return CatchUp(stored["round"], tuple(stored["order"]))


def _encode_growth(growth: Growth) -> list[object]:
    stage = growth.stage
    more = {
        "turns": stage.turns,
        "seen": stage.seen,
        "settled": stage.settled,
        "between_rounds": stage.between_rounds,
        "dominoes": sorted(stage.kingdom.dominoes),
    }
    return [growth.player, str(stage.kingdom), stage.round, growth.replaces, more]


def _decode_growth(stored: list[Any], rules: Rules, schedule: Schedule) -> Growth:
    player, grid, round_, replaces, *since_format_12 = stored
    more = since_format_12[0] if since_format_12 else {}
    seams = tuple(tuple(map(tuple, pair)) for pair in more.get("dominoes", ()))
    stage = Stage(
        with_tokens_meant(_decode_seen(grid, seams), rules.tokens),
        int(round_),
        int(more.get("turns", schedule.turns_before(round_))),
        bool(more.get("seen", True)),
        bool(more.get("settled")),
        bool(more.get("between_rounds")),
    )
    return Growth(range(schedule.players)[player], stage, bool(replaces))


def _encode_lines(seen: Lines) -> Json:
    count = seen.count
    return {
        "round": seen.round,
        "lines": [
            [[s.domino and s.domino.label, s.king, s.basis, s.domino_guessed] for s in line]
            for line in seen.lines
        ],
        "order": seen.order,
        "guessed_from": count.guessed_from,
        "told": count.told,
        "jumped": count.jumped,
        "watched": [count.watched.start, count.watched.stop],
        "shift": seen.shift,
    }


def _decode_lines(stored: Json, deck: Deck) -> Lines:
    def slot(label: str | None, king: int | None, basis: str = "seen", guessed: int = 0) -> Slot:
        domino = find_domino(label, deck) if label else None
        return Slot(domino, king, Basis(basis), bool(guessed))

    lines = tuple(tuple(slot(*each) for each in line) for line in stored["lines"])
    guessed_from = stored.get("guessed_from")
    count = RoundCount(
        guessed_from and int(guessed_from),
        bool(stored.get("told")),
        bool(stored.get("jumped")),
        range(*stored.get("watched", [0])),
    )
    return Lines(stored["round"], lines, tuple(stored["order"]), count, int(stored.get("shift", 0)))
