"""Scores kingdoms, and ranks them by their points and the tiebreaks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.challenges import Challenge
from companion.boxes.ledger import Hand
from companion.boxes.records import AddOn, Scored
from companion.decider import Decider
from companion.entry import Entry
from companion.pieces.kingdom import Cell, Kingdom, castle_is_central, is_complete
from companion.pieces.terrains import Terrain
from companion.pieces.territories import Territory, find_territories
from companion.rules.rules import Rules
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS, ScoreRow


@dataclass(frozen=True)
class Score:
    """A kingdom's points, and where they come from."""

    territories: tuple[Territory, ...]
    bonuses: tuple[ScoreRow, ...]
    """All points that were earned apart from territories."""
    sheet: tuple[ScoreRow, ...] = ()
    """The same points by the rows of the box's own score pad, if it has one, without add-ons."""
    offered: tuple[ScoreRow, ...] = ()
    """The bonuses, among the rows that were in play but earned nothing."""
    claims: frozenset[str] = frozenset()
    """The names of what only one player can have, such as "queen"."""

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


def score_table(entries: Sequence[Entry], rules: Rules) -> list[Score]:
    table = [entry.hand for entry in entries]
    return [score_kingdom(entry.kingdom, rules, table, at) for at, entry in enumerate(entries)]


def score_kingdom(
    kingdom: Kingdom, rules: Rules, table: Sequence[Hand] = (), player: int = 0
) -> Score:
    """Score one player's kingdom. It takes the place of theirs on the `table`."""
    box, own = rules.box, Hand(kingdom, table[player].holdings if table else None)
    table = *table[:player], own, *table[player + 1 :]
    plain = Scored(kingdom, find_territories(kingdom), rules.side, rules.challenges, table, player)
    scored = replace(plain, territories=box.territories(plain))
    add_ons = *rules.add_ons, *not_switched_on([kingdom], rules)
    rows = (
        *box.score_rows(scored),
        *_bonuses(kingdom, rules),
        *(row for add_on in add_ons for row in add_on.score_rows(scored)),
    )
    earned = tuple(row for row in rows if row.points)
    claims, holdings = box.ledger.claims if box.ledger else (), [each.holdings for each in table]
    held = frozenset(claim.name for claim in claims if claim.holder(holdings) == player)
    return Score(scored.territories, earned, tuple(box.pad(scored)), rows, held)


def not_switched_on(kingdoms: Iterable[Kingdom], rules: Rules) -> list[AddOn]:
    """The add-ons that are off, although their tokens lie on the table. Those count anyway."""
    lying = {t for each in kingdoms for square in each.with_tokens.values() for t in square.tokens}
    return [
        each
        for each in (EXPANSIONS if lying and rules.box.has_base_terrains else ())
        if isinstance(each, AddOn) and each not in rules.add_ons
        if each.tokens and lying.intersection(each.tokens.kinds)
    ]


def _bonuses(kingdom: Kingdom, rules: Rules) -> Iterator[ScoreRow]:
    for bonus in rules.bonuses:
        if bonus is Challenge.MIDDLE_KINGDOM:
            points = MIDDLE_KINGDOM_POINTS if castle_is_central(kingdom) else 0
        else:
            points = HARMONY_POINTS if is_complete(kingdom, rules.side) else 0
        yield ScoreRow(bonus.value, points, caption=bonus.caption)


def points_by_terrain(score: Score) -> Counter[Terrain]:
    points: Counter[Terrain] = Counter()
    for territory in score.territories:
        points[territory.terrain] += territory.points
    return points


def merits(score: Score, rules: Rules) -> dict[Decider, int]:
    """What is compared, in order."""
    compared = {Decider.POINTS: score.total, Decider.LARGEST_TERRITORY: score.largest_territory}
    if Decider.CROWNS in rules.edition_of_box.tiebreaks:
        compared[Decider.CROWNS] = score.crowns
    return compared


def rank_key(score: Score, rules: Rules) -> tuple[int, ...]:
    """A key that sorts the best score first."""
    return tuple(-value for value in merits(score, rules).values())


def places(scores: Sequence[Score], rules: Rules) -> list[int]:
    """The place of each score. Tied ones share a place, and the next is skipped: 1, 1, 3."""
    keys = [rank_key(score, rules) for score in scores]
    return [1 + sum(other < key for other in keys) for key in keys]


def decider(scores: Sequence[Score], rules: Rules) -> Decider:
    if len(scores) == 1:
        return Decider.POINTS
    ranked = sorted(scores, key=lambda score: rank_key(score, rules))
    first, second = (merits(score, rules) for score in ranked[:2])
    return next((step for step in first if first[step] != second[step]), Decider.SHARED)
