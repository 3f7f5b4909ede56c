"""The score of one kingdom: its territories, and the bonuses in force."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from companion.entry import Entry
from companion.expansions import queendomino
from companion.expansions.holdings import Holdings
from companion.kingdom import Cell, Kingdom, castle_is_central, is_complete
from companion.rules import Rules
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS, ScoreRow
from companion.squares import Terrain
from companion.territories import Territory, find_territories

_NO_HOLDINGS = Holdings()


@dataclass(frozen=True)
class Score:
    territories: tuple[Territory, ...]
    bonuses: tuple[ScoreRow, ...]
    """All points that were earned apart from territories."""
    sheet: tuple[ScoreRow, ...] = ()
    """In Queendomino, the same points by the rows of its score pad, without any challenge."""

    @property
    def rows(self) -> tuple[ScoreRow, ...]:
        """A row for each territory, then one for each bonus."""
        return (*(ScoreRow(t.terrain.value, t.points) for t in self.territories), *self.bonuses)

    @cached_property
    def base(self) -> int:
        return sum(territory.points for territory in self.territories)

    @property
    def total(self) -> int:
        return self.base + sum(bonus.points for bonus in self.bonuses)

    @cached_property
    def largest_territory(self) -> int:
        return max((territory.size for territory in self.territories), default=0)

    @property
    def crowns(self) -> int:
        return sum(territory.crowns for territory in self.territories)

    @property
    def points_by_cell(self) -> Counter[Cell]:
        """Where on the grid the challenges pay."""
        return sum((bonus.points_by_cell for bonus in self.bonuses), Counter())

    @property
    def has_queen(self) -> bool:
        return any(territory.queen for territory in self.territories)


def score_table(entries: Sequence[Entry], rules: Rules) -> list[Score]:
    """Score each kingdom of a game, with the queen in the one that hosts her."""
    holdings = [entry.holdings for entry in entries]
    host = queendomino.queen_host(holdings) if any(holdings) else None
    return [
        score_kingdom(entry.kingdom, rules, entry.holdings, queen=player == host)
        for player, entry in enumerate(entries)
    ]


def score_kingdom(
    kingdom: Kingdom, rules: Rules, holdings: Holdings | None = None, *, queen: bool = False
) -> Score:
    territories = find_territories(kingdom)
    if queen:
        territories = queendomino.with_queen(territories)
    own = holdings or _NO_HOLDINGS
    earned = tuple(row for row in _bonuses(kingdom, territories, own, rules) if row.points)
    sheet = queendomino.score_sheet(own, territories) if rules.queendomino else ()
    return Score(territories, earned, sheet)


def _bonuses(
    kingdom: Kingdom, territories: Sequence[Territory], holdings: Holdings, rules: Rules
) -> Iterator[ScoreRow]:
    if rules.queendomino:
        yield from queendomino.holding_rows(holdings, territories)
    if rules.middle_kingdom and castle_is_central(kingdom):
        yield ScoreRow("middle-kingdom", MIDDLE_KINGDOM_POINTS)
    if rules.harmony and is_complete(kingdom, rules.side):
        yield ScoreRow("harmony", HARMONY_POINTS)
    for challenge in rules.challenges:
        yield challenge.score(kingdom, territories, rules.side)


def points_by_terrain(score: Score) -> Counter[Terrain]:
    points: Counter[Terrain] = Counter()
    for territory in score.territories:
        points[territory.terrain] += territory.points
    return points
