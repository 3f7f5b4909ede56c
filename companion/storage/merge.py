"""Merges other histories into this one. Nothing here is changed or deleted, or added twice."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from companion.draft.log import Draft
from companion.history.dynasty import Dynasty
from companion.players import name_key
from companion.storage.incoming import Incoming, IncomingGame
from companion.storage.rows import fingerprint
from companion.storage.store import Store


@dataclass(eq=False)
class _Known:
    """A game that is here, or about to be."""

    identity: str
    contents: str
    """Its fingerprint as it is now."""
    note: str
    id: int | None = None


@dataclass
class Merge:
    """What some files add to a store. `plan` works that out, and `apply` stores it."""

    store: Store
    sources: Sequence[Incoming]
    known: int = 0
    """How many of their games are here already."""
    differing: int = 0
    """How many of those have other names, scores or dates here."""
    drafts: list[Draft] = field(default_factory=list)
    dynasty: Dynasty | None = None
    """One that begins here."""
    players: list[str] = field(default_factory=list)
    """Those who are new."""
    _new: list[tuple[IncomingGame, _Known]] = field(default_factory=list)
    _completed: list[tuple[IncomingGame, _Known]] = field(default_factory=list)
    _for_dynasty: list[_Known] = field(default_factory=list)

    @property
    def dates(self) -> list[datetime]:
        """When each new game was played."""
        return [datetime.fromisoformat(game.row.played_at) for game, _ in self._new]

    @property
    def completed(self) -> int:
        """How many games that are here gain a note, a photo or a draft."""
        return len({known for _, known in self._completed if known.id})

    @property
    def adds_anything(self) -> bool:
        return any([self._new, self._completed, self.drafts, self.dynasty, self._for_dynasty])

    def plan(self) -> Iterator[float]:
        """Compare the files with the store, and yield how far that is, from 0 to 1."""
        here, games = [], self.store.games.select()
        for game, row in games.with_rows():
            here.append(_Known(game.identity, fingerprint(row), game.note, game.id))
            yield games.passed / len(games)
        for source in self.sources:
            self._plan_dynasty(source.dynasty, self._plan_games(source, here))
            self._plan_drafts(source)
        seen = set(map(name_key, self.store.people.names()))
        names = (k.called for game, _ in self._new for k in game.row.kingdoms if k.name)
        self.players = list({name_key(n): n for n in names if name_key(n) not in seen}.values())

    def apply(self, report: Callable[[float], object] = lambda _: None) -> "Merge":
        """Store it all in one transaction, planned afresh within that. `report` may raise."""
        if not self.adds_anything:
            return self
        with self.store.database.writing():
            merge, games = Merge(self.store, self.sources), self.store.games
            for fraction in merge.plan():
                report(fraction / 4)
            for count, (game, known) in enumerate(merge._new):
                known.id = games.insert(game.row)
                games.complete(known.id, game.extras)
                report((1 + 3 * count / len(merge._new)) / 4)
            for game, known in merge._completed:
                games.complete(known.id or 0, game.extras, game.row.note)
            for draft in merge.drafts:
                self.store.drafts.set_aside(draft)
            if merge.dynasty:
                self.store.dynasties.start(merge.dynasty)
            self.store.dynasties.admit(known.id or 0 for known in merge._for_dynasty)
            return merge

    def _plan_games(self, source: Incoming, here: list[_Known]) -> dict[int, _Known]:
        """Add a file's new games to `here`. Returns what each is here, by its number there."""
        games = sorted(source.games, key=lambda game: game.row.id)
        by_number = {}
        for game, known in zip(games, _matches(games, here), strict=True):
            row = game.row
            if known is None:
                here.append(known := _Known(row.identity, fingerprint(row), row.note))
                self._new.append((game, known))
            else:
                self.known += 1
                self.differing += not _is_same(known.contents, fingerprint(row))
                if self._completes(game, known):
                    self._completed.append((game, known))
            by_number[row.id] = known
        return by_number

    def _completes(self, game: IncomingGame, known: _Known) -> bool:
        if game.row.note and not known.note:
            return True
        if not (game.extras.draft or game.extras.photo):
            return False
        own = self.store.games.extras(known.id or 0)
        return bool((game.extras.draft and not own.draft) or (game.extras.photo and not own.photo))

    def _plan_dynasty(self, theirs: Dynasty | None, by_number: dict[int, _Known]) -> None:
        """Carry on our dynasty if it is theirs, or else take theirs unless ours is under way."""
        if theirs is None or self.dynasty:
            return
        ours = self.store.dynasties.current()
        games = [by_number[game.id] for game in theirs.games if game.id in by_number]
        counted = {game.id for game in ours.games} if ours else set()
        has_news = any(game.id is None for game in games)
        if ours and ours.is_between(theirs.names) and counted and counted <= {g.id for g in games}:
            self._for_dynasty += (game for game in games if game.id not in counted)
        elif ours is None or (has_news and (ours.finished or not ours.games)):
            self.dynasty, self._for_dynasty = Dynasty(theirs.names), games

    def _plan_drafts(self, source: Incoming) -> None:
        ours = [*self.store.drafts.readable(), *self.drafts]
        self.drafts += (
            draft
            for draft in source.drafts
            # A finished one is dropped when the next begins, so it waits behind no other.
            if not any(map(draft.is_same_game, ours)) and not (ours and draft.position.finished)
        )


def _matches(games: Sequence[IncomingGame], here: Sequence[_Known]) -> list[_Known | None]:
    """For each game, the one here that it is. Twins are counted: each here stands for one only."""
    exact: dict[tuple[str, ...], list[_Known]] = defaultdict(list)
    for known in reversed(here):
        exact[known.identity, known.contents].append(known)
    keys = [(game.row.identity, fingerprint(game.row)) for game in games]
    found = [exact[key].pop() if exact[key] else None for key in keys]

    left = defaultdict(list)
    for known in (known for same in exact.values() for known in reversed(same)):
        for key in {_day_and_hash(known.identity), _day_and_hash(known.contents)}:
            left[key].append(known)
    for at, (identity, _) in enumerate(keys):
        candidates = [] if found[at] else left[_day_and_hash(identity)]
        for known in candidates:
            if _is_same(identity, known.identity) or _is_same(identity, known.contents):
                found[at] = known
                for key in {_day_and_hash(known.identity), _day_and_hash(known.contents)}:
                    left[key].remove(known)
                break
    return found


def _day_and_hash(identity: str) -> str:
    return re.sub(r"T\d+", "", identity)


def _is_same(first: str, second: str) -> bool:
    """Whether two fingerprints agree. A spreadsheet may have dropped the seconds, or the time."""
    if first == second or _day_and_hash(first) != _day_and_hash(second):
        return first == second
    coarse, fine = sorted((re.sub(r"(00)*-.*", "", each) for each in (first, second)), key=len)
    return fine.startswith(coarse)
