"""The history as the screens ask for it, each part read once for each change to the store."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from companion import InputError
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.history.records import PersonalBest, Profile, Record
from companion.history.variant import Variant
from companion.messages import msg
from companion.storage.file.watcher import Watcher
from companion.storage.games import NO_EXTRAS, Extras
from companion.storage.selection import Selection
from ui.state.saved.autosave import Autosave
from ui.state.saved.tracker import overtaken
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table

Value = TypeVar("Value")

_READ_AT_ONCE = 24
_MOST_KEPT = 64


class HistoryCache:
    """The history as it is at one moment. What cannot be read counts as empty."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave, self._store = autosave, autosave.store
        self._kept: dict[Hashable, Any] = {}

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

    def select(self, player: str | None = None, variant: Variant | None = None) -> Selection:
        return self._once(self._store.games.select, player, variant) or self._selection()

    def game_at(self, games: Selection, index: int) -> SavedGame | None:
        """One game of a list, or None if it is damaged."""
        start = index - index % _READ_AT_ONCE
        return self._games(*games.ids[start : start + _READ_AT_ONCE]).get(games.ids[index])

    def game(self, game_id: int) -> SavedGame | None:
        return self._games(game_id).get(game_id)

    def extras(self, game_id: int) -> Extras:
        return self._once(self._store.games.extras, game_id) or NO_EXTRAS

    def records(self, name: str | None = None) -> dict[Variant, list[Record]]:
        return self._once(self._store.people.records, name) or {}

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
        key = load, arguments
        value: Value | None = (
            self._kept.pop(key)
            if key in self._kept
            else self._autosave.read(lambda: load(*arguments))
        )
        self._kept[key] = value  # The latest used comes last.
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return value


class SavedGames:
    def __init__(self, autosave: Autosave, watcher: Watcher) -> None:
        self._autosave, self._watcher = autosave, watcher
        self._stamp: object = None
        self._cache = HistoryCache(autosave)

    @property
    def cache(self) -> HistoryCache:
        if (stamp := self._watcher.stamp()) != self._stamp:
            self._stamp, self._cache = stamp, HistoryCache(self._autosave)
        return self._cache


class SavedGameEditor(TableEditor):
    """A game from the history. Each correction is saved as it is made."""

    def __init__(self, autosave: Autosave, game_id: int) -> None:
        self.game = autosave.store.games.get(game_id)

        def keep(table: Table) -> None:
            if not table.entries:
                raise InputError(msg("a game needs a kingdom, so delete the whole game instead"))
            if not table.rules.box.has_holdings and any(seat.holdings for seat in table.seats):
                raise InputError(
                    msg("this game was saved with coins, so it has to stay Queendomino")
                )
            with autosave.writing() as store:
                stored = store.games.get(game_id)
                if (stored.entries, stored.rules) != (self.game.entries, self.game.rules):
                    self.game = stored
                    self.adopt(Table.of(stored, autosave.settings.names))
                    raise overtaken()
                corrected = store.games.correct(game_id, list(table.entries.values()), table.rules)
            self.game = corrected

        super().__init__(Purpose.SAVED, Table.of(self.game, autosave.settings.names), keep)
