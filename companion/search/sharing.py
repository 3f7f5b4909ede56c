"""All kingdoms of a game come out of the same box."""

from collections.abc import Collection, Mapping
from functools import reduce
from heapq import nsmallest
from itertools import accumulate, islice
from operator import and_, getitem, or_
from typing import TypeAlias

from companion.search.cuts import members
from companion.search.prices import surely_overdrawn
from companion.search.stock import Stock, Tally

_PATIENCE = 5000
"""After this many dead ends, it pays to try prices."""
_BEAM_WIDTH = 30
_BEAM_OPTIONS = 100

Options: TypeAlias = Mapping[int, Collection[Tally]]
"""For each kingdom, by its position in the game, the sets of dominoes it could be made of."""

Shares: TypeAlias = dict[int, Tally]


class _OverdrawnError(Exception):
    """Ends a search that is proven to be in vain."""


class _IndexedSets:
    """One kingdom's sets of dominoes, indexed by how many of each design they take."""

    def __init__(self, sets: Collection[Tally], stock: Stock) -> None:
        self.sets = list(sets)
        exactly = [[0] * (count + 1) for count in stock.counts(stock.full)]
        for index, used in enumerate(self.sets):
            for by_count, count in zip(exactly, stock.counts(used), strict=True):
                by_count[count] |= 1 << index
        self._at_most = [list(accumulate(by_count, or_)) for by_count in exactly]

    def fitting(self, left: bytes) -> int:
        """A bit for each set that can still be taken."""
        fitting: int = reduce(and_, map(getitem, self._at_most, left))
        return fitting


def share_box(options: Options, stock: Stock) -> Shares | None:
    """Choose a set for each kingdom so that the box holds them all, if that can be done."""
    indexed = {kingdom: _IndexedSets(sets, stock) for kingdom, sets in options.items()}
    dead_ends: set[tuple[frozenset[int], Tally]] = set()

    def choose(waiting: frozenset[int], left: Tally) -> Shares | None:
        if not waiting:
            return {}
        counts = stock.counts(left)
        fitting = {kingdom: indexed[kingdom].fitting(counts) for kingdom in waiting}
        tightest = min(waiting, key=lambda kingdom: fitting[kingdom].bit_count())
        others, sets = waiting - {tightest}, indexed[tightest].sets
        for index in members(fitting[tightest]):
            if (rest := (others, left - sets[index])) not in dead_ends:
                if (shares := choose(*rest)) is not None:
                    return shares | {tightest: sets[index]}
                dead_ends.add(rest)
                if len(dead_ends) == _PATIENCE and surely_overdrawn(options.values(), stock):
                    raise _OverdrawnError
        return None

    try:
        return choose(frozenset(options), stock.full)
    except _OverdrawnError:
        return None


def overdraw_box(options: Options, stock: Stock) -> Shares:
    """Choose sets that overdraw the box only a little, to explain why it cannot be shared."""
    best: list[Shares] = [{}]
    for kingdom in sorted(options, key=lambda kingdom: len(options[kingdom])):
        sets = list(islice(options[kingdom], _BEAM_OPTIONS))
        grown = (shares | {kingdom: used} for shares in best for used in sets)
        best = nsmallest(_BEAM_WIDTH, grown, key=lambda s: stock.overdraft(sum(s.values())))
    return best[0]
