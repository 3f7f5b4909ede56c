"""Searches for the best kingdom that some dominoes make in a given order, with a beam."""

from collections.abc import Generator, Iterator, Sequence
from heapq import nlargest

from companion.coach.bits import BitKingdom, Spot
from companion.coach.value.outlook import Outlook
from companion.coach.value.valuer import Valuer
from companion.deck import Halves
from companion.kingdom import Cell, Kingdom
from companion.rules import Rules
from companion.squares import Square
from companion.watching.layouts import kingdom_of

_WIDTHS = 4, 24, 120

_Build = tuple[BitKingdom, tuple[Spot | None, ...]]
"""A kingdom, and where each domino went. None is a discard."""


def in_order(dominoes: Sequence[Halves], rules: Rules) -> Iterator[Kingdom | None]:
    """Yield the kingdoms of ever wider searches, with None at each pause between them.

    Each domino is placed if it fits, as in play. But the search knows all that will come.
    """
    for width in _WIDTHS:
        beam: list[_Build] = [(BitKingdom.bare(rules.side), ())]
        for placed, domino in enumerate(dominoes, start=1):
            beam = yield from _grown(beam, domino, dominoes[placed:], rules, width)
        (kingdom, spots), *_ = beam
        layout: dict[Cell, Square] = {}
        for spot, domino in zip(spots, dominoes, strict=True):
            layout |= kingdom.grid.laid(domino, spot) if spot else {}
        yield kingdom_of(layout)


def _grown(
    beam: Sequence[_Build], domino: Halves, coming: Sequence[Halves], rules: Rules, width: int
) -> Generator[None, None, list[_Build]]:
    valuer = Valuer(Outlook(coming, rules))
    # Kingdoms of equal value are nearly always the same one, turned or mirrored.
    by_value: dict[float, _Build] = {}
    for kingdom, spots in beam:
        for value, after, spot in valuer.options(kingdom, domino, len(coming)):
            by_value[round(value, 6)] = after, (*spots, spot)
        yield None
    return [by_value[value] for value in nlargest(width, by_value)]
