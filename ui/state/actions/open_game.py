"""The life of the game on the table: begun, filled with kingdoms, and put away."""

from collections.abc import Callable
from dataclasses import replace

from companion.draft.log import Draft
from companion.messages import all_of, msg
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.saved import codec
from ui.state.saved.autosave import Autosave
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import TableEditor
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
            pages.Option("save-first", msg("Save it and start a new game"), save_first, "save"),
            pages.Option(
                "throw-away",
                msg("Throw it away and start afresh"),
                throw_away,
                "trash",
                destructive=True,
            ),
        ]
        if draft is None or (table.draft and table.draft.players == draft.players):
            options.insert(
                1, pages.Option("add-to-game", msg("Add to that game"), add_to_it, "plus")
            )
        self._navigator.open_sheet(
            pages.Ask(msg("A game is still open"), table.result.announcement, tuple(options))
        )

    def finish(self) -> None:
        """Save the game into the history. If that fails, it stays open."""
        game_id = self._save()
        self._navigator.return_to(pages.Home())
        dynasty = self._autosave.read(self._autosave.store.dynasties.current)
        if dynasty and dynasty.counts(game_id):
            self._navigator.push(pages.History(pages.Tab.DYNASTY))
        elif dynasty and not dynasty.finished:
            players = all_of(dynasty.names)
            self._navigator.toast(
                msg("Saved, but not for the dynasty, which is between {players}.", players=players)
            )
        else:
            self._navigator.toast(msg("The game is saved in the history."))

    def _forget_challenges(self) -> None:
        """Clear the challenges from the settings, since each game draws its own."""
        rules = self._autosave.settings.rules
        if rules.challenges == self.editor.table.rules.challenges:  # Else they are the next game's.
            self._autosave.remember(rules=replace(rules, challenges=()))

    def _save(self) -> int:
        self._forget_challenges()
        table, cleared = self.editor.table, self.fresh_table()
        with self._autosave.writing() as store:  # As one, or a kill could save the game twice.
            game_id = store.games.save(list(table.entries.values()), table.rules)
            store.documents.save("table", *codec.encode_table(cleared))
        self.editor.reset(cleared)
        if table.draft and table.draft.position.finished and table.draft == self._tracker.draft:
            self._tracker.end()
        return game_id
