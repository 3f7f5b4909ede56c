"""One kingdom's score sheet: the lines that the app, the terminal, the page and a picture show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion import Score, Terrain
from companion.kingdom import Cell
from companion.messages import Message, msg
from companion.score_row import ScoreRow
from companion.scoring.score import points_by_terrain
from companion.territories import Territory

_TITLES: dict[str, Message] = {
    Terrain.WHEAT: msg("Wheat"),
    Terrain.FOREST: msg("Forest"),
    Terrain.LAKE: msg("Lake"),
    Terrain.GRASSLAND: msg("Grassland"),
    Terrain.SWAMP: msg("Swamp"),
    Terrain.MINE: msg("Mine"),
    Terrain.TOWN: msg("Towns"),
}


@dataclass(frozen=True)
class TerritoryLine:
    territory: Territory

    @property
    def title(self) -> Message:
        return _TITLES[self.territory.terrain]

    @property
    def sum(self) -> str:
        """Squares times crowns, such as "4×5 = 20"."""
        return f"{self.territory.size}×{self.territory.crowns} = {self.territory.points}"


@dataclass(frozen=True)
class PointsLine:
    """Any line but that of one territory."""

    row: ScoreRow

    @property
    def title(self) -> Message:
        return self.row.title or _TITLES[self.row.name]

    @property
    def points(self) -> int:
        return self.row.points

    @property
    def cells(self) -> frozenset[Cell]:
        """The squares that earn it."""
        return frozenset(cell for award in self.row.awards for cell in award)

    @property
    def points_by_cell(self) -> Mapping[Cell, int]:
        return self.row.points_by_cell


@dataclass(frozen=True)
class ScoreSheet:
    territories: tuple[TerritoryLine, ...]
    pad: tuple[PointsLine, ...]
    """The box's own sheet, if it has one, which adds up the territories by terrain."""
    bonuses: tuple[PointsLine, ...]
    """The bonuses that were earned."""
    explained: tuple[PointsLine, ...]
    """The lines that squares earn, such as a challenge's, even if they earned nothing."""

    @property
    def extras(self) -> list[PointsLine]:
        """The lines that add points to those of the territories, for a short sheet."""
        lines = (*self.pad, *self.bonuses, *self.explained)
        return [line for line in lines if line.points and line.row.name not in tuple(Terrain)]


def score_sheet(score: Score) -> ScoreSheet:
    plain = (row for row in score.bonuses if not row.explanation and row not in score.sheet)
    return ScoreSheet(
        territories=tuple(map(TerritoryLine, score.territories)),
        pad=tuple(map(PointsLine, score.sheet)),
        bonuses=tuple(map(PointsLine, plain)),
        explained=tuple(PointsLine(row) for row in score.offered if row.explanation),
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
        SharedLine(_TITLES[terrain], terrain, tuple(own[terrain] for own in lands))
        for terrain in Terrain
        if any(terrain in own for own in lands)
    )
    titles = {row.name: PointsLine(row).title for score in scores for row in score.offered}
    others = (
        SharedLine(title, None, tuple(own.get(name, 0) for own in bonuses))
        for name, title in titles.items()
        if any(name in own for own in bonuses)
    )
    return [*terrains, *others]


def terrain_title(terrain: Terrain) -> Message:
    return _TITLES[terrain]
