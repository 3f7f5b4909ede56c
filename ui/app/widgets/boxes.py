"""Rows, columns and cards. Each is as high as what it holds, unless it is stretched."""

from collections.abc import Iterable
from typing import Literal, Self, TypeAlias

from kivy.graphics import Color, Rectangle, SmoothRoundedRectangle
from kivy.metrics import dp

from ui.app.widgets.layout import Block, Laid
from ui.app.widgets.paint import icon, rgba
from ui.app.widgets.text import Text
from ui.shared import theme

Part: TypeAlias = Laid | Literal[False] | None
"""What is no widget is left out, so that a part can be written `condition and widget`."""

Padding: TypeAlias = float | tuple[float, float] | tuple[float, float, float, float]
"""All around; across and down; or left, top, right and bottom."""

Align: TypeAlias = Literal["top", "centre", "bottom", "fill"]


class Box(Block):
    def __init__(
        self,
        *parts: Part,
        vertical: bool = False,
        gap: float = 8,
        pad: Padding = 0,
        align: Align = "centre",
    ) -> None:
        """Parts are centred across, and go where `align` says in a box that is higher than they."""
        super().__init__()
        self.parts = [part for part in parts if part]
        self._vertical, self._gap, self._align = vertical, dp(gap), align
        sides = (pad * 2)[:4] if isinstance(pad, tuple) else (pad,) * 4
        self._left, self._top, self._right, self._bottom = map(dp, sides)
        self._layers: list[tuple[tuple[float, ...], float, float, float]] = []
        self._measured: dict[float, float] = {}
        for part in self.parts:
            self.add_widget(part)

    def filled(
        self, colour: str, *, radius: float = 0, rim: str | None = None, lip: float = 0
    ) -> Self:
        """A `rim` goes all around; a `lip` is a darker lower edge, as on a cardboard tile."""
        edge = dp(2) if rim else 0
        self._layers = [(rgba(colour), dp(radius) - edge, edge, edge + dp(lip))]
        if rim or lip:
            self._layers.insert(
                0, (rgba(rim) if rim else rgba(colour, shade=0.8), dp(radius), 0, 0)
            )
        return self

    def measure(self, width: float) -> float:
        if width not in self._measured:
            heights = [part.measure(own) for part, own in self._widths(width)] or [0]
            content = sum(heights) + self._gaps if self._vertical else max(heights)
            self._measured[width] = max(self.least, content + self._top + self._bottom)
        return self._measured[width]

    def place(self, x: float, y: float, width: float, height: float) -> None:
        super().place(x, y, width, height)
        # From the width as it was measured: rounded, it could wrap a line differently.
        sized, room = self._widths(width), self.height - self._top - self._bottom
        middle, top = x + (width + self._left - self._right) / 2, self.top - self._top
        if self._vertical:
            heights = self._heights(sized, room)
            top -= self._drop(room - sum(heights) - self._gaps)
            for (part, own), high in zip(sized, heights, strict=True):
                part.place(middle - own / 2, top - high, own, high)
                top -= high + self._gap
            return
        left = middle - (sum(own for _, own in sized) + self._gaps) / 2
        for part, own in sized:
            high = room if part.stretches or self._align == "fill" else part.measure(own)
            part.place(left, top - self._drop(room - high) - high, own, high)
            left += own + self._gap

    def arrange(self) -> None:
        if not self._layers:
            return
        self.canvas.before.clear()
        with self.canvas.before:
            for paint, radius, inset, bottom in self._layers:
                Color(*paint)
                pos = self.x + inset, self.y + bottom
                size = self.width - 2 * inset, self.height - inset - bottom
                if radius > 0:
                    SmoothRoundedRectangle(pos=pos, size=size, radius=[radius])
                else:
                    Rectangle(pos=pos, size=size)

    @property
    def _gaps(self) -> float:
        return float(self._gap * max(0, len(self.parts) - 1))

    def _drop(self, spare: float) -> float:
        return spare * {"top": 0, "bottom": 1}.get(self._align, 0.5)

    def _widths(self, width: float) -> list[tuple[Laid, float]]:
        room = width - self._left - self._right
        if self._vertical:
            return [(part, part.own_width or min(room, part.widest)) for part in self.parts]
        spare = max(0, room - self._gaps - sum(part.own_width or 0 for part in self.parts))
        weights = sum(part.weight for part in self.parts if not part.own_width)
        return [
            (part, part.own_width or min(spare * part.weight / weights, part.widest))
            for part in self.parts
        ]

    def _heights(self, sized: list[tuple[Laid, float]], room: float) -> list[float]:
        heights = [part.least if part.stretches else part.measure(own) for part, own in sized]
        spare = room - self._gaps - sum(heights)
        giving = [part.stretches if spare > 0 else part.shrinks for part in self.parts]
        return [
            max(0, high + spare / sum(giving)) if gives else high
            for high, gives in zip(heights, giving, strict=True)
        ]


def column(*parts: Part, gap: float = 8, pad: Padding = 0, align: Align = "centre") -> Box:
    return Box(*parts, vertical=True, gap=gap, pad=pad, align=align)


def row(*parts: Part, gap: float = 8, pad: Padding = 0, align: Align = "centre") -> Box:
    return Box(*parts, gap=gap, pad=pad, align=align)


def spacer() -> Block:
    return Block().stretched()


def grid(columns: int, parts: Iterable[Part], *, gap: float = 8) -> Box:
    cells = [part for part in parts if part]
    cells += [spacer() for _ in range(-len(cells) % columns)]
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return column(*(row(*cells, gap=gap, align="fill") for cells in rows), gap=gap)


def masonry(columns: int, cards: Iterable[Part], *, gap: float = 12) -> Box:
    """Cards of unequal height, dealt into columns that start level."""
    dealt = [card for card in cards if card]
    stacks = (column(*dealt[at::columns], gap=gap) for at in range(min(columns, len(dealt))))
    return row(*stacks, gap=gap, align="top")


def card(*parts: Part, gap: float = 8) -> Box:
    content = column(*parts, gap=gap, pad=(12, 12, 12, 14), align="top")
    return content.filled(theme.CARD, radius=16, lip=2)


def notice(symbol: str, words: str, *parts: Part, colour: str = theme.DOUBT) -> Box:
    """Something that the players should know, and perhaps what to do about it."""
    said = row(icon(symbol), Text(words, size=14), gap=10)
    return column(said, *parts, pad=10).filled(theme.CARD, radius=14, rim=colour)
