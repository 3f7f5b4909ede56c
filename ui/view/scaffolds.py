"""Builds the few arrangements that every screen stands on, for any size of window."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.messages import msg
from ui.shared import theme
from ui.view.controls import icon_button
from ui.view.nodes import TOUCH, Action, Align, Button, Group, Modal, Node, Scroll, Text, Toast
from ui.view.parts import Part, column, four_sides, heading, row

MARGIN = 12
_FOOTER = 68
_NARROWEST_PANEL = 6 * TOUCH + 8
_READABLE = 600


@dataclass(frozen=True)
class Viewport:
    """The room that a screen has, in dp, and the way out of it."""

    width: float
    height: float
    back: Action

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    @property
    def compact(self) -> bool:
        """Whether it is a phone, either way up."""
        return min(self.width, self.height) < 500

    @property
    def low(self) -> bool:
        """Whether it is too low for controls under a picture, so that they go beside it."""
        return self.landscape and self.height < 560

    @property
    def card_columns(self) -> int:
        return 2 if self.width > 700 else 1

    def margin(self, widest: float = _READABLE) -> float:
        """The room to leave on each side of content that may be at most so wide."""
        return max(MARGIN, (self.width - widest) / 2)


def bar(view: Viewport, title: str, actions: Sequence[Part] = ()) -> Group:
    """The strip at the top of a page."""
    name = Text(title, size=19, bold=True, colour=theme.CREAM, one_line=True, level=1)
    back = bar_button("back", msg("Back"), view.back, "back")
    strip = row(back, name, *actions, gap=2, pad=(4, 0 if view.height < 500 else 4))
    return strip.filled(theme.INK)


def bar_button(id: str, name: str, action: Action | None, symbol: str) -> Button:
    return icon_button(id, name, action, symbol, ink=theme.CREAM)


def undo_button(undo: Action | None) -> Button:
    return bar_button("undo", msg("Undo"), undo, "undo").repeating()


def page(
    view: Viewport,
    title: str,
    *body: Part,
    footer: Sequence[Part] = (),
    actions: Sequence[Part] = (),
    widest: float = _READABLE,
    topic: str = "",
) -> Group:
    """A column that scrolls, between a bar and a row of buttons that stay."""
    content = Scroll(column(*body, gap=MARGIN, pad=(view.margin(widest), MARGIN)), topic)
    top, bottom = bar(view, title, actions), _footer(footer, view.margin())
    return column(top, content.stretched(), bottom, gap=0)


def staged(
    view: Viewport,
    title: str,
    stage: Node,
    *panel: Part,
    header: Node | None = None,
    footer: Sequence[Part] = (),
    actions: Sequence[Part] = (),
    least: float = 200,
) -> Group:
    """A picture that never scrolls and is at `least` that large, with its controls.

    A `header` stays in view too, under the bar. To leave it room, the picture then moves to the
    side in any landscape.
    """
    stand = column(stage.stretched(), pad=4 if view.compact else 16)
    stand = stand.filled(theme.TABLE).stretched(least + 8)
    width = max(_NARROWEST_PANEL, min(max(330, view.width * 0.38), view.width - least - 8))
    is_beside = view.landscape if header else view.low
    side = min(MARGIN, (width - 6 * TOUCH) / 2) if is_beside else view.margin()
    controls = Scroll(column(*panel, pad=(side, 8)))
    top, bottom = bar(view, title, actions), _footer(footer, side)
    head = header and column(header, pad=(side, 6))
    if is_beside:
        beside = column(top, head, controls.stretched(), bottom, gap=0).wide(width)
        return row(beside, stand, gap=0, align="fill")
    return column(top, head, stand, controls, bottom, gap=0)


def sheet(view: Viewport, title: str, *body: Part, widest: float = 440, top: bool = False) -> Group:
    """A card over the dimmed page. One with a keyboard goes at the `top`."""
    close = icon_button("close", msg("Close"), view.back, "close")
    content = Scroll(column(*body, pad=(MARGIN, 4)))
    card = column(row(heading(title), close, pad=(16, 4, 4, 0)), content, gap=0, pad=(0, 0, 0, 8))
    card = card.filled(theme.CARD, radius=20).wide(min(widest, view.width - 12)).shrinking()
    under_the_thumb = view.compact and not view.landscape
    align: Align = "top" if top else "bottom" if under_the_thumb else "centre"
    return Modal(
        (card,), id="dismiss", action=view.back, vertical=True, padding=four_sides(6), align=align
    ).filled(f"{theme.INK}99")


def toast(view: Viewport, words: str) -> Group:
    """A passing remark, above the footer."""
    text = Text(words, colour=theme.CREAM, centred=True)
    bubble = Toast((text,), vertical=True, padding=four_sides((16, 12)))
    bubble = bubble.filled(theme.INK, radius=14, rim=theme.CREAM).wide(min(460, view.width - 32))
    return column(bubble, pad=_FOOTER + 8, align="bottom")


def _footer(buttons: Sequence[Part], side: float) -> Group | None:
    if not any(buttons):
        return None
    return row(*buttons, gap=6, pad=(side, 6), align="fill").filled(theme.CARD)
