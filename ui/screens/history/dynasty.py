"""Dynasty: running totals over three games, and starting one."""

from collections.abc import Iterator
from functools import partial

from companion.history.dynasty import GAMES, Dynasty
from ui.app.widgets.boxes import Box, Part, card, row
from ui.app.widgets.buttons import Style, button
from ui.app.widgets.paint import icon
from ui.app.widgets.text import Text, heading, hint
from ui.screens.draft.setup import player_line
from ui.shared import theme
from ui.state import pages
from ui.state.actions import history as looking_back
from ui.view.scaffolds import View, page

_WHAT = "The same players play three games, and the highest sum wins."


def dynasty_parts(view: View) -> Iterator[Part]:
    dynasty = view.session.saved_games.dynasty
    start = partial(view.navigator.push, pages.NewDynasty())
    if dynasty is None:
        yield card(heading("Dynasty"), Text(_WHAT))
        yield button("Start a dynasty", start, "crown", Style.PRIMARY)
        return
    said = Text(dynasty.announcement, size=19, bold=True, colour=theme.GOLD)
    yield row(icon("crown", 44, theme.GOLD), said, gap=14, pad=16).filled(
        theme.PLUM, radius=18, lip=3
    )
    yield _totals(dynasty)
    if not dynasty.finished:
        yield hint("A game counts when you save it with exactly these names. It needs no tracker.")
    yield button(
        "Start a new dynasty", start, "crown", Style.PRIMARY if dynasty.finished else Style.PLAIN
    )


def _totals(dynasty: Dynasty) -> Box:
    def line(name: Text, scores: list[str], total: str, colour: str) -> Box:
        cells = (Text(score, colour=colour, centred=True).wide(32) for score in scores)
        return row(
            name, *cells, Text(total, bold=True, colour=colour, centred=True).wide(42), gap=4
        )

    header = line(hint("Game"), [str(n + 1) for n in range(GAMES)], "Sum", theme.MUTED)
    lines = (
        line(
            Text(each.name, size=17, bold=True, one_line=True),
            [*map(str, each.scores), *"-" * (GAMES - len(each.scores))],
            str(each.total),
            theme.INK,
        )
        for each in sorted(dynasty.contenders, key=dynasty.place)
    )
    return card(header, *lines, gap=10)


def new_dynasty(view: View, _here: pages.NewDynasty) -> Box:
    session = view.session
    running = (dynasty := session.saved_games.dynasty) and not dynasty.finished
    start = (
        partial(looking_back.start_dynasty, session)
        if session.autosave.settings.players[1:]
        else None
    )
    return page(
        view,
        "A new dynasty",
        Text(_WHAT),
        card(
            heading("Who is playing?"),
            *(player_line(view, colour) for colour in session.autosave.settings.rules.colours),
            gap=4,
        ),
        bool(running)
        and hint("This ends the dynasty that is under way. Its games stay in the history."),
        footer=[button("Start the dynasty", start, "crown", Style.PRIMARY)],
    )
