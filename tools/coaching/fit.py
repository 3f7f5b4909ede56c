"""Fits the weights, so that each kingdom is worth its next gain plus what it is worth afterwards.

That is least-squares temporal difference learning. The weights are fitted for a few numbers of
dominoes left, and run straight between those, so that neighbouring rounds share their games.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from companion.coach.value.valuer import Weights
from companion.rules.rules import LARGE, SMALL, Rules
from tools.coaching.self_play import Step, play

Floats: TypeAlias = NDArray[np.float64]
Sums: TypeAlias = dict[tuple[int, int], Floats]
"""By the dominoes left before and after a step: its features times all of its figures."""

_KNOTS = {SMALL: (1, 2, 3, 4, 6, 8, 11), LARGE: (1, 2, 4, 6, 10, 15, 23)}
_STIFFNESS, _SHRINKAGE = 20, 0.5
"""How strongly a knot's weights are drawn to the next knot's, and to zero."""
_OWN_SCORE = 0.4
"""How much the sum of two rivals' scores counts, beside the lead, which is what they play for."""
_MEMORY = 0.5
"""How much the games of the generation before still count."""
_BATCH = 25


def generations(
    rules: Rules, games: Sequence[int], weights: Weights, seed: int
) -> Iterator[Weights]:
    """Play so many games in each generation, with the weights of the one before, and fit anew."""
    sums: Sums = {}
    side = rules.side
    with ProcessPoolExecutor() as pool:
        for generation, size in enumerate(games):
            sums = {key: own * _MEMORY for key, own in sums.items()}
            seeds = (f"{seed}/{side}/{generation}/{batch}" for batch in range(size // _BATCH))
            for batch in pool.map(partial(_played, rules, weights), seeds):
                sums |= {key: sums.get(key, 0) + own for key, own in batch.items()}
            yield (weights := _fit(sums, side))


def _played(rules: Rules, weights: Weights, seed: str) -> Sums:
    rows = defaultdict[tuple[int, int], list[Floats]](list)
    for steps in (
        each for game in range(_BATCH) for each in play(rules, weights, f"{seed}/{game}")
    ):
        own, *rival = map(_figures, steps)
        mixed = [own - rival[0], (own + rival[0]) * _OWN_SCORE] if rival else [own]
        rows[steps[0].left, steps[0].left_after] += mixed
    count = len(weights[0]) + 1
    return {key: np.array(own)[:, :count].T @ np.array(own) for key, own in rows.items()}


def _figures(step: Step) -> Floats:
    return np.array([*step.before, step.luck, *step.after, 0, step.gain])


def _fit(sums: Sums, side: int) -> Weights:
    knots, count = _KNOTS[side], len(next(iter(sums.values())))

    def shares(left: int) -> Floats:
        return np.array([np.interp(left, knots, each) for each in np.eye(len(knots))])

    slopes = np.diff(np.eye(len(knots)), axis=0)
    restraint = _STIFFNESS * slopes.T @ slopes + _SHRINKAGE * np.eye(len(knots))
    matrix, gains = np.kron(restraint, np.eye(count)), np.zeros(len(knots) * count)
    for (left, left_after), own in sums.items():
        now, then = shares(left), shares(left_after)
        matrix += np.kron(np.outer(now, now), own[:, :count])
        matrix -= np.kron(np.outer(now, then), own[:, count:-1])
        gains += np.kron(now, own[:, -1])
    at_knots = np.linalg.solve(matrix, gains).reshape(len(knots), count)[:, :-1]
    lefts = range(1, Rules(size=side).dominoes_each)
    return [(shares(left) @ at_knots).round(4).tolist() for left in lefts]
