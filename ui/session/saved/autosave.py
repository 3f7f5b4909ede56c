"""Saves as the app goes. When the disk fails, the app carries on in memory and says so."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from companion import Game, InputError, Rules
from companion.coach.play.screen_game import ScreenGame
from companion.draft.log import Draft
from companion.history.deeds import Deed
from companion.history.files.rescue import rescue
from companion.history.store import Store
from companion.history.versions.renames import Renaming
from companion.messages import msg, quoted
from companion.players import is_called
from companion.storage.boxes import Boxes
from companion.storage.failures import DAMAGED, DamageError, StorageError, failure
from companion.taught import TaughtBox, with_own_lists
from ui.session.editor import Counted
from ui.session.photo_data import Snapshot
from ui.session.saved import codec
from ui.session.saved.settings import Settings

Value = TypeVar("Value")


class Autosave:
    """The settings and the open game, as last saved or as they would have been."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.problem: str | None = None
        """Why the latest step could not be saved."""
        self.is_damaged = False
        """Whether that problem is one that a rescue mends."""
        self.device_problem: str | None = None
        """Why a browser could not keep the file, after it was written."""
        self.boxes: Sequence[TaughtBox] = ()
        self.settings = Settings()
        self.game = Game()
        self.counted = Counted()
        self.screen_game: ScreenGame | None = None
        self.snapshots: dict[str, Snapshot] = {}
        self._own_rules: Rules | None = None
        """Those to store, while others hold for this run only."""
        self.start_afresh()

    @property
    def settings(self) -> Settings:
        """Their rules always have the dominoes of the taught boxes."""
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings = replace(settings, rules=with_own_lists(settings.rules, self.boxes))

    def start_afresh(self) -> None:
        """Forget any problem, and read the file as if for the first time."""
        self.problem, self.is_damaged = None, False
        self.refresh()
        if self.store.database.is_damaged and not self.problem:
            self._note(failure(self.store.database.path, DAMAGED))
        self._unreadable = self.problem

    def refresh(self) -> bool:
        """Take up what another program has saved. True if that changed the game."""
        if self.problem:  # What is in memory is newer.
            return False
        documents, before = self.store.documents, self.game
        self._read_boxes()
        if settings := self.read(lambda: documents.load("settings", codec.decode_settings)):
            rules, self.settings = self.settings.rules, settings
            if self._own_rules:
                self.use_for_now(rules)
        if table := self.read(lambda: documents.load("table", codec.decode_table)):
            self.game = table[0]
            self.snapshots.update(table[1])
        counted = self.read(lambda: documents.load("counted", codec.decode_counted))
        self.counted = counted or Counted()
        self.screen_game = self.read(
            lambda: documents.load("screen-game", codec.decode_screen_game)
        )
        return self.game != before

    def use_for_now(self, rules: Rules) -> None:
        """Suggest these rules until this program ends, and go on remembering the others."""
        self._own_rules, self.settings = self.settings.rules, self.settings.with_rules(rules)

    def read(self, load: Callable[[], Value]) -> Value | None:
        """Load something from the store. If that fails, note the problem and return None."""
        try:
            return load()
        except StorageError as error:
            self._note(error)
            return None

    @contextmanager
    def writing(self) -> Iterator[Store]:
        """Open one transaction. What could not be read at the start is never written over."""
        if self._unreadable:
            raise (DamageError if self.is_damaged else StorageError)(self._unreadable)
        with self.store.database.writing():
            yield self.store
        self.problem, self.is_damaged = None, False

    def write(self, save: Callable[[Store], object]) -> None:
        """Save a step that counts even if it cannot be saved."""
        try:
            with self.writing() as store:
                save(store)
        except StorageError as error:
            self._note(error)

    def remember(self, **changes: Any) -> None:
        """Change some of the settings."""
        self.keep_settings(replace(self.settings, **changes))

    def keep_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.write(self.save_to)

    def keep_game(self, game: Game) -> None:
        """Save the open game. Its first kingdom uses up a set-up, and its edition is the box's."""
        before, settings = self.game, self.settings
        if game.entries and not before.entries and settings.are_those_of(game):
            settings = replace(settings, set_up=False)
        if game.entries and before.entries and game.rules.edition != before.rules.edition:
            settings = settings.with_rules(replace(settings.rules, edition=game.rules.edition))
        self.game, self.settings = game, settings
        self.write(self.save_to)

    def keep_counted(self, counted: Counted) -> None:
        if counted != self.counted:
            self.counted = counted
            self.write(self.save_to)

    def keep_screen_game(self, game: ScreenGame) -> None:
        self.screen_game = game
        self.write(self.save_to)

    def change_boxes(self, change: Callable[[Boxes], Value]) -> Value:
        """Teach, rename or forget a box. It is an error if that cannot be saved."""
        with self.writing() as store:
            outcome = change(store.boxes)
        self._read_boxes()
        return outcome

    def rename(self, old: str, new: str) -> int:
        """Rename or merge a player everywhere, or nowhere. Returns in how many saved games."""
        settings = self.settings.renamed(old, new)
        game = self.game.renamed(old, new)
        with self.writing() as store:
            dynasties = store.dynasties.all()
            is_in_a_dynasty = any(is_called(name, old) for d in dynasties for name in d.names)
            games = store.people.rename(old, new)
            is_in_a_draft = store.drafts.rename(old, new)
            has_met_the_coach = self._rename_for_coach(store, old, new)
            if (settings, game) != (self.settings, self.game):
                self.save_to(store, settings, game)
            elif not (games or is_in_a_draft or is_in_a_dynasty or has_met_the_coach):
                raise InputError(msg("nobody is called {name}", name=quoted(old)))
        return games

    def follow(self, renamings: Sequence[Renaming]) -> None:
        """Rename players outside the history, after an import or an undo has done so within it."""
        if not renamings:
            return
        settings, game = self.settings, self.game
        with self.writing() as store:
            for old, new in renamings:
                settings = settings.renamed(old, new)
                with suppress(InputError):  # Both are at the table, and so stay two.
                    game = game.renamed(old, new)
                with suppress(InputError):
                    store.drafts.rename(old, new)
                self._rename_for_coach(store, old, new)
            if (settings, game) != (self.settings, self.game):
                self.save_to(store, settings, game)

    def undo(self, expected: int | None = None) -> Deed:
        """Take back the latest change to the history."""
        deed, renamings = self.store.changes.undo(expected)
        self.follow(renamings)
        return deed

    def save_to(
        self, store: Store, settings: Settings | None = None, game: Game | None = None
    ) -> None:
        """Write all every time, so that one success makes up for any failure before it."""
        settings = settings or self.settings
        if self._own_rules:
            settings = settings.with_rules(self._own_rules)
        store.documents.save("settings", codec.encode_settings(settings))
        store.documents.save("table", *codec.encode_table(game or self.game, self.snapshots))
        store.documents.save("counted", codec.encode_counted(self.counted))
        store.documents.save("screen-game", codec.encode_screen_game(self.screen_game))

    def rescue(self, in_play: Draft | None = None) -> Path:
        """Begin a new file with all that can be read from a damaged one. Returns where that is."""
        kept = rescue(self.store, self.save_to, in_play)
        self.start_afresh()
        return kept

    def _rename_for_coach(self, store: Store, old: str, new: str) -> bool:
        """Rename a player in the reports and the screen's game. False if they are in neither."""
        has_reports, game = store.reports.rename(old, new), self.screen_game
        if not game or (draft := game.draft.renamed(old, new)) == game.draft:
            return has_reports
        self.screen_game = replace(game, draft=draft)
        self.save_to(store)
        return True

    def _read_boxes(self) -> None:
        self.boxes = tuple(self.read(self.store.boxes.all) or ())
        self.settings = self.settings

    def _note(self, error: StorageError) -> None:
        self.problem = error.message
        self.is_damaged = isinstance(error, DamageError) or self.store.database.is_damaged
