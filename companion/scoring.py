"""The score of one kingdom: its territories, and the bonuses in force."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.kingdom import Kingdom
from companion.rules import Rules
from companion.territories import Territory, find_territories

MIDDLE_KINGDOM_POINTS = 10
HARMONY_POINTS = 5


@dataclass(frozen=True)
class ScoreRow:
    name: str
    points: int


@dataclass(frozen=True)
class Score:
    territories: tuple[Territory, ...]
    bonuses: tuple[ScoreRow, ...]
    """The bonuses that were earned."""

    @property
    def rows(self) -> tuple[ScoreRow, ...]:
        """The score sheet: a row for each territory, then one for each bonus."""
        return (*(ScoreRow(t.terrain.value, t.points) for t in self.territories), *self.bonuses)

    @property
    def base(self) -> int:
        return sum(territory.points for territory in self.territories)

    @property
    def total(self) -> int:
        return sum(row.points for row in self.rows)

    @property
    def largest_territory(self) -> int:
        return max((territory.size for territory in self.territories), default=0)

    @property
    def crowns(self) -> int:
        return sum(territory.crowns for territory in self.territories)


def score_kingdom(kingdom: Kingdom, rules: Rules) -> Score:
    return Score(find_territories(kingdom), tuple(_bonuses(kingdom, rules)))


def _bonuses(kingdom: Kingdom, rules: Rules) -> Iterator[ScoreRow]:
    if rules.middle_kingdom and _castle_is_central(kingdom):
        yield ScoreRow("middle-kingdom", MIDDLE_KINGDOM_POINTS)
    if rules.harmony and _is_complete(kingdom, rules.side):
        yield ScoreRow("harmony", HARMONY_POINTS)


def _castle_is_central(kingdom: Kingdom) -> bool:
    """The kingdom reaches equally far on opposite sides of its castle."""
    middle = (kingdom.height - 1) / 2, (kingdom.width - 1) / 2
    return kingdom.castles == (middle,)


def _is_complete(kingdom: Kingdom, side: int) -> bool:
    return kingdom.height == kingdom.width == side and len(kingdom.filled) == side**2
