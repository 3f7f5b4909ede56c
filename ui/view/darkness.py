"""Puts a view tree into dark colours, so that neither a page nor a renderer has to."""

from dataclasses import replace
from typing import TypeVar, cast

from ui.shared import theme
from ui.view.nodes import Group, Icon, LongList, Node, Scroll, Text

Kind = TypeVar("Kind", bound=Node)


def darkened(tree: Kind) -> Kind:
    return cast(Kind, _darkened(tree, on_paper=True))


def _darkened(node: Node, *, on_paper: bool) -> Node:
    """`on_paper` tells whether the ground was light and is now dark, so that inks must change."""

    def ink(colour: str) -> str:
        return theme.DARK_INKS.get(colour, colour) if on_paper else colour

    match node:
        case Text():
            return replace(node, colour=ink(node.colour))
        case Icon():
            return replace(node, tint=ink(node.tint))
        case Group(fill=fill):
            if fill:
                rim = fill.rim and ink(theme.DARK_PAPERS.get(fill.rim, fill.rim))
                on_paper = fill.colour in theme.DARK_PAPERS
                colour = (theme.DARK_PAPERS | theme.DARK_PAINTS).get(fill.colour, fill.colour)
                fill = replace(fill, colour=colour, rim=rim)
            parts = tuple(_darkened(part, on_paper=on_paper) for part in node.parts)
            return replace(node, parts=parts, fill=fill)
        case Scroll():
            return replace(node, content=_darkened(node.content, on_paper=on_paper))
        case LongList():
            return replace(node, is_dark=True)
    return node
