"""The score of one kingdom: its territories, and the bonuses in force."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.entry import Entry
from companion.expansions.catalogue import EXPANSIONS
from companion.expansions.challenges import Challenge
from companion.expansions.holdings import Holdings
from companion.expansions.records import AddOn, Scored
from companion.kingdom import Cell, Kingdom, castle_is_central, is_complete
from companion.rules import Rules
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS, ScoreRow
from companion.squares import Terrain
from companion.territories import Territory, find_territories


@dataclass(frozen=True)
class Score:
    territories: tuple[Territory, ...]
    bonuses: tuple[ScoreRow, ...]
    """All points that were earned apart from territories."""
    sheet: tuple[ScoreRow, ...] = ()
    """The same points by the rows of the box's own score pad, if it has one, without add-ons."""
    offered: tuple[ScoreRow, ...] = ()
    """The bonuses, among the rows that were in play but earned nothing."""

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
        """Where on the grid the bonuses pay."""
        return sum((bonus.points_by_cell for bonus in self.bonuses), Counter())

    @property
    def has_queen(self) -> bool:
        return any(territory.queen for territory in self.territories)


def score_table(entries: Sequence[Entry], rules: Rules) -> list[Score]:
    holdings = [entry.holdings for entry in entries]
    return [score_kingdom(entry.kingdom, rules, holdings, at) for at, entry in enumerate(entries)]


def score_kingdom(
    kingdom: Kingdom, rules: Rules, holdings: Sequence[Holdings | None] = (None,), player: int = 0
) -> Score:
    """Score one player's kingdom. `holdings` are everyone's, since they are compared."""
    box = rules.box
    plain = Scored(
        kingdom, find_territories(kingdom), rules.side, rules.challenges, holdings, player
    )
    scored = replace(plain, territories=box.territories(plain))
    add_ons = *rules.add_ons, *not_switched_on([kingdom], rules)
    rows = (
        *box.score_rows(scored),
        *_bonuses(kingdom, rules),
        *(row for add_on in add_ons for row in add_on.score_rows(scored)),
    )
    earned = tuple(row for row in rows if row.points)
    return Score(scored.territories, earned, tuple(box.pad(scored)), rows)


def not_switched_on(kingdoms: Iterable[Kingdom], rules: Rules) -> list[AddOn]:
    """The add-ons that are off, although their tokens lie on the table. Those count anyway."""
    lying = {t for each in kingdoms for square in each.with_tokens.values() for t in square.tokens}
    return [
        each
        for each in (EXPANSIONS if lying else ())
        if isinstance(each, AddOn) and each not in rules.add_ons
        if each.tokens and lying.intersection(each.tokens.kinds)
    ]


def _bonuses(kingdom: Kingdom, rules: Rules) -> Iterator[ScoreRow]:
    for bonus in rules.bonuses:
        if bonus is Challenge.MIDDLE_KINGDOM:
            points = MIDDLE_KINGDOM_POINTS if castle_is_central(kingdom) else 0
        else:
            points = HARMONY_POINTS if is_complete(kingdom, rules.side) else 0
        yield ScoreRow(bonus.value, points, title=bonus.caption)


def points_by_terrain(score: Score) -> Counter[Terrain]:
    points: Counter[Terrain] = Counter()
    for territory in score.territories:
        points[territory.terrain] += territory.points
    return points
