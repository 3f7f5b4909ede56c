"""The 17 challenge tiles of Age of Giants."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count, takewhile
from random import Random
from typing import TypeAlias

from companion.errors import InputError
from companion.kingdom import Cell, Kingdom, around, castle_is_central, corners_of, is_complete
from companion.messages import quoted
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS, ScoreRow
from companion.squares import Terrain
from companion.territories import Territory

IN_PLAY = 2


class Challenge(StrEnum):
    LOCAL_BUSINESS_WHEAT = "local-business-wheat"
    LOCAL_BUSINESS_FOREST = "local-business-forest"
    LOCAL_BUSINESS_LAKE = "local-business-lake"
    LOCAL_BUSINESS_GRASSLAND = "local-business-grassland"
    LOCAL_BUSINESS_SWAMP = "local-business-swamp"
    LOCAL_BUSINESS_MINE = "local-business-mine"
    FOUR_CORNERS_WHEAT = "four-corners-wheat"
    FOUR_CORNERS_FOREST = "four-corners-forest"
    FOUR_CORNERS_LAKE = "four-corners-lake"
    FOUR_CORNERS_GRASSLAND = "four-corners-grassland"
    FOUR_CORNERS_SWAMP = "four-corners-swamp"
    FOUR_CORNERS_MINE = "four-corners-mine"
    HARMONY = "harmony"
    MIDDLE_KINGDOM = "middle-kingdom"
    LOST_CORNER = "lost-corner"
    FOLIE_DES_GRANDEURS = "folie-des-grandeurs"
    BLEAK_KING = "bleak-king"

    @property
    def terrain(self) -> Terrain | None:
        return next((terrain for terrain in Terrain if self.endswith(terrain)), None)

    @property
    def family(self) -> str:
        """Its name without the terrain."""
        return self.removesuffix(f"-{self.terrain}")

    @property
    def caption(self) -> str:
        return _TILES[self.family].title + (f": {self.terrain}" if self.terrain else "")

    @property
    def explanation(self) -> str:
        tile = _TILES[self.family]
        return f"{tile.points} points {tile.condition.format(self.terrain)}."

    def score(self, kingdom: Kingdom, territories: Sequence[Territory], side: int) -> ScoreRow:
        tile = _TILES[self.family]
        awards = tuple(tile.find(_Scored(kingdom, territories, side, self.terrain)))
        return ScoreRow(self.value, tile.points * len(awards), awards)


def parse_challenge(text: str) -> Challenge:
    """By its name, in any letter case and with spaces or hyphens."""
    name = "-".join(text.casefold().replace(":", " ").replace("_", " ").replace("-", " ").split())
    if name in tuple(Challenge):
        return Challenge(name)
    raise InputError(f"there is no challenge {quoted(text)}; `kingdomino challenges` lists them")


def draw_challenges(random: Random) -> tuple[Challenge, ...]:
    return tuple(random.sample(list(Challenge), IN_PLAY))


@dataclass(frozen=True)
class _Scored:
    kingdom: Kingdom
    territories: Sequence[Territory]
    side: int
    terrain: Terrain | None

    def of_terrain(self, cells: Sequence[Cell]) -> "_Awards":
        squares = self.kingdom.squares
        return ((c,) for c in cells if c in squares and squares[c].terrain is self.terrain)


_Awards: TypeAlias = Iterator[tuple[Cell, ...]]


def _local_business(scored: _Scored) -> _Awards:
    return scored.of_terrain(
        sorted({c for castle in scored.kingdom.castles for c in around(castle)})
    )


def _four_corners(scored: _Scored) -> _Awards:
    return scored.of_terrain(corners_of(scored.kingdom))


def _harmony(scored: _Scored) -> _Awards:
    if is_complete(scored.kingdom, scored.side):
        yield tuple(scored.kingdom.filled)


def _middle_kingdom(scored: _Scored) -> _Awards:
    if castle_is_central(scored.kingdom):
        yield scored.kingdom.castles


def _lost_corner(scored: _Scored) -> _Awards:
    castles = scored.kingdom.castles
    if len(castles) == 1 and castles[0] in corners_of(scored.kingdom):
        yield castles


def _folie_des_grandeurs(scored: _Scored) -> _Awards:
    """Two lines share one square at most, so a run pays for every two squares after its first."""
    crowned = [cell for cell, square in scored.kingdom.squares.items() if square.free_crowns]
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
        for row, column in crowned:
            if (row - down, column - right) not in crowned:
                ahead = zip(count(row, down), count(column, right))
                run = tuple(takewhile(crowned.__contains__, ahead))
                yield from (run[start : start + 3] for start in range(0, len(run) - 2, 2))


def is_bleak(territory: Territory) -> bool:
    barren = territory.terrain in (Terrain.WHEAT, Terrain.FOREST, Terrain.LAKE, Terrain.GRASSLAND)
    return barren and territory.size >= 5 and not territory.crowns


def _bleak_king(scored: _Scored) -> _Awards:
    return (tuple(sorted(each.cells)) for each in scored.territories if is_bleak(each))


@dataclass(frozen=True)
class _Tile:
    title: str
    points: int
    condition: str
    find: Callable[[_Scored], _Awards]


_TILES = {
    "local-business": _Tile(
        "Local Business", 5, "for each {} square among the 8 around the castle", _local_business
    ),
    "four-corners": _Tile("Four Corners", 5, "for each corner that is {}", _four_corners),
    "harmony": _Tile(
        "Harmony", HARMONY_POINTS, "for a full grid, with nothing discarded", _harmony
    ),
    "middle-kingdom": _Tile(
        "Middle Kingdom", MIDDLE_KINGDOM_POINTS, "if the castle is in the centre", _middle_kingdom
    ),
    "lost-corner": _Tile("Lost Corner", 20, "if the castle is in a corner", _lost_corner),
    "folie-des-grandeurs": _Tile(
        "Folie des Grandeurs",
        10,
        "for each line of 3 crowned squares: across, down or diagonal",
        _folie_des_grandeurs,
    ),
    "bleak-king": _Tile(
        "Bleak King",
        10,
        "for each wheat, forest, lake or grassland territory of 5 or more squares with no crown",
        _bleak_king,
    ),
}
