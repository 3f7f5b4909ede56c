"""What one file has to add to a history, checked and ready to be stored."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.draft.log import Draft
from companion.errors import InputError
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame, parse_note
from companion.messages import msg, quoted
from companion.players import tidy_name
from companion.storage.codec import NONSENSE
from companion.storage.games import NO_EXTRAS, Extras
from companion.storage.rows import GameRow, encode_game, is_identity
from companion.storage.store import Store

MAX_GAMES = 100_000
_MOST_DRAFTS = 100
_LONGEST_NAME = 1000
"""Format 2 had no limit on a kingdom's name."""


@dataclass(frozen=True)
class IncomingGame:
    row: GameRow
    """In its stored form, which takes a tenth of the memory."""
    extras: Extras


@dataclass
class Incoming:
    games: list[IncomingGame] = field(default_factory=list)
    drafts: list[Draft] = field(default_factory=list)
    dynasty: Dynasty | None = None
    is_damaged: bool = False
    unreadable: int = 0
    """How many games are known to be lost."""
    rescored: int = 0
    """How many come out otherwise than the file says."""

    def add(self, game: SavedGame, extras: Extras = NO_EXTRAS) -> None:
        """Take a game. Its totals and places are worked out afresh, whatever the file says."""
        check_game_count(len(self.games) + 1)
        if game.entries:
            entries = [replace(e, name=e.name and _name(e.name)) for e in game.entries]
            scores = SavedGame.of(entries, game.rules, game.played_at)
        else:
            totals = [(_name(finish.name), finish.total) for finish in game.finishes]
            scores = SavedGame.of_totals(totals, game.rules, game.played_at)
        self.rescored += _outcome(scores) != _outcome(game)
        identity = game.identity if is_identity(game.identity) else ""
        checked = replace(scores, id=game.id, note=parse_note(game.note), identity=identity)
        self.games.append(IncomingGame(encode_game(checked), extras))

    def read(self, store: Store) -> Iterator[float]:
        """Take all that can be read from a store, and yield how far that is, from 0 to 1."""
        games = store.games.select()
        check_game_count(len(games))
        for game in games:
            try:
                self.add(game, store.games.extras(game.id))
            except NONSENSE:
                self.unreadable += 1
            yield games.passed / len(games)
        self.unreadable += len(games.unreadable)
        self.drafts, self.dynasty = store.drafts.readable(_MOST_DRAFTS), store.dynasties.current()
        self.is_damaged = store.database.is_damaged


def check_game_count(count: int) -> None:
    if count > MAX_GAMES:
        raise InputError(msg("it is over the limit of {most} games", most=MAX_GAMES))


def _name(text: str) -> str:
    if not 0 < len(name := tidy_name(text)) <= _LONGEST_NAME:
        raise InputError(msg("{text} is not a name", text=quoted(text)))
    return name


def _outcome(game: SavedGame) -> list[tuple[int, int]]:
    return [(finish.total, finish.place) for finish in game.finishes]
