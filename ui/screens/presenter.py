"""Stands between the session and a renderer: view trees go out, and events come back."""

from dataclasses import dataclass

from ui.screens.context import View
from ui.screens.index import page_tree, sheet_tree
from ui.shared.language import Language
from ui.state import pages
from ui.state.session import Session
from ui.view.grids import Painter
from ui.view.nodes import Box, Button, Control, TextField
from ui.view.scaffolds import toast
from ui.view.translation import translated


@dataclass(frozen=True)
class Screen:
    """All that is in the window."""

    layers: dict[str, Box]
    """From the back to the front, by keys that last while their page or sheet is open."""
    behind: tuple[str, ...]
    """The keys of the pages that Back leads to, whose scroll positions are worth keeping."""
    turn: int
    """Counts the situations. A renderer that can fall behind sends it back with each tap."""
    language: Language
    """The trees are in it already."""


class Presenter:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._controls: dict[str, Control] = {}
        self._situation, self._turn = session.situation, 0
        self._front, self._front_since = "", 0
        """The key of the page or sheet that takes the taps, and the turn at which it opened."""

    def present(self, width: float, height: float) -> Screen:
        """Describe the window, at a size in dp. Later events are taken to be meant for this."""
        session, navigator = self._session, self._session.navigator
        problem = session.autosave.problem or session.autosave.device_problem
        rescue = session.exports.rescue if session.autosave.is_damaged else None
        view = View(width, height, navigator.back, navigator, problem, rescue)
        *behind, key = (f"{at}-{type(page).__name__}" for at, page in enumerate(navigator.pages))
        front = page_tree(view, navigator.page, session)
        layers = {key: front}
        if sheet := navigator.sheet:
            key = type(sheet).__name__
            front = layers[key] = sheet_tree(view, sheet, session)
        elif navigator.toast_text:
            layers["toast"] = toast(view, navigator.toast_text)
        self._controls = {node.id: node for node in front.walk() if isinstance(node, Control)}
        if not self._is_current:
            self._situation, self._turn = session.situation, self._turn + 1
        if key != self._front:
            self._front, self._front_since = key, self._turn
        language = session.settings.language
        layers = {key: translated(tree, language) for key, tree in layers.items()}
        return Screen(layers, tuple(behind), self._turn, language)

    def control(self, id: str, turn: int) -> Control | None:
        """Find the control that a tap at some turn meant, or None if that turn is over.

        Quick taps on a stepper or a grid can outrun the screen, and all count.
        """
        control = self._controls.get(id)
        repeats = isinstance(control, Painter) or (isinstance(control, Button) and control.repeats)
        return control if (self._front_since if repeats else self._turn) <= turn else None

    def send(self, id: str, *values: object) -> None:
        """Work a control. The event lapses if what the screen was made for has changed since."""
        control = self._controls.get(id)
        if control and (action := control.action) and self._is_current:
            self._session.perform(lambda: action(*values))

    def type(self, id: str, text: str) -> None:
        """Note what a text field now holds. That needs no new tree."""
        if isinstance(field := self._controls.get(id), TextField) and self._is_current:
            field.typed(text)

    def back(self) -> bool:
        """Close the sheet or the page in view. False on the first page."""
        navigator = self._session.navigator
        if can_go_back := bool(navigator.sheet or navigator.pages[1:]):
            self._session.perform(navigator.back)
        return can_go_back

    def press_digit(self, digit: int) -> bool:
        """Pick that slot, if the tracker is in view. False if the key means nothing here."""
        session, navigator = self._session, self._session.navigator
        if tracking := isinstance(navigator.page, pages.Tracking) and not navigator.sheet:
            session.perform(lambda: session.drafting.pick(digit))
        return tracking

    @property
    def _is_current(self) -> bool:
        return self._situation == self._session.situation
