"""Works out where each domino went, from the order of the picks and the kingdom as it was seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.coach.bits import BitKingdom, Cells, grid_of
from companion.draft.watching.layouts import Arrangement, best_turn, without
from companion.pieces.deck import Halves
from companion.pieces.kingdom import beside, turned

_MOST_WAYS = 64
"""With more ways than that to be at one point, too few picks are known to go on."""


class Glimpse(NamedTuple):
    """A kingdom as it was seen during play."""

    turns: int
    """At most how many dominoes its player had had by then."""
    layout: Arrangement


@dataclass(frozen=True)
class Retraced:
    """A kingdom's growth. Alike dominoes can leave several ways for it to have been."""

    layout: Arrangement
    ways: tuple[tuple[BitKingdom, ...], ...]
    """Before the first domino, after the first, and so on."""

    @property
    def points(self) -> list[int]:
        """Its territories' points after each domino: the least, where that is open."""
        return [min(kingdom.base for kingdom in ways) for ways in self.ways[1:]]

    def part(self, cells: Cells) -> Arrangement:
        bits = self.ways[0][0].grid.bits
        return {cell: square for cell, square in self.layout.items() if bits[cell] & cells}


def retrace(
    layout: Arrangement, taken: Sequence[Halves | None], views: Sequence[Glimpse], side: int
) -> Retraced | None:
    """None if no legal play leads to the layout. A domino that was not tracked is None."""
    bare, clues = BitKingdom.bare(side), _Clues(layout, views, side)
    ways, steps = [{bare.filled: bare}], list[set[tuple[Cells, Cells]]]()
    for turns, domino in enumerate(taken, start=1):
        moves = [
            (filled, after)
            for filled, kingdom in ways[-1].items()
            for after in clues.following(kingdom, domino)
            if clues.allow(after.filled, turns)
        ]
        ways.append({after.filled: after for _, after in moves})
        steps.append({(before, after.filled) for before, after in moves})
        if len(ways[-1]) > _MOST_WAYS:
            return None

    leading_there = [{clues.cells_of(layout)} & ways[-1].keys()]
    for step in reversed(steps):
        leading_there.insert(0, {before for before, after in step if after in leading_there[0]})
    if not leading_there[0]:
        return None
    kept = zip(ways, leading_there, strict=True)
    return Retraced(layout, tuple(tuple(each[c] for c in cells) for each, cells in kept))


class _Clues:
    """What a finished kingdom and its earlier views rule out."""

    def __init__(self, layout: Arrangement, views: Sequence[Glimpse], side: int) -> None:
        self._grid = grid_of(side)
        self._squares = {self._grid.bits[cell]: square for cell, square in layout.items()}
        self._pairs = {
            (own, layout[other])
            for c, own in layout.items()
            for other in beside(c)
            if other in layout
        }
        quarters = best_turn(views[-1].layout, layout) if views else 0
        alike = ((turns, {turned(c, quarters): s for c, s in own.items()}) for turns, own in views)
        self._views = [
            (turns, self.cells_of(own)) for turns, own in alike if not without(own, layout)
        ]

    def cells_of(self, layout: Arrangement) -> Cells:
        return self._grid.castle + sum(self._grid.bits[cell] for cell in layout)

    def following(self, kingdom: BitKingdom, domino: Halves | None) -> Iterator[BitKingdom]:
        """What a domino can have made of a kingdom. One that is not known can be any."""
        for halves in [domino] if domino else self._pairs:
            for spot in kingdom.spots(halves):
                if tuple(map(self._squares.get, spot)) == halves:
                    yield kingdom.placed(halves, spot)
        if not domino or not kingdom.spots(domino):
            yield kingdom

    def allow(self, filled: Cells, turns: int) -> bool:
        """Whether a kingdom can have been so after some turns: past each view, or short of it."""
        return all(
            filled & seen == seen or (turns < by_then and filled & seen == filled)
            for by_then, seen in self._views
        )
