"""A few games in a small file, for another player's history.

It is JSON in a `.txt` file, since that is what every phone's share sheet takes.
"""

import json
from collections.abc import Iterable, Iterator, Sequence

from companion.errors import InputError
from companion.history.files.incoming import Incoming, check_game_count
from companion.history.game import SavedGame
from companion.history.store import Store
from companion.history.tables import log
from companion.history.tables.extras import Extras
from companion.history.versions.game_bodies import as_restated, decode_game, encode_game
from companion.history.versions.renames import Renames
from companion.history.versions.version import Topic, Version
from companion.messages import msg
from companion.storage.codec import NONSENSE, Json
from companion.storage.draft_codec import draft_text
from companion.storage.failures import NEWER

SUFFIX = ".txt"
CUT_OFF = msg("the file is cut off or was changed, so have it sent again")

_MARK = "kingdomino_games"
_FORMAT = 1
_ABOUT = "To add these games, open the Kingdomino companion, then History, then Import."


def write(store: Store, games: Iterable[SavedGame]) -> bytes:
    """Pack games as they are now, with their drafts. Their photos and their past stay here."""
    packed = [_packed(store, game) for game in games]
    return json.dumps({_MARK: _FORMAT, "about": _ABOUT, "games": packed}, indent=1).encode()


def is_parcel(text: str) -> bool:
    return text[:100].lstrip().startswith("{") and f'"{_MARK}"' in text[:100]


def read(text: str, incoming: Incoming) -> Iterator[float]:
    """Add the games to `incoming`, and yield how far that is, from 0 to 1."""
    try:
        stored = json.loads(text)
        is_newer, games = stored[_MARK] > _FORMAT, list(stored["games"])
    except NONSENSE:
        raise InputError(CUT_OFF) from None
    if is_newer:
        raise InputError(NEWER)
    check_game_count(len(games))
    for count, game in enumerate(reversed(games)):
        try:
            version = Version(Topic.GAME.value, **game["version"])
            extras = Extras.of(game["draft"], None)
        except NONSENSE:
            incoming.unreadable += 1
            continue
        if incoming.add_versions([version]):
            incoming.numbers[version.subject] = 0
            incoming.extras[version.subject] = extras
        yield count / len(games)


def _packed(store: Store, game: SavedGame) -> Json:
    with store.database.reading() as sql:
        versions = log.versions_of(sql, Topic.GAME, game.identity)
        renames = log.renames_in(sql)
    version = _under_todays_names(versions, renames)
    draft = store.games.extras(game.id).draft
    fields = {name: value for name, value in version._asdict().items() if name != "kind"}
    return {"version": fields, "draft": draft and draft_text(draft)}


def _under_todays_names(versions: Sequence[Version], renames: Renames) -> Version:
    """Restate a game's latest version, so that it needs no renames.

    Those stay here: in a club's history, they would reach other people of that name.
    """
    latest = versions[-1]
    if (game := decode_game(latest.body, renames)) == decode_game(latest.body):
        return latest
    body, at = as_restated(encode_game(game, renames)), latest.at + len(renames.steps)
    return Version.of(Topic.GAME, latest.subject, body, at, versions)
