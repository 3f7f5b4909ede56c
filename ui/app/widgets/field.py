"""A line to type into."""

from collections.abc import Callable

from kivy.clock import Clock
from kivy.metrics import dp, sp
from kivy.uix.textinput import TextInput

from ui.app.widgets.layout import Placeable
from ui.app.widgets.textures import rgba
from ui.shared import fonts, theme
from ui.view.nodes import TOUCH, TextField


class TextFieldWidget(Placeable, TextInput):
    def __init__(
        self, node: TextField, send: Callable[[], object], typed: Callable[[str], object]
    ) -> None:
        super().__init__(
            node,
            text=str(node.text),
            hint_text=str(node.placeholder),
            # With Kivy's default, Android's keyboard sends bare keys, without accents or words.
            input_type="number" if node.keyboard == "number" else "text",
            multiline=False,
            write_tab=False,
            unfocus_on_touch=False,
            use_bubble=False,
            use_handles=False,
            font_size=sp(20),
            font_name=str(fonts.best_for(node.text)),
            padding=(dp(12), dp(12), dp(12), 0),
            background_normal="",
            background_active="",
            background_color=(0, 0, 0, 0),
            foreground_color=rgba(theme.INK),
            hint_text_color=rgba(theme.MUTED),
            cursor_color=rgba(theme.INK),
            selection_color=rgba(theme.GOLD, 0.5),
        )
        self._typed, self.least_height = typed, max(dp(TOUCH), sp(30) + dp(20))
        self.bind(text=self._changed, on_text_validate=lambda _: send())
        Clock.schedule_once(lambda _: self._take_keyboard(node.selected))
        Clock.schedule_interval(self._release_keyboard_once_gone, 0)

    def _changed(self, _field: TextInput, text: str) -> None:
        self._typed(text)
        self.font_name = str(fonts.best_for(text))

    def _take_keyboard(self, selected: bool) -> None:
        self.focus = True
        if selected:
            self.select_all()
        else:
            self.cursor = len(self.text), 0

    def _release_keyboard_once_gone(self, _seconds: float) -> bool:
        if not (on_screen := bool(self.get_root_window())):
            self.focus = False
        return on_screen
