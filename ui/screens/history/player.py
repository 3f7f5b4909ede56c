"""One player's page, for one variant at a time."""

from collections.abc import Iterator
from functools import partial

from companion import Square
from companion.history.game import SavedGame
from companion.history.records import Profile, Record, position_of
from companion.history.variant import Variant
from companion.messages import joined, msg, n_points, plural
from ui.screens.boards import tiles_of
from ui.screens.context import View
from ui.screens.history.chart import scores_chart
from ui.shared import theme
from ui.shared.coach_wording import SHARE_TITLE, share_caption
from ui.shared.score_sheet import terrain_title
from ui.shared.wording import day, one_decimal, percent, terrain_caption
from ui.state import pages
from ui.state.actions.history import HistoryActions
from ui.state.saved.history import HistoryCache
from ui.state.table.board import Board
from ui.view.boxes import Part, card, column, grid, masonry, row
from ui.view.controls import button, option_button, tappable
from ui.view.grids import Tile
from ui.view.nodes import Box, Button, Meter, Text
from ui.view.scaffolds import bar_button, page
from ui.view.text import heading, hint

_RIVALS_SHOWN = 12


def player_page(
    view: View, here: pages.PlayerProfile, history: HistoryActions, cache: HistoryCache
) -> Box:
    records = {variant: own for variant, (own,) in cache.records(here.name).items()}
    variant = here.variant if here.variant in records else min(records)
    record = records[variant]

    def offer(each: Variant) -> Button:
        choose = partial(view.navigator.choose, variant=each, games_back=0)
        return option_button(f"variant:{each.code}", each.caption, choose, chosen=each == variant)

    cards: list[Part] = [scores_chart(view, here, record, cache, cache.select(here.name, variant))]
    if profile := cache.profile(record, variant):
        best = profile.best_kingdom
        cards += (
            _best(view, record, best) if best else None,
            _rivalries(profile),
            _terrains(profile),
            _share(profile),
        )
    games = partial(view.navigator.push, pages.History(variant=variant, player=record.name))
    rename = partial(history.ask_new_name, record.name)
    return page(
        view,
        record.name,
        grid(2, map(offer, records), gap=6) if len(records) > 1 else hint(variant.caption),
        card(row(*_figures(record), gap=2, align="top")),
        masonry(view.card_columns, cards),
        button("games", msg("Show these games"), games, "clock"),
        actions=[bar_button("rename", msg("Rename or merge"), rename, "pencil")],
        widest=900,
    )


def _figures(record: Record) -> Iterator[Box]:
    figures = {
        plural("game", "games", record.games): str(record.games),
        plural("win", "wins", record.wins): str(record.wins),
        msg("won"): percent(record.win_rate),
        msg("average"): one_decimal(record.average),
        msg("best"): str(record.best),
    }
    for label, value in figures.items():
        number = Text(value, size=17, bold=True, centred=True, one_line=True)
        yield column(number, Text(label, size=12, colour=theme.MUTED, centred=True), gap=0)


def _best(view: View, record: Record, game: SavedGame) -> Box:
    at = position_of(record.name, game)
    entry, caption = game.entries[at], [n_points(game.finishes[at].total), day(game.played_at)]
    shown = tappable(
        "best",
        partial(view.navigator.push, pages.Game(game.id)),
        tiles_of(Board.of(entry.kingdom), entry.colour).high(190),
        hint(joined(" · ", caption), centred=True),
        vertical=True,
    )
    return card(heading(msg("Best kingdom")), shown)


def _terrains(profile: Profile) -> Part:
    most = max([1, *profile.terrains.values()])
    lines = [
        row(
            Tile(Square(terrain)).square(24),
            Text(terrain_title(terrain), size=14, one_line=True).wide(76),
            Meter(points / most, theme.TERRAIN_COLOURS[terrain]),
            Text(one_decimal(points), bold=True, centred=True).wide(44),
        )
        for terrain, points in profile.terrains.items()
    ]
    caption = hint(terrain_caption(profile))
    return bool(lines) and card(heading(msg("Points by terrain")), *lines, caption, gap=6)


def _share(profile: Profile) -> Part:
    if profile.share is None:
        return None
    figure = Text(percent(profile.share), bold=True, centred=True).wide(52)
    bar = row(Meter(profile.share, theme.GOOD), figure)
    return card(heading(SHARE_TITLE), bar, hint(share_caption(profile)), gap=6)


def _rivalries(profile: Profile) -> Part:
    def line(front: Text, *cells: Text) -> Box:
        return row(front.share(1.5), *cells, gap=2)

    heads = (hint(each, centred=True) for each in (msg("Ahead"), msg("Level"), msg("Behind")))
    lines = [
        line(
            Text(each.rival, bold=True, one_line=True),
            *(Text(str(count), centred=True) for count in (each.ahead, each.level, each.behind)),
        )
        for each in profile.rivalries[:_RIVALS_SHOWN]
    ]
    top = line(hint(msg("Against")), *heads)
    return bool(lines) and card(heading(msg("Head to head")), top, *lines, gap=6)
