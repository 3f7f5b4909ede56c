"""Every screen at every size: nothing too small to tap, cut off, or on top of something else."""

from itertools import combinations

import pytest
from kivy.metrics import Metrics
from kivy.uix.scrollview import ScrollView

from tools.robot import PHONE, SIZES
from tools.tour import tour
from ui.app.widgets.boxes import Box
from ui.app.widgets.buttons import Tappable
from ui.app.widgets.grids import EditableTiles
from ui.app.widgets.text import Text
from ui.screens.index import SCREENS


@pytest.fixture
def text_scale(request):
    Metrics.fontscale = request.param
    yield
    Metrics.fontscale = 1


def faults(robot):
    for button in robot.widgets(Tappable):
        if min(button.size) < 48:
            yield f"{button.name} is only {button.size}"
    for tiles in robot.widgets(EditableTiles):
        if tiles.side < 48:
            yield f"squares are only {tiles.side}"
    for box in robot.widgets(Box):
        for part in box.parts:
            if min(part.x - box.x, part.y - box.y, box.right - part.right, box.top - part.top) < -1:
                yield f"{described(part)} sticks out"
        for one, other in combinations(box.parts, 2):
            across = min(one.right, other.right) - max(one.x, other.x)
            if min(across, min(one.top, other.top) - max(one.y, other.y)) > 1:
                yield f"{described(one)} overlaps {described(other)}"
    for text in robot.widgets(Text):
        widths = {word: text.label.get_extents(word)[0] for word in text.words.split()}
        if not text.label.options["shorten"] and max(widths.values(), default=0) > text.width:
            yield f"a word of {text.words!r} is split"
    for view in robot.widgets(ScrollView):
        if view.height < min(48, view.viewport_size[1]):
            yield "there is no room to scroll"


def described(part):
    return next(
        (w.words for w in part.walk(restrict=True) if isinstance(w, Text)), type(part).__name__
    )


@pytest.mark.parametrize(
    ("text_scale", "sizes"),
    [(1, SIZES), (1.3, [PHONE])],
    ids=["usual", "large text"],
    indirect=["text_scale"],
)
def test_every_screen_fits(robot, home, text_scale, sizes):
    found, visited = [], set()
    for stop in tour(robot, home):
        visited |= {type(robot.session.navigator.page), type(robot.session.navigator.sheet)}
        for size in sizes:
            robot.resize(size)
            found += [f"{stop} at {size}: {fault}" for fault in faults(robot)]
    assert found == []
    assert visited >= SCREENS.keys()
