"""Games for the play log BG Stats: a link for one, or a `.bgsplay` file for many."""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC
from urllib.parse import quote
from uuid import UUID, uuid5

from companion.boxes.catalogue import BASE_GAME
from companion.boxes.records import Expansion
from companion.history.files.documents import Document
from companion.history.files.sheets.values.titles import BGG_IDS
from companion.history.game import Finish, SavedGame, has_won
from companion.players import name_key
from companion.rules.rules import LARGE, Rules

IDENTITY_FIELD = "kingdominoCompanionIdentity"
"""In a play's `metaData`, so that an import knows a game that it has already."""

_LINK = "https://app.bgstatsapp.com/createPlay.html?data="
_SOURCE = "Kingdomino companion"
_NAMESPACE = UUID("6f0c2b9e-5d1a-4c57-9b3e-0a8d41e7c2f4")
"""Every uuid derives from this and a name, so a game that is sent twice is the same game there."""
_TIME = "%Y-%m-%d %H:%M:%S"
_ANONYMOUS = "Anonymous player"


def link(game: SavedGame) -> str:
    """The link has no field for add-ons, so they are named with the board."""
    box = game.rules.box.game
    play = {
        "sourceName": _SOURCE,
        "sourcePlayId": game.identity,
        "playDate": f"{game.played_at.astimezone(UTC):{_TIME}}",
        "comments": game.note,
        "board": _board(game.rules, game.rules.chosen),
        "game": _title(box) | {"sourceGameId": _uuid("game", box.title)},
        "players": [
            {
                "name": _name(finish),
                "sourcePlayerId": _uuid("player", _key(finish)),
                "score": finish.total,
                "rank": finish.place,
                "winner": has_won(finish, game.finishes),
                "startPlayer": False,
            }
            for finish in game.finishes
        ],
    }
    return _LINK + quote(json.dumps(play, separators=(",", ":"), ensure_ascii=False), safe="")


def write(games: Iterable[SavedGame]) -> Iterator[str]:
    """The plays come first, so that only the titles and players they refer to are held."""
    titles: dict[str, Document] = {}
    players: dict[str, Document] = {}

    def title_id(part: Expansion, when: str) -> object:
        if (name := part.title) not in titles:
            is_add_on = part.name in BGG_IDS and part is not BASE_GAME
            titles[name] = _title(part) | {
                "id": len(titles) + 1,
                "uuid": _uuid("game", name),
                "modificationDate": when,
                "cooperative": False,
                "usesTeams": False,
                "isBaseGame": not is_add_on,
                "isExpansion": is_add_on,
            }
        return titles[name]["id"]

    def player_id(finish: Finish, when: str) -> object:
        if (key := _key(finish)) not in players:
            players[key] = {
                "id": len(players) + 1,
                "uuid": _uuid("player", key),
                "name": _name(finish),
                "isAnonymous": not finish.is_named,
                "modificationDate": when,
            }
        return players[key]["id"]

    yield '{"plays": ['
    for at, game in enumerate(games):
        when, rules = f"{game.played_at:{_TIME}}", game.rules  # A file has local time.
        add_ons = [each for each in rules.chosen if each.name in BGG_IDS]
        play = {
            "uuid": _uuid("play", game.identity),
            "gameRefId": title_id(rules.box.game, when),
            "expansionPlays": [
                {"gameRefId": title_id(each, when), "bggId": BGG_IDS[each.name]} for each in add_ons
            ],
            "board": _board(rules, [each for each in rules.chosen if each not in add_ons]),
            "metaData": json.dumps({IDENTITY_FIELD: game.identity}),
            **dict.fromkeys(("playDate", "entryDate", "modificationDate"), when),
            "comments": game.note,
            "ignored": False,
            "manualWinner": True,  # Or it would go by the points, and miss the tiebreaks.
            "usesTeams": False,
            "playerScores": [
                {
                    "playerRefId": player_id(finish, when),
                    "score": str(finish.total),
                    "winner": has_won(finish, game.finishes),
                    "rank": finish.place,
                    "seatOrder": seat,
                    "startPlayer": False,
                }
                for seat, finish in enumerate(game.finishes, start=1)
            ],
        }
        yield f"{', ' if at else ''}{json.dumps(play)}"
    rest = {
        "games": list(titles.values()),
        "players": list(players.values()),
        "locations": [],
        "userInfo": {},  # Which player owns the phone is not known.
    }
    yield f"], {json.dumps(rest).removeprefix('{')}\n"


def _name(finish: Finish) -> str:
    return finish.name if finish.is_named else _ANONYMOUS


def _key(finish: Finish) -> str:
    return name_key(finish.name) if finish.is_named else ""


def _board(rules: Rules, parts: Iterable[Expansion]) -> str:
    """The size, and those of the parts that the base game does not name."""
    words = [str(each.title) for each in parts if each is not rules.box.game]
    return ", ".join([*words, "Mighty Duel"] if rules.side == LARGE else words)


def _title(part: Expansion) -> Document:
    if part.name not in BGG_IDS:
        return {"name": part.title, "highestWins": True, "noPoints": False}
    name = part.title if part is BASE_GAME else f"Kingdomino: {part.title}"
    return {"name": name, "bggId": BGG_IDS[part.name], "highestWins": True, "noPoints": False}


def _uuid(kind: str, name: str) -> str:
    return str(uuid5(_NAMESPACE, f"{kind} {name}"))
