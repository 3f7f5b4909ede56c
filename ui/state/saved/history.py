"""The saved games and the dynasty, read once for each change to the store."""

from dataclasses import dataclass
from functools import cached_property

from companion import InputError
from companion.history.dynasty import Dynasty
from companion.history.records import Record, Summary, Variant, records_by_variant
from companion.messages import msg
from companion.players import name_key
from companion.storage.watcher import Watcher
from ui.state.saved.autosave import Autosave
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table


@dataclass(frozen=True)
class HistoryCache:
    """The history as it was at one moment, and what follows from it."""

    games: list[Summary]
    """Newest first."""

    @cached_property
    def records(self) -> dict[Variant, list[Record]]:
        return records_by_variant(self.games)

    @cached_property
    def names(self) -> list[str]:
        """Everyone who has played, latest first."""
        finishes = [finish for game in self.games for finish in game.finishes]
        named = [f.name for f in finishes if not f.anonymous and name_key(f.name) != f.colour]
        spelt = {name_key(name): name for name in reversed(named)}
        return [spelt[key] for key in dict.fromkeys(map(name_key, named))]


class SavedGameEditor(TableEditor):
    """A game from the history. Each correction is saved as it is made."""

    def __init__(self, autosave: Autosave, game_id: int) -> None:
        self.game = autosave.store.games.get(game_id)

        def keep(table: Table) -> None:
            if not table.entries:
                raise InputError(msg("a game needs a kingdom, so delete the whole game instead"))
            if not table.rules.queendomino and any(seat.holdings for seat in table.seats):
                raise InputError(
                    msg("this game was saved with coins, so it has to stay Queendomino")
                )
            with autosave.writing() as store:
                store.games.correct(game_id, list(table.entries.values()), table.rules)

        super().__init__(Purpose.SAVED, Table.of(self.game.entries, self.game.rules), keep)


class SavedGames:
    def __init__(self, autosave: Autosave, watcher: Watcher) -> None:
        self._autosave, self._store, self._watcher = autosave, autosave.store, watcher
        self._stamp: object = None
        self._cache = HistoryCache([])

    @property
    def cache(self) -> HistoryCache:
        if (stamp := self._watcher.stamp()) != self._stamp:
            self._stamp = stamp
            self._cache = HistoryCache(self._autosave.read(self._store.games.summaries) or [])
        return self._cache

    @property
    def dynasty(self) -> Dynasty | None:
        return self._autosave.read(self._store.dynasties.current)
