"""Every screen, size and language: nothing too small to tap, cut off, or overlapping."""

from itertools import combinations

import pytest

from tools.drivers.driver import PHONE, SIZES
from tools.drivers.robot import descendants, large_text
from tools.tour import PARTS
from ui.app.renderer import Renderer
from ui.app.widgets.groups import ButtonWidget, GroupWidget
from ui.app.widgets.scrolling import Scrolling, ScrollPosition
from ui.app.widgets.text import TextWidget
from ui.app.widgets.tiles import PainterWidget
from ui.shared.language import codes


def faults(app, size, kept):
    """Lay the screen out as the window would, from the widgets `kept`, but draw no frame."""
    for key, tree in app.presenter.present(*size).layers.items():
        kept[key] = Renderer(app.presenter, ScrollPosition()).widget_for(tree, kept.get(key))
        kept[key].place(0, 0, *size)
        for widget in descendants(kept[key]):
            yield from own_faults(widget)


def own_faults(widget):
    if isinstance(widget, ButtonWidget) and min(widget.size) < 48:
        yield f"{described(widget)} is only {widget.size}"
    if isinstance(widget, PainterWidget) and widget.side < 48:
        yield f"squares are only {widget.side}"
    if isinstance(widget, GroupWidget):
        yield from misplaced_parts(widget)
    if isinstance(widget, TextWidget) and not widget.node.one_line:
        if any(widget.label.get_extents(word)[0] > widget.width for word in widget.words.split()):
            yield f"a word of {widget.words!r} is split"
    elif isinstance(widget, Scrolling) and widget.height < min(48, widget.viewport_size[1]):
        yield "there is no room to scroll"


def misplaced_parts(group):
    for part in group.parts:
        if (
            min(part.x - group.x, part.y - group.y, group.right - part.right, group.top - part.top)
            < -1
        ):
            yield f"{described(part)} sticks out"
    for one, other in combinations(group.parts, 2):
        across = min(one.right, other.right) - max(one.x, other.x)
        if min(across, min(one.top, other.top) - max(one.y, other.y)) > 1:
            yield f"{described(one)} overlaps {described(other)}"


def described(part):
    texts = (widget.words for widget in descendants(part) if isinstance(widget, TextWidget))
    return next(texts, type(part).__name__)


@pytest.mark.usefixtures("_hasty_coach")
@pytest.mark.parametrize("part", PARTS)
def test_every_screen_fits(app, photos, part):
    found = []
    for stop in part(app, photos):
        usual, large = {}, {}
        for size in SIZES:
            found += [f"{stop} at {size}: {fault}" for fault in faults(app, size, usual)]
        with large_text():
            for code in reversed(codes()):
                app.session.device_languages = (code,)
                found += [f"{stop} in large {code}: {each}" for each in faults(app, PHONE, large)]
    assert not found, "\n".join(found)
