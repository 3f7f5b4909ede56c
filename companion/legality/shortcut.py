"""Proves an ordinary table legal by the first cuts that come to hand, for work on many games.

`Cuts` holds every cut, which a verdict needs, but takes twice as long where there are only a few.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product
from typing import TypeAlias

from companion.legality.connection import spread
from companion.legality.problems import fits
from companion.legality.tokens import token_problems
from companion.pieces.kingdom import Kingdom, beside
from companion.pieces.territories import Territory, find_territories
from companion.rules.rules import Rules
from companion.search.cuts import possible_pairs
from companion.search.stock import Stock, Tally, stock_of

Built: TypeAlias = tuple[Kingdom, Sequence[Territory]]

_STEPS = 1500
_SHARES_TRIED = 2000


def plainly_legal(table: Sequence[Built], rules: Rules) -> bool:
    """Whether a history that builds these kingdoms is quickly found. False proves nothing."""
    if not all(len(kingdom.castles) == 1 and fits(kingdom, rules.side) for kingdom, _ in table):
        return False
    if rules.box.decks[1:] or any(token_problems([each for each, _ in table], rules)):
        return False
    stock = _stock_for(rules)
    options = [_connected_sets(kingdom, territories, stock) for kingdom, territories in table]
    return any(map(stock.holds, map(sum, islice(product(*options), _SHARES_TRIED))))


@lru_cache(maxsize=64)
def _stock_for(rules: Rules) -> Stock:
    return stock_of(rules.deck)


def _connected_sets(kingdom: Kingdom, territories: Sequence[Territory], stock: Stock) -> set[Tally]:
    """Some sets of dominoes that could have been placed in order. Squares and lands are bits."""
    if sum(each.size for each in territories) < len(kingdom.squares):
        territories = find_territories(kingdom)  # Those that score nothing connect too.
    square = {cell: 1 << at for at, cell in enumerate(kingdom.squares)}
    land = {cell: 1 << at for at, each in enumerate(territories) for cell in each.cells}
    at_castle = sum({land.get(cell, 0) for cell in beside(kingdom.castles[0])})
    choices = defaultdict(list)
    for (first, second), design in possible_pairs(kingdom, stock).items():
        both = square[first] | square[second]
        choices[square[first]].append((both, design, land[first] | land[second]))

    found: set[Tally] = set()
    waiting: list[tuple[int, Tally, tuple[int, ...]]] = [(sum(square.values()), 0, ())]
    for _ in range(_STEPS):
        if not waiting:
            break
        uncovered, used, links = waiting.pop()
        if not uncovered and spread(at_castle, links).bit_count() == len(territories):
            found.add(used)
        for both, design, link in choices[uncovered & -uncovered]:
            if uncovered & both == both:
                waiting.append((uncovered ^ both, used + design, (*links, link)))
    return found
