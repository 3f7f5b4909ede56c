"""Says, for a child, why one placement is worse than another."""

from companion.coach.bits import BitKingdom
from companion.coach.names import TERRITORY
from companion.coach.value.features import openness
from companion.coach.value.space import space_of
from companion.deck import Halves
from companion.messages import Message, msg, n_points
from companion.rules import Rules
from companion.squares import Terrain

_CROWN_IN_SQUARES = 2
"""Roughly what a crown promises for a territory's future, beside a square."""
_NOTICEABLE = 0.5


def drawback(
    worse: BitKingdom, better: BitKingdom, rules: Rules, following: Halves | None = None
) -> Message:
    """The plainest fault of the worse one, as a clause about "it"."""
    if worse.aims_for_middle(rules) < better.aims_for_middle(rules):
        return msg("it pushes your castle out of the centre")
    missing = rules.dominoes_each - worse.filled.bit_count() // 2
    if space_of(worse, rules).capacity < min(space_of(better, rules).capacity, missing):
        return msg("it leaves a gap that no domino can fill")
    if worse.base < better.base:
        return msg("it misses {points} straight away", points=n_points(better.base - worse.base))
    if following and _best_with(worse, following) < _best_with(better, following):
        return msg("it leaves no good place for your next domino")
    cramped, roomy = _promise(worse, rules), _promise(better, rules)
    terrain = max(TERRITORY, key=lambda each: roomy[each] - cramped[each])
    if roomy[terrain] - cramped[terrain] > _NOTICEABLE:
        name = TERRITORY[terrain]
        if not cramped[terrain]:
            return msg("it walls in your {territory}", territory=name)
        return msg("it leaves your {territory} less room to grow", territory=name)
    return msg("it makes later dominoes harder to place")


def _best_with(kingdom: BitKingdom, domino: Halves) -> tuple[bool, int]:
    return bool(kingdom.spots(domino)), max(after.base for after in kingdom.outcomes(domino))


def _promise(kingdom: BitKingdom, rules: Rules) -> dict[Terrain, float]:
    """For each terrain, how much its most promising territory can make of more land."""
    usable, promise = space_of(kingdom, rules).usable, dict.fromkeys(TERRITORY, 0.0)
    for terrain, _, size, crowns, border in kingdom.patches:
        own = (size + _CROWN_IN_SQUARES * crowns) * openness(border & usable)
        promise[terrain] = max(promise[terrain], own)
    return promise
