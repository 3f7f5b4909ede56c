"""Puts a view tree into a language, so that no renderer has to."""

from dataclasses import replace
from typing import TypeVar, cast

from ui.shared.language import ENGLISH, Language
from ui.view.nodes import Button, Chart, Group, ListItem, LongList, Node, Scroll, Text, TextField
from ui.view.photos import Overlay, Viewfinder

Kind = TypeVar("Kind", bound=Node)


def translated(tree: Kind, language: Language) -> Kind:
    return tree if language is ENGLISH else cast(Kind, _translated(tree, language))


def _translated(node: Node, language: Language) -> Node:
    words = language.words
    match node:
        case Text():
            return replace(node, words=words(node.words))
        case Group():
            group = replace(node, parts=tuple(_translated(part, language) for part in node.parts))
            return replace(group, name=words(group.name)) if isinstance(group, Button) else group
        case Scroll():
            return replace(node, content=_translated(node.content, language))
        case Chart():
            return replace(node, label=words(node.label))
        case TextField():
            return replace(node, placeholder=words(node.placeholder))
        case LongList(item=item):
            return replace(node, item=lambda index: _item(item(index), language))
        case Viewfinder(overlay=overlay):
            return replace(node, overlay=lambda: _overlay(overlay(), language))
    return node


def _item(item: ListItem, language: Language) -> ListItem:
    title, detail, remark = map(language.words, (item.title, item.detail, item.remark))
    group = item.group and (language.words(item.group[0]), language.words(item.group[1]))
    return replace(item, title=title, detail=detail, remark=remark, group=group)


def _overlay(overlay: Overlay, language: Language) -> Overlay:
    return replace(overlay, caption=translated(overlay.caption, language))
