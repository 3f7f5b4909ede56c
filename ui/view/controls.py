"""Builds everything that can be tapped. None is smaller than a fingertip."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import TypeVar

from companion.boxes.records import Box
from companion.messages import msg
from ui.shared import theme
from ui.view.darkness import darkened
from ui.view.nodes import TOUCH, Action, Button, Group, Layout, ListItem, LongList, Node, Text
from ui.view.parts import Padding, Part, column, four_sides, hint, icon, present, row

Choice = TypeVar("Choice")


class Style(Enum):
    """The fill, and the ink on it."""

    PRIMARY = theme.GOLD, theme.INK
    PLAIN = theme.TABLE, theme.INK
    CHOSEN = theme.PLUM, theme.CREAM
    DESTRUCTIVE = theme.ROSE, theme.WINE


def tappable(
    id: str,
    action: Action | None,
    *parts: Part,
    vertical: bool = False,
    gap: float = 8,
    pad: Padding = 0,
    least: float = TOUCH,
    name: str = "",
    chosen: bool | None = None,
) -> Button:
    """A button that looks like its parts."""
    return Button(
        present(parts),
        id=id,
        action=action,
        vertical=vertical,
        gap=gap,
        padding=four_sides(pad),
        layout=Layout(least_height=least),
        name=name,
        chosen=chosen,
    )


def button(
    id: str,
    label: str,
    action: Action | None,
    symbol: str | None = None,
    style: Style = Style.PLAIN,
    *,
    large: bool = False,
) -> Button:
    fill, ink = style.value
    size = 19 if large else 15
    words = Text(label, size=size, bold=True, colour=ink, centred=not symbol, snug=bool(symbol))
    glyph = icon(symbol, 28 if large else 22, ink) if symbol else None
    shown = tappable(id, action, glyph, words, pad=(6, 4, 6, 7), least=64 if large else TOUCH)
    return shown.filled(fill, radius=14, lip=3)


def icon_button(
    id: str, name: str, action: Action | None, symbol: str, *, ink: str = theme.INK
) -> Button:
    return tappable(id, action, icon(symbol, 24, ink), pad=12, name=name).wide(TOUCH)


def key_button(id: str, name: str, action: Action | None, symbol: str) -> Button:
    """An icon button that stands out from the page, to step a value with."""
    return icon_button(id, name, action, symbol).filled(theme.TABLE, radius=12, lip=3).repeating()


def tool(
    id: str, label: str, action: Action | None, symbol: str, style: Style = Style.PLAIN
) -> Button:
    """An icon over a short label, for rows of several."""
    fill, ink = style.value
    parts = icon(symbol, 22, ink), Text(label, size=12, bold=True, colour=ink, centred=True)
    shown = tappable(id, action, *parts, vertical=True, gap=1, pad=(1, 3, 1, 5), least=52)
    return shown.filled(fill, radius=12, lip=3)


def option_button(id: str, label: str, action: Action, *, chosen: bool) -> Button:
    """One of several buttons, of which one is chosen."""
    shown = button(id, label, action, style=Style.CHOSEN if chosen else Style.PLAIN)
    return _as_chosen(shown, chosen=chosen)


def _as_chosen(shown: Button, *, chosen: bool) -> Button:
    """A frame tells the chosen one too, and not only its colour."""
    framed = shown.fill and replace(shown.fill, rim=theme.GOLD, lip=0)
    return replace(shown, chosen=chosen, fill=framed if chosen else shown.fill)


def filter_button(id: str, label: str, action: Action, symbol: str, *, is_set: bool) -> Button:
    """Shows what a list is narrowed to, and offers to change that."""
    fill, ink = (theme.PLUM, theme.CREAM) if is_set else (theme.CARD, theme.INK)
    words = Text(label, size=14, bold=True, colour=ink, one_line=True)
    shown = tappable(id, action, icon(symbol, 20, ink), words, gap=6, pad=(10, 4))
    return shown.filled(fill, radius=14, rim=theme.PLUM)


def switch_tool(id: str, label: str, action: Action, symbol: str, *, on: bool) -> Button:
    """A tool that is on or off."""
    shown = tool(id, label, action, symbol, Style.CHOSEN if on else Style.PLAIN)
    return _as_chosen(shown, chosen=on)


def menu_item(id: str, title: str, text: str, action: Action, front: Node) -> Button:
    """A line of a menu: a picture, what it is, and a word on it."""
    words = column(Text(title, size=16, bold=True), bool(text) and hint(text), gap=1)
    parts = front, words, icon("next", 18, theme.MUTED)
    shown = tappable(id, action, *parts, gap=12, pad=(12, 9, 10, 11), least=58)
    return shown.filled(theme.CARD, radius=16, lip=2)


def list_row(listed: LongList, item: ListItem) -> Group:
    """What an item of a long list looks like, without a fetched picture. Its card comes last."""
    return darkened(_list_row(item)) if listed.is_dark else _list_row(item)


def _list_row(item: ListItem) -> Group:
    words = column(
        Text(item.title, size=16, bold=True, one_line=True),
        Text(item.detail, size=13, colour=theme.MUTED, one_line=True),
        bool(item.remark) and Text(item.remark, size=12, colour=theme.MUTED, one_line=True),
        gap=0,
    )
    front = item.front or column(icon(item.icon, 29, item.tint))
    shown = row(front.square(TOUCH), words, gap=10, pad=(8, 0, 8, 2))
    shown = shown.filled(theme.CARD, radius=14, lip=2)
    if item.group is None:
        return row(shown, align="fill")
    large, small = item.group
    name = column(
        Text(large, size=20, bold=True, centred=True, one_line=True),
        Text(small, size=11, colour=theme.MUTED, centred=True),
        gap=0,
        align="top",
    )
    return row((name if large else Node()).wide(40), shown, gap=4, align="fill")


def toggle(
    id: str, label: str, text: str, action: Action, badge: Part = None, *, on: bool
) -> Button:
    """A tick box with a label, and perhaps a word on it."""
    tick = column(icon("check", 18, theme.CREAM) if on else Node().square(18), pad=5).wide(28)
    fill, rim = (theme.GOOD, theme.GOOD) if on else (theme.CARD, theme.MUTED)
    words = column(Text(label, bold=True), bool(text) and hint(text), gap=1)
    parts = tick.filled(fill, radius=8, rim=rim), badge, words
    return tappable(id, action, *parts, gap=12, pad=(2, 4), chosen=on)


def choice(
    id: str, labels: Mapping[Choice, str], chosen: Choice, choose: Callable[[Choice], object]
) -> Group:
    """A row with a button for each value, whose id ends in that value."""
    buttons = (
        option_button(f"{id}:{value}", label, partial(choose, value), chosen=value == chosen)
        for value, label in labels.items()
    )
    return row(*buttons, gap=6, align="fill")


def mode_choice(
    boxes: Iterable[Box], chosen: Box | None, choose: Callable[[Box], object]
) -> Group | None:
    """A row with the ways to play a box, each as wide as its name needs."""
    buttons = [
        option_button(
            f"mode:{box.name}", box.mode, partial(choose, box), chosen=box is chosen
        ).share(len(box.mode) + 2)
        for box in boxes
        if box.mode
    ]
    return row(*buttons, gap=6, align="fill") if buttons else None


def stepper(id: str, label: str, value: str, less: Action | None, more: Action | None) -> Group:
    """A value between a minus and a plus."""
    return row(
        Text(label, bold=True),
        key_button(f"{id}:less", msg("{label}: less", label=label), less, "minus"),
        bool(value) and Text(value, size=20, bold=True, centred=True).wide(48),
        key_button(f"{id}:more", msg("{label}: more", label=label), more, "plus"),
        gap=6,
    )
