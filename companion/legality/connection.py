"""Whether the dominoes of a cut could have been placed one after another.

Once one square of a territory lies on the table, every domino in that territory can follow.
So the order comes down to a graph: territories, linked by the dominoes that straddle two.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce
from operator import and_

from companion.pieces.kingdom import Cell, Kingdom, Pair, beside
from companion.pieces.territories import find_territories
from companion.search.cuts import Cut, Cuts, CutSet

_EVERY_CUT: CutSet = -1


@dataclass(frozen=True)
class Step:
    """One domino in the building of a kingdom."""

    cells: Pair
    touches: Cell
    """The castle, or the earlier square of matching terrain, that lets it lie there."""


class Connections:
    """Which territories of a kingdom the castle reaches, in each cut. A territory is one bit."""

    def __init__(self, kingdom: Kingdom, cuts: Cuts) -> None:
        self.kingdom, self.cuts = kingdom, cuts
        territories = sorted(find_territories(kingdom), key=lambda territory: -territory.size)
        self.bits = {cell: 1 << at for at, t in enumerate(territories) for cell in t.cells}
        gates = {self.bits.get(cell, 0) for castle in kingdom.castles for cell in beside(castle)}
        # With no castle there is nothing to connect to, and that is reported by itself.
        self.at_castle = sum(gates) if kingdom.castles else (1 << len(territories)) - 1
        self.reached = self._reach()
        self.legal: CutSet = reduce(and_, self.reached.values(), _EVERY_CUT)
        """The cuts in which the castle reaches every territory."""

    def _reach(self) -> dict[int, CutSet]:
        """For each territory, the cuts in which the castle reaches it."""
        reached = {bit: _EVERY_CUT if bit & self.at_castle else 0 for bit in self.bits.values()}
        links = [(self.bits[a], self.bits[b], cuts) for (a, b), cuts in self.cuts.by_pair().items()]
        before = None
        while reached != before:
            before = dict(reached)
            for first, second, cuts in links:
                reached[first] |= reached[second] & cuts
                reached[second] |= reached[first] & cuts
        return reached

    def steps(self, cut: Cut) -> tuple[Step, ...]:
        """One order in which to place a legal cut, working outward from the castle."""
        pair_of = {cell: pair for pair in cut for cell in pair}
        steps: dict[Pair, Step] = {}
        placed = list(self.kingdom.castles)
        for anchor in placed:
            for cell in beside(anchor):
                pair = pair_of.get(cell)
                matches = anchor not in self.bits or self.bits[anchor] == self.bits.get(cell)
                if pair and matches and pair not in steps:
                    steps[pair] = Step(pair, anchor)
                    placed += pair
        return tuple(steps.values())


def spread(reached: int, links: Collection[int]) -> int:
    """All territories that can be reached from some, where each link has the bits of two."""
    before = 0
    while reached != before:
        before = reached
        for link in links:
            if link & reached:
                reached |= link
    return reached
