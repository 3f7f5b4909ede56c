"""Bars, lying and standing."""

from collections.abc import Sequence

from kivy.graphics import Color, SmoothRoundedRectangle
from kivy.metrics import dp

from ui.app.widgets.layout import Block
from ui.app.widgets.paint import rgba
from ui.shared import theme

_TRACK = rgba(theme.INK, 0.1)


class Meter(Block):
    """A bar that is filled to a share, from 0 to 1."""

    def __init__(self, share: float, colour: str = theme.GOLD, height: float = 14) -> None:
        super().__init__()
        self.high(height)
        self._share, self._colour = share, colour

    def arrange(self) -> None:
        with self.canvas:
            for paint, share in ((_TRACK, 1), (rgba(self._colour), self._share)):
                if share:
                    Color(*paint)
                    size = max(self.height, self.width * share), self.height
                    SmoothRoundedRectangle(pos=self.pos, size=size, radius=[self.height / 2])


class Bars(Block):
    """Values from left to right, with room for `places` of them."""

    def __init__(self, values: Sequence[int], highest: int, places: int, colour: str) -> None:
        super().__init__()
        self.high(56)
        self._shares = [value / max(1, highest) for value in values]
        self._places, self._colour = places, colour

    def arrange(self) -> None:
        step = self.width / self._places
        with self.canvas:
            Color(*rgba(self._colour))
            for at, share in enumerate(self._shares):
                size = step * 0.75, max(dp(3), self.height * share)
                SmoothRoundedRectangle(pos=(self.x + at * step, self.y), size=size, radius=[dp(2)])
