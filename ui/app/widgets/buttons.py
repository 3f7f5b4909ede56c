"""Everything that can be tapped. None is smaller than a fingertip."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from typing import Self, TypeVar

from kivy.app import App
from kivy.input.motionevent import MotionEvent

from ui.app.widgets.boxes import Align, Box, Padding, Part, column, row
from ui.app.widgets.layout import Block, Laid
from ui.app.widgets.paint import icon
from ui.app.widgets.text import Text, hint
from ui.shared import theme
from ui.state.pages import Action

TOUCH = 48
_PRESSED = 0.6

Choice = TypeVar("Choice")


def perform(action: Action) -> None:
    App.get_running_app().shell.perform(action)


def is_press(widget: Block, touch: MotionEvent) -> bool:
    return bool(widget.collide_point(*touch.pos)) and not touch.is_mouse_scrolling


class Tappable(Box):
    """`name` says what it does, in the words of its label if it has one."""

    def __init__(
        self,
        name: str,
        action: Action | None,
        *parts: Part,
        vertical: bool = False,
        gap: float = 8,
        pad: Padding = 0,
        align: Align = "centre",
        least: float = TOUCH,
    ) -> None:
        """With no action, it is greyed out."""
        super().__init__(*parts, vertical=vertical, gap=gap, pad=pad, align=align)
        self.high(least)
        self.name, self.action = name, action
        self.opacity = 1 if action else 0.35

    def named(self, name: str) -> Self:
        self.name = name
        return self

    def fire(self) -> None:
        if self.action:
            perform(self.action)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.action or not is_press(self, touch):
            return False
        if touch.time_end > 0:  # A scroll view replays a tap, and would end it 200 ms later.
            self.fire()
        else:
            touch.grab(self)
            self.opacity = _PRESSED
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self.opacity = 1
        if self.collide_point(*touch.pos):
            self.fire()
        return True


class Style(Enum):
    """The fill, and the ink on it."""

    PRIMARY = theme.GOLD, theme.INK
    PLAIN = theme.TABLE, theme.INK
    CHOSEN = theme.PLUM, theme.CREAM
    DESTRUCTIVE = "#fbdde0", "#a80f35"


def button(
    label: str,
    action: Action | None,
    symbol: str | None = None,
    style: Style = Style.PLAIN,
    *,
    large: bool = False,
    name: str | None = None,
) -> Tappable:
    fill, ink = style.value
    words = Text(label, size=19 if large else 15, bold=True, colour=ink, centred=not symbol)
    glyph = icon(symbol, 28 if large else 22, ink) if symbol else None
    parts = glyph, words.snug() if glyph else words
    pressable = Tappable(
        name or label, action, *parts, pad=(6, 4, 6, 7), least=64 if large else TOUCH
    )
    return pressable.filled(fill, radius=14, lip=3)


def icon_button(symbol: str, name: str, action: Action | None, *, ink: str = theme.INK) -> Tappable:
    return Tappable(name, action, icon(symbol, 24, ink), pad=12).wide(TOUCH)


def tool(label: str, action: Action | None, symbol: str, style: Style = Style.PLAIN) -> Tappable:
    """An icon over a short label, for rows of several."""
    fill, ink = style.value
    words = Text(label, size=12, bold=True, colour=ink, centred=True)
    parts = icon(symbol, 22, ink), words
    pressable = Tappable(label, action, *parts, vertical=True, gap=1, pad=(1, 3, 1, 5), least=52)
    return pressable.filled(fill, radius=12, lip=3)


def entry(
    title: str, text: str, action: Action, front: Laid, *, name: str | None = None
) -> Tappable:
    """A line of a menu: a picture, what it is, and a word on it."""
    words = column(Text(title, size=16, bold=True), bool(text) and hint(text), gap=1)
    parts = front, words, icon("next", 18, theme.MUTED)
    pressable = Tappable(name or title, action, *parts, gap=12, pad=(12, 9, 10, 11), least=58)
    return pressable.filled(theme.CARD, radius=16, lip=2)


def toggle(label: str, text: str, on: bool, action: Action, badge: Part = None) -> Tappable:
    mark = column(icon("check", 18, theme.CREAM if on else theme.CARD), pad=5).wide(28)
    mark.filled(theme.GOOD if on else theme.CARD, radius=8, rim=theme.GOOD if on else theme.MUTED)
    words = column(Text(label, bold=True), bool(text) and hint(text), gap=1)
    return Tappable(label, action, mark, badge, words, gap=12, pad=(2, 4))


def choice(
    options: Mapping[str, Choice], chosen: Choice, choose: Callable[[Choice], object]
) -> Box:
    buttons = (
        button(
            label, partial(choose, value), style=Style.CHOSEN if value == chosen else Style.PLAIN
        )
        for label, value in options.items()
    )
    return row(*buttons, gap=6, align="fill")


def stepper(label: str, shown: str, less: Action | None, more: Action | None) -> Box:
    def step(symbol: str, action: Action | None) -> Tappable:
        return icon_button(symbol, f"{label} {symbol}", action).filled(
            theme.TABLE, radius=12, lip=3
        )

    value = bool(shown) and Text(shown, size=20, bold=True, centred=True).wide(48)
    return row(Text(label, bold=True), step("minus", less), value, step("plus", more), gap=6)


class Scrim(Box):
    """Dims the page and keeps touches from it. A tap beside the card dismisses it."""

    def __init__(self, card: Box, dismiss: Action, align: Align) -> None:
        super().__init__(card, vertical=True, pad=6, align=align)
        self._card, self._dismiss = card, dismiss
        self.filled(f"{theme.INK}99")

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if self._card.collide_point(*touch.pos):
            super().on_touch_down(touch)
        elif not touch.is_mouse_scrolling:
            perform(self._dismiss)
        return True
