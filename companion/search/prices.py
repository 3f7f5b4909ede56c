"""A quick proof that some kingdoms cannot all come from one box, where a search would be slow.

Put any price on each design. If the kingdoms' cheapest sets of dominoes together cost more than
the whole box, the box cannot hold them. The prices are found as a market would find them: a
design gets dearer while it is overdrawn, and cheaper while some of it is left.
"""

import sys
from array import array
from collections.abc import Collection, Iterable, Sequence
from operator import mul

from companion.search.stock import Stock, Tally

_ROUNDS = 300


class _Catalogue:
    """One kingdom's sets of dominoes, packed so that one sum prices them all."""

    def __init__(self, sets: Collection[Tally], stock: Stock) -> None:
        self._counts = list(map(stock.counts, sets))
        columns = [array("I", column).tobytes() for column in zip(*self._counts, strict=True)]
        self._size = len(columns[0])
        self._columns = [int.from_bytes(column, sys.byteorder) for column in columns]

    def cheapest(self, prices: Sequence[int]) -> bytes:
        """How many of each design the cheapest set takes."""
        packed: int = sum(map(mul, self._columns, prices))
        costs = array("I", packed.to_bytes(self._size, sys.byteorder))
        return self._counts[costs.index(min(costs))]


def surely_overdrawn(options: Iterable[Collection[Tally]], stock: Stock) -> bool:
    """Whether prices prove that no choice of one set from each fits. False proves nothing."""
    catalogues = [_Catalogue(sets, stock) for sets in options]
    supply = stock.counts(stock.full)
    prices = [0] * len(supply)
    for _ in range(_ROUNDS):
        taken = (catalogue.cheapest(prices) for catalogue in catalogues)
        excess = [sum(demand) - there for there, *demand in zip(supply, *taken, strict=True)]
        if max(excess) <= 0:
            return False
        if sum(map(mul, excess, prices)) > 0:
            return True
        prices = [max(0, price + over) for price, over in zip(prices, excess, strict=True)]
    return False
