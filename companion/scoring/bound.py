"""The most that some squares can score: each terrain in one territory."""

from collections import Counter
from collections.abc import Collection, Sequence

from companion.pieces.deck import Halves
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Square
from companion.pieces.territories import find_territories
from companion.rules.rules import Rules
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS


def base_bound(squares: Collection[Square]) -> int:
    """The sum over terrains of squares × crowns."""
    sizes = Counter(square.terrain for square in squares)
    return sum(sizes[square.terrain] * square.free_crowns for square in squares)


def total_bound(dominoes: Sequence[Halves], rules: Rules) -> int:
    """The same, with the thrown tokens and the bonuses that these dominoes might bring."""
    halves = [half.as_printed for domino in dominoes for half in domino]
    thrown = sum(half.throw.token.crowns for half in halves if half.throw)
    sizes = Counter(half.terrain for half in halves if half.terrain.scores)
    bound = base_bound(halves) + thrown * max(sizes.values(), default=0)
    if rules.middle_kingdom:
        bound += MIDDLE_KINGDOM_POINTS
    if rules.harmony and len(dominoes) == rules.dominoes_each:
        bound += HARMONY_POINTS
    return bound


def share_of_bound(kingdom: Kingdom) -> float | None:
    """How much of their bound a kingdom's territories score. None if it has no crown."""
    if not (bound := base_bound(kingdom.squares.values())):
        return None
    return sum(territory.points for territory in find_territories(kingdom)) / bound
