"""Saved games, and how each player has done."""

from collections.abc import Iterator
from functools import partial

from companion.history.records import Record, Summary
from companion.messages import counted, listed
from ui.app.widgets.boxes import Box, Part, card, column, grid, row
from ui.app.widgets.buttons import Style, button, choice, icon_button
from ui.app.widgets.charts import Bars, Meter
from ui.app.widgets.layout import Laid
from ui.app.widgets.lists import Line, LongList
from ui.app.widgets.pieces import king
from ui.app.widgets.scrolling import Scroller
from ui.app.widgets.text import Text, heading, hint
from ui.screens.history.dynasty import dynasty_parts
from ui.screens.home import storage_warning
from ui.shared import theme
from ui.state import pages
from ui.state.actions import history as looking_back
from ui.view.scaffolds import MARGIN, View, bar

_PLAYERS_SHOWN = 20
_GAMES_CHARTED = 20


def history(view: View, here: pages.History) -> Box:
    games = view.session.saved_games.cache.games

    view.scrolls.about(here.tab)
    if here.tab is pages.Tab.GAMES and games:
        body: Laid = LongList(
            len(games), lambda at: _line(view, games[at]), view.margin(), view.scrolls
        )
    else:
        parts = dynasty_parts(view) if here.tab is pages.Tab.DYNASTY else _players(view, here)
        content = column(storage_warning(view), *parts, gap=MARGIN, pad=(view.margin(), 6))
        body = Scroller(content, view.scrolls).stretched()
    export = partial(looking_back.offer_export, view.session) if games else None
    tabs = choice(
        {tab.name.title(): tab for tab in pages.Tab},
        here.tab,
        lambda tab: view.navigator.choose(tab=tab),
    )
    return column(
        bar(view, "History", [icon_button("save", "Export", export, ink=theme.CREAM)]),
        column(tabs, pad=(view.margin(), 6)),
        body,
        gap=0,
    )


def _line(view: View, game: Summary) -> Line:
    ranked = sorted(game.finishes, key=lambda finish: finish.place)
    winners = listed(finish.name for finish in ranked if finish.place == 1)
    scores = ", ".join(f"{finish.name} {finish.total}" for finish in ranked)
    colour = ranked[0].colour
    return Line(
        f"{game.played_at:%d %b %Y} · {winners}",
        scores,
        partial(looking_back.reopen, view.session, game.id),
        "crown",
        theme.on_paper(colour) if colour else theme.MUTED,
    )


def _players(view: View, here: pages.History) -> Iterator[Part]:
    by_variant = view.session.saved_games.cache.records
    if not by_variant:
        what = "with names or colours " * bool(view.session.saved_games.cache.games)
        yield hint(f"Games {what}show up here once you save them.", centred=True)
        return
    variant = here.variant if here.variant in by_variant else min(by_variant)
    if len(by_variant) > 1:
        offers = (
            button(
                str(each),
                partial(view.navigator.choose, variant=each),
                style=Style.CHOSEN if each == variant else Style.PLAIN,
            )
            for each in by_variant
        )
        yield grid(2, offers, gap=6)
    records = by_variant[variant][:_PLAYERS_SHOWN]
    most = max(1, records[0].wins)
    yield card(
        heading("Wins"),
        *(
            row(
                Text(record.name, one_line=True).wide(84),
                Meter(record.wins / most, _paint(record), 18),
                Text(str(record.wins), bold=True, centred=True).wide(40),
            )
            for record in records
        ),
    )
    yield from (_record(record, max(r.best for r in records)) for record in records)
    if unseen := len(by_variant[variant]) - len(records):
        yield hint(f"{counted(unseen, 'more player is', 'more players are')} in the export.")


def _record(record: Record, highest: int) -> Box:
    figures = {
        "games": record.games,
        "wins": record.wins,
        "average": f"{record.average:.1f}",
        "best": record.best,
    }
    latest = record.totals[-_GAMES_CHARTED:]
    return card(
        row(king(record.colour), heading(record.name)),
        row(
            *(
                column(
                    Text(str(value), size=20, bold=True, centred=True),
                    hint(label, centred=True),
                    gap=0,
                )
                for label, value in figures.items()
            )
        ),
        Bars(latest, highest, _GAMES_CHARTED, _paint(record)),
        hint(f"Scores in the last {counted(len(latest), 'game')}"),
    )


def _paint(record: Record) -> str:
    return theme.on_paper(record.colour) if record.colour else theme.PLUM
