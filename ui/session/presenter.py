"""Stands between the session and a renderer: view trees go out, and events come back."""

from dataclasses import dataclass

from ui.session.places import View
from ui.session.session import Session
from ui.shared.language import Language
from ui.view.darkness import darkened
from ui.view.flavouring import flavoured
from ui.view.grids import Painter
from ui.view.nodes import Button, Control, Group, TextField
from ui.view.scaffolds import toast
from ui.view.translation import translated


@dataclass(frozen=True)
class Screen:
    """All that is in the window."""

    layers: dict[str, Group]
    """From the back to the front, by keys that last while their page or sheet is open."""
    behind: tuple[str, ...]
    """The keys of the pages that Back leads to, whose scroll positions are worth keeping."""
    revision: int
    """Counts changes of premises. A renderer that can fall behind sends it back with each tap."""
    language: Language
    """The trees are in it already."""
    is_dark: bool


class Presenter:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._controls: dict[str, Control] = {}
        self._premises, self._revision = session.premises, 0
        self._front, self._front_since = "", 0
        """The key of the page or sheet that takes the taps, and the revision at which it opened."""

    def present(self, width: float, height: float) -> Screen:
        """Describe the window, at a size in dp. Later events are taken to be meant for this."""
        session, navigator = self._session, self._session.navigator
        session.fit_pages()  # Another program may just have removed what a page shows.
        view = View(width, height, session.back, session)
        *behind, key = (f"{at}-{type(page).__name__}" for at, page in enumerate(navigator.pages))
        front = navigator.page.show(view)
        layers = {key: front}
        if sheet := navigator.sheet:
            key = sheet.key
            front = layers[key] = sheet.show(view)
        elif navigator.toast_text:
            layers["toast"] = toast(view, navigator.toast_text)
        self._controls = {node.id: node for node in front.walk() if isinstance(node, Control)}
        if not self._is_current:
            self._premises, self._revision = session.premises, self._revision + 1
        if key != self._front:
            self._front, self._front_since = key, self._revision
        language, flavour = session.wording, navigator.page.game_box(session).flavour
        layers = {key: flavoured(translated(t, language), flavour) for key, t in layers.items()}
        if session.is_dark:
            layers = {key: darkened(tree) for key, tree in layers.items()}
        return Screen(layers, tuple(behind), self._revision, language, session.is_dark)

    def control(self, id: str, revision: int) -> Control | None:
        """Find the control that a tap at some revision meant, or None if that revision is over.

        Quick taps on a stepper or a grid can outrun the screen, and all count.
        """
        control = self._controls.get(id)
        repeats = isinstance(control, Painter) or (isinstance(control, Button) and control.repeats)
        return control if (self._front_since if repeats else self._revision) <= revision else None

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
            self._session.perform(self._session.back)
        return can_go_back

    def press_digit(self, digit: int) -> bool:
        """Pass a key on to the page in view. False if it means nothing there."""
        session, navigator = self._session, self._session.navigator
        if action := None if navigator.sheet else navigator.page.on_digit(session, digit):
            session.perform(action)
        return action is not None

    @property
    def _is_current(self) -> bool:
        return self._premises == self._session.premises
