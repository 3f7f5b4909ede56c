"""Builds texts, rows, columns and cards. Each is as high as what it holds, unless stretched."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from ui.shared import theme
from ui.view.nodes import Align, Group, Icon, Node, Text

Part: TypeAlias = Node | Literal[False] | None
"""What is no node is left out, so that a part can be written `condition and node`."""

Padding: TypeAlias = float | tuple[float, float] | tuple[float, float, float, float]
"""All around; across and down; or left, top, right and bottom."""


def present(parts: Iterable[Part]) -> tuple[Node, ...]:
    return tuple(part for part in parts if part)


def four_sides(pad: Padding) -> tuple[float, ...]:
    return (pad * 2)[:4] if isinstance(pad, tuple) else (pad,) * 4


def row(*parts: Part, gap: float = 8, pad: Padding = 0, align: Align = "centre") -> Group:
    return Group(present(parts), gap=gap, padding=four_sides(pad), align=align)


def column(*parts: Part, gap: float = 8, pad: Padding = 0, align: Align = "centre") -> Group:
    return Group(present(parts), vertical=True, gap=gap, padding=four_sides(pad), align=align)


def spacer() -> Node:
    return Node().stretched()


def grid(columns: int, parts: Iterable[Part], *, gap: float = 8) -> Group:
    cells = list(present(parts))
    cells += [spacer()] * (-len(cells) % columns)
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return column(*(row(*cells, gap=gap, align="fill") for cells in rows), gap=gap)


def masonry(columns: int, cards: Iterable[Part], *, gap: float = 12) -> Group:
    """Cards of unequal height, dealt into columns that start level."""
    dealt = present(cards)
    stacks = (column(*dealt[at::columns], gap=gap) for at in range(min(columns, len(dealt))))
    return row(*stacks, gap=gap, align="top")


def card(*parts: Part, gap: float = 8) -> Group:
    content = column(*parts, gap=gap, pad=(12, 12, 12, 14), align="top")
    return content.filled(theme.CARD, radius=16, lip=2)


def notice(symbol: str, words: str, *parts: Part, colour: str = theme.DOUBT) -> Group:
    """Something that the players should know, and perhaps what to do about it."""
    said = row(icon(symbol), Text(words, size=14), gap=10)
    return column(said, *parts, pad=10).filled(theme.CARD, radius=14, rim=colour)


def heading(words: str, *, centred: bool = False) -> Text:
    return Text(words, size=18, bold=True, centred=centred, level=2)


def hint(words: str, *, centred: bool = False) -> Text:
    return Text(words, size=13.5, colour=theme.MUTED, centred=centred)


def icon(name: str, side: float = 24, tint: str = theme.INK) -> Icon:
    return Icon(name, tint).square(side)
