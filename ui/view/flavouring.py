"""Puts a view tree into the art of a box, so that no page has to."""

from dataclasses import replace
from typing import TypeVar, cast

from companion.boxes.flavour import Flavour
from ui.view.grids import SideBySide, Tile, Tiles
from ui.view.nodes import Group, Icon, Node, Scroll

Kind = TypeVar("Kind", bound=Node)


def flavoured(tree: Kind, flavour: Flavour) -> Kind:
    return cast(Kind, _flavoured(tree, flavour)) if flavour.art or flavour.icons else tree


def _flavoured(node: Node, flavour: Flavour) -> Node:
    match node:
        case Tile() | Tiles():
            return replace(node, art=flavour.art)
        case Icon():
            return replace(node, name=flavour.icons.get(node.name, node.name))
        case SideBySide():
            return replace(node, second=flavoured(node.second, flavour))
        case Group():
            return replace(node, parts=tuple(_flavoured(part, flavour) for part in node.parts))
        case Scroll():
            return replace(node, content=_flavoured(node.content, flavour))
    return node
