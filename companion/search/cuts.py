"""The one search that cuts a kingdom into the dominoes of a deck.

A 7×7 kingdom can have 100,000 cuts, too many to visit one by one. But they share their endings,
so the search builds a small graph of them. That numbers the cuts, and any set of cuts is then
the bits of one integer, on which a question is answered for all of them at once.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from companion.pieces.kingdom import Cell, Kingdom, Pair, beside
from companion.search.stock import Stock, Tally

Cut: TypeAlias = tuple[Pair, ...]

CutSet: TypeAlias = int
"""Bit n is set if cut number n belongs."""

_LIMITED_STEPS = 30_000
_LIMITED_CUTS = 200_000


class SearchTooLongError(Exception):
    """A limited search gave up. No kingdom that was really played comes near the limit."""


@dataclass(slots=True)
class _Rest:
    """The ways to cover the squares that are still uncovered, numbered from 0."""

    count: int = 0
    by_dominoes: dict[Tally, CutSet] = field(default_factory=dict)
    branches: list[tuple[int, Pair, int]] = field(default_factory=list)
    """Each next domino: the number of its first way, its cells, and what it leaves uncovered."""


class Cuts:
    """Every way to pair up a kingdom's squares so that each pair is a real design."""

    def __init__(self, kingdom: Kingdom, stock: Stock, *, limited: bool = False) -> None:
        bits = {cell: 1 << index for index, cell in enumerate(kingdom.squares)}
        self._choices: dict[int, list[tuple[int, Tally, Pair]]] = defaultdict(list)
        self.designs = possible_pairs(kingdom, stock)
        for (first, second), design in self.designs.items():
            self._choices[bits[first]].append((bits[first] | bits[second], design, (first, second)))
        self._stock, self._limited, self._steps = stock, limited, 0
        self._rests = {0: _Rest(1, {0: 1})}
        self._everything = sum(bits.values())
        ways = self._cover(self._everything)
        self.every: CutSet = (1 << ways.count) - 1
        self.by_dominoes = ways.by_dominoes
        """The cuts for which the stock has enough dominoes, grouped by those that they take."""

    def by_pair(self) -> dict[Pair, CutSet]:
        """For two neighbouring squares, the cuts in which they are one domino."""
        using: dict[Pair, CutSet] = defaultdict(int)
        starts: dict[int, CutSet] = defaultdict(int, {self._everything: 1})
        for uncovered in sorted(self._rests, reverse=True):
            here = starts.pop(uncovered, 0)
            for offset, pair, rest in self._rests[uncovered].branches:
                firsts = here << offset
                starts[rest] |= firsts
                # Widen each first cut to the run of all that share its beginning.
                using[pair] |= (firsts << self._rests[rest].count) - firsts
        return using

    def among(self, chosen: CutSet) -> Iterator[Cut]:
        return (tuple(self._pairs(number)) for number in members(chosen))

    def dominoes(self, cut: Cut) -> Tally:
        return sum(self.designs[pair] for pair in cut)

    def cells_of(self, design: Tally, cut: Cut) -> list[Cell]:
        return [cell for pair in cut if self.designs[pair] == design for cell in pair]

    def _pairs(self, number: int) -> Iterator[Pair]:
        uncovered = self._everything
        while uncovered:
            first, *others = self._rests[uncovered].branches
            offset, pair, uncovered = others[0] if others and number >= others[0][0] else first
            number -= offset
            yield pair

    def _cover(self, uncovered: int) -> _Rest:
        """The first uncovered square goes with the one to its right, or the one below it."""
        if known := self._rests.get(uncovered):
            return known
        ways = self._rests[uncovered] = _Rest()
        for both, design, pair in self._choices[uncovered & -uncovered]:
            if uncovered & both == both and (rest := self._cover(uncovered ^ both)).count:
                ways.branches.append((ways.count, pair, uncovered ^ both))
                for others, cuts in rest.by_dominoes.items():
                    if self._stock.holds(used := others + design):
                        ways.by_dominoes[used] = ways.by_dominoes.get(used, 0) | cuts << ways.count
                ways.count += rest.count
        self._steps += 1 + len(ways.by_dominoes)
        if self._limited and (self._steps > _LIMITED_STEPS or ways.count > _LIMITED_CUTS):
            raise SearchTooLongError
        return ways


def members(bits: int) -> Iterator[int]:
    """The positions of the bits that are set."""
    while bits:
        yield (highest := bits.bit_length() - 1)
        bits ^= 1 << highest


def possible_pairs(kingdom: Kingdom, stock: Stock) -> dict[Pair, Tally]:
    """The neighbouring squares that could be one domino, with its design. Known seams hold."""
    partners = kingdom.partners
    kinds = {cell: stock.kind(square) for cell, square in kingdom.squares.items()}
    return {
        (cell, other): design
        for cell, kind in kinds.items()
        for other in beside(cell)[2:]
        if partners.get(cell, other) == other and partners.get(other, cell) == cell
        if other in kinds and (design := stock.designs[kind][kinds[other]])
    }


def domino_sets(kingdom: Kingdom, stock: Stock) -> Collection[Tally]:
    """The sets of dominoes that could make a kingdom; none if a limited search gives up."""
    if stock.lacking(kingdom.squares.values()):
        return ()
    try:
        return Cuts(kingdom, stock, limited=True).by_dominoes.keys()
    except SearchTooLongError:
        return ()
