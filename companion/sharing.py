"""All kingdoms of a game come out of the same box."""

from collections.abc import Collection, Mapping
from heapq import nsmallest
from itertools import islice
from typing import TypeAlias

from companion.stock import Stock, Tally

_BEAM_WIDTH = 30
_BEAM_OPTIONS = 100

Options: TypeAlias = Mapping[int, Collection[Tally]]
"""For each kingdom, by its position in the game, the sets of dominoes it could be made of."""

Shares: TypeAlias = dict[int, Tally]


def share_box(options: Options, stock: Stock) -> Shares | None:
    """Choose a set for each kingdom so that the box holds them all, if that can be done."""
    spare_bits = stock.spare_bits
    dead_ends: set[tuple[tuple[int, ...], Tally]] = set()

    def choose(waiting: Options, left: Tally) -> Shares | None:
        if not waiting:
            return {}
        if (state := (tuple(waiting), left)) in dead_ends:
            return None
        possible = {
            kingdom: [used for used in sets if (left - used) & spare_bits == spare_bits]
            for kingdom, sets in waiting.items()
        }
        tightest = min(possible, key=lambda kingdom: len(possible[kingdom]))
        for used in possible.pop(tightest):
            if (shares := choose(possible, left - used)) is not None:
                return shares | {tightest: used}
        dead_ends.add(state)
        return None

    return choose(options, stock.full)


def overdraw_box(options: Options, stock: Stock) -> Shares:
    """Where the box cannot be shared: a choice that overdraws it little, to explain why."""
    best: list[Shares] = [{}]
    for kingdom in sorted(options, key=lambda kingdom: len(options[kingdom])):
        sets = list(islice(options[kingdom], _BEAM_OPTIONS))
        grown = (shares | {kingdom: used} for shares in best for used in sets)
        best = nsmallest(_BEAM_WIDTH, grown, key=lambda s: stock.overdraft(sum(s.values())))
    return best[0]
