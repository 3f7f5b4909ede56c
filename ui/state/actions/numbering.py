"""Giving a line's dominoes by hand: by their faces, or on a number pad."""

from collections.abc import Sequence

from companion.deck import find_domino
from companion.draft.log import Draft
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.saved.tracker import Tracker


class NumberingActions:
    def __init__(self, navigator: Navigator, tracker: Tracker) -> None:
        self._navigator, self._tracker = navigator, tracker
        self._keypad = False

    def begin(self) -> None:
        if moves_on_first(draft := self._tracker.require()):
            self._tracker.step(lambda _: draft.pick(draft.position.free_slots[0]))
        if not moves_on_first(draft) or not self._tracker.require().position.line[0].domino:
            keypad = self._keypad or not draft.position.line_has_faces
            self._navigator.push(pages.Numbering(keypad=keypad))

    def use_keypad(self, keypad: bool) -> None:
        self._keypad = keypad
        self._navigator.choose(keypad=keypad, digits="")

    def press(self, page: pages.Numbering, key: str) -> None:
        """Add a digit. A number is complete as soon as no other that is left begins with it."""
        typed = page.digits + key
        numbers = numbers_left(self._tracker.require(), page.labels)
        if len(fitting := [number for number in numbers if number.startswith(typed)]) == 1:
            self.add(page, fitting[0])
        elif fitting:
            self._navigator.choose(digits=typed)
        else:
            self.add(page, typed)  # It is refused, with the reason.

    def add(self, page: pages.Numbering, label: str) -> None:
        """Add a domino to the line. The last one enters them all."""
        position, labels = self._tracker.require().position, (*page.labels, label)
        self._navigator.choose(digits="")
        position.supply.without([find_domino(each, position.deck) for each in labels])
        if len(labels) < position.schedule.drawn:
            self._navigator.choose(labels=labels)
        else:
            self.enter(labels)

    def enter(self, labels: Sequence[str]) -> None:
        self._tracker.step(lambda draft: draft.number(labels))
        self._navigator.back()


def moves_on_first(draft: Draft) -> bool:
    """Whether it is the next line that is wanted: this one is known, and has no choice left."""
    position = draft.position
    is_known = bool(position.forced_slot and position.line[0].domino)
    return is_known and position.round < position.schedule.rounds


def numbers_left(draft: Draft, labels: Sequence[str]) -> set[str]:
    position = draft.position
    supply = position.supply.without([find_domino(label, position.deck) for label in labels])
    return {number for domino in supply.left for number in domino.numbers}
