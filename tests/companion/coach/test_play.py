"""The coach as a player: its levels, the game on the screen, and its seat at the table."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import (
    AGE_OF_GIANTS,
    QUEENDOMINO,
    Colour,
    Entry,
    Game,
    InputError,
    Player,
    Rules,
    box_named,
    judge,
)
from companion.coach.hint.from_draft import situation_in
from companion.coach.play.levels import choose
from companion.coach.play.screen_game import ScreenGame
from companion.coach.play.seat import caught_up, coachs_seat, with_coachs_kingdom
from companion.coach.search.situation import Move
from companion.coach.thinking import conclude
from companion.draft.log import Draft
from companion.draft.watching.layouts import layout_of, places_for
from companion.draft.watching.memory import known, taken_by
from companion.players import Level
from tests.companion.coach.games import ANN, screen_game
from tests.helpers import draft_of
from tools.coaching import match

RULES = Rules(size=5, edition=2, middle_kingdom=True, harmony=True)


@settings(max_examples=6)
@given(st.integers(0, 10**6).map(Random), st.sampled_from([(2, 5), (3, 5), (4, 5), (2, 7)]))
def test_any_game_on_the_screen_keeps_the_rules(random, kind):
    """Random moves lead to many discards, which the draft must not take for dominoes in hand."""
    players, size = kind
    game = ScreenGame.start(ANN, players - 1, Level.CASUAL, replace(RULES, size=size), random)
    had = [[] for _ in range(players)]
    while (player := game.in_turn) is not None:
        situation, before = game.situation, layout_of(game.kingdom(player))
        move = Move(
            *(random.choice(own or [None]) for own in (situation.spots, situation.free_slots))
        )
        game = game.after(move)
        if domino := situation.domino:
            had[player].append(domino)
            assert situation.laid(move) in (places_for(domino.halves, before, size) or [{}])
        assert layout_of(game.kingdom(player)) == before | situation.laid(move)
    assert had == [known(taken_by(game.draft, player)) for player in range(players)]
    assert {len(own) for own in had} == {size**2 // 2}
    assert game.result.final
    assert all(standing.legal for standing in game.result.standings)


def test_a_domino_that_fits_cannot_be_thrown_away():
    game = screen_game()[4]
    with pytest.raises(InputError, match="where it fits"):
        game.after(Move(None, 0))


def test_the_coach_never_sees_the_stack():
    game = screen_game()[5]
    shuffled = replace(game, stack=(*game.stack[:8], *Random(1).sample(game.stack[8:], 16)))
    assert shuffled.situation == game.situation
    assert len(game.situation.unseen) == 48 - 8


def test_undo_goes_back_to_the_persons_latest_turn():
    games = screen_game(4)
    own = [game for game in games if game.in_turn == game.person]
    assert own[0].undone() is None
    assert own[5].undone() == own[4]
    assert games[-1].undone() == own[-1]


@pytest.mark.parametrize("higher", list(Level)[1:])
def test_each_level_beats_the_one_below(higher):
    agents = [match.at_level(level, RULES, 0) for level in (higher, Level(higher - 1))]
    totals = [match.play_match(agents, RULES, Random(game)) for game in range(8)]
    assert sum(own - rival for own, rival in totals) > 8 * 3


def test_a_beginner_takes_the_crowns_that_anyone_would():
    game = screen_game()[0]
    line = tuple(RULES.deck[number - 1] for number in (1, 3, 7, 48))
    moves = (conclude(choose(replace(game.situation, line=line), level, 0)) for level in Level)
    assert {move.slot for move in moves} == {3}


def test_it_takes_a_free_colour_in_a_game_that_it_knows():
    first, *_, last = RULES.colours
    assert coachs_seat(RULES, RULES.colours[:3]) is last
    assert coachs_seat(RULES, [last]) is first
    assert coachs_seat(RULES, RULES.colours) is None
    assert coachs_seat(Rules(box=QUEENDOMINO), [first]) is None
    assert coachs_seat(Rules(add_ons=(AGE_OF_GIANTS,)), [first]) is None


def test_its_kingdom_is_whole_even_if_only_its_kings_were_seen_to_move():
    draft = Draft.start([ANN, Player.unnamed(Colour.GREEN, Level.CASUAL)], RULES)
    stack = Random(1).sample(RULES.deck, 24)
    while not draft.position.finished:
        draft = draft.number([stack.pop().label for _ in range(4)]).pick(1).pick(2).pick(3).pick(4)
    (own,) = with_coachs_kingdom(Game.drafted(draft)).entries.values()
    assert (own.colour, caught_up(draft).stages[1][-1].turns) == (Colour.GREEN, 12)
    assert len(own.kingdom.squares) >= 20
    assert judge([Entry(own.kingdom)], RULES).standings[0].legal


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("first", [1, 2, 3, 4])
def test_it_opens_a_game_of_origins_for_two_with_a_pair_of_places(level, first):
    draft = draft_of("AB", box=box_named("origins"), size=7).number(["28", "42", "43", "48"])
    move = conclude(choose(situation_in(draft.pick(first)), level, seconds=0.05))
    assert first + (move.slot + 1) == 5
