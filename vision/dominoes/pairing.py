"""Weighs every way to pair up a kingdom's squares, whatever the weights were worked out from."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from companion.pieces.kingdom import Cell, Pair

_MOST_STATES = 20_000


def shares_of_pairs(cells: Collection[Cell], weights: Mapping[Pair, float]) -> dict[Pair, float]:
    """Find how likely each pair is one domino, where a cut weighs the product of its pairs.

    It gives nothing if the cells have no cut, or far more than a kingdom that was played.
    """
    bits = {cell: 1 << index for index, cell in enumerate(sorted(cells))}
    choices = defaultdict(list)
    for pair, weight in weights.items():
        choices[bits[pair[0]]].append((bits[pair[0]] | bits[pair[1]], pair, weight))

    # The first uncovered square goes with the one to its right, or the one below it.
    everything = sum(bits.values())
    layers, steps = [{everything: 1.0}], []
    for _ in range(len(cells) // 2):
        reached: dict[int, float] = defaultdict(float)
        for uncovered, before in layers[-1].items():
            for both, pair, weight in choices[uncovered & -uncovered]:
                if uncovered & both == both:
                    reached[uncovered ^ both] += before * weight
                    steps.append((uncovered, uncovered ^ both, pair, weight, before))
        if len(steps) > _MOST_STATES:
            return {}
        layers.append(reached)
    if not (total := layers[-1].get(0)):
        return {}

    after, shares = defaultdict(float, {0: 1.0}), dict.fromkeys(weights, 0.0)
    for uncovered, rest, pair, weight, before in reversed(steps):
        after[uncovered] += weight * after[rest]
        shares[pair] += before * weight * after[rest] / total
    return shares
