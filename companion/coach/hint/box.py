"""Works out which dominoes are still in the box, from those that are named or lie in kingdoms."""

from collections import Counter
from collections.abc import Sequence

from companion.deck import Deck, Domino
from companion.draft.supply import Supply
from companion.errors import InputError
from companion.kingdom import Kingdom
from companion.messages import msg
from companion.search.cuts import domino_sets
from companion.search.sharing import share_box
from companion.search.stock import Stock
from companion.squares import Square, square_name
from companion.watching.layouts import halves_of


def unseen(
    deck: Deck, in_play: Sequence[Domino], gone: Sequence[Domino], kingdoms: Sequence[Kingdom]
) -> tuple[Domino, ...]:
    """Those in play are in no kingdom yet. Those that are gone may be, or were discarded."""
    supply = Supply(deck).without(in_play)
    left = supply.without(gone).left
    built = Counter(own.as_printed for kingdom in kingdoms for own in kingdom.squares.values())
    if not built - halves_of(gone):
        return tuple(left)
    if surplus := built - halves_of(supply.left):
        raise InputError(
            msg(
                "the kingdoms and the dominoes in play have more squares of {square} than the box",
                square=square_name(next(iter(surplus))),
            )
        )
    if (designs := _designs_in(kingdoms, tuple(supply.left))) is None:
        if _designs_in(kingdoms, deck) is not None:
            raise InputError(msg("a domino that is given as in play lies in a kingdom already"))
        return tuple(left)  # A kingdom breaks a rule, so it cannot tell.
    for design in (designs - Counter(domino.design for domino in gone)).elements():
        left.remove(next(domino for domino in left if domino.design == design))
    return tuple(left)


def _designs_in(kingdoms: Sequence[Kingdom], deck: Deck) -> Counter[frozenset[Square]] | None:
    """Those of one way to make all the kingdoms from a deck, if there is any."""
    stock = Stock(deck)
    options = {at: domino_sets(kingdom, stock) for at, kingdom in enumerate(kingdoms)}
    if not all(options.values()) or (shares := share_box(options, stock)) is None:
        return None
    designs = (alike[0].design for alike in stock.copies.values())
    return Counter(dict(zip(designs, stock.counts(sum(shares.values())), strict=True)))
