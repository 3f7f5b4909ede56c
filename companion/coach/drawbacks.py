"""Says, for a child, why one placement is worse than another."""

from companion.coach.bits import BitKingdom
from companion.coach.value.features import openness
from companion.coach.value.space import space_of
from companion.messages import Message, msg, n_points
from companion.pieces.deck import Halves
from companion.pieces.terrains import Terrain
from companion.rules.rules import Rules
from companion.score_row import MIDDLE_KINGDOM_POINTS

_CROWN_IN_SQUARES = 2
"""Roughly what a crown promises for a territory's future, beside a square."""
_NOTICEABLE = 0.5
_LOST_DOMINO = 8
"""Roughly what a discard costs, with Harmony."""


def drawback(
    worse: BitKingdom,
    better: BitKingdom,
    rules: Rules,
    following: Halves | None = None,
    cost: float = 0,
) -> Message:
    """The plainest fault of the worse one, as a clause about "it".

    If it is known to `cost` so many points, a fault must be large enough to explain most of them.
    """
    at_once = better.base - worse.base
    if at_once > 0 and cost / 2 <= at_once <= round(cost):
        return msg("it misses {points} straight away", points=n_points(at_once))
    is_off_centre = worse.aims_for_middle(rules) < better.aims_for_middle(rules)
    if is_off_centre and cost < 2 * MIDDLE_KINGDOM_POINTS:
        return msg("it pushes your castle out of the centre")
    missing = rules.dominoes_each - worse.filled.bit_count() // 2
    has_gap = space_of(worse, rules).capacity < min(space_of(better, rules).capacity, missing)
    if has_gap and cost < 2 * _LOST_DOMINO:
        return msg("it leaves a gap that no domino can fill")
    if at_once > cost:
        return msg("it scores less, and wins only some of that back later")
    if following and _best_with(worse, following) < _best_with(better, following):
        return msg("it leaves no good place for your next domino")
    cramped, roomy = _promise(worse, rules), _promise(better, rules)
    terrain = max(
        (each for each in rules.box.terrains if each.scores),
        key=lambda each: roomy[each] - cramped[each],
    )
    if roomy[terrain] - cramped[terrain] > _NOTICEABLE:
        name = terrain.territory
        if not cramped[terrain]:
            return msg("it walls in your {territory}", territory=name)
        return msg("it leaves your {territory} less room to grow", territory=name)
    return msg("it makes later dominoes harder to place")


def _best_with(kingdom: BitKingdom, domino: Halves) -> tuple[bool, int]:
    return bool(kingdom.spots(domino)), max(after.base for after in kingdom.outcomes(domino))


def _promise(kingdom: BitKingdom, rules: Rules) -> dict[Terrain, float]:
    """For each terrain, how much its most promising territory can make of more land."""
    usable, promise = space_of(kingdom, rules).usable, dict.fromkeys(rules.box.terrains, 0.0)
    for terrain, _, size, crowns, border in kingdom.patches:
        own = (size + _CROWN_IN_SQUARES * crowns) * openness(border & usable)
        promise[terrain] = max(promise[terrain], own)
    return promise
