"""What a player's games add up to, within one variant."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from companion.boxes.catalogue import all_terrains
from companion.history.game import SavedGame
from companion.messages import Message, msg, n_points
from companion.pieces.colours import Colour
from companion.pieces.terrains import Terrain
from companion.players import name_key
from companion.scoring.bound import share_of_bound
from companion.scoring.score import points_by_terrain, score_table

RECENT_GAMES = 50
"""How far back a player's points by terrain go. They are worked out from the grids."""


@dataclass(frozen=True)
class Record:
    name: str
    colour: Colour | None
    """In their latest game."""
    games: int
    wins: int
    points: int
    best: int

    @property
    def average(self) -> float:
        return self.points / self.games

    @property
    def win_rate(self) -> float:
        return self.wins / self.games


@dataclass(frozen=True)
class Rivalry:
    """How often a player finished ahead of another, level with them, and behind."""

    rival: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class PersonalBest:
    name: str
    total: int
    before: int

    @property
    def announcement(self) -> Message:
        return msg(
            "A new best for {name}: {points}, up from {before}.",
            name=self.name,
            points=n_points(self.total),
            before=self.before,
        )


@dataclass(frozen=True)
class Profile:
    """All that a player's page says, apart from their single games."""

    record: Record
    best_kingdom: SavedGame | None
    """The game of their best total among those with kingdoms."""
    terrains: dict[Terrain, float]
    """Their average points from each."""
    terrain_games: int
    share: float | None
    """Of the bound, on average over the same games."""
    rivalries: list[Rivalry]


def position_of(name: str, game: SavedGame) -> int:
    return [name_key(finish.name) for finish in game.finishes].index(name_key(name))


def average_by_terrain(name: str, games: Iterable[SavedGame]) -> dict[Terrain, float]:
    """A player's points from each terrain that they built, on average over games with kingdoms."""
    scores = [score_table(game.entries, game.rules)[position_of(name, game)] for game in games]
    points: Counter[Terrain] = Counter()
    for score in scores:
        points.update(points_by_terrain(score))
    return {
        terrain: points[terrain] / len(scores) for terrain in all_terrains() if terrain in points
    }


def shares_in(game: SavedGame) -> list[float | None]:
    """How much of its bound each kingdom scored. It follows from the grid, so none is stored."""
    return [share_of_bound(entry.kingdom) for entry in game.entries]


def average_share(name: str, games: Iterable[SavedGame]) -> float | None:
    own = (game.entries[position_of(name, game)].kingdom for game in games)
    shares = [share for share in map(share_of_bound, own) if share is not None]
    return sum(shares) / len(shares) if shares else None
