"""Layout in two passes: measure how high a widget must be at some width, then place it.

Kivy's own layouts settle by trial, and render wrapped text anew at each try, which makes the
results take several times as long to appear.
"""

from math import inf
from typing import Any

from kivy.input.motionevent import MotionEvent
from kivy.metrics import dp
from kivy.uix.widget import Widget

from ui.view.nodes import Node


class Placeable:
    """Lets a Kivy widget be placed as its node asks."""

    parent: Any
    size_hint: tuple[float | None, float | None]
    widest = inf

    def __init__(self, node: Node, **options: Any) -> None:
        super().__init__(**options)
        self.node, self.layout = node, node.layout
        self.own_width: float | None = node.layout.width and dp(node.layout.width)
        self.least_height: float = dp(node.layout.least_height)

    def detach(self) -> None:
        if self.parent:
            self.parent.remove_widget(self)

    def measure(self, width: float) -> float:
        return self.least_height

    def place(self, x: float, y: float, width: float, height: float) -> None:
        """Move onto whole pixels, or text and edges would blur, and then arrange."""
        left, bottom = round(x), round(y)
        self.pos, self.size = (left, bottom), (round(x + width) - left, round(y + height) - bottom)
        self.arrange()

    def arrange(self) -> None:
        """Draw, and place any children, now that position and size are known. They may change."""


class NodeWidget(Placeable, Widget):
    """The base of most widgets. By itself, empty room."""

    def is_pressed_by(self, touch: MotionEvent) -> bool:
        return bool(self.collide_point(*touch.pos)) and not touch.is_mouse_scrolling
