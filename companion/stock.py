"""Counting dominoes against a deck, fast enough for a search."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from operator import sub
from typing import TypeAlias

from companion.deck import Deck, Domino
from companion.squares import Square

Tally: TypeAlias = int
"""A count for each design of domino, one byte each, so that one addition updates them all."""

_FIELD_BITS = 8
_SPARE_BIT = 1 << (_FIELD_BITS - 1)


class Stock:
    """A deck, with its dominoes grouped by design: the two squares, in either order."""

    def __init__(self, deck: Deck) -> None:
        designs: dict[frozenset[Square], list[Domino]] = {}
        for domino in deck:
            designs.setdefault(frozenset((domino.first, domino.second)), []).append(domino)
        self.copies = {1 << (_FIELD_BITS * at): same for at, same in enumerate(designs.values())}
        """The dominoes of each design, keyed by the tally of one of them."""
        self.halves = Counter(half for domino in deck for half in (domino.first, domino.second))
        self._designs = dict(zip(designs, self.copies, strict=True))
        self._counts = [len(same) for same in self.copies.values()]
        # Every count carries a spare top bit, which taking one too many borrows.
        self.spare_bits = sum(self.copies) * _SPARE_BIT
        self.full = self.spare_bits + sum(one * len(same) for one, same in self.copies.items())

    def design(self, first: Square, second: Square) -> Tally:
        """The tally of one domino with these halves; 0 if there is none."""
        return self._designs.get(frozenset((first.as_printed, second.as_printed)), 0)

    def holds(self, used: Tally) -> bool:
        return (self.full - used) & self.spare_bits == self.spare_bits

    def overdrawn(self, used: Tally) -> list[Tally]:
        """The designs of which more are used than there are."""
        return [one for one, over in zip(self.copies, self._excess(used), strict=True) if over > 0]

    def overdraft(self, used: Tally) -> int:
        """How many dominoes too many are used."""
        return sum(over for over in self._excess(used) if over > 0)

    def _excess(self, used: Tally) -> Iterator[int]:
        return map(sub, used.to_bytes(len(self._counts), "little"), self._counts)


@lru_cache(maxsize=8)
def stock_of(deck: Deck) -> Stock:
    return Stock(deck)
