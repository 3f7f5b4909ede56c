"""Sharing one box among several kingdoms."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from companion import AGE_OF_GIANTS, Rules, parse_entries
from companion.pieces.deck import BASE_DECK
from companion.search.cuts import domino_sets
from companion.search.prices import surely_overdrawn
from companion.search.sharing import share_box
from companion.search.stock import stock_of
from tests.helpers import FIXTURES

STOCK = stock_of(BASE_DECK[:16])
SETS = st.lists(st.sampled_from(list(STOCK.copies)), max_size=5).map(sum).filter(STOCK.holds)


@given(st.lists(st.lists(SETS, min_size=1, max_size=4), max_size=4))
def test_the_box_is_shared_exactly_if_some_choice_fits(options):
    fits = any(STOCK.holds(sum(choice)) for choice in product(*options))
    assert (share_box(dict(enumerate(options)), STOCK) is not None) == fits
    assert not (fits and surely_overdrawn(options, STOCK))


def test_prices_settle_a_table_that_a_search_would_take_seconds_over():
    stock = stock_of(Rules(boxes=2, add_ons=(AGE_OF_GIANTS,)).deck)
    entries = parse_entries((FIXTURES / "hard" / "overdrawn-giants.txt").read_bytes())
    assert surely_overdrawn([domino_sets(entry.kingdom, stock) for entry in entries], stock)
