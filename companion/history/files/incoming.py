"""What one file has for a history, checked and ready to be stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from companion.draft.log import Draft
from companion.errors import InputError
from companion.history.game import SavedGame, parse_note, with_most_points
from companion.history.store import Store
from companion.history.tables import log
from companion.history.tables.extras import NO_EXTRAS, Extras, read_extras
from companion.history.tables.upkeep import is_usable
from companion.history.versions.game_bodies import decode_game, encode_game
from companion.history.versions.identities import fingerprint, is_identity
from companion.history.versions.version import Topic, Version
from companion.messages import Message, msg, quoted
from companion.players import tidy_name
from companion.storage.codec import NONSENSE, Json
from companion.storage.failures import StorageError
from companion.taught import TaughtBox

MAX_GAMES = 100_000
_MOST_DRAFTS = 100
_LONGEST_NAME = 1000
"""Format 2 had no limit on a kingdom's name."""

Subject = tuple[str, str]
"""The kind and the subject of some versions."""


class LooseGame(NamedTuple):
    """A game from a file that has no versions, such as an export or a family's sheet."""

    body: str
    """Its stored form, which takes a tenth of the memory."""
    number: int
    identity: str
    """The one that the file claims for it, if any."""
    fingerprint: str
    is_dated: bool
    is_whole: bool
    """Whether the file holds all that a history knows of a game, as only an export does."""


@dataclass
class Incoming:
    versions: dict[Subject, list[Version]] = field(default_factory=lambda: defaultdict(list))
    numbers: dict[str, int] = field(default_factory=dict)
    """What the games of those versions are numbered there, by their identities."""
    extras: dict[str, Extras] = field(default_factory=dict)
    games: list[LooseGame] = field(default_factory=list)
    drafts: list[Draft] = field(default_factory=list)
    boxes: list[TaughtBox] = field(default_factory=list)
    open_game: tuple[Json, Mapping[str, bytes]] | None = None
    """The app's document of it, with its photos. It is no part of the history."""
    remarks: list[Message] = field(default_factory=list)
    """What was passed over or taken for granted in reading the file."""
    is_damaged: bool = False
    unreadable: int = 0
    """How many games are known to be lost."""
    rescored: int = 0
    """How many come out otherwise than the file says."""

    def add(self, game: SavedGame, *, is_dated: bool = True, is_whole: bool = True) -> None:
        """Take a loose game. Its totals and places are worked out afresh, whatever it says."""
        check_game_count(len(self.games) + 1)
        if game.entries:
            entries = [replace(e, name=e.name and _name(e.name)) for e in game.entries]
            scores = SavedGame.of(entries, game.rules, game.played_at)
        else:
            totals = [(_name(f.name) if f.is_named else f.name, f.total) for f in game.finishes]
            best, places = with_most_points(totals), zip(totals, game.finishes, strict=True)
            winners = [name for (name, _), finish in places if finish.place == 1 and name in best]
            scores = SavedGame.of_totals(totals, game.rules, game.played_at, winners)
        self.rescored += _outcome(scores) != _outcome(game)
        body = encode_game(replace(scores, note=parse_note(game.note)))
        identity = game.identity if is_identity(game.identity) else ""
        own = fingerprint(scores, is_dated=is_dated)
        self.games.append(
            LooseGame(body, game.id, identity, own, is_dated, is_whole and bool(identity))
        )

    def add_versions(self, versions: Iterable[Version]) -> bool:
        """Take all the versions of one subject, or none if any of them makes no sense."""
        versions = list(versions)
        try:
            for version in versions:
                if not is_usable(version):
                    raise ValueError(version.id)
                if version.kind == Topic.GAME and version.has_contents:
                    decode_game(version.body)
        except NONSENSE:
            self.unreadable += 1
            return False
        for version in versions:
            self.versions[version.kind, version.subject].append(version)
        return bool(versions)

    def read(self, store: Store) -> Iterator[float]:
        """Take all that can be read from a store, and yield how far that is, from 0 to 1."""
        with store.database.reading() as sql:
            games = sql.execute("SELECT id, identity FROM saved_games ORDER BY id").fetchall()
            for kind in (Topic.RENAME, Topic.DYNASTY, Topic.MEMBERSHIP):
                for version in log.every_version(sql, kind):
                    self.add_versions([version])
            query = "SELECT 1 FROM versions WHERE status = ? AND kind != ?"
            has_lost_more = sql.execute(query, [log.Presence.SPOILED, Topic.GAME]).fetchone()
        check_game_count(len(games))
        damaged = set(store.games.damaged())
        self.unreadable += len(damaged)
        for count, (number, identity) in enumerate(games):
            with store.database.reading() as sql:
                versions, extras = (
                    log.versions_of(sql, Topic.GAME, identity),
                    read_extras(sql, identity),
                )
            if number not in damaged and self.add_versions(versions):
                self.numbers[identity] = number
                self.extras |= {identity: extras} if extras != NO_EXTRAS else {}
            yield count / len(games)
        self.drafts, self.boxes = store.drafts.readable(_MOST_DRAFTS), store.boxes.all()
        with suppress(StorageError):
            self.open_game = store.documents.load("table", lambda *stored: stored)
        self.is_damaged = store.database.is_damaged or bool(has_lost_more)


def check_game_count(count: int) -> None:
    if count > MAX_GAMES:
        raise InputError(msg("it is over the limit of {most} games", most=MAX_GAMES))


def _name(text: str) -> str:
    if not 0 < len(name := tidy_name(text)) <= _LONGEST_NAME:
        raise InputError(msg("{text} is not a name", text=quoted(text)))
    return name


def _outcome(game: SavedGame) -> list[tuple[int, int]]:
    return [(finish.total, finish.place) for finish in game.finishes]
