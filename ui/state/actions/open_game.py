"""The life of the game on the table: begun, filled with kingdoms, and put away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion import Entry
from companion.draft.log import Draft
from companion.draft.rematch import rematch_of
from companion.draft.schedule import can_play
from companion.history.gaps import gaps
from companion.messages import joined, msg
from companion.storage.games import Extras
from ui.state import pages, sheets
from ui.state.navigator import Navigator
from ui.state.saved.autosave import Autosave, save_documents
from ui.state.saved.tracker import Tracker
from ui.state.table.board import Board
from ui.state.table.editor import TableEditor
from ui.state.table.rulings import unruled
from ui.state.table.table import Table


class OpenGame:
    def __init__(
        self, autosave: Autosave, navigator: Navigator, tracker: Tracker, editor: TableEditor
    ) -> None:
        self._autosave, self._navigator, self._tracker = autosave, navigator, tracker
        self.editor = editor

    def fresh_table(self, draft: Draft | None = None) -> Table:
        return self._autosave.settings.fresh_table(draft)

    def begin(self, then: Callable[[TableEditor], object], draft: Draft | None = None) -> None:
        """Start scoring. A game that is still open is neither added to nor dropped unasked."""

        def afresh() -> None:
            self.editor.reset(self.fresh_table(draft))
            then(self.editor)

        def add_to_it() -> None:
            self.editor.change(replace(self.editor.table, draft=draft or self.editor.table.draft))
            then(self.editor)

        def save_first() -> None:
            if self.editor.table.entries:  # Else someone has just done so on another phone.
                self._save()
            afresh()

        def throw_away() -> None:
            self._forget_challenges()
            afresh()

        table = self.editor.table
        if not table.result:
            afresh()
            return
        options = [
            sheets.Option(
                "save-first",
                msg("Save it and start a new game"),
                partial(self._once_checked, save_first),
                "save",
            ),
            sheets.Option(
                "throw-away",
                msg("Throw it away and start afresh"),
                throw_away,
                "trash",
                destructive=True,
            ),
        ]
        if draft is None or (table.draft and table.draft.players == draft.players):
            options.insert(
                1, sheets.Option("add-to-game", msg("Add to that game"), add_to_it, "plus")
            )
        self._navigator.open_sheet(
            sheets.Ask(msg("A game is still open"), table.result.announcement, tuple(options))
        )

    def begin_from(self, draft: Draft, entries: Sequence[Entry]) -> None:
        """Score the kingdoms that a draft has seen finished."""

        def lay_out(editor: TableEditor) -> None:
            table = replace(editor.table, seats=())
            for entry in entries:
                table = table.added(Board.of(entry.kingdom), entry.colour)
            editor.change(table)
            self._navigator.push(pages.Results(editor))

        if self.editor.table.draft == draft and self.editor.table.result:
            self._navigator.push(pages.Results(self.editor))
        else:
            self.begin(lay_out, draft)

    def finish(self) -> None:
        """Save the game into the history, and show it there. If that fails, it stays open."""

        def save() -> None:
            game_id = self._save()
            self._navigator.return_to(pages.Home())
            self._navigator.push(pages.Game(game_id, just_saved=True))

        self._once_checked(save)

    def _once_checked(self, save: pages.Action) -> None:
        """Save at once, or after pointing out what the game lacks."""
        table = self.editor.table
        if not table.result or not (
            lacks := [*gaps(table.result, table.expected), *unruled(table)]
        ):
            save()
            return
        options = (
            sheets.Option("mend", msg("Not yet"), self._mend, "pencil"),
            sheets.Option("save-anyway", msg("Save it as it is"), save, "check"),
        )
        self._navigator.open_sheet(sheets.Ask(msg("Before you save"), joined("\n", lacks), options))

    def _mend(self) -> None:
        self._navigator.return_to(pages.Results(self.editor))
        if isinstance(page := self._navigator.page, pages.Results):
            self._navigator.choose(checks=page.checks + 1)

    def _forget_challenges(self) -> None:
        """Clear the challenges from the settings, since each game draws its own."""
        rules = self._autosave.settings.rules
        if rules.challenges == self.editor.table.rules.challenges:  # Else they are the next game's.
            self._autosave.remember(rules=replace(rules, challenges=()))

    def _save(self) -> int:
        self._forget_challenges()
        table, settings = self.editor.table, self._autosave.settings
        entries, extras = list(table.entries.values()), Extras(table.draft, table.photo)
        with self._autosave.writing() as store:  # As one, or a kill could save the game twice.
            game_id = store.games.save(entries, table.rules, extras=extras)
            if can_play(len(entries), table.rules):
                players = rematch_of(store.games.get(game_id), settings.names).players
                settings = settings.with_players(players, table.rules)
            save_documents(store, settings, settings.fresh_table())
        self._autosave.settings = settings
        self.editor.reset(settings.fresh_table())
        if table.draft and table.draft.position.finished and self._is_tracking(table.draft):
            self._tracker.end()
        return game_id

    def _is_tracking(self, draft: Draft) -> bool:
        return self._tracker.draft is not None and self._tracker.draft.is_same_game(draft)
