"""The life of the game on the table: begun, filled with kingdoms, and put away."""

from collections.abc import Callable
from dataclasses import replace

from companion import Colour, Rules
from companion.draft.log import Draft
from companion.messages import listed
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.saved import codec
from ui.state.saved.autosave import Autosave
from ui.state.saved.settings import changed_alike
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table, with_name


class OpenGame:
    def __init__(self, autosave: Autosave, navigator: Navigator, tracker: Tracker) -> None:
        self._autosave, self._navigator = autosave, navigator
        self._tracker = tracker
        self.editor = TableEditor(
            Purpose.GAME, autosave.table or self.fresh_table(), autosave.keep_table
        )

    def fresh_table(self, draft: Draft | None = None) -> Table:
        if draft:
            names = {p.colour: p.name for p in draft.players if p.name != p.colour.title()}
            return Table(draft.rules, names, draft=draft)
        return Table(self._autosave.settings.rules, self._autosave.settings.names)

    def begin(self, then: Callable[[TableEditor], object], draft: Draft | None = None) -> None:
        """Start scoring. A game that is still open is neither added to nor dropped unasked."""

        def afresh() -> None:
            self.editor.reset(self.fresh_table(draft))
            then(self.editor)

        def add_to_it() -> None:
            self.editor.change(replace(self.editor.table, draft=draft or self.editor.table.draft))
            then(self.editor)

        def save_first() -> None:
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
            pages.Option("Save it and start a new game", save_first, "save"),
            pages.Option("Throw it away and start afresh", throw_away, "trash", destructive=True),
        ]
        if draft is None or (table.draft and table.draft.players == draft.players):
            options.insert(1, pages.Option("Add to that game", add_to_it, "plus"))
        self._navigator.open_sheet(
            pages.Ask("A game is still open", table.result.announcement, tuple(options))
        )

    def finish(self) -> None:
        """Into the history. If that fails, the game stays open."""
        game_id = self._save()
        self._navigator.return_to(pages.Home())
        dynasty = self._autosave.read(self._autosave.store.dynasties.current)
        if dynasty and dynasty.counts(game_id):
            self._navigator.push(pages.History(pages.Tab.DYNASTY))
        elif dynasty and not dynasty.finished:
            players = listed(dynasty.names)
            self._navigator.toast(f"Saved, but not for the dynasty, which is between {players}.")
        else:
            self._navigator.toast("The game is saved in the history.")

    def set_rules(self, rules: Rules) -> None:
        """For the games to come, and for an open one that has no draft to go by."""
        before, table = self._autosave.settings.rules, self.editor.table
        if table.seats and not table.draft:
            self.editor.set_rules(changed_alike(table.rules, before, rules))
        self._autosave.remember(rules=rules)

    def set_name(self, colour: Colour, name: str | None) -> None:
        """For the games to come. An open game takes the name only where it has none."""
        self._autosave.remember(names=with_name(self._autosave.settings.names, colour, name))
        if (table := self.editor.table).seats and name and colour not in table.names:
            self.editor.change(replace(table, names=with_name(table.names, colour, name)))

    def _forget_challenges(self) -> None:
        """Each game draws its own."""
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
