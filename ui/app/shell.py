"""The root widget. It is rebuilt from the session after every change, so nothing shown can lag."""

from kivy.clock import Clock
from kivy.input.motionevent import MotionEvent
from kivy.metrics import dp
from kivy.uix.widget import Widget

from ui import screens
from ui.app.widgets.scrolling import Scrolls
from ui.state.pages import Action
from ui.state.session import Session
from ui.view.scaffolds import View, toast


class Shell(Widget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._finger: int | None = None
        """Only the latest, so that one whose end is never reported cannot freeze the screen."""
        self._stale = False
        self._shown = session.situation
        self._scrolls: dict[object, Scrolls] = {}
        self._rebuild_soon = Clock.create_trigger(self._rebuild, -1)
        self.bind(size=self.refresh)

    def refresh(self, *_: object) -> None:
        self._stale = True
        self._rebuild_soon()

    def perform(self, action: Action) -> None:
        """A widget's action lapses if what it was made for has changed under the finger."""
        if self._shown == self._session.situation:
            self._session.perform(action)
        else:
            self.refresh()

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if self._stale and self._finger is None:  # It was meant for a screen that is already gone.
            return True
        self._finger = touch.uid
        return bool(super().on_touch_down(touch))

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.uid == self._finger:
            self._finger = None
        self._rebuild_soon()
        return bool(super().on_touch_up(touch))

    def _rebuild(self, *_: object) -> None:
        """Never under a finger, which would lose its button or its stroke."""
        if self._finger is not None or not self._stale:
            return
        self._stale, self._shown = False, self._session.situation
        navigator = self._session.navigator
        opened = [*enumerate(map(type, navigator.pages)), type(navigator.sheet)]
        self._scrolls = {key: self._scrolls.get(key, Scrolls()) for key in opened}
        page, sheet = (
            View(self._session, self.width / dp(1), self.height / dp(1), self._scrolls[key])
            for key in opened[-2:]
        )
        layers = [screens.build(page, navigator.page)]
        if navigator.sheet:
            layers.append(screens.build(sheet, navigator.sheet))
        elif navigator.message:
            layers.append(toast(page, navigator.message))
        self.clear_widgets()
        for layer in layers:
            layer.place(0, 0, self.width, self.height)
            self.add_widget(layer)
