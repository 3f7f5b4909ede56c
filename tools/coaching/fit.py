"""Fits a row of weights for each round, from the last round back."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from companion.coach.bits import BitKingdom
from companion.coach.value.features import features, order_features
from companion.coach.value.outlook import Outlook
from companion.coach.value.valuer import Weights
from companion.rules import Rules
from tools.coaching.self_play import play

Samples: TypeAlias = NDArray[np.float32]
"""In each row: the dominoes left, the gain, the features before, and those after."""

_STIFFNESS = 5
"""How strongly a round's weights are drawn to the next round's, where samples are few."""


def generations(side: int, games: Sequence[int], seed: int) -> Iterator[Weights]:
    """Play so many games in each generation, with the weights of the one before, and fit anew."""
    rules = Rules(size=side)
    count = len(order_features(1) + features(BitKingdom.bare(side), 1, Outlook([], rules)))
    weights: Weights = [[0.0] * count] * (rules.dominoes_each - 1)
    earlier: list[Samples] = []
    with ProcessPoolExecutor() as pool:
        for generation, size in enumerate(games):
            seeds = (f"{seed}/{side}/{generation}/{game}" for game in range(size))
            played = list(pool.map(partial(_samples, side, weights), seeds, chunksize=20))
            weights = fit(np.concatenate([*earlier, *played]))
            earlier = played
            yield weights


def _samples(side: int, weights: Weights, seed: str) -> Samples:
    rows = [[s.left, s.gain, *s.before, *s.after] for s in play(side, weights, seed)]
    return np.array(rows, np.float32)


def fit(samples: Samples) -> Weights:
    """A kingdom is worth its next gain, plus what the weights of the next round make of it."""
    count = (samples.shape[1] - 2) // 2
    row, rows = np.zeros(count), []
    for left in range(1, int(samples[:, 0].max()) + 1):
        own = samples[samples[:, 0] == left].astype(float)
        gain, before, after = own[:, 1], own[:, 2 : 2 + count], own[:, 2 + count :]
        change = gain + (after - before) @ row
        row = row + np.linalg.solve(
            before.T @ before + _STIFFNESS * np.eye(count), before.T @ change
        )
        rows.append(row.round(4).tolist())
    return rows
