"""The 17 challenge tiles of Age of Giants."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count, takewhile
from random import Random
from typing import TypeAlias

from companion.errors import InputError
from companion.messages import Message, msg, quoted
from companion.pieces.kingdom import (
    Cell,
    Kingdom,
    around,
    castle_is_central,
    corners_of,
    is_complete,
)
from companion.pieces.terrains import BASE_TERRAINS, Terrain
from companion.pieces.territories import Territory
from companion.score_row import (
    HARMONY,
    HARMONY_POINTS,
    HARMONY_RULE,
    MIDDLE_KINGDOM,
    MIDDLE_KINGDOM_POINTS,
    MIDDLE_KINGDOM_RULE,
    ScoreRow,
)

IN_PLAY = 2


class Challenge(StrEnum):
    """A challenge tile of Age of Giants."""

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
        return next((terrain for terrain in BASE_TERRAINS if self.endswith(terrain)), None)

    @property
    def family(self) -> str:
        """Its name without the terrain."""
        return self.removesuffix(f"-{self.terrain}")

    @property
    def caption(self) -> Message:
        title = _TILES[self.family].title
        return (
            msg("{title}: {terrain}", title=title, terrain=self.terrain) if self.terrain else title
        )

    @property
    def explanation(self) -> Message:
        tile = _TILES[self.family]
        return tile.explain(tile.points, self.terrain)

    def score(self, kingdom: Kingdom, territories: Sequence[Territory], side: int) -> ScoreRow:
        tile = _TILES[self.family]
        awards = tuple(tile.find(_Scored(kingdom, territories, side, self.terrain)))
        points = tile.points * len(awards)
        return ScoreRow(
            self.value, points, awards, caption=self.caption, explanation=self.explanation
        )


def parse_challenge(text: str) -> Challenge:
    """Read a challenge's name, in any letter case and with spaces or hyphens."""
    name = "-".join(text.casefold().replace(":", " ").replace("_", " ").replace("-", " ").split())
    if name in tuple(Challenge):
        return Challenge(name)
    raise InputError(msg("there is no challenge {name}", name=quoted(text)))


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
    """Find lines of three. Two share one square at most, so a run pays for every second one."""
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
    title: Message
    points: int
    find: Callable[[_Scored], _Awards]
    explain: Callable[[int, Terrain | None], Message]
    """From its points and its terrain."""


_TILES = {
    "local-business": _Tile(
        msg("Local Business"),
        5,
        _local_business,
        lambda points, terrain: msg(
            "{points} points for each {terrain} square among the 8 around the castle.",
            points=points,
            terrain=terrain,
        ),
    ),
    "four-corners": _Tile(
        msg("Four Corners"),
        5,
        _four_corners,
        lambda points, terrain: msg(
            "{points} points for each {terrain} square in a corner.", points=points, terrain=terrain
        ),
    ),
    "harmony": _Tile(HARMONY, HARMONY_POINTS, _harmony, lambda *_: HARMONY_RULE),
    "middle-kingdom": _Tile(
        MIDDLE_KINGDOM, MIDDLE_KINGDOM_POINTS, _middle_kingdom, lambda *_: MIDDLE_KINGDOM_RULE
    ),
    "lost-corner": _Tile(
        msg("Lost Corner"),
        20,
        _lost_corner,
        lambda points, _: msg("{points} points if the castle is in a corner.", points=points),
    ),
    "folie-des-grandeurs": _Tile(
        msg("Folie des Grandeurs"),
        10,
        _folie_des_grandeurs,
        lambda points, _: msg(
            "{points} points for each line of 3 crowned squares: across, down or diagonal.",
            points=points,
        ),
    ),
    "bleak-king": _Tile(
        msg("Bleak King"),
        10,
        _bleak_king,
        lambda points, _: msg(
            "{points} points for each wheat, forest, lake or grassland territory of 5 or more"
            " squares with no crown.",
            points=points,
        ),
    ),
}
