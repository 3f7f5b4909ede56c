"""The few arrangements that every screen is built on, for any size of window."""

from collections.abc import Sequence
from dataclasses import dataclass

from kivy.animation import Animation

from ui.app.widgets.boxes import Box, Part, column, row
from ui.app.widgets.buttons import TOUCH, Scrim, icon_button
from ui.app.widgets.layout import Laid
from ui.app.widgets.scrolling import Scroller, Scrolls
from ui.app.widgets.text import Text, heading
from ui.shared import theme
from ui.state.navigator import Navigator
from ui.state.session import Session
from ui.state.table.editor import TableEditor

MARGIN = 12
_FOOTER = 68
_NARROWEST_PANEL = 6 * TOUCH + 8
_READABLE = 600
_TOAST_SECONDS = 5


@dataclass(frozen=True)
class View:
    """What a screen is built from. Sizes are in dp."""

    session: Session
    width: float
    height: float
    scrolls: Scrolls

    @property
    def navigator(self) -> Navigator:
        return self.session.navigator

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    @property
    def compact(self) -> bool:
        """A phone, either way up."""
        return min(self.width, self.height) < 500

    @property
    def low(self) -> bool:
        """Too low for controls under a picture, so they go beside it."""
        return self.landscape and self.height < 560

    def margin(self, widest: float = _READABLE) -> float:
        return max(MARGIN, (self.width - widest) / 2)


def bar(view: View, title: str, actions: Sequence[Part] = ()) -> Box:
    name = Text(title, size=19, bold=True, colour=theme.CREAM, one_line=True)
    back = icon_button("back", "Back", view.navigator.back, ink=theme.CREAM)
    strip = row(back, name, *actions, gap=2, pad=(4, 0 if view.height < 500 else 4))
    return strip.filled(theme.INK)


def undo_button(editor: TableEditor) -> Part:
    return icon_button("undo", "Undo", editor.undo if editor.can_undo else None, ink=theme.CREAM)


def page(
    view: View,
    title: str,
    *body: Part,
    footer: Sequence[Part] = (),
    actions: Sequence[Part] = (),
    widest: float = _READABLE,
) -> Box:
    """A column that scrolls, between a bar and a row of buttons that stay."""
    content = column(*body, gap=MARGIN, pad=(view.margin(widest), MARGIN))
    scroller = Scroller(content, view.scrolls).stretched()
    return column(bar(view, title, actions), scroller, _footer(footer, view.margin()), gap=0)


def staged(
    view: View,
    title: str,
    stage: Laid,
    *panel: Part,
    footer: Sequence[Part] = (),
    actions: Sequence[Part] = (),
    least: float = 200,
) -> Box:
    """A picture that never scrolls and is at `least` that large, with its controls."""
    stand = column(stage.stretched(), pad=4 if view.compact else 16).filled(theme.TABLE)
    stand.stretched(least + 8)
    width = max(_NARROWEST_PANEL, min(max(330, view.width * 0.38), view.width - least - 8))
    side = min(MARGIN, (width - 6 * TOUCH) / 2) if view.low else view.margin()
    scroller = Scroller(column(*panel, pad=(side, 8)), view.scrolls)
    top, bottom = bar(view, title, actions), _footer(footer, side)
    if view.low:
        return row(
            column(top, scroller.stretched(), bottom, gap=0).wide(width), stand, gap=0, align="fill"
        )
    return column(top, stand, scroller, bottom, gap=0)


def sheet(view: View, title: str, *body: Part, widest: float = 440, top: bool = False) -> Box:
    """A card over the dimmed page. One with a keyboard goes at the `top`."""
    close = icon_button("close", "Close", view.navigator.close_sheet)
    content = Scroller(column(*body, pad=(MARGIN, 4)), view.scrolls)
    card = column(row(heading(title), close, pad=(16, 4, 4, 0)), content, gap=0, pad=(0, 0, 0, 8))
    card.filled(theme.CARD, radius=20).wide(min(widest, view.width - 12)).shrinks = True
    thumb_reach = view.compact and not view.landscape
    return Scrim(
        card, view.navigator.close_sheet, "top" if top else "bottom" if thumb_reach else "centre"
    )


def toast(view: View, words: str) -> Box:
    bubble = column(Text(words, colour=theme.CREAM, centred=True), pad=(16, 12))
    bubble.filled(theme.INK, radius=14, rim=theme.CREAM).wide(min(460, view.width - 32))
    (Animation(duration=_TOAST_SECONDS) + Animation(opacity=0, duration=0.4)).start(bubble)
    return column(bubble, pad=_FOOTER + 8, align="bottom")


def _footer(buttons: Sequence[Part], side: float) -> Box | None:
    if not any(buttons):
        return None
    return row(*buttons, gap=6, pad=(side, 6), align="fill").filled(theme.CARD)
