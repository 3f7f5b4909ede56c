"""Proves an ordinary table legal by the first cuts that come to hand, for work on many games."""

from collections.abc import Sequence
from itertools import islice, product
from typing import TypeAlias

from companion.kingdom import Kingdom, beside
from companion.legality.problems import fits
from companion.rules import Rules
from companion.search.cuts import Cut, Cuts, SearchTooLongError
from companion.search.stock import Stock, Tally, stock_of
from companion.territories import Territory

Built: TypeAlias = tuple[Kingdom, Sequence[Territory]]

_CUTS_TRIED = 50
_SHARES_TRIED = 2000


def plainly_legal(table: Sequence[Built], rules: Rules) -> bool:
    """Whether a history that builds these kingdoms is quickly found. False proves nothing."""
    if not all(len(kingdom.castles) == 1 and fits(kingdom, rules.side) for kingdom, _ in table):
        return False
    stock = stock_of(rules.deck)
    try:
        options = [_connected_sets(built, stock) for built in table]
    except SearchTooLongError:
        return False
    return any(stock.holds(sum(sets)) for sets in islice(product(*options), _SHARES_TRIED))


def _connected_sets(built: Built, stock: Stock) -> set[Tally]:
    kingdom, territories = built
    bits = {cell: 1 << at for at, each in enumerate(territories) for cell in each.cells}
    at_castle = sum({bits.get(cell, 0) for cell in beside(kingdom.castles[0])})

    def connects(cut: Cut) -> bool:
        links, reached, before = [bits[a] | bits[b] for a, b in cut], at_castle, 0
        while reached != before:
            before = reached
            for link in links:
                if link & reached:
                    reached |= link
        return reached.bit_count() == len(territories)

    cuts = Cuts(kingdom, stock, limited=True)
    sets = islice(cuts.by_dominoes.items(), _CUTS_TRIED)
    return {used for used, own in sets if any(map(connects, islice(cuts.among(own), _CUTS_TRIED)))}
