"""The few arrangements that every screen is built on, for any size of window."""

from collections.abc import Sequence
from dataclasses import dataclass

from kivy.animation import Animation
from kivy.metrics import dp
from kivy.uix.anchorlayout import AnchorLayout
from kivy.uix.widget import Widget

from ui import theme
from ui.app.widgets.boxes import Box, Part, column, row, stretched
from ui.app.widgets.buttons import TOUCH, Scrim, icon_button
from ui.app.widgets.scrolling import Scroller, Scrolls
from ui.app.widgets.text import Text, heading
from ui.state.navigator import Navigator
from ui.state.session import Session

MARGIN = 12
_FOOTER = 68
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
    def panel_width(self) -> float:
        """Of a staged page. At its narrowest, six touch targets fit side by side."""
        if self.landscape:
            return max(6 * TOUCH + 8, min(400, self.width * 0.38))
        return min(self.width, _READABLE)

    def margin(self, widest: float = _READABLE) -> float:
        return max(MARGIN, (self.width - widest) / 2)


def bar(view: View, title: str, actions: Sequence[Part] = ()) -> Box:
    name = Text(title, size=19, bold=True, colour=theme.CREAM, one_line=True)
    back = icon_button("back", "Back", view.navigator.back, ink=theme.CREAM)
    strip = row(back, name, *actions, gap=2, pad=(4, 0 if view.height < 500 else 4))
    return strip.filled(theme.INK)


def page(
    view: View,
    title: str,
    *body: Part,
    footer: Sequence[Part] = (),
    actions: Sequence[Part] = (),
    widest: float = _READABLE,
) -> Widget:
    """A column that scrolls, between a bar and a row of buttons that stay."""
    content = column(*body, gap=MARGIN, pad=(view.margin(widest), MARGIN))
    return stretched(
        column(
            bar(view, title, actions),
            Scroller(content, view.scrolls),
            _footer(footer, view.margin()),
            gap=0,
        )
    )


def staged(
    view: View,
    title: str,
    stage: Widget,
    *panel: Part,
    footer: Sequence[Part] = (),
    actions: Sequence[Part] = (),
    least: float = 200,
) -> Widget:
    """A picture that never scrolls, at `least` that high, with its controls below or beside it."""
    side: float = MARGIN if view.panel_width > 6 * TOUCH + 2 * MARGIN else 4
    if not view.landscape:
        side = view.margin()
    content = column(*panel, pad=(side, 8))
    scroller = Scroller(content, view.scrolls)
    stand = stretched(column(stage, pad=4 if view.compact else 20)).filled(theme.TABLE)
    top, bottom = bar(view, title, actions), _footer(footer, side)
    if view.landscape:
        controls = stretched(column(top, scroller, bottom, gap=0)).wide(view.panel_width)
        return stretched(row(controls, stand, gap=0))

    def share_height(*_: object) -> None:
        spare = dp(view.height - least - 8) - top.height - (bottom.height if bottom else 0)
        scroller.height = min(content.height, spare)

    scroller.size_hint_y = None
    for part in filter(None, (content, top, bottom)):
        part.bind(height=share_height)
    return stretched(column(top, stand, scroller, bottom, gap=0))


def sheet(view: View, title: str, *body: Part, widest: float = 440, top: bool = False) -> Widget:
    """A card over the dimmed page. One with a keyboard goes at the `top`."""
    close = icon_button("close", "Close", view.navigator.dismiss)
    head = row(heading(title), close, pad=(16, 4, 4, 0))
    content = column(*body, pad=(MARGIN, 4, MARGIN, MARGIN))
    scroller = Scroller(content, view.scrolls)
    scroller.size_hint_y = None

    def fit(*_: object) -> None:
        scroller.height = min(content.height, dp(view.height - 12) - head.height)

    content.bind(height=fit)
    head.bind(height=fit)
    card = column(head, scroller, gap=0).filled(theme.CARD, radius=20)
    anchor = "top" if top else "bottom" if view.compact and not view.landscape else "center"
    return Scrim(card.wide(min(widest, view.width - 12)), view.navigator.dismiss, anchor)


def toast(view: View, words: str) -> Widget:
    bubble = column(Text(words, colour=theme.CREAM, centred=True), pad=(16, 12))
    holder = AnchorLayout(anchor_y="bottom", padding=dp(_FOOTER + 8))
    holder.add_widget(bubble.filled(theme.PLUM, radius=14).wide(min(460, view.width - 32)))
    (Animation(duration=_TOAST_SECONDS) + Animation(opacity=0, duration=0.4)).start(holder)
    return holder


def _footer(buttons: Sequence[Part], side: float) -> Box | None:
    if not any(buttons):
        return None
    return row(*buttons, gap=6, pad=(side, 6), even=True).filled(theme.CARD)
