"""Saved games, and how each player has done."""

from collections.abc import Iterator
from functools import partial

from companion.history.records import Record, Summary, Variant
from companion.messages import all_of, joined, msg, plural
from ui.screens.context import View, storage_warning
from ui.screens.history.dynasty import dynasty_tab
from ui.shared import theme
from ui.shared.wording import day
from ui.state import pages
from ui.state.actions.export import ExportActions
from ui.state.actions.history import HistoryActions
from ui.state.saved.history import HistoryCache, SavedGames
from ui.view.boxes import Part, card, column, grid, row
from ui.view.controls import choice, option_button
from ui.view.nodes import Bars, Box, Button, ListItem, LongList, Meter, Node, Scroll, Text
from ui.view.pieces import king
from ui.view.scaffolds import MARGIN, bar, bar_button
from ui.view.text import heading, hint

_PLAYERS_SHOWN = 20
_GAMES_CHARTED = 20
_TABS = {
    pages.Tab.GAMES: msg("Games"),
    pages.Tab.PLAYERS: msg("Players"),
    pages.Tab.DYNASTY: msg("Dynasty"),
}


def history(
    view: View,
    here: pages.History,
    saved: SavedGames,
    actions: HistoryActions,
    exports: ExportActions,
) -> Box:
    export = exports.offer_history if saved.cache.games else None
    tabs = choice("tab", _TABS, here.tab, lambda tab: view.navigator.choose(tab=tab))
    return column(
        bar(view, msg("History"), [bar_button("export", msg("Export"), export, "save")]),
        column(tabs, pad=(view.margin(), 6)),
        _tab(view, here, saved, actions),
        gap=0,
    )


def _tab(view: View, here: pages.History, saved: SavedGames, actions: HistoryActions) -> Node:
    games = saved.cache.games
    if here.tab is pages.Tab.GAMES and games:
        return LongList(
            id="games",
            action=lambda at: actions.reopen(games[at].id),
            count=len(games),
            item=lambda at: _game(games[at]),
            margin=view.margin(),
            topic=here.tab,
        )
    if here.tab is pages.Tab.DYNASTY:
        parts = dynasty_tab(view, saved.dynasty)
    else:
        parts = _players_tab(view, here, saved.cache)
    content = column(storage_warning(view), *parts, gap=MARGIN, pad=(view.margin(), 6))
    return Scroll(content, here.tab).stretched()


def _game(game: Summary) -> ListItem:
    ranked = sorted(game.finishes, key=lambda finish: finish.place)
    winners = all_of(finish.name for finish in ranked if finish.place == 1)
    colour = ranked[0].colour
    return ListItem(
        joined(" · ", [day(game.played_at), winners]),
        joined(", ", (f"{finish.name} {finish.total}" for finish in ranked)),
        "crown",
        theme.on_paper(colour) if colour else theme.MUTED,
    )


def _players_tab(view: View, here: pages.History, cache: HistoryCache) -> Iterator[Part]:
    if not cache.records:
        if cache.games:
            words = msg("Games with names or colours show up here once you save them.")
        else:
            words = msg("Games show up here once you save them.")
        yield hint(words, centred=True)
        return
    variant = here.variant if here.variant in cache.records else min(cache.records)

    def offer(each: Variant) -> Button:
        id = f"variant:{each.size}-{each.queendomino:d}-{each.giants:d}"
        choose = partial(view.navigator.choose, variant=each)
        return option_button(id, each.caption, choose, chosen=each == variant)

    if len(cache.records) > 1:
        yield grid(2, map(offer, cache.records), gap=6)
    records = cache.records[variant][:_PLAYERS_SHOWN]
    most_wins, highest = max(1, records[0].wins), max(1, *(record.best for record in records))
    yield card(heading(msg("Wins")), *(_wins(record, most_wins) for record in records))
    yield from (_record(record, highest) for record in records)
    if others := len(cache.records[variant]) - len(records):
        yield hint(
            plural(
                "{count} more player is in the export.",
                "{count} more players are in the export.",
                others,
            )
        )


def _wins(record: Record, most: int) -> Box:
    return row(
        Text(record.name, one_line=True).wide(84),
        Meter(record.wins / most, _paint(record)).high(18),
        Text(str(record.wins), bold=True, centred=True).wide(40),
    )


def _record(record: Record, highest: int) -> Box:
    def figure(value: object, label: str) -> Box:
        number = Text(str(value), size=20, bold=True, centred=True)
        return column(number, hint(label, centred=True), gap=0)

    latest = record.totals[-_GAMES_CHARTED:]
    caption = plural(
        "Scores in the last {count} game", "Scores in the last {count} games", len(latest)
    )
    return card(
        row(king(record.colour), heading(record.name)),
        row(
            figure(record.games, msg("games")),
            figure(record.wins, msg("wins")),
            figure(f"{record.average:.1f}", msg("average")),
            figure(record.best, msg("best")),
        ),
        Bars(tuple(total / highest for total in latest), _GAMES_CHARTED, _paint(record)),
        hint(caption),
    )


def _paint(record: Record) -> str:
    return theme.on_paper(record.colour) if record.colour else theme.PLUM
