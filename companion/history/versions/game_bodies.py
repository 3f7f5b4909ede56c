"""A saved game as the body of a version."""

import json
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from companion.entry import MAX_KINGDOMS, Entry, check_holdings
from companion.history.game import YEARS, Finish, SavedGame
from companion.history.versions.renames import Name, Renames
from companion.players import stand_in, told_apart
from companion.rules.rules import SIZES, Rules
from companion.storage import codec
from companion.storage.codec import Json

NO_RENAMES = Renames()


class Outline(NamedTuple):
    """A game without its kingdoms, which is much quicker to read."""

    game: SavedGame
    has_kingdoms: bool


def encode_game(game: SavedGame, renames: Renames = NO_RENAMES, earlier: str | None = None) -> str:
    """Write a game. Its players keep the names that an `earlier` body has stored for them."""
    fresh = [renames.stored(finish.name) for finish in game.finishes]
    stored = names_in(earlier) if earlier else []
    by_shown = dict(zip(renames.applied(stored), stored, strict=True))
    kept = [by_shown.get(name.text, name) for name in fresh]
    names = kept if renames.applied(kept) == [name.text for name in fresh] else fresh
    entries = game.entries or [None] * len(names)
    body = {
        "played_at": game.played_at.isoformat(timespec="seconds"),
        "rules": codec.encode_rules(game.rules),
        "note": game.note,
        "players": list(map(_encode_player, names, game.finishes, entries)),
    }
    return json.dumps(body, separators=(",", ":"))


def decode_game(
    body: str, renames: Renames = NO_RENAMES, id: int = 0, identity: str = ""
) -> SavedGame:
    """Read a game. It raises one of `NONSENSE` for any that could not be shown."""
    stored = json.loads(body)
    game, has_kingdoms = _outline(stored, renames)
    entries = tuple(map(_decode_entry, stored["players"], game.finishes)) if has_kingdoms else ()
    if any(holdings := [entry.holdings for entry in entries]):
        check_holdings(entries, game.rules)
        for claim in game.rules.box.ledger.claims if game.rules.box.ledger else ():
            claim.holder(holdings)
    return replace(game, entries=entries, id=id, identity=identity)


def decode_outline(body: str, renames: Renames = NO_RENAMES) -> Outline:
    return _outline(json.loads(body), renames)


def names_in(body: str) -> list[Name]:
    return _names(json.loads(body))


def as_restated(body: str) -> str:
    """Mark a body as saying just what the version before it does, under other names."""
    return json.dumps(json.loads(body) | {"restated": True}, separators=(",", ":"))


def is_restated(body: str) -> bool:
    return bool(json.loads(body).get("restated"))


def _outline(stored: Json, renames: Renames) -> Outline:
    when, players = datetime.fromisoformat(stored["played_at"]), stored["players"]
    rules = _decode_rules(json.dumps(stored["rules"]))
    finishes = tuple(
        Finish(name, codec.decode_colour(each["colour"]), int(each["total"]), int(each["place"]))
        for name, each in zip(told_apart(renames.applied(_names(stored))), players, strict=True)
    )
    has_a_winner = min(finish.place for finish in finishes) == 1
    is_in_range = len(players) <= MAX_KINGDOMS and rules.size in SIZES and when.year in YEARS
    if not (has_a_winner and is_in_range):
        raise ValueError(when)
    game = SavedGame(when, rules, finishes, note=_text(stored["note"]))
    return Outline(game, any("grid" in each for each in players))


def _names(stored: Json) -> list[Name]:
    return [
        Name(stand_in(codec.decode_colour(player["colour"]), number))
        if player["name"] is None
        else Name(_text(player["name"]), list(player.get("knew", ())))
        for number, player in enumerate(stored["players"], start=1)
    ]


def _encode_player(name: Name, finish: Finish, entry: Entry | None) -> Json:
    stored: Json = {
        "name": name.text if finish.is_named else None,
        "colour": finish.colour,
        "total": finish.total,
        "place": finish.place,
    }
    if name.knew and finish.is_named:
        stored["knew"] = name.knew
    if entry:
        holdings = codec.encode_holdings(entry.holdings)
        stored |= {"grid": str(entry.kingdom), "sure": entry.sure, "holdings": holdings}
    if entry and entry.kingdom.dominoes:
        stored["dominoes"] = sorted(entry.kingdom.dominoes)
    return stored


def _decode_entry(stored: Json, finish: Finish) -> Entry:
    return Entry(
        codec.decode_kingdom(stored["grid"], stored.get("dominoes", ())),
        finish.name if finish.is_named else None,
        bool(stored["sure"]),
        finish.colour,
        codec.decode_holdings(stored["holdings"]),
    )


@lru_cache(maxsize=256)
def _decode_rules(stored: str) -> Rules:
    return codec.decode_rules(json.loads(stored))


def _text(stored: object) -> str:
    if not isinstance(stored, str):
        raise TypeError(stored)
    stored.encode()  # JSON can spell half a character, which nothing could show or store.
    return stored
