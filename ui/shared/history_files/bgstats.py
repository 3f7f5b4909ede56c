"""Games for the play log BG Stats: a link for one, or a `.bgsplay` file for many."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from urllib.parse import quote
from uuid import UUID, uuid5

from companion.history.game import Finish, SavedGame, has_won
from companion.players import name_key
from ui.shared.export import Document

_LINK = "https://app.bgstatsapp.com/createPlay.html?data="
_SOURCE = "Kingdomino companion"
_NAMESPACE = UUID("6f0c2b9e-5d1a-4c57-9b3e-0a8d41e7c2f4")
"""Every uuid derives from this and a name, so a game that is sent twice is the same game there."""
_BGG_IDS = {"Kingdomino": 204583, "Kingdomino with Age of Giants": 240909}
"""On BoardGameGeek. Queendomino's is not confirmed, so it goes by its name alone."""
_ANONYMOUS = "Anonymous player"


def link(game: SavedGame) -> str:
    title = str(game.rules.game)
    play = {
        "sourceName": _SOURCE,
        "sourcePlayId": f"{game.identity}-{game.id}",
        "playDate": _utc(game.played_at),
        "comments": game.note,
        "game": _title(title) | {"sourceGameId": _uuid("game", title)},
        "players": [
            {
                "name": finish.name,
                "sourcePlayerId": _uuid("player", name_key(finish.name)),
                "score": finish.total,
                "rank": finish.place,
                "winner": has_won(finish, game.finishes),
            }
            for finish in game.finishes
        ],
    }
    return _LINK + quote(json.dumps(play, separators=(",", ":"), ensure_ascii=False), safe="")


def write(games: Iterable[SavedGame]) -> Iterator[str]:
    """The plays come first, so that only the titles and players they refer to are held."""
    titles: dict[str, Document] = {}
    players: dict[str, Document] = {}
    twins: Counter[str] = Counter()

    def title_id(name: str, when: str) -> object:
        if name not in titles:
            own = {"id": len(titles) + 1, "uuid": _uuid("game", name), "modificationDate": when}
            titles[name] = own | _title(name) | {"cooperative": False, "usesTeams": False}
        return titles[name]["id"]

    def player_id(finish: Finish, when: str) -> object:
        if (key := "" if finish.anonymous else name_key(finish.name)) not in players:
            players[key] = {
                "id": len(players) + 1,
                "uuid": _uuid("player", key),
                "name": _ANONYMOUS if finish.anonymous else finish.name,
                "isAnonymous": finish.anonymous,
                "modificationDate": when,
            }
        return players[key]["id"]

    yield '{"plays": ['
    for at, game in enumerate(games):
        when = _utc(game.played_at)
        twins[game.identity] += 1
        play = {
            "uuid": _uuid("play", f"{game.identity} {twins[game.identity]}"),
            "gameRefId": title_id(str(game.rules.game), when),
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
                }
                for seat, finish in enumerate(game.finishes, start=1)
            ],
        }
        yield f"{', ' if at else ''}{json.dumps(play)}"
    rest = {
        "games": list(titles.values()),
        "players": list(players.values()),
        "locations": [],
        "userInfo": {"meRefId": 1},
    }
    yield f"], {json.dumps(rest).removeprefix('{')}\n"


def _title(name: str) -> Document:
    known = {"bggId": _BGG_IDS[name]} if name in _BGG_IDS else {}
    return {"name": name, **known, "highestWins": True, "noPoints": False}


def _uuid(kind: str, name: str) -> str:
    return str(uuid5(_NAMESPACE, f"{kind} {name}"))


def _utc(when: datetime) -> str:
    return f"{when.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
