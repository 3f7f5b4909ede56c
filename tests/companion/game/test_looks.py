"""Looks at one kingdom count once and add up, and what the players decided outlasts them."""

import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import COURT, Colour, Entry, Game, Kingdom, Look, Mark, Rules, parse_kingdom
from companion.game.doubts import Concern
from companion.game.removals import effect_of_removing, excusing, removing_all, undecided
from companion.notation.faces import parse_face
from companion.pieces.tokens import tapped
from companion.storage.open_game import decode_open_game, encode_open_game
from tests.helpers import BLUE, PINK, answered, asked, look_at, rotations, totals
from tools.play import play_game

TURNS = range(4)
ONE_LOOSE = "C W1 F0 / . W0 F0 / . S0 S0"
TWO_LOOSE = "L1 W0 . . . / F0 F0 . . . / C W0 W0 . . / . G0 G0 . . / . M3 W0 . ."
G2, G0 = parse_face("G2"), parse_face("G0")


def photographed(*looks, **rules):
    return Game(Rules(**rules)).with_photo(looks)


def changed(kingdom, cell, face):
    return Kingdom.from_cells({**kingdom.filled, cell: parse_face(face)})


@settings(max_examples=20)
@given(
    st.integers(0, 10**6), st.permutations(range(4)), st.lists(st.sampled_from(TURNS), min_size=4)
)
def test_a_table_photographed_twice_has_the_same_result(seed, order, turns):
    kingdoms = play_game(4, 5, Random(seed))
    game = photographed(*map(look_at, kingdoms))
    again = game.with_photo(look_at(kingdoms[at], turns=turns[at]) for at in order)
    assert (len(game.seats), totals(again)) == (4, totals(game))


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_one_photo_for_each_player_keeps_them_apart_even_with_one_colour(seed):
    game = Game()
    for kingdom in play_game(4, 5, Random(seed)):
        game = game.with_photo([look_at(kingdom, "blue")])
    assert len(game.entries) == 4


@pytest.mark.parametrize("order", [1, -1])
def test_the_cut_off_edge_of_a_kingdom_is_no_further_player(order):
    edge = look_at(Kingdom(BLUE.rows[:3]), "blue", concerns=(Concern.CUT_OFF,))
    first, second = [edge, look_at(BLUE, "blue", turns=1)][::order]
    game = photographed(first).with_photo([second])
    assert (totals(game), game.result.questions) == ({"Blue": 37}, ())


@pytest.mark.parametrize("order", [1, -1])
def test_a_clear_look_settles_the_doubt_of_another(order):
    guess = look_at(changed(BLUE, (0, 2), "G0"), doubts={(0, 2): (G2,)})
    first, second = [guess, look_at(BLUE, turns=2)][::order]
    game = photographed(first).with_photo([second])
    assert (game.entries[1].kingdom in rotations(BLUE), game.entries[1].sure) == (True, True)


@pytest.mark.parametrize("turns", TURNS)
def test_two_clear_looks_that_differ_raise_a_question(turns):
    game = photographed(look_at(BLUE)).with_photo(
        [look_at(changed(BLUE, (0, 2), "G0"), turns=turns)]
    )
    (question,) = game.result.questions
    assert [answer.id for answer in question.answers] == ["G0", "G2"]


@pytest.mark.parametrize("turns", TURNS)
def test_an_answer_outlasts_a_retake_with_the_same_doubt(turns):
    guess = changed(BLUE, (0, 2), "G0")
    game = answered(photographed(look_at(guess, "blue", doubts={(0, 2): (G2,)})), "G2")
    cell = [(0, 2), (2, 4), (4, 2), (2, 0)][turns]
    game = game.with_photo([look_at(guess, "blue", turns, doubts={cell: (G2,)})])
    assert (totals(game), game.result.questions) == ({"Blue": 37}, ())


def test_a_clear_look_against_a_correction_is_a_question_and_the_correction_counts_meanwhile():
    game = photographed(look_at(BLUE, "blue")).changing(1, lambda seat: seat.with_face((0, 2), G0))
    corrected = totals(game)
    game = game.with_photo([look_at(BLUE, "blue", turns=3)])
    assert "other than what you said" in game.result.questions[0].message
    assert (totals(game), totals(answered(game, "G2"))) == (corrected, {"Blue": 37})


@pytest.mark.parametrize("turns", TURNS)
def test_tokens_outlast_a_retake(turns):
    game = photographed(look_at(BLUE, "blue"), add_ons=(COURT,))
    game = game.changing(1, lambda seat: seat.with_face((1, 0), parse_face("W0+1")))
    assert totals(game.with_photo([look_at(BLUE, "blue", turns)])) == totals(game) != {"Blue": 37}


def tapping(name):
    token = next(each for each in COURT.tokens.kinds if each.name == name)
    return lambda seat: seat.with_tokens((1, 0), partial(tapped, token))


@pytest.mark.parametrize("taps", [1, 2])
def test_a_token_does_not_confirm_the_square_beneath_it(taps):
    look = replace(look_at(BLUE, "blue"), doubts={(1, 0): (G0,)})
    game = photographed(look, add_ons=(COURT,))
    for _ in range(taps):
        game = game.changing(1, tapping("archer"))
    assert (1, 0) in game.seat(1).doubts
    assert not game.with_photo([look_at(BLUE, "blue", 1)]).seat(1).doubts


def test_a_token_that_the_guess_refuses_goes_onto_another_answer():
    look = replace(look_at(BLUE, "blue"), doubts={(1, 0): (G0,)})
    seat = photographed(look, add_ons=(COURT,)).changing(1, tapping("building-2")).seat(1)
    assert (seat[1, 0], seat.doubts) == (parse_face("G0+2"), {(1, 0): (parse_face("W0"),)})


@pytest.mark.parametrize("turns", TURNS)
def test_a_removal_outlasts_a_retake_and_an_edit_elsewhere(turns):
    game = removing_all(photographed(look_at(ONE_LOOSE)), 1)
    game = game.changing(1, lambda seat: seat.with_faces({(0, -1): G0, (1, -1): G0}))
    without = game.entries[1].kingdom
    whole = Kingdom.from_cells(game.seat(1).faces)
    game = game.with_photo([look_at(whole, turns=turns)])
    assert (len(game.seat(1).lifted), game.entries[1].kingdom in rotations(without)) == (2, True)


def test_a_removal_lapses_when_its_domino_turns_out_to_be_another():
    game = removing_all(photographed(look_at(ONE_LOOSE)), 1)
    cell = min(game.seat(1).lifted)
    assert not game.changing(1, lambda seat: seat.with_face(cell, parse_face("L0"))).seat(1).lifted


def test_each_illegal_domino_is_decided_by_itself():
    game = Game.of([Entry(parse_kingdom(TWO_LOOSE), "Ann")])
    first, second = undecided(game, 1)
    assert undecided(excusing(game, 1, [first]), 1) == [second]
    assert effect_of_removing(game, removing_all(game, 1), 1) == (
        "Without the 2 illegal dominoes, Ann has 1 point instead of 4."
    )


@pytest.mark.parametrize("belongs", ["yes", "no"])
def test_a_ruling_on_a_stray_domino_outlasts_a_retake(belongs):
    stray = {(-1, 1): parse_face("W1"), (-1, 2): parse_face("G0")}
    look = look_at("C W0 W0 / F0 F0 L0 / G0 G0 L0", "green", strays=(stray,))
    game = answered(photographed(look), belongs)
    again = game.with_photo([look])
    assert (totals(again), again.result.questions) == ({"Green": 3 * (belongs == "yes")}, ())


def test_squares_without_a_castle_are_nobodys_until_the_players_say_so():
    spare = look_at("W0 W0 / F1 L0", concerns=(Concern.NO_CASTLE,))
    game = photographed(look_at(BLUE, "blue"), spare)
    assert (asked(game.result), totals(game)) == (["kingdom"], {"Blue": 37})
    again = answered(game, "leave-out").with_photo([look_at(BLUE, "blue"), spare])
    assert again.result.announcement == "Blue scores 37 points."


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.lists(st.sampled_from(TURNS), max_size=3), st.randoms())
def test_an_open_game_is_stored_whole(seed, retakes, random):
    (kingdom,) = play_game(1, 5, Random(seed))
    cell = random.choice(list(kingdom.squares))
    game = photographed(
        look_at(kingdom, "pink", doubts={cell: (G2, Mark.EMPTY)}, concerns=(Concern.EDGE,)),
        look_at(ONE_LOOSE, in_play=True),
        look_at(PINK),
        harmony=random.random() < 0.5,
    )
    game = removing_all(game, 2).given_to(1, "Zoë").changing(1, lambda s: s.with_face(cell, G0))
    for turns in retakes:
        game = game.with_photo([look_at(kingdom, turns=turns)])
    assert decode_open_game(json.loads(json.dumps(encode_open_game(game)))) == game


def test_a_small_kingdom_is_known_again_despite_a_doubt_and_another_colour():
    game = photographed(look_at("C W1 F0 / . W0 L0", "blue")).coloured(1, Colour.PINK)
    again = look_at("C W0 F0 / . W0 L0", "blue", doubts={(0, 1): (parse_face("W1"),)})
    assert totals(game.with_photo([again])) == {"Pink": 2}


def test_a_small_kingdom_is_known_again_after_a_wrong_answer_which_is_then_questioned():
    blurred = look_at("C W0 F0 / . W0 L0", "blue", doubts={(0, 1): (parse_face("W1"),)})
    game = photographed(blurred).changing(1, lambda seat: seat.confirmed())
    (seat,) = game.with_photo([look_at("C W1 F0 / . W0 L0", "blue")]).seats
    assert seat.doubts == {(0, 1): (parse_face("W1"),)}


def test_two_looks_with_a_cover_on_different_dominoes_add_up():
    full = next(
        k for seed in range(99) for k in play_game(1, 5, Random(seed)) if len(k.filled) == 25
    )

    def covered(*cells):
        faces = {cell: face for cell, face in full.filled.items() if cell not in cells}
        return Look(faces, concerns=(Concern.COVERED,))

    first, *_, last = ([(row, 0), (row, 1)] for row in range(5) if full.castles[0][0] != row)
    game = photographed(covered(*first))
    assert not game.result.final
    (seat,) = game.with_photo([covered(*last)]).seats
    assert (seat.kingdom, seat.concerns) == (full, [])
