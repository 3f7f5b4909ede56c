"""Searches for the best kingdom that some dominoes make, in any order or in a given one."""

from collections.abc import Generator, Iterator, Sequence
from heapq import nlargest
from math import exp, sqrt
from random import Random

from companion.coach.bits import BitKingdom, Spot
from companion.coach.review.tiling import Tiling
from companion.coach.value.features import Outlook
from companion.coach.value.valuer import Valuer
from companion.draft.watching.layouts import kingdom_of
from companion.pieces.deck import Halves
from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.squares import Square
from companion.rules.rules import LARGE, SMALL, Rules
from companion.scoring.bound import total_bound

_SHIFTS_AT_ONCE = 200
_RUNS = {
    SMALL: (4_000, 6_000, 8_000, 12_000, 12_000, 16_000, 16_000, 24_000),
    LARGE: (15_000, 120_000, 120_000, 240_000),
}
"""By size, for how many shifts each run cools."""
_HEAT = 0.4
"""The first temperature, over the root of the bound."""
_COLD = 0.6


def in_any_order(dominoes: Sequence[Halves], rules: Rules) -> Iterator[Kingdom | None]:
    """Yield ever better legal kingdoms, with None at each pause between them."""
    random, most = Random(0), -1
    hot = max(_HEAT * sqrt(total_bound(dominoes, rules)), _COLD)
    for shifts in _RUNS[rules.side]:
        tiling = Tiling(dominoes, rules, random)
        _, height = tiling.worth()
        for step in range(shifts):
            back = tiling.shift(tiling.any_shift())
            points, new_height = tiling.worth()
            if points > most and tiling.is_connected():
                most = points
                yield tiling.kingdom()
            temperature = hot * (_COLD / hot) ** (step / shifts)
            if new_height >= height or random.random() < exp((new_height - height) / temperature):
                height = new_height
            else:
                tiling.shift(back)
            if step % _SHIFTS_AT_ONCE == 0:
                yield None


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
            layout = kingdom.grid.after(layout, domino, spot) if spot else layout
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
