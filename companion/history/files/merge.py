"""Merges other histories into this one, as the union of their versions."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from companion.history.bin import erase_from_copies
from companion.history.deeds import DeedKind
from companion.history.files.incoming import Incoming, Subject
from companion.history.files.matching import Matcher
from companion.history.files.news import News
from companion.history.store import Store
from companion.history.tables import log
from companion.history.tables.extras import Extras, complete_extras, read_extras
from companion.history.tables.listing import number_of
from companion.history.versions.renames import Renames
from companion.history.versions.version import Topic, Version, united
from companion.storage.boxes import MOST_BOXES


@dataclass
class Merge:
    """What some files bring to a store. `plan` works that out, and `apply` stores it."""

    store: Store
    sources: Sequence[Incoming]
    news: News = field(default_factory=News)
    _arriving: dict[Subject, list[Version]] = field(default_factory=lambda: defaultdict(list))
    _numbers: dict[str, int] = field(default_factory=dict)
    """Each game of the files by its identity here, with its number there."""
    _extras: dict[str, Extras] = field(default_factory=dict)
    _mended: list[str] = field(default_factory=list)

    @property
    def adds_anything(self) -> bool:
        """Whether there is anything to store, if only a game's past."""
        return any([self._arriving, self._extras, self._mended, self.news.drafts, self.news.boxes])

    def plan(self) -> Iterator[float]:
        """Compare the files with the store, and yield how far that is, from 0 to 1."""
        games = sum(len(source.games) + len(source.versions) for source in self.sources)
        players, damaged = self.store.people.names(), set(self.store.games.damaged())
        with self.store.database.glancing() as sql:
            steps = chain(
                *(self._plan_versions(sql, source) for source in self.sources),
                *(self._plan_loose_games(sql, source, players) for source in self.sources),
                self._plan_news(sql, players, damaged),
            )
            yield from (min(1, count / (2 * games)) for count, _ in enumerate(steps))
        for source in self.sources:
            self._plan_drafts(source)
            self._plan_boxes(source)

    def apply(self, report: Callable[[float], object] = lambda _: None) -> "Merge":
        """Store it all as one change, planned afresh within that. `report` may raise."""
        if not self.adds_anything:
            return self
        self._arriving.clear()  # Two plans at once would take twice the memory.
        store = self.store
        with store.changes.making(DeedKind.IMPORT) as change:
            merge = Merge(store, self.sources)
            for fraction in merge.plan():
                report(fraction / 2)
            for identity, number in sorted(merge._numbers.items(), key=lambda each: each[1]):
                if (Topic.GAME, identity) in merge._arriving:
                    number_of(change.sql, identity, wanted=number)
            for count, versions in enumerate(merge._arriving.values()):
                change.receive(versions)
                report((1 + count / len(merge._arriving)) / 2)
            for identity in merge._mended:
                change.touch(Topic.GAME, identity)
            for identity, extras in merge._extras.items():
                complete_extras(change.sql, identity, extras)
            for draft in merge.news.drafts:
                store.drafts.set_aside(draft)
            for box in merge.news.boxes:
                store.boxes.add(box)
            store.changes.note_drafts(change, merge.news.drafts)
            change.list_games()
            store.dynasties.join_up(change)
        if merge.news.erased:
            erase_from_copies(store)
        return merge

    def _plan_versions(self, sql: sqlite3.Connection, source: Incoming) -> Iterator[None]:
        for subject, theirs in source.versions.items():
            known = self._versions(sql, *subject)
            if new := [each for each in united(known, theirs) if each not in known]:
                self._arriving[subject] += new
            yield None
        for identity, number in source.numbers.items():
            self._numbers.setdefault(identity, number)
        for identity, extras in source.extras.items():
            own = read_extras(sql, identity)
            is_kept = any(each.has_contents for each in self._versions(sql, Topic.GAME, identity))
            if is_kept and own.completed_by(extras) != own:
                self._extras[identity] = self._extras.get(identity, own).completed_by(extras)

    def _plan_loose_games(
        self, sql: sqlite3.Connection, source: Incoming, players: Sequence[str]
    ) -> Iterator[None]:
        if not source.games:
            return
        matcher = Matcher(
            self._every_version(sql, Topic.GAME),
            lambda identity: self._versions(sql, Topic.GAME, identity),
            lambda identity: _number_here(sql, identity),
            self._renames(sql),
            players,
        )
        for loose, identity, version in matcher.match(sorted(source.games, key=lambda g: g.number)):
            self._numbers.setdefault(identity, loose.number)
            if version and version not in self._versions(sql, Topic.GAME, identity):
                self._arriving[Topic.GAME, identity].append(version)
            yield None

    def _plan_news(
        self, sql: sqlite3.Connection, players: Sequence[str], damaged: set[int]
    ) -> Iterator[None]:
        news, renames = self.news, self._renames(sql)
        news.renamings = renames.since(log.renames_in(sql))
        news.add_renames(log.renames_in(sql), renames)
        for identity in self._numbers:
            before = log.versions_of(sql, Topic.GAME, identity)
            is_mended = bool(damaged) and _number_here(sql, identity) in damaged
            self._mended += [identity] if is_mended else []
            news.add_game(
                before, self._versions(sql, Topic.GAME, identity), renames, is_mended=is_mended
            )
            news.completed += bool(before) and identity in self._extras
            yield None
        news.leave_out_players([*players, *(new for _, new in news.renamings)])
        for kind, subject in self._arriving:
            if kind == Topic.DYNASTY:
                news.add_dynasty(
                    log.versions_of(sql, kind, subject), self._versions(sql, kind, subject), renames
                )
        news.has_dynasty_games = any(kind == Topic.MEMBERSHIP for kind, _ in self._arriving)

    def _plan_drafts(self, source: Incoming) -> None:
        ours = [*self.store.drafts.readable(), *self.news.drafts]
        for draft in source.drafts:
            as_far = (own for own in ours if len(own.events) >= len(draft.events))
            if not any(map(draft.is_same_game, as_far)) and not self.store.drafts.is_saved(draft):
                self.news.drafts.append(draft)

    def _plan_boxes(self, source: Incoming) -> None:
        ours = {box.identity for box in (*self.store.boxes.all(), *self.news.boxes)}
        new = [box for box in source.boxes if box.identity not in ours]
        self.news.boxes += new[: max(0, MOST_BOXES - len(ours))]
        self.news.boxes_left_out += max(0, len(ours) + len(new) - MOST_BOXES)

    def _versions(self, sql: sqlite3.Connection, kind: str, subject: str) -> list[Version]:
        """Read a subject's versions, as they will be with all that is planned so far."""
        arriving = self._arriving.get((kind, subject), [])
        woken = log.woken_by(sql, arriving) if arriving else []
        return united(log.versions_of(sql, kind, subject), arriving, woken)

    def _every_version(self, sql: sqlite3.Connection, kind: Topic) -> Iterator[Version]:
        yield from log.every_version(sql, kind)
        for (its_kind, _), versions in self._arriving.items():
            yield from [*versions, *log.woken_by(sql, versions)] if its_kind == kind else ()

    def _renames(self, sql: sqlite3.Connection) -> Renames:
        return Renames(log.current(self._every_version(sql, Topic.RENAME)))


def _number_here(sql: sqlite3.Connection, identity: str) -> int | None:
    row = sql.execute("SELECT id FROM saved_games WHERE identity = ?", [identity]).fetchone()
    return int(row[0]) if row else None
