"""The sums on a player's card. A tap on one lights its squares on the grid."""

from collections.abc import Iterator
from functools import partial

from companion import Score, Square
from companion.messages import msg
from ui.shared import theme
from ui.shared.score_sheet import PointsLine, TerritoryLine, score_sheet
from ui.shared.wording import about
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.table.table import Seat
from ui.view.boxes import Part, column, row
from ui.view.controls import tappable
from ui.view.grids import Marks, Tile
from ui.view.nodes import Box, Button, Text
from ui.view.pieces import token_picture
from ui.view.text import icon


class Sums:
    """One seat's score sheet, of which one line at a time can be lit."""

    def __init__(self, navigator: Navigator, here: pages.Results, seat: Seat, score: Score) -> None:
        self._navigator, self._here, self._seat, self._score = navigator, here, seat, score
        self._sheet = sheet = score_sheet(score)
        # A line that was lit goes dark once an edit has changed it.
        lit = here.lit.get(seat.id)
        self._lit = lit if lit in (*sheet.territories, *sheet.explained) else None

    def marks(self) -> Marks:
        """The squares of the lit line, and the points to show on the grid."""
        match self._lit:
            case TerritoryLine(territory):
                cells, points = territory.cells, {}
            case PointsLine() as line:
                cells, points = line.cells, dict(line.points_by_cell)
            case None:
                cells, points = frozenset(), dict(self._score.points_by_cell)
        locate = self._seat.counted.locate
        located = {at: worth for cell, worth in points.items() for at in locate([cell])}
        return Marks(lit=locate(cells), points=located)

    def territories(self) -> Iterator[Button]:
        for line in self._sheet.territories:
            territory, earns = line.territory, line.territory.points > 0
            words = msg("{sum} with the queen", sum=line.sum) if territory.queen else line.sum
            first_row, first_column = min(territory.cells)
            yield self._chip(
                f"territory:{self._seat.id}:{first_row}-{first_column}",
                line,
                Tile(Square(territory.terrain)).square(26),
                Text(words, size=13, bold=earns, colour=theme.INK if earns else theme.MUTED),
                name=about(line.title, words),
            )

    def others(self) -> Iterator[Part]:
        if pad := self._sheet.pad:
            yield column(*(_plain_line(line, str(line.points)) for line in pad), gap=2)
        yield from (_plain_line(line, f"+{line.points}") for line in self._sheet.bonuses)
        for line in self._sheet.explained:
            yield self._chip(
                f"bonus:{self._seat.id}:{line.row.name}",
                line,
                token_picture(line.row.token).square(36) if line.row.token else icon("flag", 22),
                column(
                    Text(line.title, bold=True), Text(line.row.explanation or "", size=13.5), gap=0
                ),
                Text(f"+{line.points}", bold=True, centred=True).wide(52),
            )

    def _chip(
        self, id: str, line: TerritoryLine | PointsLine, *parts: Part, name: str = ""
    ) -> Button:
        is_lit = line == self._lit
        lit = {**self._here.lit, self._seat.id: None if is_lit else line}
        switch = partial(self._navigator.choose, lit=lit)
        chip = tappable(id, switch, *parts, gap=4, pad=(4, 2, 0, 2), name=name, chosen=is_lit)
        return chip.filled(theme.GOLD if is_lit else theme.PAGE, radius=10)


def _plain_line(line: PointsLine, points: str) -> Box:
    ink = theme.INK if line.points else theme.MUTED
    figure = Text(points, bold=line.points > 0, colour=ink, centred=True).wide(56)
    return row(Text(line.title, colour=ink), figure)
