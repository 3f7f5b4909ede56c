"""The sums on a score sheet. A tap on one shows its squares on the grid."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial

from companion import Rules, Score, Square
from companion.kingdom import Cell
from companion.sheet import ScoreRow
from ui import theme
from ui.app.widgets.boxes import Box, Part, column, row
from ui.app.widgets.buttons import Tappable
from ui.app.widgets.grids import Tiles
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import face_picture
from ui.app.widgets.text import Text, hint
from ui.state.board import Board
from ui.wording import row_title


class _Chip(Tappable):
    """Changes only what is lit, so the screen need not be rebuilt."""

    def fire(self) -> None:
        if self.action:
            self.action()


class Spotlight:
    """Lights the squares of one sum at a time."""

    def __init__(self, tiles: Tiles, board: Board) -> None:
        self._tiles, self._board = tiles, board
        self._lit: Tappable | None = None
        self._at_rest = tiles.marks

    def show_points(self, points: Mapping[Cell, int]) -> None:
        """While no sum is lit."""
        self._tiles.marks = self._at_rest = replace(self._at_rest, points=self._located(points))

    def chip(
        self, name: str, cells: Collection[Cell], points: Mapping[Cell, int], *parts: Part
    ) -> Tappable:
        chip = _Chip(name, lambda: None, *parts, gap=4, pad=(4, 2, 0, 2))
        chip.action = partial(self._switch, chip, cells, points)
        return chip.filled(theme.PAGE, radius=10)

    def _switch(self, chip: Tappable, cells: Collection[Cell], points: Mapping[Cell, int]) -> None:
        if self._lit:
            self._lit.filled(theme.PAGE, radius=10).arrange()
        self._lit, marks = None if chip is self._lit else chip, self._at_rest
        if self._lit:
            chip.filled(theme.GOLD, radius=10).arrange()
            marks = replace(marks, lit=self._board.locate(cells), points=self._located(points))
        self._tiles.marks = marks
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
    spotlight.show_points(score.points_by_cell)


def _line(shown: ScoreRow, rules: Rules, points: str) -> Box:
    ink = theme.INK if shown.points else theme.MUTED
    figure = Text(points, bold=bool(shown.points), colour=ink, centred=True).wide(56)
    return row(Text(row_title(shown, rules), colour=ink), figure)
