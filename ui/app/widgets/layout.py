"""Layout in two passes: measure how high a part must be at some width, then place it.

Kivy's own layouts settle by trial, and render wrapped text anew at each try. That made the
score screen take several times as long to appear. Sizes here are in pixels; builders take dp.
"""

from math import inf
from typing import Self

from kivy.metrics import dp
from kivy.uix.widget import Widget


class Laid:
    """For any widget that goes into a box."""

    size_hint: tuple[float | None, float | None]
    own_width: float | None = None
    widest = inf
    weight: float = 1
    """Its share of the width of a row, among those with none of their own."""
    least: float = 0
    stretches = False
    """Whether it takes the height that is left over."""
    shrinks = False
    """Whether it gives way where a column is too low, because it can scroll."""

    def wide(self, width: float) -> Self:
        self.own_width = dp(width)
        return self

    def high(self, height: float) -> Self:
        self.least, self.stretches = dp(height), False
        return self

    def share(self, weight: float) -> Self:
        self.weight = weight
        return self

    def stretched(self, least: float = 0) -> Self:
        self.stretches, self.least = True, max(self.least, dp(least))
        return self

    def measure(self, width: float) -> float:
        return self.least

    def place(self, x: float, y: float, width: float, height: float) -> None:
        """On whole pixels, or text and edges would blur."""
        left, bottom = round(x), round(y)
        self.pos, self.size = (left, bottom), (round(x + width) - left, round(y + height) - bottom)
        self.arrange()

    def arrange(self) -> None:
        """Draw, and place any children, now that position and size are known."""


class Block(Laid, Widget):
    """By itself, empty room."""
