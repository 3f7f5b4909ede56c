"""The history: its games, and its players."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from companion.history.game import SavedGame
from companion.history.records import Record
from companion.history.variant import Variant
from companion.messages import all_of, joined, msg, plural
from ui.screens.context import View, storage_warning
from ui.shared import theme
from ui.shared.wording import day, n_games
from ui.state import pages, sheets
from ui.state.actions.history import HistoryActions
from ui.state.actions.totals import TotalsActions
from ui.view.boxes import column, row, spacer
from ui.view.controls import Style, button, choice, filter_button
from ui.view.nodes import Box, Button, ListItem, LongList, Node, Scroll
from ui.view.scaffolds import bar, bar_button
from ui.view.text import hint

_PLAYERS_OFFERED = 24
_TABS = {pages.Tab.GAMES: msg("Games"), pages.Tab.PLAYERS: msg("Players")}
_EVERYONE, _EVERY_VARIANT = msg("Everyone"), msg("All variants")


def history(view: View, here: pages.History, actions: HistoryActions, totals: TotalsActions) -> Box:
    transfer = partial(view.navigator.push, pages.Transfer())
    top = bar(
        view,
        msg("History"),
        [
            bar_button("add-totals", msg("Add a game by its totals"), totals.begin, "plus"),
            bar_button("transfer", msg("Backup and export"), transfer, "save"),
        ],
    )
    if not actions.cache.count:
        start = column(
            storage_warning(view),
            hint(msg("Games show up here once you save them."), centred=True),
            button("first-totals", msg("Add a game by its totals"), totals.begin, "plus"),
            button("first-import", msg("Bring in a backup"), transfer, "folder", Style.PRIMARY),
            pad=(view.margin(420), 16),
        )
        return column(top, Scroll(start).stretched(), gap=0)

    tabs = choice("tab", _TABS, here.tab, lambda tab: view.navigator.choose(tab=tab))
    filters = row(*_filters(view, here, actions), gap=6, align="fill")
    controls = (row if view.low else column)(tabs, filters, gap=6, pad=(view.margin(), 6))
    if warning := storage_warning(view, brief=True):
        warning = column(warning, pad=(view.margin(), 0, view.margin(), 6))
    listed = _games if here.tab is pages.Tab.GAMES else _players
    return column(top, controls, warning, listed(view, here, actions), gap=0)


def _filters(view: View, here: pages.History, actions: HistoryActions) -> Iterator[Button]:
    def offer(title: str, field: str, labels: Mapping[Any, str]) -> None:
        options = (
            sheets.Option(f"{field}:{at}", label, partial(view.navigator.choose, **{field: value}))
            for at, (value, label) in enumerate(labels.items())
        )
        view.navigator.open_sheet(sheets.Ask(title, options=tuple(options)))

    def offer_players() -> None:
        names = {name: name for name in actions.cache.names[:_PLAYERS_OFFERED]}
        offer(msg("Whose games?"), "player", {None: _EVERYONE, **names})

    def offer_variants() -> None:
        variants = {variant: variant.caption for variant in actions.cache.variants}
        anything = {None: _EVERY_VARIANT} if here.tab is pages.Tab.GAMES else {}
        offer(msg("Which variant?"), "variant", {**anything, **variants})

    variant = here.variant
    if here.tab is pages.Tab.GAMES:
        label, is_set = here.player or _EVERYONE, bool(here.player)
        yield filter_button("by-player", label, offer_players, "people", is_set=is_set)
    else:
        variant = _ranked_variant(here, actions)
    label = variant.caption if variant else _EVERY_VARIANT
    yield filter_button("by-variant", label, offer_variants, "sliders", is_set=bool(here.variant))


def _games(view: View, here: pages.History, actions: HistoryActions) -> Node:
    cache = actions.cache
    if not (games := cache.select(here.player, here.variant)):
        return _remark(msg("No game fits these filters."))
    return LongList(
        id="games",
        action=lambda at: actions.open_game(games.ids[at]),
        count=len(games),
        item=lambda at: _game(cache.game_at(games, at)),
        margin=view.margin(),
        topic=f"games {here.player} {here.variant}",
    )


def _game(game: SavedGame | None) -> ListItem:
    if game is None:
        return ListItem(msg("A damaged game"), msg("It cannot be read."), "warning", theme.FAULT)
    winners, colour = all_of(finish.name for finish in game.winners), game.winners[0].colour
    scores = joined(
        ", ", (joined(" ", [finish.name, str(finish.total)]) for finish in game.ranking)
    )
    return ListItem(
        joined(" · ", [day(game.played_at), winners]),
        joined(" · ", [game.variant.caption, scores]),
        "crown",
        theme.on_paper(colour),
    )


def _ranked_variant(here: pages.History, actions: HistoryActions) -> Variant | None:
    """Records are of one variant: the one that is chosen, or else the one most played."""
    records = actions.cache.records()
    most_played = max(records, key=lambda v: sum(r.games for r in records[v]), default=None)
    return here.variant or most_played


def _players(view: View, here: pages.History, actions: HistoryActions) -> Node:
    variant = _ranked_variant(here, actions)
    if not variant or not (records := actions.cache.records().get(variant)):
        return _remark(msg("Games with names or colours show up here once you save them."))
    return LongList(
        id="players",
        action=lambda at: view.navigator.push(pages.PlayerProfile(records[at].name, variant)),
        count=len(records),
        item=lambda at: _player(records[at]),
        margin=view.margin(),
        topic=f"players {variant}",
    )


def _player(record: Record) -> ListItem:
    detail = plural(
        "{count} win in {games}, best {best}",
        "{count} wins in {games}, best {best}",
        record.wins,
        games=n_games(record.games),
        best=record.best,
    )
    return ListItem(record.name, detail, "king", theme.on_paper(record.colour))


def _remark(words: str) -> Box:
    return column(hint(words, centred=True), spacer(), pad=24).stretched()
