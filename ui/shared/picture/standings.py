"""Draws the standings as a table, to share."""

from collections.abc import Sequence

from companion.history.standings import Standings
from companion.messages import joined, msg
from ui.shared import theme
from ui.shared.picture import shapes
from ui.shared.picture.result import Lettering
from ui.shared.wording import STANDINGS_HEADS, standings_rows

_MOST_PLAYERS = 20
_WIDTH, _MARGIN, _LINE = 2000, 80, 150
_COLUMNS = (70, 100), (190, 680), (880, 250), (1140, 250), (1400, 250), (1660, 250)
"""Where each begins and how wide it is: the place, the name, and the figures."""
_NAME = 1


def draw_standings(standings: Standings, lettering: Lettering) -> shapes.Drawing:
    rows = standings_rows(standings.records[:_MOST_PLAYERS])
    top = 3 * _LINE
    drawing = shapes.Drawing(_WIDTH, top + len(rows) * _LINE + _MARGIN, theme.INK)

    def write(
        text: str,
        left: float,
        room: float,
        baseline: float,
        size: float,
        colour: str,
        *,
        centred: bool,
    ) -> None:
        size *= min(1, room / max(1, lettering.width(text, size)))
        start = left + centred * (room - lettering.width(text, size)) / 2
        drawing.add(shapes.Words(lettering.language.words(text), (start, baseline), size, colour))

    def line(cells: Sequence[str], baseline: float, size: float, colour: str) -> None:
        for at, (text, (left, room)) in enumerate(zip(cells, _COLUMNS, strict=True)):
            write(text, left, room, baseline, size, colour, centred=at != _NAME)

    game = joined(" ", [msg("Kingdomino"), standings.variant.caption])
    write(standings.title, _MARGIN, _WIDTH - 2 * _MARGIN, 170, 110, theme.GOLD, centred=True)
    write(game, _MARGIN, _WIDTH - 2 * _MARGIN, 270, 60, theme.CREAM, centred=True)
    line(["", "", *STANDINGS_HEADS], top - 35, 48, theme.CREAM)
    for number, cells in enumerate(rows):
        y, leads = top + number * _LINE, cells[0] == "1"
        box = _MARGIN - 20, y, _WIDTH - _MARGIN + 20, y + _LINE - 16
        drawing.add(shapes.Plate(box, 36, theme.GOLD if leads else theme.PLUM, None, 0))
        line(cells, y + 92, 72, theme.INK if leads else theme.CREAM)
    return drawing
