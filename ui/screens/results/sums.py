"""The sums on a score sheet. A tap on one shows its squares on the grid."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial

from companion import Rules, Score, Square
from companion.kingdom import Cell
from companion.score_row import ScoreRow
from ui.app.widgets.boxes import Box, Part, column, row
from ui.app.widgets.buttons import Tappable
from ui.app.widgets.grids import Tiles
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import face_picture
from ui.app.widgets.text import Text, hint
from ui.shared import theme
from ui.shared.wording import row_title
from ui.state import pages
from ui.state.table.table import Seat


class _Chip(Tappable):
    """Changes only what is lit, so the screen need not be rebuilt."""

    def fire(self) -> None:
        if self.action:
            self.action()


class Spotlight:
    """Lights the squares of one sum at a time. The page remembers which, through any rebuild."""

    def __init__(self, tiles: Tiles, seat: Seat, score: Score, page: pages.Results) -> None:
        self._tiles, self._board = tiles, seat.counted
        self._seat_id, self._page = seat.id, page
        self._chips: dict[pages.Sum, tuple[Tappable, Mapping[Cell, int]]] = {}
        self._points_at_rest: Mapping[Cell, int] = score.points_by_cell

    def chip(
        self, name: str, cells: Collection[Cell], points: Mapping[Cell, int], *parts: Part
    ) -> Tappable:
        own = name, frozenset(cells)
        chip = _Chip(name, partial(self._switch, own), *parts, gap=4, pad=(4, 2, 0, 2))
        self._chips[own] = chip, points
        return chip

    def show(self) -> None:
        """Call it once all chips are made."""
        points = self._points_at_rest
        lit: Collection[Cell] = ()
        for own, (chip, its_points) in self._chips.items():
            chosen = own == self._page.lit.get(self._seat_id)
            chip.filled(theme.GOLD if chosen else theme.PAGE, radius=10)
            if chosen:
                lit, points = self._board.locate(own[1]), its_points
        self._tiles.marks = replace(self._tiles.marks, lit=lit, points=self._located(points))

    def _switch(self, tapped: pages.Sum) -> None:
        lit = self._page.lit
        lit[self._seat_id] = None if lit.get(self._seat_id) == tapped else tapped
        self.show()
        for chip, _ in self._chips.values():
            chip.arrange()
        self._tiles.arrange()

    def _located(self, points: Mapping[Cell, int]) -> dict[Cell, int]:
        return {at: worth for cell, worth in points.items() for at in self._board.locate([cell])}


def territory_sums(score: Score, spotlight: Spotlight) -> Iterator[Tappable]:
    for territory in score.territories:
        sums = f"{territory.size}×{territory.crowns} = {territory.points}"
        ink = theme.INK if territory.points else theme.MUTED
        words = Text(
            sums + " with the queen" * territory.queen,
            size=13,
            bold=bool(territory.points),
            colour=ink,
        )
        picture = face_picture(Square(territory.terrain), 26)
        yield spotlight.chip(f"{territory.terrain} {sums}", territory.cells, {}, picture, words)


def other_sums(score: Score, rules: Rules, spotlight: Spotlight) -> Iterator[Part]:
    earned = {bonus.name: bonus for bonus in score.bonuses}
    if score.sheet:
        yield column(*(_line(each, rules, str(each.points)) for each in score.sheet), gap=2)
    shown = {*rules.challenges, *(each.name for each in score.sheet)}
    yield from (_line(b, rules, f"+{b.points}") for b in score.bonuses if b.name not in shown)
    for challenge in rules.challenges:
        own = earned.get(challenge) or ScoreRow(challenge, 0)
        words = column(Text(challenge.caption, bold=True), hint(challenge.explanation), gap=0)
        parts = icon("flag", 22), words, Text(f"+{own.points}", bold=True, centred=True).wide(52)
        cells = [cell for award in own.awards for cell in award]
        yield spotlight.chip(f"{challenge.caption} {own.points}", cells, own.points_by_cell, *parts)


def _line(shown: ScoreRow, rules: Rules, points: str) -> Box:
    ink = theme.INK if shown.points else theme.MUTED
    figure = Text(points, bold=bool(shown.points), colour=ink, centred=True).wide(56)
    return row(Text(row_title(shown, rules), colour=ink), figure)
