"""The history as the screens ask for it, each part read once for each change to the store."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import TypeVar, cast

from companion import Game, InputError
from companion.history.corrections import check_change_of_box, raised_question, reopened
from companion.history.deeds import Deed
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.history.records import PersonalBest, Profile, Record
from companion.history.tables.extras import NO_EXTRAS, Extras
from companion.history.tables.selection import Selection
from companion.history.variant import Variant
from companion.history.versions.past import PastVersion
from companion.history.versions.renames import Rename
from companion.messages import msg
from ui.session.editor import GameEditor, Purpose
from ui.session.saved.autosave import Autosave
from ui.session.saved.tracker import overtaken

Value = TypeVar("Value")

_READ_AT_ONCE = 24
_MOST_KEPT = 64


class HistoryCache:
    """The history as it is at one moment. What cannot be read counts as empty."""

    def __init__(self, autosave: Autosave) -> None:
        self._store = autosave.store
        self._kept = lru_cache(_MOST_KEPT)(lambda load, *rest: autosave.read(lambda: load(*rest)))

    @property
    def count(self) -> int:
        return self._once(self._store.games.count) or 0

    @property
    def names(self) -> list[str]:
        """Everyone who has played, latest first."""
        return self._once(self._store.people.names) or []

    @property
    def variants(self) -> list[Variant]:
        return self._once(self._store.games.variants) or []

    @property
    def dynasty(self) -> Dynasty | None:
        return self._once(self._store.dynasties.current)

    @property
    def dynasties(self) -> list[Dynasty]:
        return self._once(self._store.dynasties.all) or []

    @property
    def last_deed(self) -> Deed | None:
        return self._once(self._store.changes.latest)

    @property
    def in_the_bin(self) -> list[int]:
        return self._once(self._store.games.in_the_bin) or []

    @property
    def disputed(self) -> list[int]:
        return self._once(self._store.games.disputed) or []

    @property
    def damaged(self) -> list[int]:
        return self._once(self._store.games.damaged) or []

    def dynasty_counting(self, game: SavedGame) -> Dynasty | None:
        return self._once(self._store.dynasties.counting, game)

    def dynasty_open_to(self, game: SavedGame) -> Dynasty | None:
        return self._once(self._store.dynasties.open_to, game)

    def past(self, game_id: int) -> list[PastVersion]:
        with suppress(InputError):  # It is damaged, or gone for good.
            return self._once(self._store.games.past, game_id) or []
        return []

    def merged_into(self, name: str) -> list[Rename]:
        return self._once(self._store.people.merged_into, name) or []

    def select(
        self,
        player: str | None = None,
        variant: Variant | None = None,
        since: datetime | None = None,
    ) -> Selection:
        return self._once(self._store.games.select, player, variant, since) or self._selection()

    def game_at(self, games: Selection, index: int) -> SavedGame | None:
        """One game of a list, or None if it is damaged."""
        start = index - index % _READ_AT_ONCE
        return self._games(*games.ids[start : start + _READ_AT_ONCE]).get(games.ids[index])

    def game(self, game_id: int) -> SavedGame | None:
        return self._games(game_id).get(game_id)

    def extras(self, game_id: int) -> Extras:
        return self._once(self._store.games.extras, game_id) or NO_EXTRAS

    def records(
        self, name: str | None = None, since: datetime | None = None
    ) -> dict[Variant, list[Record]]:
        return self._once(self._store.people.records, name, since) or {}

    def profile(self, record: Record, variant: Variant) -> Profile | None:
        return self._once(self._store.people.profile, record, variant)

    def new_bests(self, game: SavedGame) -> list[PersonalBest]:
        return self._once(self._store.people.new_bests, game) or []

    def _games(self, *ids: int) -> dict[int, SavedGame]:
        return self._once(self._read_games, *ids) or {}

    def _read_games(self, *ids: int) -> dict[int, SavedGame]:
        return {game.id: game for game in self._selection(*ids)}

    def _selection(self, *ids: int) -> Selection:
        return Selection(self._store.database, ids)

    def _once(self, load: Callable[..., Value], *arguments: Hashable) -> Value | None:
        return cast(Value | None, self._kept(load, *arguments))


class SavedGameEditor(GameEditor):
    """A game from the history. Each correction is saved as soon as it leaves the places certain."""

    def __init__(self, autosave: Autosave, game_id: int) -> None:
        self._autosave, self.saved = autosave, autosave.store.games.get(game_id)
        super().__init__(Purpose.SAVED, reopened(self.saved), self._save)
        self.saved_photo = autosave.store.games.extras(game_id).photo
        self._change: int | None = None
        """The change to the history that its corrections make together."""

    @property
    def is_waiting(self) -> bool:
        """Whether the latest corrections are not saved, since they have raised a question."""
        return raised_question(self.saved, self.game) is not None

    def _save(self, game: Game) -> None:
        if not game.entries:
            raise InputError(msg("a saved game keeps at least one kingdom"))
        check_change_of_box(self.saved, game)
        if raised_question(self.saved, game):
            return
        with self._autosave.writing() as store:
            stored = store.games.get(self.saved.id)
            if (stored.entries, stored.rules) != (self.saved.entries, self.saved.rules):
                self.saved = stored
                self.adopt(reopened(stored))
                raise overtaken()
            entries = list(game.entries.values())
            corrected = store.games.correct(stored.id, entries, game.result.rules, self._change)
            if (latest := store.changes.latest()) and corrected != stored:
                self._change = latest.id
        self.saved = corrected
