"""Reviews: what they show is legal and of the same dominoes, and "the best" is proven."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import Entry, InputError, Rules, judge
from companion.coach.review.retrace import retrace
from companion.coach.review.review import review
from companion.coach.review.slips import slips
from companion.coach.thinking import conclude
from companion.scoring.bound import base_bound, share_of_bound
from companion.search.cuts import domino_sets
from companion.search.stock import stock_of
from companion.watching.follow import with_kingdom
from companion.watching.layouts import layout_of, places_for
from companion.watching.memory import known, taken_by
from tests.helpers import draft_of, game, standing, turned
from tools.filming.script import new_draft, play, start_of
from tools.play import play_kingdom

NO_HURRY = 600
TWO_FORESTS = "F1 W0 C F0 F0 / . . . F0 F0"


def reviewed(kingdom, seconds=NO_HURRY, **rules):
    return conclude(review(game(kingdom, **rules), seconds=seconds)).kingdoms[0]


def sets_of(kingdom):
    return set(domino_sets(kingdom, stock_of(Rules().deck)))


def test_it_joins_what_was_apart_and_says_what_that_was_worth():
    own = reviewed(TWO_FORESTS)
    assert (own.total, own.best.total, own.best.proven) == (1, 5, True)
    assert [each.words for each in own.best.differences] == [
        "Joining your two forests was worth 4 points."
    ]
    assert own.share == share_of_bound(own.kingdom) == 1 / 5


def test_a_kingdom_at_its_bound_is_shown_as_it_is():
    own = reviewed("C F1 W0 / F0 F0 .")
    assert (own.best.kingdom, own.best.proven, own.best.differences) == (own.kingdom, True, ())


def test_the_bonuses_in_force_count():
    own = reviewed("C W1 F0 / L0 L0 .", middle_kingdom=True)
    assert own.best.total == own.total + 10
    assert own.best.differences[0].words == "A castle in the centre was worth 10 points."


def test_a_bound_that_cannot_be_reached_is_never_called_proven():
    own = reviewed("C W1 F0", middle_kingdom=True, seconds=0.05)
    assert (own.best.total, own.best.proven) == (1, False)


@settings(max_examples=12)
@given(st.integers(0, 10**6).map(Random), st.sampled_from([5, 5, 7]), st.booleans())
def test_every_kingdom_shown_is_legal_and_of_the_same_dominoes(random, size, bonuses):
    rules = {"size": size, "middle_kingdom": bonuses, "harmony": bonuses}
    hand = random.sample(Rules().deck, size**2 // 2 - random.choice((0, 0, 1, 5)))
    kingdom = play_kingdom(hand, size, random)
    own = reviewed(kingdom, seconds=0.15, **rules)
    shown = standing(own.best.kingdom, **rules)
    assert shown.legal
    assert shown.score.total == own.best.total >= own.total
    assert sets_of(own.best.kingdom) & sets_of(kingdom)
    assert sum(each.points for each in own.best.differences) == own.best.total - own.total
    if own.best.proven:
        assert shown.score.base == base_bound(kingdom.squares.values())


def test_it_reaches_the_bound_for_most_kingdoms():
    kingdoms = (play_kingdom(Random(n).sample(Rules().deck, 12), 5, Random(n)) for n in range(6))
    assert sum(reviewed(kingdom).best.proven for kingdom in kingdoms) >= 5


def test_an_illegal_kingdom_is_left_out_but_the_others_are_reviewed():
    found = conclude(review(game("C W0 W0 L1 F0", TWO_FORESTS)))
    assert [each.best and each.best.total for each in found.kingdoms] == [None, 5]


def test_giants_and_challenges_are_left_out_and_it_says_so():
    result = game("F1g W0 C F0 F0", giants=True, challenges=("local-business-forest",))
    found = conclude(review(result))
    assert (found.kingdoms[0].total, found.kingdoms[0].best.total) == (1, 3)
    assert "leaves out giants" in found.notes[0]


def test_it_cannot_help_with_queendomino():
    with pytest.raises(InputError, match="cannot help with Queendomino"):
        conclude(review(game("C T0 W0", queendomino=True)))


@cache
def played(players):
    """A game's last moment, and all of them."""
    moments = play(new_draft(players, Rules(size=5)), Random(4))
    return moments[-1], moments


def first_review(draft, kingdom, seconds=NO_HURRY):
    entry = Entry(kingdom, colour=draft.players[0].colour)
    return conclude(review(judge([entry], draft.rules), draft, seconds)).kingdoms[0]


def can_be_built_in_order(kingdom, dominoes):
    """By the engine's own moves, with every discard forced."""
    goal, layouts = layout_of(kingdom), [{}]
    for domino in dominoes:
        grown = []
        for layout in layouts:
            places = places_for(domino.halves, layout, 5)
            grown += [layout | place for place in places if place.items() <= goal.items()]
            grown += [] if places else [layout]
        layouts = grown
    return goal in layouts


@pytest.mark.parametrize("players", [2, 4])
def test_a_tracked_game_is_retraced_from_its_picks_and_last_photo(players):
    last, _ = played(players)
    draft, kingdom = last.draft, turned(last.kingdom(0))
    own, dominoes = first_review(draft, kingdom), known(taken_by(draft, 0))
    assert own.total < own.best_in_order.total <= own.best.total
    assert can_be_built_in_order(own.best_in_order.kingdom, dominoes)
    assert len(own.running) == draft.position.schedule.rounds
    assert list(own.running) == sorted(own.running)
    assert own.running[-1] == own.total
    assert 1 <= len(own.slips) <= 3
    for slip in own.slips:
        assert Counter(slip.played.values()) == Counter(slip.better.values())
        assert slip.better in places_for(tuple(slip.better.values()), slip.before, 5)
        assert (slip.before | slip.played).items() <= layout_of(kingdom).items()


def test_a_discard_that_could_have_been_avoided_is_told():
    last, _ = played(4)
    draft = replace(last.draft, rules=Rules(size=5, harmony=True))
    own = first_review(draft, last.kingdom(0))
    assert len(own.kingdom.squares) < len(own.best.kingdom.squares) == 24
    told = own.best.differences
    assert any("no gap" in each.words or "Finding room" in each.words for each in told)


def test_a_placement_is_judged_without_hindsight():
    """The same first rounds are judged alike, whatever comes after them."""
    last, moments = played(4)
    known_then = moments[start_of(moments, 8)]
    own = layout_of(known_then.kingdom(0))
    picks = [each.halves for each in known(taken_by(last.draft, 0))[:6]]
    retraced = retrace(own, picks, [], 5)

    def judged(stack):
        draft = known_then.draft
        while not draft.position.finished:
            if not draft.position.line[0].domino:
                draft = draft.number([stack.pop().label for _ in range(4)])
            draft = draft.pick(draft.position.free_slots[0])
        return list(slips(draft, 0, retraced, draft.rules))

    rest = known_then.draft.position.unseen
    assert any(judged(rest[:]))
    assert judged(rest[:]) == judged(rest[::-1])


def test_without_numbers_the_placements_that_were_seen_are_still_judged():
    _, moments = played(4)
    draft = draft_of("ABCD")
    for before, moment in pairwise(moments):
        if moment.draft.position.moved != before.draft.position.moved:
            draft = draft.pick(moment.draft.events[-1].slot)
        if moment.kingdoms[0]:
            draft = with_kingdom(draft, 0, moment.kingdom(0))
    own = first_review(draft, moments[-1].kingdom(0))
    assert own.best_in_order is None
    assert own.slips
    assert own.running[-1] == own.total


def test_a_kingdom_of_other_dominoes_than_were_picked_is_reviewed_as_untracked():
    last, _ = played(4)
    own = first_review(last.draft, last.kingdom(1), seconds=0.1)
    assert own.best
    assert (own.best_in_order, own.slips) == (None, None)
