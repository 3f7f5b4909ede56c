"""The first screen."""

from collections.abc import Iterator
from functools import partial

from companion.draft.log import Draft
from companion.history.dynasty import Dynasty
from companion.messages import all_of, msg
from ui.screens.context import View, storage_warning
from ui.screens.photo.capture import other_ways_in
from ui.screens.photo.phone import phone_notice
from ui.shared import theme
from ui.shared.wording import dynasty_progress
from ui.state import pages
from ui.state.actions.open_game import OpenGame
from ui.state.actions.photos import PhotoActions
from ui.state.actions.placing import PlacingActions
from ui.view.boxes import Part, column, grid, present, row
from ui.view.controls import Style, button, menu_item, tool
from ui.view.nodes import Box, Picture, Scroll, Text
from ui.view.scaffolds import MARGIN
from ui.view.text import icon

_MENU_LINE = 68
"""Roughly, in dp: the picture takes the room that the menu leaves."""
_SMALLEST_EMBLEM = 110


def home(
    view: View,
    game: OpenGame,
    draft: Draft | None,
    dynasty: Dynasty | None,
    photos: PhotoActions,
    placing: PlacingActions,
) -> Box:
    parts = present(_menu(view, game, draft, dynasty, photos, placing))
    hero = _hero(view, _MENU_LINE * len(parts))
    if view.landscape:
        side = max(MARGIN, (view.width / 1.7 - 520) / 2)
        menu = column(*parts, gap=10, pad=(side, MARGIN)).stretched()
        return row(hero.share(0.7), Scroll(menu), gap=0, align="fill")
    menu = column(*parts, gap=10, pad=(view.margin(), MARGIN))
    return column(Scroll(column(hero, menu, gap=0)).stretched())


def _hero(view: View, menu_height: float) -> Box:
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


def _menu(
    view: View,
    game: OpenGame,
    draft: Draft | None,
    dynasty: Dynasty | None,
    photos: PhotoActions,
    placing: PlacingActions,
) -> Iterator[Part]:
    push, table = view.navigator.push, game.editor.table
    yield storage_warning(view)
    score = partial(game.begin, photos.take_photo)
    yield button("score", msg("Score the table"), score, "camera", Style.PRIMARY, large=True)
    yield row(*other_ways_in(view, game.editor, photos, game.begin), gap=6, align="fill")
    yield phone_notice(photos, game.editor)
    if table.entries:
        yield menu_item(
            "back-to-scores",
            msg("Back to the scores"),
            all_of(standing.name for _, standing in table.ranking),
            partial(push, pages.Results(game.editor)),
            icon("crown", 28, theme.GOOD),
        )
    if draft:
        yield menu_item(
            "back-to-draft",
            msg("Back to the draft"),
            msg(
                "Round {round} of {rounds}, with {players}",
                round=draft.position.round,
                rounds=draft.position.schedule.rounds,
                players=all_of(draft.names),
            ),
            partial(push, pages.Tracking()),
            icon("king", 28, theme.GOOD),
        )
    if dynasty and not dynasty.finished:
        yield menu_item(
            "back-to-dynasty",
            msg("Dynasty"),
            dynasty_progress(dynasty),
            partial(push, pages.DynastyStandings()),
            icon("flag", 28, theme.GOOD),
        )
    yield menu_item(
        "track",
        msg("Track a draft"),
        msg("Set-up, and whose turn it is"),
        partial(push, pages.Setup()),
        icon("king", 28),
    )
    yield menu_item(
        "placing",
        msg("Can I place this?"),
        msg("Whether a domino fits"),
        placing.ask,
        icon("domino", 28),
    )
    yield menu_item(
        "hint",
        msg("Ask for a hint"),
        msg("Where to place, and what to pick"),
        placing.ask_hint,
        icon("bulb", 28),
    )
    links = (
        ("history", msg("History"), pages.History(), "clock"),
        ("preferences", msg("Players and rules"), pages.Preferences(), "people"),
        ("how-to-play", msg("How to play"), pages.HowToPlay(), "book"),
    )
    yield grid(3, (tool(id, label, partial(push, to), symbol) for id, label, to, symbol in links))
