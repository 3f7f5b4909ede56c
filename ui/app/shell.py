"""The root widget. It draws a new screen after every change, so nothing shown can lag."""

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.input.motionevent import MotionEvent
from kivy.metrics import dp
from kivy.uix.widget import Widget

from ui.app.renderer import Renderer
from ui.app.widgets.layout import Placeable
from ui.app.widgets.scrolling import ScrollPosition
from ui.app.widgets.textures import rgba
from ui.session.presenter import Presenter
from ui.shared import theme


class Shell(Widget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._finger: int | None = None
        """Only the latest, so that one whose end is never reported cannot freeze the screen."""
        self._stale = False
        self._scrolled: dict[str, ScrollPosition] = {}
        self._layers: dict[str, Placeable] = {}
        self._redraw_soon = Clock.create_trigger(self._redraw, -1)
        self.bind(size=self.start_afresh)

    def refresh(self) -> None:
        self._stale = True
        self._redraw_soon()

    def start_afresh(self, *_: object) -> None:
        """Refresh, and keep no widget: their sizes or textures may be out of date."""
        self._layers = {}
        self.refresh()

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if self._stale and self._finger is None:  # It was meant for a screen that is already gone.
            return True
        self._finger = touch.uid
        return bool(super().on_touch_down(touch))

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.uid == self._finger:
            self._finger = None
        self._redraw_soon()
        return bool(super().on_touch_up(touch))

    def _redraw(self, *_: object) -> None:
        """Replace the widgets, but never under a finger, which would lose its button or stroke."""
        if self._finger is not None or not self._stale:
            return
        self._stale = False
        screen = self._presenter.present(self.width / dp(1), self.height / dp(1))
        Window.clearcolor = rgba(theme.DARK_PAPERS[theme.PAGE] if screen.is_dark else theme.PAGE)
        still_open = (*screen.behind, *screen.layers)
        self._scrolled = {key: self._scrolled.get(key, ScrollPosition()) for key in still_open}
        self.clear_widgets()
        self._layers = {
            key: Renderer(self._presenter, self._scrolled[key]).widget_for(
                tree, self._layers.get(key)
            )
            for key, tree in screen.layers.items()
        }
        for layer in self._layers.values():
            layer.place(0, 0, self.width, self.height)
            self.add_widget(layer)
