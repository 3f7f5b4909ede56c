"""Rows, columns and cards. Each is as high as what it holds, unless it is stretched."""

from collections.abc import Iterable
from typing import Literal, Self, TypeAlias, TypeVar

from kivy.graphics import Color, Rectangle, SmoothRoundedRectangle
from kivy.metrics import dp
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.widget import Widget

from ui import theme
from ui.app.widgets.paint import icon, rgba
from ui.app.widgets.text import Text

Part: TypeAlias = Widget | Literal[False] | None
"""What is not a widget is left out, so that a part can be written `condition and widget`."""

Padding: TypeAlias = float | tuple[float, ...]

AnyBox = TypeVar("AnyBox", bound="Box")


class Box(BoxLayout):
    size_hint_x: float | None
    size_hint_y: float | None

    def __init__(
        self,
        *parts: Part,
        vertical: bool = False,
        gap: float = 8,
        pad: Padding = 0,
        least: float = 0,
    ) -> None:
        super().__init__(
            orientation="vertical" if vertical else "horizontal",
            spacing=dp(gap),
            padding=[dp(side) for side in pad] if isinstance(pad, tuple) else dp(pad),
            size_hint_y=None,
            height=dp(least),
            pos_hint={"center_x": 0.5, "center_y": 0.5},
        )
        self._least, self.hugs = dp(least), True
        self.fbind("minimum_height", self._hug)
        self.add(*parts)

    def add(self, *parts: Part) -> None:
        for part in parts:
            if isinstance(part, Widget):
                self.add_widget(part)

    def wide(self, width: float) -> Self:
        self.size_hint_x, self.width = None, dp(width)
        return self

    def share(self, weight: float) -> Self:
        """Of the width of its row, where the others have 1."""
        self.size_hint_x = weight
        return self

    def filled(
        self, colour: str, *, radius: float = 0, rim: str | None = None, lip: float = 0
    ) -> Self:
        """A `rim` goes all around; a `lip` is a darker lower edge, as on a cardboard tile."""
        edge = dp(2) if rim else 0
        layers = [(rgba(colour), edge, edge + dp(lip))]
        if rim or lip:
            layers.insert(0, (rgba(rim) if rim else rgba(colour, shade=0.8), 0, 0))
        self.canvas.before.clear()
        with self.canvas.before:
            for paint, inset, bottom in layers:
                Color(*paint)
                shape = (
                    SmoothRoundedRectangle(radius=[dp(radius) - inset]) if radius else Rectangle()
                )
                self.fbind("pos", self._place, shape, inset, bottom)
                self.fbind("size", self._place, shape, inset, bottom)
                self._place(shape, inset, bottom)
        return self

    def _place(self, shape: Rectangle, inset: float, bottom: float, *_: object) -> None:
        shape.pos = self.x + inset, self.y + bottom
        shape.size = max(0, self.width - 2 * inset), max(0, self.height - inset - bottom)

    def _hug(self, *_: object) -> None:
        if self.hugs:
            self.size_hint_min_y = max(self._least, self.minimum_height)
            if self.size_hint_y is None:
                self.height = self.size_hint_min_y


def column(*parts: Part, gap: float = 8, pad: Padding = 0) -> Box:
    return Box(*parts, vertical=True, gap=gap, pad=pad)


def row(*parts: Part, gap: float = 8, pad: Padding = 0, even: bool = False) -> Box:
    """With `even`, the boxes in it are all as high as the highest."""
    for part in parts:
        if even and isinstance(part, Box):
            part.size_hint_y = 1
    return Box(*parts, gap=gap, pad=pad)


def stretched(box: AnyBox) -> AnyBox:
    """Takes the height that it is given."""
    box.hugs, box.size_hint_y, box.size_hint_min_y = False, 1, None
    return box


def spacer() -> Widget:
    return Widget()


def grid(columns: int, parts: Iterable[Part], *, gap: float = 8) -> Box:
    cells = [part for part in parts if isinstance(part, Widget)]
    cells += [spacer() for _ in range(-len(cells) % columns)]
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return column(*(row(*cells, gap=gap, even=True) for cells in rows), gap=gap)


def masonry(columns: int, cards: Iterable[Part], *, gap: float = 12) -> Box:
    """Cards of unequal height, dealt into columns that start level."""
    dealt = [card for card in cards if isinstance(card, Widget)]
    stacks = [column(*dealt[at::columns], gap=gap) for at in range(min(columns, len(dealt)))]
    for stack in stacks:
        stack.pos_hint = {"top": 1}
    return row(*stacks, gap=gap)


def card(*parts: Part, gap: float = 8, fill: str = theme.CARD) -> Box:
    return column(*parts, gap=gap, pad=(12, 12, 12, 14)).filled(fill, radius=16, lip=2)


def notice(symbol: str, words: str, *parts: Part, colour: str = theme.DOUBT) -> Box:
    """Something that the players should know, and perhaps what to do about it."""
    said = row(icon(symbol), Text(words, size=14), gap=10)
    return column(said, *parts, pad=10).filled(theme.CARD, radius=14, rim=colour)
