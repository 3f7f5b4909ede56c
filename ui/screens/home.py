"""The first screen."""

from collections.abc import Iterator
from functools import partial

from companion.messages import listed
from ui.app.widgets.boxes import Box, Part, column, grid, notice, row
from ui.app.widgets.buttons import Style, button, entry, tool
from ui.app.widgets.paint import Glyph, icon, stored_texture
from ui.app.widgets.scrolling import Scroller
from ui.app.widgets.text import Text
from ui.shared import theme
from ui.state import pages
from ui.state.actions import photos as errands
from ui.view.scaffolds import MARGIN, View

_MENU_LINE = 72
"""Roughly, in dp: the picture takes the room that the menu leaves."""


def home(view: View) -> Box:
    parts = [part for part in _menu(view) if part]
    menu_height = _MENU_LINE * len(parts)
    if view.landscape:
        hero = _hero(view, menu_height).share(0.7)
        side = max(MARGIN, (view.width / 1.7 - 520) / 2)
        menu = column(*parts, gap=10, pad=(side, MARGIN)).stretched()
        return row(hero, Scroller(menu, view.scrolls), gap=0, align="fill")
    menu = column(*parts, gap=10, pad=(view.margin(), MARGIN))
    return column(Scroller(column(_hero(view, menu_height), menu, gap=0), view.scrolls).stretched())


def storage_warning(view: View) -> Part:
    problem = view.session.autosave.problem
    words = f"Nothing is being saved, but the app still works. {problem}."
    return bool(problem) and notice("warning", words, colour=theme.FAULT)


def _hero(view: View, menu_height: float) -> Box:
    spare = view.height * 0.42 if view.landscape else view.height - menu_height - 110
    height = min(spare, view.width * (0.3 if view.landscape else 0.6), 340)
    art = Glyph(stored_texture("emblem.png" if height > 110 else "banner.png"))
    title = (
        Text(
            "Kingdomino",
            size=30 if view.compact else 44,
            bold=True,
            colour=theme.GOLD,
            centred=True,
        ),
        Text("table companion", size=16 if view.compact else 20, colour=theme.CREAM, centred=True),
    )
    art.high(height if height > 110 else 44)
    words = column(*title, gap=0)
    return column(art, words, gap=10, pad=(16, 16)).filled(theme.INK)


def _menu(view: View) -> Iterator[Part]:
    session, navigator = view.session, view.navigator
    begin = session.game.begin
    yield storage_warning(view)
    yield button(
        "Score the table",
        partial(begin, partial(errands.take_photo, session)),
        "camera",
        Style.PRIMARY,
        large=True,
    )
    yield row(
        tool("Open a photo", partial(begin, partial(errands.open_photo, session)), "folder"),
        not session.device.is_phone
        and tool("Use my phone", partial(begin, partial(errands.use_phone, session)), "phone"),
        tool("Enter by hand", partial(begin, partial(errands.enter_by_hand, session)), "pencil"),
        tool("Try a sample", partial(errands.offer_samples, session), "picture"),
        gap=6,
        align="fill",
    )
    editor, draft = session.game.editor, session.tracker.draft
    if editor.table.entries:
        names = listed(standing.name for _, standing in editor.table.ranking)
        back = partial(navigator.push, pages.Results(editor))
        yield entry("Back to the scores", names, back, icon("crown", 28, theme.GOOD))
    if draft:
        position = draft.position
        where = f"Round {position.round} of {position.schedule.rounds}, with {listed(draft.names)}"
        back = partial(navigator.push, pages.Tracking())
        yield entry("Back to the draft", where, back, icon("king", 28, theme.GOOD))
    start = partial(navigator.push, pages.Setup())
    yield entry("Track a draft", "Set-up, and whose turn it is", start, icon("king", 28))
    place = partial(errands.ask_placing, session)
    yield entry("Can I place this?", "Whether a domino fits", place, icon("domino", 28))
    yield grid(
        3,
        (
            tool(label, partial(navigator.push, page), symbol)
            for label, page, symbol in (
                ("History", pages.History(), "clock"),
                ("Players and rules", pages.Preferences(), "people"),
                ("Easy to forget", pages.Reminders(), "book"),
            )
        ),
    )
