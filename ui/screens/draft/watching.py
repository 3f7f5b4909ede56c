"""What the camera adds to the tracker: its picture, its rulings and its open question."""

from collections.abc import Iterator
from functools import partial

from companion.draft.log import Draft
from companion.draft.rulings import Ruling
from companion.kingdom import bounds
from companion.messages import msg, sentence
from companion.watching.memory import kingdom_so_far
from ui.screens.context import View
from ui.screens.photo.capture import FEED_WORDS, caption
from ui.shared import theme
from ui.state import pages
from ui.state.actions.following import Following
from ui.state.photos.hands_free import HandsFree
from ui.state.ports import Feed
from ui.view.boxes import Part, column, notice, row
from ui.view.controls import Style, button, icon_button
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Box, Text
from ui.view.photos import Overlay, Viewfinder
from ui.view.text import icon


def live_picture(view: View, hands_free: HandsFree) -> Box:
    camera = hands_free.camera
    if camera.status.feed is not Feed.LIVE:
        return notice("camera", FEED_WORDS[camera.status.feed]).announced()
    finder = Viewfinder(frame=lambda: camera.frame, overlay=partial(_overlay, hands_free))
    return column(finder.high(120 if view.compact else 200)).filled(theme.INK, radius=12)


def doubt_notice(view: View, following: Following) -> Part:
    if not (doubt := following.doubt) or doubt.jpeg:
        return None
    ask = partial(view.navigator.push, pages.Unsure())
    answer = button("answer", msg("Help it along"), ask, style=Style.PRIMARY)
    return notice("question", sentence(doubt.question.why), answer).announced()


def rulings(draft: Draft, following: Following) -> Iterator[Box]:
    for at, ruling in enumerate(draft.rulings if following.settings.rulings else ()):
        off = icon_button("no-rulings", msg("No more rulings"), following.toggle_rulings, "close")
        words = Text(ruling.in_words(draft.names), size=14)
        shown = row(_kingdom(draft, ruling) or icon("warning"), words, not at and off, pad=6)
        yield shown.filled(theme.CARD, radius=14, rim=theme.FAULT).announced()


def _kingdom(draft: Draft, ruling: Ruling) -> Tiles | None:
    if not ruling.cells or not (kingdom := kingdom_so_far(draft, ruling.player)):
        return None
    faces, colour = ruling.shown_in(kingdom), draft.players[ruling.player].colour
    marks = Marks(lit=ruling.cells) if ruling.domino else Marks(faults=ruling.cells)
    return Tiles(*bounds(faces), faces=faces, castle=colour, marks=marks).square(96)


def _overlay(hands_free: HandsFree) -> Overlay:
    outlines = tuple((corners, theme.CREAM) for corners in hands_free.outlines)
    if hands_free.trouble:
        return Overlay(outlines, caption(sentence(hands_free.trouble), ready=False))
    if hands_free.has_looked:
        return Overlay(outlines, caption(msg("Watching the table"), ready=True))
    return Overlay(outlines, caption(msg("Prop it up to see the lines."), ready=False))
