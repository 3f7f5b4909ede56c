"""One kingdom's score sheet: the lines that the app, the terminal, the page and a picture show."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import dist
from statistics import fmean

from companion import Kingdom, Score, Square, Terrain
from companion.boxes.catalogue import all_terrains
from companion.messages import Message
from companion.pieces.kingdom import Cell
from companion.pieces.territories import Territory
from companion.score_row import ScoreRow
from companion.scoring.score import points_by_terrain


@dataclass(frozen=True)
class ScoreSheet:
    pad: tuple[ScoreRow, ...]
    """The box's own sheet, if it has one, which adds up the territories by terrain."""
    bonuses: tuple[ScoreRow, ...]
    """The bonuses that were earned."""
    explained: tuple[ScoreRow, ...]
    """The lines that squares earn, such as a challenge's, even if they earned nothing."""

    @property
    def extras(self) -> list[ScoreRow]:
        """The lines that add points to those of the territories, for a short sheet."""
        lines = (*self.pad, *self.bonuses, *self.explained)
        return [line for line in lines if line.points and not line.terrain]


def score_sheet(score: Score) -> ScoreSheet:
    plain = (row for row in score.bonuses if not row.explanation and row not in score.sheet)
    return ScoreSheet(
        pad=score.sheet,
        bonuses=tuple(plain),
        explained=tuple(row for row in score.offered if row.explanation),
    )


@dataclass(frozen=True)
class SharedLine:
    """One line of the table that has all players side by side."""

    title: Message
    terrain: Terrain | None
    points: tuple[int, ...]


def side_by_side(scores: Sequence[Score]) -> list[SharedLine]:
    """Everyone's points for each terrain on the table, and for each bonus that anyone earned."""
    lands = list(map(points_by_terrain, scores))
    bonuses = [{row.name: row.points for row in score.bonuses} for score in scores]
    terrains = (
        SharedLine(terrain.caption, terrain, tuple(own[terrain] for own in lands))
        for terrain in all_terrains()
        if any(terrain in own for own in lands)
    )
    titles = {row.name: row.caption for score in scores for row in score.offered}
    others = (
        SharedLine(title, None, tuple(own.get(name, 0) for own in bonuses))
        for name, title in titles.items()
        if any(name in own for own in bonuses)
    )
    return [*terrains, *others]


def place_for_sum(territory: Territory, kingdom: Kingdom, taken: Collection[Cell] = ()) -> Cell:
    """The square near a territory's middle that shows its sum, and hides the least."""
    rows, columns = zip(*territory.cells, strict=True)
    middle, bare = (fmean(rows), fmean(columns)), Square(territory.terrain)
    return min(
        sorted(territory.cells),
        key=lambda cell: (cell in taken, kingdom[cell] != bare, dist(cell, middle)),
    )
