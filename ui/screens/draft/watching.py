"""What the camera adds to the tracker: its picture, its rulings and its open question."""

from collections.abc import Iterator
from functools import partial

from companion.draft.log import Draft
from companion.draft.rulings import Ruling
from companion.kingdom import bounds
from companion.messages import msg, sentence
from companion.watching.memory import kingdom_so_far
from ui.screens.context import View
from ui.screens.photo.capture import FEED_WORDS
from ui.shared import theme
from ui.state import pages
from ui.state.actions.following import Following
from ui.state.photos.hands_free import HandsFree
from ui.state.ports import Feed
from ui.view.boxes import Part, column, notice, row
from ui.view.controls import Style, button, tool
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Box, Text
from ui.view.photos import Overlay, Viewfinder
from ui.view.text import icon


def live_picture(view: View, hands_free: HandsFree) -> Part:
    if (camera := hands_free.camera).status.feed is not Feed.LIVE:
        return None
    finder = Viewfinder(frame=lambda: camera.frame, overlay=partial(_overlay, hands_free))
    stand = column(finder.high(100 if view.compact else 180)).filled(theme.INK, radius=12)
    is_following = hands_free.has_looked and not hands_free.trouble
    words = msg("Watching the table") if is_following else msg("Prop it up to see the lines.")
    return row(stand.share(1.3), Text(words, size=14, bold=True), gap=12)


def trouble_notice(hands_free: HandsFree) -> Part:
    """Say why the game is not being followed."""
    if (feed := hands_free.camera.status.feed) is not Feed.LIVE:
        return notice("camera", FEED_WORDS[feed]).announced()
    return notice("eye", sentence(hands_free.trouble)).announced() if hands_free.trouble else None


def doubt_notice(view: View, following: Following) -> Part:
    if not (doubt := following.doubt) or doubt.jpeg:
        return None
    ask = partial(view.navigator.push, pages.Unsure())
    answer = button("answer", msg("Help it along"), ask, style=Style.PRIMARY)
    return notice("question", sentence(doubt.question.why), answer).announced()


def rulings(draft: Draft, following: Following) -> Iterator[Box]:
    for at, ruling in enumerate(draft.rulings if following.settings.rulings else ()):
        off = tool("no-rulings", msg("Rulings off"), following.toggle_rulings, "close").wide(64)
        words = Text(ruling.in_words(draft.names), size=14)
        shown = row(_kingdom(draft, ruling) or icon("warning"), words, not at and off, pad=6)
        yield shown.filled(theme.CARD, radius=14, rim=theme.FAULT).announced()


def _kingdom(draft: Draft, ruling: Ruling) -> Tiles | None:
    if not ruling.cells or not (kingdom := kingdom_so_far(draft, ruling.player)):
        return None
    faces, colour = ruling.shown_in(kingdom), draft.players[ruling.player].colour
    marks = Marks(lit=ruling.cells) if ruling.domino else Marks(faults=ruling.cells)
    return Tiles(*bounds(faces), faces=faces, castle=colour, marks=marks).square(84)


def _overlay(hands_free: HandsFree) -> Overlay:
    return Overlay(tuple((corners, theme.CREAM) for corners in hands_free.outlines), row())
