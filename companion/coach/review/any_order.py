"""Searches for the best kingdom that some dominoes make in any order, by simulated annealing."""

from collections.abc import Iterator, Sequence
from math import exp, sqrt
from random import Random

from companion.coach.review.tiling import Tiling
from companion.deck import Halves
from companion.kingdom import Kingdom
from companion.rules import LARGE, SMALL, Rules
from companion.scoring.bound import total_bound

_SHIFTS_AT_ONCE = 200
_RUNS = {
    SMALL: (4_000, 6_000, 8_000, 12_000, 12_000, 16_000, 16_000, 24_000),
    LARGE: (15_000, 120_000, 120_000, 240_000),
}
"""By size, for how many shifts each run cools."""
_HEAT = 0.4
"""The first temperature, over the root of the bound."""
_COLD = 0.6


def in_any_order(dominoes: Sequence[Halves], rules: Rules) -> Iterator[Kingdom | None]:
    """Yield ever better legal kingdoms, with None at each pause between them."""
    random, most = Random(0), -1
    hot = max(_HEAT * sqrt(total_bound(dominoes, rules)), _COLD)
    for shifts in _RUNS[rules.side]:
        tiling = Tiling(dominoes, rules, random)
        _, height = tiling.worth()
        for step in range(shifts):
            back = tiling.shift(tiling.any_shift())
            points, new_height = tiling.worth()
            if points > most and tiling.is_connected():
                most = points
                yield tiling.kingdom()
            temperature = hot * (_COLD / hot) ** (step / shifts)
            if new_height >= height or random.random() < exp((new_height - height) / temperature):
                height = new_height
            else:
                tiling.shift(back)
            if step % _SHIFTS_AT_ONCE == 0:
                yield None
