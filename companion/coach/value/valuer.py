"""Expected final scores: the points so far, plus a fitted sum of features."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from heapq import nlargest
from importlib.resources import files
from itertools import chain
from operator import attrgetter, mul
from typing import NamedTuple, TypeAlias

from companion.boxes.records import Box
from companion.coach.bits import BitKingdom, Spot
from companion.coach.value.features import Outlook, features, order_features
from companion.coach.value.space import likeliest_spots
from companion.pieces.deck import Halves

Weights: TypeAlias = Sequence[Sequence[float]]
"""A row for 1 domino left, for 2, and so on: first for `order_features`, then for `features`."""

WEIGHTS_FOLDER = files(__package__) / "weights"
_ORDER_FEATURES = len(order_features(1))
_SPOTS_VALUED = 6
_CLOSE = 2
"""A search goes on with the kingdoms that are within so many points of the best."""
_VALUE = attrgetter("value")


class ValuedPlacement(NamedTuple):
    value: float
    kingdom: BitKingdom
    spot: Spot | None = None
    """Where its latest domino went. None for a discard."""


@cache
def fitted_weights(box: Box) -> Mapping[int, Weights]:
    """By the size of a kingdom. `./run train-coach` makes them."""
    stored = json.loads((WEIGHTS_FOLDER / f"{box.name}.json").read_bytes())
    return {int(side): rows for side, rows in stored.items()}


class Valuer:
    def __init__(self, outlook: Outlook, weights: Weights | None = None) -> None:
        self.outlook = outlook
        rows = weights or fitted_weights(outlook.rules.box)[outlook.rules.side]
        self._for_order = [row[:_ORDER_FEATURES] for row in rows]
        self._for_kingdom = [row[_ORDER_FEATURES:] for row in rows]

    def value(self, kingdom: BitKingdom, left: int) -> float:
        """The final score to expect of a kingdom that has `left` more dominoes coming."""
        if left <= 0:
            return kingdom.total(self.outlook.rules)
        weights = self._for_kingdom[min(left, len(self._for_kingdom)) - 1]
        gain: float = sum(map(mul, weights, features(kingdom, left, self.outlook)))
        return kingdom.base + gain

    def order_value(self, choices: float, left: int) -> float:
        """What it adds to have so many choices in the next round, over an average place."""
        if left <= 0:
            return 0
        weights = self._for_order[min(left, len(self._for_order)) - 1]
        gain: float = sum(map(mul, weights, order_features(choices)))
        return gain

    def options(
        self, kingdom: BitKingdom, domino: Halves, left: int, most: int | None = None
    ) -> list[ValuedPlacement]:
        """What a domino can make of a kingdom, best first. `left` more come after it."""
        rules = self.outlook.rules
        spots = likeliest_spots(kingdom, domino, rules, most) if most else kingdom.spots(domino)
        placed = [(kingdom.placed(domino, spot), spot) for spot in spots]
        options = [ValuedPlacement(self.value(after, left), after, spot) for after, spot in placed]
        return sorted(options, key=_VALUE, reverse=True) or [
            ValuedPlacement(self.value(kingdom, left), kingdom)
        ]

    def grown(
        self, kingdoms: Iterable[BitKingdom], domino: Halves, left: int, keep: int
    ) -> list[ValuedPlacement]:
        """The best few that a domino can make of any of some kingdoms."""
        options = (self.options(each, domino, left, _SPOTS_VALUED) for each in kingdoms)
        few = nlargest(keep, chain.from_iterable(options), key=_VALUE)
        return [option for option in few if option.value > few[0].value - _CLOSE]
