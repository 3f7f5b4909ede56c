"""Whole dominoes: the seams that the real networks see, and the weighing of cuts."""

import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import Entry, judge, parse_kingdom
from companion.pieces.kingdom import beside
from tests.vision.scenes import photo
from vision.dominoes.pairing import shares_of_pairs

CELLS = [(row, column) for row in range(3) for column in range(4)]
PAIRS = [(cell, other) for cell in CELLS for other in beside(cell)[2:] if other in CELLS]
CUTS = [cut for cut in combinations(PAIRS, 6) if len({c for pair in cut for c in pair}) == 12]


@given(st.lists(st.floats(0.001, 10), min_size=len(PAIRS), max_size=len(PAIRS)))
def test_each_pairs_share_is_that_of_the_cuts_that_have_it(weights):
    weight = dict(zip(PAIRS, weights, strict=True))
    cuts = {cut: math.prod(map(weight.get, cut)) for cut in CUTS}
    for pair, share in shares_of_pairs(CELLS, weight).items():
        expected = sum(each for cut, each in cuts.items() if pair in cut) / sum(cuts.values())
        assert math.isclose(share, expected, abs_tol=1e-9)


def test_squares_that_cannot_be_paired_have_no_shares():
    assert shares_of_pairs([(0, 0), (1, 1)], {}) == {}


@pytest.mark.parametrize(
    ("typed", "is_legal"),
    [
        ("C W0 L0< / G0 W0 F0< / G0^ G0 G0<", True),
        ("C W0 L0 / G0 W0^ F0^ / G0^ G0 G0<", False),
    ],
)
def test_the_seams_tell_a_legal_kingdom_from_one_with_the_same_squares(read, typed, is_legal):
    laid = parse_kingdom(typed)
    (reading,) = read(photo(laid))
    assert (reading.kingdom, reading.kingdom.dominoes) == (laid, laid.dominoes)
    problems = judge([Entry(reading.kingdom)]).standings[0].problems
    assert ((0, 2) in {cell for each in problems for cell in each.squares}) != is_legal
