"""The life of the game on the table: begun, filled with kingdoms, and put away."""

from collections.abc import Callable
from dataclasses import replace

from companion import Colour, Rules
from companion.draft.log import Draft
from companion.messages import listed
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.saved import codec
from ui.state.saved.autosave import Keeper
from ui.state.saved.settings import changed_alike
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Desk, Purpose
from ui.state.table.table import Table, with_name


class Scoring:
    def __init__(self, keeper: Keeper, navigator: Navigator, tracker: Tracker) -> None:
        self._keeper, self._navigator = keeper, navigator
        self._tracker = tracker
        self.desk = Desk(Purpose.GAME, keeper.table or self.fresh_table(), keeper.keep_table)

    def fresh_table(self, draft: Draft | None = None) -> Table:
        if draft:
            names = {p.colour: p.name for p in draft.players if p.name != p.colour.title()}
            return Table(draft.rules, names, draft=draft)
        return Table(self._keeper.settings.rules, self._keeper.settings.names)

    def begin(self, then: Callable[[Desk], object], draft: Draft | None = None) -> None:
        """Start scoring. A game that is still open is neither added to nor dropped unasked."""

        def afresh() -> None:
            self.desk.reset(self.fresh_table(draft))
            then(self.desk)

        def add_to_it() -> None:
            self.desk.change(replace(self.desk.table, draft=draft or self.desk.table.draft))
            then(self.desk)

        def save_first() -> None:
            self._save()
            afresh()

        def throw_away() -> None:
            self._forget_challenges()
            afresh()

        table = self.desk.table
        if not table.result:
            afresh()
            return
        options = [
            pages.Option("Save it and start a new game", save_first, "save"),
            pages.Option("Throw it away and start afresh", throw_away, "trash", destructive=True),
        ]
        if draft is None or (table.draft and table.draft.players == draft.players):
            options.insert(1, pages.Option("Add to that game", add_to_it, "plus"))
        self._navigator.show(
            pages.Ask("A game is still open", table.result.announcement, tuple(options))
        )

    def finish(self) -> None:
        """Into the history. If that fails, the game stays open."""
        game_id = self._save()
        self._navigator.land(pages.Home())
        dynasty = self._keeper.read(self._keeper.store.dynasties.current)
        if dynasty and dynasty.counts(game_id):
            self._navigator.go(pages.History(pages.Tab.DYNASTY))
        elif dynasty and not dynasty.finished:
            players = listed(dynasty.names)
            self._navigator.say(f"Saved, but not for the dynasty, which is between {players}.")
        else:
            self._navigator.say("The game is saved in the history.")

    def set_rules(self, rules: Rules) -> None:
        """For the games to come, and for an open one that has no draft to go by."""
        before, table = self._keeper.settings.rules, self.desk.table
        if table.seats and not table.draft:
            self.desk.set_rules(changed_alike(table.rules, before, rules))
        self._keeper.remember(rules=rules)

    def set_name(self, colour: Colour, name: str | None) -> None:
        """For the games to come. An open game takes the name only where it has none."""
        self._keeper.remember(names=with_name(self._keeper.settings.names, colour, name))
        if (table := self.desk.table).seats and name and colour not in table.names:
            self.desk.change(replace(table, names=with_name(table.names, colour, name)))

    def _forget_challenges(self) -> None:
        """Each game draws its own."""
        rules = self._keeper.settings.rules
        if rules.challenges == self.desk.table.rules.challenges:  # Else they are the next game's.
            self._keeper.remember(rules=replace(rules, challenges=()))

    def _save(self) -> int:
        self._forget_challenges()
        table, cleared = self.desk.table, self.fresh_table()
        with self._keeper.writing() as store:  # As one, or a kill could save the game twice.
            game_id = store.games.save(list(table.entries.values()), table.rules)
            store.documents.save("table", *codec.encode_table(cleared))
        self.desk.reset(cleared)
        if table.draft and table.draft.position.finished and table.draft == self._tracker.draft:
            self._tracker.end()
        return game_id
