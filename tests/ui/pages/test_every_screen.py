"""What holds for the view tree of every page and sheet."""

import re
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from tools.backstage import NAMES
from tools.demo_data import NOTE
from tools.drivers.driver import PHONE, TreeDriver
from tools.tour import PARTS
from ui.session.places import Page, Sheet
from ui.view.nodes import Button, Control, Node, Text
from ui.web.encoding import Encoder

IN_THE_FIXTURE = "王, Yellow .+ Blue|Blue 97, Yellow 88|=Zoë|Cy\\b|Di\\b"
# Names, files, the server's address and the languages' own names are no one's to translate.
DATA = re.compile(
    rf"\b[A-F]\b|{'|'.join(NAMES.values())}|{NOTE}|{IN_THE_FIXTURE}|http://.*|[\w-]+\.(png|jpg|csv|pdf)|English"
    r"|^\d+\.\d+\.\d+, .*",
    re.DOTALL,
)
WORDED = {"words", "name", "label", "labels", "placeholder"}


def concrete(base):
    return {leaf for kind in base.__subclasses__() for leaf in concrete(kind) or {kind}}


def faults(app):
    ids = Counter(node.id for node in app.nodes(Node) if isinstance(node, Control))
    yield from (f"{id} is used {count} times" for id, count in ids.items() if count > 1)
    for button in app.nodes(Button):
        if not button.name and not any(isinstance(node, Text) for node in button.walk()):
            yield f"{button.id} has no name"


def english_left(app, code):
    """The texts with Latin letters, among all that the page would get in the pseudo-language."""
    app.session.device_languages = (code,)
    screen = app.presenter.present(*PHONE)
    app.session.device_languages = ()
    encoded = [Encoder(screen.language).node(tree) for tree in screen.layers.values()]
    for words in set(texts_in(encoded)) - {"Pictures", "data", Path.home().name}:
        if re.search("[A-Za-z]", DATA.sub("", words)):
            yield f"{words!r} is left in English"


def texts_in(value, key=None):
    if isinstance(value, dict) and value.get("kind") != "icon":
        yield from (text for key, each in value.items() for text in texts_in(each, key))
    elif isinstance(value, list):
        yield from (text for each in value for text in texts_in(each, key))
    elif isinstance(value, str) and key in WORDED:
        yield value


@pytest.mark.usefixtures("_hasty_coach")
def test_ids_are_unique_buttons_have_names_and_no_english_is_left(home, photos, pseudo_language):
    found, visited = [], set()
    for number, part in enumerate(PARTS):
        with closing(TreeDriver(home / "data" / str(number))) as app:
            for stop in part(app, photos):
                visited |= {type(app.session.navigator.page), type(app.session.navigator.sheet)}
                wrong = *faults(app), *english_left(app, pseudo_language)
                found += [f"{stop}: {each}" for each in wrong]
    assert not found, "\n".join(found)
    assert visited >= concrete(Page) | concrete(Sheet)
