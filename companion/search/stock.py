"""Counting dominoes against a deck, fast enough for a search."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import sub
from typing import TypeAlias

from companion.pieces.deck import Deck, Domino
from companion.pieces.squares import Square

Tally: TypeAlias = int
"""A count for each design of domino, one byte each, so that one addition updates them all."""

_FIELD_BITS = 8
_SPARE_BIT = 1 << (_FIELD_BITS - 1)


class Stock:
    """A deck, with its dominoes grouped by design: the two squares, in either order."""

    def __init__(self, deck: Deck) -> None:
        designs: dict[frozenset[Square], list[Domino]] = {}
        for domino in deck:
            designs.setdefault(domino.design, []).append(domino)
        self.copies = {1 << (_FIELD_BITS * at): same for at, same in enumerate(designs.values())}
        """The dominoes of each design, keyed by the tally of one of them."""
        self.halves = Counter(half for domino in deck for half in (domino.first, domino.second))
        kinds = {half: kind for kind, half in enumerate(self.halves)}
        # Such a key hashes several times quicker than a `Square`.
        self._kinds = {(half.terrain, half.crowns): kind for half, kind in kinds.items()}
        self.designs = [[0] * (len(kinds) + 1) for _ in range(len(kinds) + 1)]
        """By the kinds of two halves, the tally of one such domino; 0 if there is none."""
        for one, (domino, *_) in self.copies.items():
            first, second = self.kind(domino.first), self.kind(domino.second)
            self.designs[first][second] = self.designs[second][first] = one
        self.full: Tally = sum(one * len(same) for one, same in self.copies.items())
        self._spare_bits = sum(self.copies) * _SPARE_BIT

    def kind(self, square: Square) -> int:
        """A small number for a half as it is printed. All that the deck lacks share the last."""
        return self._kinds.get((square.terrain, square.crowns), -1)

    def design(self, first: Square, second: Square) -> Tally:
        """The tally of one domino with these halves; 0 if there is none."""
        return self.designs[self.kind(first)][self.kind(second)]

    def lacking(self, squares: Iterable[Square]) -> Counter[Square]:
        """The squares of which the deck has too few, however they are paired."""
        return Counter(square.as_printed for square in squares) - self.halves

    def counts(self, tally: Tally) -> bytes:
        return tally.to_bytes(len(self.copies), "little")

    def holds(self, used: Tally) -> bool:
        # Give every count a spare top bit, which taking one too many borrows.
        return (self._spare_bits + self.full - used) & self._spare_bits == self._spare_bits

    def overdrawn(self, used: Tally) -> list[Tally]:
        """The designs of which more are used than there are."""
        excess = self._excess(used, self.full)
        return [one for one, over in zip(self.copies, excess, strict=True) if over > 0]

    def overdraft(self, used: Tally) -> int:
        """How many dominoes too many are used."""
        return self.beyond(used, self.full)

    def beyond(self, used: Tally, held: Tally) -> int:
        """How many of the dominoes used are not among those held."""
        return sum(over for over in self._excess(used, held) if over > 0)

    def _excess(self, used: Tally, held: Tally) -> Iterator[int]:
        return map(sub, self.counts(used), self.counts(held))


@lru_cache(maxsize=8)
def stock_of(deck: Deck) -> Stock:
    return Stock(deck)
