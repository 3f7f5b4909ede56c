"""Starting a draft, stepping it by hand, and ending it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from companion import Colour, Rules
from companion.draft.log import Draft
from companion.draft.rematch import Rematch, rematch_of
from companion.draft.schedule import can_play, schedule_for, sized_for_draft
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.messages import all_of, msg
from companion.rules import LARGE
from companion.storage.drafts import StoredDraft
from ui.state import pages, sheets
from ui.state.navigator import Navigator
from ui.state.saved.autosave import Autosave
from ui.state.saved.tracker import Tracker


class DraftActions:
    def __init__(self, navigator: Navigator, autosave: Autosave, tracker: Tracker) -> None:
        self._navigator, self._autosave, self._tracker = navigator, autosave, tracker

    def draw_king(self, page: pages.FirstOrder, colour: Colour) -> None:
        """Note the next king out of the hand. The last one needs no tap."""
        playing, drawn = self._autosave.settings.players, (*page.drawn, colour)
        kings = Counter(playing * schedule_for(len(playing), page.rules).kings_each)
        if (left := kings - Counter(drawn)).total() > 1:
            self._navigator.choose(drawn=drawn)
        else:
            self.start((*drawn, *left), page.rules, dynasty=page.dynasty)

    def start(
        self,
        drawn: Sequence[Colour],
        rules: Rules,
        shuffle: Random | None = None,
        *,
        dynasty: bool = False,
    ) -> None:
        """Start a draft. Players who are not among those drawn come after them."""
        settings, earlier = self._autosave.settings, self._tracker.draft
        colours = [*drawn, *(colour for colour in settings.players if colour not in drawn)]
        draft = Draft.start(list(map(settings.player, colours)), rules, shuffle=shuffle)
        if dynasty:
            with self._autosave.writing() as store:
                by_colour = {each.colour: each.name for each in draft.builders}
                names = [by_colour[colour] for colour in settings.players if colour in by_colour]
                store.dynasties.start(Dynasty.of(names))
        self._tracker.start(draft)
        self._navigator.return_to(pages.Tracking())
        if earlier and not earlier.position.finished:
            self._navigator.toast(
                msg(
                    "The draft of {players} is set aside, under “Track a draft”.",
                    players=all_of(earlier.names),
                )
            )

    def start_at_random(self, rules: Rules, *, dynasty: bool = False) -> None:
        self.start((), rules, Random(), dynasty=dynasty)

    def set_up_again(self, game: SavedGame) -> Rematch:
        """Show the set-up, with a game's players and rules."""
        settings = self._autosave.settings
        rematch = rematch_of(game, settings.names)
        self._autosave.keep_settings(settings.ready_for(rematch))
        self._navigator.return_to(pages.Home())
        self._navigator.push(pages.Setup(large=rematch.rules.size == LARGE))
        return rematch

    def play_again(self, game: SavedGame) -> None:
        """Start a draft with a game's players and rules, or show the set-up if they cannot play."""
        rematch = self.set_up_again(game)
        if not can_play(count := len(rematch.players), rematch.rules):
            return
        rules = sized_for_draft(count, rematch.drawn_rules(Random()), large=game.size == LARGE)
        self.start_at_random(rules)

    def resume(self, stored: StoredDraft) -> None:
        self._tracker.resume(stored)
        self._navigator.return_to(pages.Tracking())

    def pick(self, slot: int) -> None:
        self._tracker.step(lambda draft: draft.pick(slot))

    def undo(self) -> None:
        self._tracker.step(Draft.undo)

    def catch_up(self, page: pages.CatchingUp) -> None:
        self._tracker.step(lambda draft: draft.catch_up(page.round, page.order))
        self._navigator.back()

    def ask_to_end(self) -> None:
        def end() -> None:
            self._tracker.end()
            self._navigator.return_to(pages.Home())

        option = sheets.Option(
            "end-for-good", msg("End it for good"), end, "trash", destructive=True
        )
        text = msg("Its picks will be forgotten. To come back to it later, just go back instead.")
        self._navigator.open_sheet(sheets.Ask(msg("End this draft?"), text, (option,)))
