"""The first screen."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from companion.draft.log import Draft
from companion.entry import names_of
from companion.messages import all_of, msg
from ui.pages.coach.advice.asking import PlacingQuestions
from ui.pages.coach.advice.placing import DOES_IT_FIT
from ui.pages.coach.playing.start import PLAY_THE_COACH, PlayTheCoach
from ui.pages.common.storage_warning import storage_warning
from ui.pages.draft.setup import Setup
from ui.pages.draft.tracking import Tracking
from ui.pages.history.dynasty import DynastyStandings
from ui.pages.history.lists import History
from ui.pages.learning.lesson import Lesson
from ui.pages.learning.reference import HowToPlay
from ui.pages.photos.phones import phone_notice
from ui.pages.photos.ways_in import other_ways_in, take_photo
from ui.pages.scoring.open_game import begin_game
from ui.pages.scoring.scores import Scores
from ui.pages.settings.line_up import name_everyone
from ui.pages.settings.preferences import Preferences
from ui.session import Page, Sheet, View
from ui.shared import theme
from ui.shared.wording import dynasty_progress
from ui.view.controls import Style, button, menu_item, switch_tool, tool
from ui.view.nodes import Button, Group, Picture, Scroll, Text
from ui.view.parts import Part, column, grid, icon, present, row
from ui.view.scaffolds import MARGIN, sheet

_MENU_LINE = 68
"""Roughly, in dp: the picture takes the room that the menu leaves."""
_SMALLEST_EMBLEM = 110


class Home(Page):
    def show(self, view: View) -> Group:
        parts = present(_menu(view))
        hero = _hero(view, _MENU_LINE * len(parts))
        if view.landscape:
            side = max(MARGIN, (view.width / 1.7 - 520) / 2)
            menu = column(*parts, gap=10, pad=(side, MARGIN)).stretched()
            return row(hero.share(0.7), Scroll(menu), gap=0, align="fill")
        menu = column(*parts, gap=10, pad=(view.margin(), MARGIN))
        return column(Scroll(column(hero, menu, gap=0)).stretched())


def _hero(view: View, menu_height: float) -> Group:
    spare = view.height * 0.42 if view.landscape else view.height - menu_height - 110
    height = min(spare, view.width * (0.3 if view.landscape else 0.6), 340)
    art = Picture("emblem.png").high(height)
    if height <= _SMALLEST_EMBLEM:
        art = Picture("banner.png").high(44)
    large, small = (30, 16) if view.compact else (44, 20)
    words = column(
        Text(msg("Kingdomino"), size=large, bold=True, colour=theme.GOLD, centred=True, level=1),
        Text(msg("table companion"), size=small, colour=theme.CREAM, centred=True),
        gap=0,
    )
    return column(art, words, gap=10, pad=(16, 16)).filled(theme.INK)


def _menu(view: View) -> Iterator[Part]:
    """At most seven controls. What is under way takes the place of the way to begin it."""
    session, editor = view.session, view.session.open_game
    entries, counts = editor.game.entries, session.settings.counting
    shown = dict(islice(_lesser_controls(view).items(), _crowded_out(view), None))
    yield storage_warning(view)
    score = view.action(begin_game, take_photo)
    yield button("score", msg("Score the table"), score, "camera", Style.PRIMARY, large=True)
    flip = partial(session.autosave.remember, counting=not counts)
    yield row(
        not entries and _way_in(view, "open-photo"),
        switch_tool(
            "counting", msg("Count together"), flip, "check" if counts else "plus", on=counts
        ),
        gap=6,
        align="fill",
    )
    yield phone_notice(view, editor)
    if entries:
        yield menu_item(
            "back-to-scores",
            msg("Back to the scores"),
            all_of(names_of(entries.values())),
            view.opening(Scores(editor)),
            icon("crown", 28, theme.GOOD),
        )
    yield shown.get("turns")
    yield shown.get("placing")
    yield row(
        shown.get("history"),
        tool("menu", msg("Learn to play, and more"), view.opening(Menu()), "book").share(1.6),
        gap=6,
        align="fill",
    )


def _lesser_controls(view: View) -> dict[str, Button]:
    """In the order in which they move into the menu."""
    draft, ask = view.session.tracker.draft, PlacingQuestions.of(view.session).ask
    about = msg("Where a domino may go, and hints")
    return {
        "placing": menu_item("placing", DOES_IT_FIT, about, ask, icon("domino", 28)),
        "history": tool("history", msg("History"), view.opening(History()), "clock"),
        "turns": _back_to_draft(view, draft) if draft else _track(view),
    }


def _crowded_out(view: View) -> int:
    """How many of the lesser controls give way to those of the notices."""
    notices = column(storage_warning(view), phone_notice(view, view.session.open_game))
    return sum(isinstance(node, Button) for node in notices.walk())


class Menu(Sheet):
    """All that the first screen has no room for."""

    def show(self, view: View) -> Group:
        session, dynasty = view.session, view.session.history.dynasty
        links = (
            ("learn", msg("Learn to play"), view.opening(Lesson()), "pointer"),
            (
                "play-coach",
                PLAY_THE_COACH,
                view.opening(PlayTheCoach.like_the_last(session)),
                "dice",
            ),
            ("how-to-play", msg("How to play"), view.opening(HowToPlay()), "book"),
            ("name-all", msg("Name the players"), view.action(name_everyone), "pencil"),
            ("preferences", msg("Players and rules"), view.opening(Preferences()), "people"),
        )
        has_open_game = bool(session.open_game.game.entries)
        ways = (each for each in _ways_in(view) if each.id != "open-photo" or has_open_game)
        return sheet(
            view,
            msg("Learn to play, and more"),
            grid(2, [*(tool(*link) for link in links), *ways], gap=6),
            *islice(_lesser_controls(view).values(), _crowded_out(view)),
            bool(session.tracker.draft) and _track(view),
            dynasty is not None
            and not dynasty.finished
            and menu_item(
                "back-to-dynasty",
                msg("Dynasty"),
                dynasty_progress(dynasty),
                view.opening(DynastyStandings(dynasty.identity)),
                icon("flag", 28, theme.GOOD),
            ),
        )


def _ways_in(view: View) -> Iterator[Button]:
    return other_ways_in(view, view.session.open_game, partial(begin_game, view.session))


def _way_in(view: View, id: str) -> Button:
    return next(way for way in _ways_in(view) if way.id == id)


def _track(view: View) -> Button:
    text = msg("Set-up, and whose turn it is")
    return menu_item(
        "track", msg("Follow the turns"), text, view.opening(Setup()), icon("king", 28)
    )


def _back_to_draft(view: View, draft: Draft) -> Button:
    text = msg(
        "Round {round} of {rounds}, with {players}",
        round=draft.position.round,
        rounds=draft.position.schedule.rounds,
        players=all_of(draft.names),
    )
    go_back, symbol = view.opening(Tracking()), icon("king", 28, theme.GOOD)
    return menu_item("back-to-draft", msg("Back to the turns"), text, go_back, symbol)
