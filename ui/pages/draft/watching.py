"""What the camera adds to the tracker: its picture, its rulings and its open question."""

from collections.abc import Iterator
from functools import partial

from companion.draft.log import Draft
from companion.draft.observed import Ruling
from companion.draft.watching.follow import in_round
from companion.draft.watching.memory import kingdom_so_far
from companion.draft.watching.news import round_question
from companion.messages import msg, sentence
from companion.pieces.kingdom import bounds
from ui.pages.draft.catching_up import TellingTheRound
from ui.pages.draft.following import Following, Unsure
from ui.pages.draft.hands_free import HandsFree
from ui.pages.photos.ways_in import FEED_WORDS
from ui.session import View
from ui.session.ports import Feed
from ui.shared import theme
from ui.view.controls import Style, button, tool
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Group, Text
from ui.view.parts import Part, column, icon, notice, row
from ui.view.photos import Overlay, Viewfinder


def live_picture(view: View, hands_free: HandsFree) -> Part:
    if (camera := hands_free.camera).status.feed is not Feed.LIVE:
        return None
    finder = Viewfinder(frame=lambda: camera.frame, overlay=partial(_overlay, hands_free))
    stand = column(finder.high(100 if view.compact else 180)).filled(theme.INK, radius=12)
    is_following = hands_free.has_looked and not hands_free.trouble
    words = (
        msg("Watching the table")
        if is_following
        else msg("Stand the camera up so that it sees the lines.")
    )
    return row(stand.share(1.3), Text(words, size=14, bold=True), gap=12)


def trouble_notice(hands_free: HandsFree) -> Part:
    """Say why the game is not being followed."""
    if (feed := hands_free.camera.status.feed) is not Feed.LIVE:
        return notice("camera", FEED_WORDS[feed]).announced()
    return notice("eye", sentence(hands_free.trouble)).announced() if hands_free.trouble else None


def doubt_notice(view: View, following: Following) -> Part:
    if not (doubt := following.doubt) or doubt.jpeg:
        return None
    ask = view.opening(Unsure(following))
    answer = button("answer", msg("Answer it"), ask, style=Style.PRIMARY)
    return notice("question", sentence(doubt.question.why), answer).announced()


def round_notice(view: View, draft: Draft) -> Part:
    if not (question := round_question(draft)):
        return None
    round_, step = draft.position.round, view.session.tracker.step
    yes = button("round-is-right", msg("Yes"), partial(step, lambda _: in_round(draft, round_)))
    ask = view.opening(TellingTheRound(round_, is_round_over=draft.position.finished))
    no = button("round-is-wrong", msg("No"), ask)
    return notice("question", question, row(yes, no)).announced()


def correction_notice(following: Following) -> Part:
    if not (words := following.correction):
        return None
    undo = tool("undo-correction", msg("Undo"), following.undo_correction, "undo").wide(64)
    shown = row(icon("check", 22, theme.GOOD), Text(words, size=14), undo, pad=6)
    return shown.filled(theme.CARD, radius=14).announced()


def rulings(draft: Draft, following: Following) -> Iterator[Group]:
    for at, ruling in enumerate(draft.rulings if following.session.settings.rulings else ()):
        off = tool("no-rulings", msg("Hide these"), following.toggle_rulings, "close").wide(64)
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
