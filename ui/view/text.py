"""Builds the usual kinds of text, and the icons that go beside it."""

from ui.shared import theme
from ui.view.nodes import Icon, Text


def heading(words: str, *, centred: bool = False) -> Text:
    return Text(words, size=18, bold=True, centred=centred, level=2)


def hint(words: str, *, centred: bool = False) -> Text:
    return Text(words, size=13.5, colour=theme.MUTED, centred=centred)


def icon(name: str, side: float = 24, tint: str = theme.INK) -> Icon:
    return Icon(name, tint).square(side)
