"""Starting, numbering, catching up with and ending a draft."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from companion import Colour, Rules
from companion.draft.log import Draft
from companion.draft.schedule import schedule_for
from companion.messages import all_of, msg
from companion.storage.drafts import StoredDraft
from ui.state import pages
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
            self.start((*drawn, *left), page.rules)

    def start(self, drawn: Sequence[Colour], rules: Rules, shuffle: Random | None = None) -> None:
        """Start a draft. Players who are not among those drawn come after them."""
        settings, earlier = self._autosave.settings, self._tracker.draft
        colours = [*drawn, *(colour for colour in settings.players if colour not in drawn)]
        self._tracker.start(
            Draft.start(list(map(settings.player, colours)), rules, shuffle=shuffle)
        )
        self._navigator.return_to(pages.Tracking())
        if earlier and not earlier.position.finished:
            self._navigator.toast(
                msg(
                    "The draft of {players} is set aside, under “Track a draft”.",
                    players=all_of(earlier.names),
                )
            )

    def start_at_random(self, rules: Rules) -> None:
        self.start((), rules, Random())

    def resume(self, stored: StoredDraft) -> None:
        self._tracker.resume(stored)
        self._navigator.return_to(pages.Tracking())

    def pick(self, slot: int) -> None:
        self._tracker.step(lambda draft: draft.pick(slot).with_forced_pick())

    def undo(self) -> None:
        self._tracker.step(Draft.undo)

    def toggle_number(self, page: pages.Numbering, label: str) -> None:
        """Add a number to the line, or take it back. The last one enters them all."""
        position = self._tracker.require().position
        copies = sum(domino.label == label for domino in position.deck)
        if page.labels.count(label) >= copies:
            self._navigator.choose(labels=tuple(other for other in page.labels if other != label))
            return
        position.unused_domino(label, beside=[position.unused_domino(each) for each in page.labels])
        if len(labels := (*page.labels, label)) < position.schedule.drawn:
            self._navigator.choose(labels=labels)
        else:
            self.enter_numbers(labels)

    def enter_numbers(self, labels: Sequence[str]) -> None:
        self._tracker.step(lambda draft: draft.number(labels))
        self._navigator.back()

    def catch_up(self, page: pages.CatchingUp) -> None:
        self._tracker.step(lambda draft: draft.catch_up(page.round, page.order))
        self._navigator.back()

    def ask_to_end(self) -> None:
        def end() -> None:
            self._tracker.end()
            self._navigator.return_to(pages.Home())

        option = pages.Option(
            "end-for-good", msg("End it for good"), end, "trash", destructive=True
        )
        text = msg("Its picks will be forgotten. To come back to it later, just go back instead.")
        self._navigator.open_sheet(pages.Ask(msg("End this draft?"), text, (option,)))
