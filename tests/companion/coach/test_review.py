"""Reviews: what they show is legal and of the same dominoes, and "the best" is proven."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import (
    AGE_OF_GIANTS,
    QUEENDOMINO,
    Entry,
    InputError,
    Rules,
    box_named,
    judge,
    parse_kingdom,
)
from companion.coach.review.differences import differences
from companion.coach.review.review import review
from companion.coach.review.verdict import judge_move
from companion.coach.search.situation import Move
from companion.coach.thinking import conclude
from companion.draft.watching.follow import with_kingdom
from companion.draft.watching.layouts import layout_of, places_for
from companion.draft.watching.memory import known, taken_by
from companion.scoring.bound import base_bound, share_of_bound
from companion.search.cuts import domino_sets
from companion.search.stock import stock_of
from tests.companion.coach.games import screen_game
from tests.helpers import draft_of, game, standing, turned
from tools.filming.script import new_draft, play
from tools.play import play_kingdom
from ui.shared import coach_wording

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
        "Joining your two forests would have added 4 points."
    ]
    assert own.share == share_of_bound(own.kingdom) == 1 / 5


def test_a_kingdom_at_its_bound_is_shown_as_it_is():
    own = reviewed("C F1 W0 / F0 F0 .")
    assert (own.best.kingdom, own.best.proven, own.best.differences) == (own.kingdom, True, ())


def test_the_bonuses_in_force_count():
    own = reviewed("C W1 F0 / L0 L0 .", middle_kingdom=True)
    assert own.best.total == own.total + 10
    assert own.best.differences[0].words == "A castle in the centre would have added 10 points."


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
    result = game("F1g W0 C F0 F0", add_ons=(AGE_OF_GIANTS,), challenges=("local-business-forest",))
    found = conclude(review(result))
    assert (found.kingdoms[0].total, found.kingdoms[0].best.total) == (1, 3)
    assert "leaves out giants" in found.notes[0]


def test_it_cannot_help_with_queendomino():
    with pytest.raises(InputError, match="cannot help with Queendomino"):
        conclude(review(game("C T0 W0", box=QUEENDOMINO)))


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
    assert own.slips
    for at, verdict in own.verdicts.items():
        turn = own.turns[at]
        assert (turn.before | turn.laid).items() <= layout_of(kingdom).items()
        for option in verdict.options if turn.laid else ():
            assert verdict.situation.laid(option.move) in places_for(
                turn.domino.halves, turn.before, 5
            )


def test_a_discard_that_could_have_been_avoided_is_told():
    last, _ = played(4)
    draft = replace(last.draft, rules=Rules(size=5, harmony=True))
    own = first_review(draft, last.kingdom(0))
    assert len(own.kingdom.squares) < len(own.best.kingdom.squares) == 24
    told = own.best.differences
    assert any("no gap" in each.words or "Finding room" in each.words for each in told)


@cache
def reviewed_game(players, size=5, seconds=8):
    game = screen_game(players, size)[-1]
    return conclude(review(game.result, game.draft, seconds))


@pytest.mark.parametrize(("players", "size"), [(2, 5), (3, 5), (4, 5), (2, 7)])
def test_each_move_is_judged_by_just_what_its_player_saw(players, size):
    def seen(situation):
        kingdoms = [layout_of(each.kingdom) for each in situation.builders]
        return (
            kingdoms,
            situation.domino,
            situation.line,
            situation.owners,
            situation.unseen,
            situation.left,
        )

    games = screen_game(players, size)[:-1]
    for player, own in enumerate(reviewed_game(players, size, 0.01).kingdoms):
        met = [game.situation for game in games if game.in_turn == player]
        assert len(own.turns) == len(met)
        picking = [(turn, then) for turn, then in zip(own.turns, met, strict=True) if then.line]
        assert all(seen(turn.situation) == seen(then) for turn, then in picking)


@pytest.mark.parametrize("players", [2, 4])
def test_the_losses_add_up(players):
    for own in reviewed_game(players, seconds=NO_HURRY).kingdoms:
        verdicts = own.verdicts.values()
        assert sum(each.placing_loss for each in verdicts) <= own.best.total - own.total + 1e-6
        assert own.accuracy == 1 - len(own.slips) / own.choices
        for verdict in verdicts:
            assert 0 <= verdict.placing_loss <= verdict.loss
            assert sum(loss.points for loss in verdict.losses) == round(verdict.loss)
            for points, why in verdict.losses:
                figures = list(map(int, re.findall(r"(\d+) point", why)))
                assert all(points / 2 - 1 <= figure <= points for figure in figures)
        for at, verdict in own.verdicts.items():
            again = conclude(judge_move(verdict.situation, verdict.move))
            assert again.softened(own.softening) == own.verdicts[at]
        assert own.verdicts[len(own.turns) - 1].played.score == own.total


def test_a_poor_pick_is_a_slip_and_a_good_one_is_not():
    line = tuple(Rules().deck[number - 1] for number in (1, 2, 3, 48))
    situation = replace(screen_game(4)[0].situation, line=line)
    poor, best = (conclude(judge_move(situation, Move(slot=slot), closely=True)) for slot in (2, 3))
    assert (poor.is_slip, poor.placing_loss, best.is_slip) == (True, 0, False)
    assert poor.options == best.options
    assert "The pick costs" in poor.losses[0].why


def test_a_search_that_was_cut_short_praises_nothing():
    own = reviewed_game(2, seconds=0.01).kingdoms[0]
    assert own.best.is_cut_short
    assert (own.unjudged, own.accuracy) == (14, None)
    assert "time ran out" in coach_wording.verdict_on(own.total, own.best)
    assert coach_wording.about_moves(own) == "The time ran out before 14 moves were judged."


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
    assert (own.best_in_order, own.verdicts, own.accuracy) == (None, {}, None)


def test_a_fire_that_is_thrown_elsewhere_is_not_put_down_to_joining():
    own, better = map(parse_kingdom, ("Q1 C Q0 / V2 D0+2 .", "Q1 Q0+2 C / V2 D0 ."))
    words = differences(own, better, Rules(box=box_named("origins")))[0].words
    assert words == "Laying out your quarries better, with more crowns, would have added 5 points."
