"""What holds for the view tree of every page and sheet."""

import re
from collections import Counter
from pathlib import Path

from companion.messages import Message
from tools.demo_data import NAMES, NOTE
from tools.tour import tour
from ui.state import pages, sheets
from ui.view.nodes import Button, Control, Node, Text

# Names, numbers, sums, files and the server's address are no one's to translate.
NO_MESSAGE = re.compile(
    rf"[\d×=+. -]*|[A-F]|{'|'.join(NAMES.values())}|{NOTE}|http://.*|\w+\.png", re.DOTALL
)
COLOUR = re.compile("Blue|Green|Pink|Yellow|Brown|Red|Orange|Purple|White|Kingdom \\d")


def concrete(base):
    return {leaf for kind in base.__subclasses__() for leaf in concrete(kind) or {kind}}


def faults(app):
    ids = Counter(node.id for node in app.nodes(Node) if isinstance(node, Control))
    yield from (f"{id} is used {count} times" for id, count in ids.items() if count > 1)
    for button in app.nodes(Button):
        if not button.name and not any(isinstance(node, Text) for node in button.walk()):
            yield f"{button.id} has no name"
    for words in (text.words for text in app.nodes(Text)):
        is_data = (
            NO_MESSAGE.fullmatch(words)
            or COLOUR.fullmatch(words)
            or words in ("Pictures", Path.home().name)
        )
        if not isinstance(words, Message) and not is_data:
            yield f"{words!r} is no message"


def test_ids_are_unique_buttons_have_names_and_words_are_messages(app, photos):
    found, visited, navigator = [], set(), app.session.navigator
    for stop in tour(app, photos):
        visited |= {type(navigator.page), type(navigator.sheet)}
        found += [f"{stop}: {fault}" for fault in faults(app)]
    assert found == []
    assert visited >= concrete(pages.Page) | concrete(sheets.Sheet)
