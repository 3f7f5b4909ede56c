"""Dynasty: running totals over three games, and starting one."""

from collections.abc import Iterator
from functools import partial

from companion.draft.schedule import FEWEST_PLAYERS
from companion.history.dynasty import GAMES, Dynasty
from companion.messages import msg
from ui.screens.context import View
from ui.screens.settings.preferences import player_toggles
from ui.shared import theme
from ui.state import pages
from ui.state.actions.history import HistoryActions
from ui.state.actions.settings import SettingsActions
from ui.view.boxes import Part, card, row
from ui.view.controls import Style, button
from ui.view.nodes import Box, Text
from ui.view.scaffolds import page
from ui.view.text import heading, hint, icon

_WHAT = msg("The same players play three games, and the highest sum wins.")


def dynasty_tab(view: View, dynasty: Dynasty | None) -> Iterator[Part]:
    start = partial(view.navigator.push, pages.NewDynasty())
    if dynasty is None:
        yield card(heading(msg("Dynasty")), Text(_WHAT))
        yield button("new-dynasty", msg("Start a dynasty"), start, "crown", Style.PRIMARY)
        return
    said = Text(dynasty.announcement, size=19, bold=True, colour=theme.GOLD)
    banner = row(icon("crown", 44, theme.GOLD), said, gap=14, pad=16)
    yield banner.filled(theme.PLUM, radius=18, lip=3)
    yield _totals(dynasty)
    if not dynasty.finished:
        yield hint(
            msg("A game counts when you save it with exactly these names. It needs no tracker.")
        )
    style = Style.PRIMARY if dynasty.finished else Style.PLAIN
    yield button("new-dynasty", msg("Start a new dynasty"), start, "crown", style)


def _totals(dynasty: Dynasty) -> Box:
    def line(name: Text, scores: list[str], total: str, colour: str) -> Box:
        cells = (Text(score, colour=colour, centred=True).wide(32) for score in scores)
        last = Text(total, bold=True, colour=colour, centred=True).wide(42)
        return row(name, *cells, last, gap=4)

    header = line(hint(msg("Game")), [str(n + 1) for n in range(GAMES)], msg("Sum"), theme.MUTED)
    unplayed = ["-"] * (GAMES - len(dynasty.games))
    lines = (
        line(
            Text(each.name, size=17, bold=True, one_line=True),
            [*map(str, each.scores), *unplayed],
            str(each.total),
            theme.INK,
        )
        for each in sorted(dynasty.contenders, key=dynasty.place)
    )
    return card(header, *lines, gap=10)


def new_dynasty(
    view: View, current: Dynasty | None, settings: SettingsActions, history: HistoryActions
) -> Box:
    start = history.start_dynasty if len(settings.current.players) >= FEWEST_PLAYERS else None
    warning = msg("This ends the dynasty that is under way. Its games stay in the history.")
    return page(
        view,
        msg("A new dynasty"),
        Text(_WHAT),
        card(*player_toggles(settings), gap=4),
        current is not None and not current.finished and hint(warning),
        footer=[button("start", msg("Start the dynasty"), start, "crown", Style.PRIMARY)],
    )
