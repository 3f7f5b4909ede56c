"""The coach's fast kingdom against the engine's rules."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from companion import Entry, Kingdom, Mark, Rules, find_moves, judge, parse_kingdom
from companion.coach.bits import BitKingdom
from companion.draft.watching.layouts import from_castle

rules_of_any_kind = st.builds(
    Rules, size=st.sampled_from([5, 7]), middle_kingdom=st.booleans(), harmony=st.booleans()
)


def as_set(placement):
    return frozenset(placement.items())


@settings(max_examples=25)
@given(rules_of_any_kind, st.integers(0, 10**6).map(Random), st.booleans())
def test_it_has_the_same_moves_and_scores_all_through_a_game(rules, random, is_tidy):
    kingdom, fast = Kingdom(((Mark.CASTLE,),)), BitKingdom.bare(rules.side)
    for domino in random.sample(rules.deck, rules.dominoes_each):
        moves = {
            frozenset((from_castle(kingdom, cell), half) for cell, half in move.placement): move
            for move in find_moves(Entry(kingdom), domino.halves, rules).moves
        }
        spots = fast.spots(domino.halves)
        laid = [as_set(fast.grid.laid(domino.halves, spot)) for spot in spots]
        assert len(laid) == len(moves)
        assert set(laid) == set(moves)
        totals = [after.total(rules) for after in fast.outcomes(domino.halves)]
        if not moves:
            assert totals == [fast.total(rules)]
            continue
        assert totals == [moves[each].score.total for each in laid]

        central = [at for at, spot in enumerate(spots) if not sum(spot) & ~fast.grid.middle]
        at = random.choice(central if is_tidy and central else range(len(spots)))
        kingdom, fast = moves[laid[at]].kingdom, fast.placed(domino.halves, spots[at])

    (standing,) = judge([Entry(kingdom)], rules).standings
    assert standing.legal
    assert fast.total(rules) == standing.score.total
    converted = BitKingdom.of(kingdom, rules.side)
    assert (converted.free, set(converted.patches)) == (fast.free, set(fast.patches))


def test_a_full_kingdom_earns_both_bonuses():
    rules = Rules(size=5, middle_kingdom=True, harmony=True)
    full = parse_kingdom(
        "W1 W0 W0 F0 F0 / W0 W0 F1 F0 F0 / L0 L0 C F0 F0 / L1 F0 G0 G0 G0 / L0 L0 G0 G1 W0"
    )
    (standing,) = judge([Entry(full)], rules).standings
    assert BitKingdom.of(full, 5).total(rules) == standing.score.total == standing.score.base + 15
