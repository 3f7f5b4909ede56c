"""A player's scores over time: a bar for each game, with its points above it."""

from functools import partial

from companion.history.game import SavedGame, has_won
from companion.history.records import Record, position_of
from companion.messages import msg
from companion.storage.selection import Selection
from ui.screens.context import View
from ui.shared import theme
from ui.shared.wording import day
from ui.state import pages
from ui.state.saved.history import HistoryCache
from ui.view.boxes import card, column, row
from ui.view.controls import key_button
from ui.view.nodes import Box, Button, Node, Text
from ui.view.text import heading, hint, icon

_GAMES = 10
_TALLEST = 100


def scores_chart(
    view: View, here: pages.PlayerProfile, record: Record, cache: HistoryCache, games: Selection
) -> Box:
    start = min(here.games_back, max(0, len(games) - _GAMES))
    found = (cache.game_at(games, at) for at in range(start, min(len(games), start + _GAMES)))
    shown = [game for game in found if game and game.has_player(record.name)][::-1]

    def turn(id: str, name: str, symbol: str, back: int, *, possible: bool) -> Button:
        action = partial(view.navigator.choose, games_back=max(0, back)) if possible else None
        return key_button(id, name, action, symbol)

    has_earlier = start + _GAMES < len(games)
    keys = (
        turn("earlier", msg("Earlier games"), "previous", start + _GAMES, possible=has_earlier),
        turn("later", msg("Later games"), "next", start - _GAMES, possible=start > 0),
    )
    bars: list[Node] = [_bar(game, record) for game in shown]
    bars += [Node()] * (_GAMES - len(bars))
    return card(
        row(heading(msg("Points in each game")), *(keys if len(games) > _GAMES else ()), gap=4),
        column(row(*bars, gap=3, align="bottom"), row().high(2).filled(theme.MUTED), gap=0),
        bool(shown) and hint(_span(shown), centred=True),
    )


def _bar(game: SavedGame, record: Record) -> Box:
    finish = game.finishes[position_of(record.name, game)]
    won = has_won(finish, game.finishes)
    height = max(2, round(_TALLEST * finish.total / max(1, record.best)))
    return column(
        won and icon("crown", 14, theme.DARK_GOLD),
        Text(str(finish.total), size=11, bold=won, centred=True, one_line=True),
        row().high(height).filled(theme.GOLD if won else theme.PLUM, radius=2),
        gap=1,
    )


def _span(games: list[SavedGame]) -> str:
    first, last = day(games[0].played_at), day(games[-1].played_at)
    if first == last:
        return msg("On {day}. A crown marks a win.", day=first)
    return msg("From {first} to {last}. A crown marks a win.", first=first, last=last)
