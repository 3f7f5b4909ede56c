"""A question is asked only if its answer matters, and then nothing is guessed."""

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
    Player,
    Rules,
    Stake,
    StandIn,
    judge,
    parse_entries,
)
from companion.game.doubts import Obstacle
from companion.notation.faces import parse_face
from tests.helpers import BLUE, FIXTURES, HARD, PINK, answered, asked, draft_of, look_at, totals
from tools.play import play_game

ANN, BOB, CY = Player("Ann", Colour.BLUE), Player("Bob", Colour.PINK), Player("Cy", Colour.GREEN)
TABLE = look_at(BLUE, "blue"), look_at(PINK, "pink")


def doubting(kingdom, colour, cell, *faces):
    return look_at(kingdom, colour, doubts={cell: tuple(map(parse_face, faces))})


def winners(game):
    return [winner.name for winner in game.result.winners]


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.sampled_from([(2, 5), (3, 5), (4, 5), (2, 7)]), st.booleans())
def test_a_played_game_is_asked_nothing_but_how_to_break_a_tie(seed, table, bonuses):
    kingdoms = play_game(*table, Random(seed))
    game = Game(Rules(harmony=bonuses, middle_kingdom=bonuses)).with_photo(map(look_at, kingdoms))
    assert set(asked(game.result)) <= {"edition"}
    assert game.result.rules.size == table[1]


def test_a_doubt_that_changes_nothing_is_never_mentioned():
    game = Game().with_photo(
        [doubting("C W0 G0", "blue", (0, 2), "L0"), look_at("C F1 L0", "pink")]
    )
    assert (game.result.questions, winners(game)) == ((), ["Pink"])


def test_a_doubt_that_changes_only_points_is_offered_beside_the_winner():
    game = Game().with_photo(
        [doubting("C W0 G0", "blue", (0, 2), "G1"), look_at("C L0 G2", "pink")]
    )
    (question,) = game.result.questions
    assert (question.stake, winners(game)) == (Stake.DETAILS, ["Pink"])
    assert list(map(game.result.may_change, game.result.standings)) == [True, False]


def test_a_doubt_that_changes_the_places_is_the_headline():
    game = Game().with_photo([doubting(BLUE, "blue", (1, 0), "W1"), TABLE[1]])
    assert (game.result.final, winners(game)) == (False, [])
    assert game.result.announcement == "What does Blue have at row 2, column 1?"
    assert winners(answered(game, "W0")) == ["Pink"]


def test_two_doubts_that_change_the_places_only_together_are_both_asked():
    doubts = {(0, 1): (parse_face("W1"),), (1, 1): (parse_face("W1"),)}
    looks = look_at("C W0 F0 / . W0 L0", doubts=doubts), look_at("C L1 W0 / . L0 L0")
    game = Game().with_photo(looks)
    assert [question.stake for question in game.result.questions] == [Stake.PLACES] * 2


def test_nobody_is_accused_of_a_fault_that_comes_from_a_guess_in_another_kingdom():
    guess = doubting("C M3 W0 / . . .", "blue", (0, 1), "M2")
    game = Game().with_photo([guess, look_at("C W0 M3 / L0 L0 .", "green")])
    assert [(each.problems, each.legal) for each in game.result.standings][1] == ((), None)
    assert [each.legal for each in answered(game, "M2").result.standings] == [True, True]


def test_photographed_kingdoms_that_overdraw_the_box_are_not_sure():
    game = Game().with_photo([look_at("C M3 W0", "blue"), look_at("C W0 M3 / L0 L0 .", "green")])
    assert asked(game.result) == ["boxes"]
    assert not any(each.sure or each.problems for each in game.result.standings)
    assert all(each.legal for each in answered(game, "two-boxes").result.standings)


def test_the_edition_is_asked_only_for_a_tie_that_the_editions_break_differently():
    game = Game.of(parse_entries((HARD / "edition-tie.txt").read_bytes()))
    assert (asked(game.result), winners(game)) == (["edition"], [])
    assert (winners(answered(game, "1")), winners(answered(game, "2"))) == (["Bob"], ["Ann", "Bob"])


def test_three_players_with_one_box_build_five_by_five():
    entries = parse_entries((HARD / "one-extra-domino.txt").read_bytes())
    result = judge(entries, Rules(harmony=True))
    assert result.announcement == "Blue wins with 47 points."
    assert [problem.kind for problem in result.standings[2].problems] == ["size"]


def test_a_line_in_the_photo_means_that_play_may_go_on():
    game = Game().with_photo(replace(look, in_play=True) for look in TABLE)
    assert (asked(game.result)[0], winners(game)) == ("finished", [])
    assert winners(answered(game, "as-it-is")) == ["Pink"]
    assert winners(game.with_photo(TABLE)) == ["Pink"]


def test_one_players_giants_say_nothing_of_the_others():
    game = Game(Rules(add_ons=(AGE_OF_GIANTS,), challenges=["lost-corner", "bleak-king"]))
    game = answered(game.with_photo(TABLE), "complete")
    assert game.result.announcement == "Which giants does Pink have?"


def test_a_castles_colour_tells_its_player():
    assert totals(Game(players=(ANN, BOB)).with_photo(TABLE)) == {"Ann": 37, "Bob": 38}


@pytest.mark.parametrize("together", [True, False])
def test_two_castles_of_one_colour_are_both_open_to_that_colours_player(together):
    first, second = look_at(BLUE, "blue"), look_at(PINK, "blue")
    game = Game(players=(ANN, BOB))
    game = (
        game.with_photo([first, second])
        if together
        else game.with_photo([first]).with_photo([second])
    )
    assert [answer.label for answer in game.result.questions[0].answers][:2] == ["Ann", "Bob"]
    assert totals(answered(game, "pink")) == {"Bob": 37, "Ann": 38}


def test_a_castle_whose_player_was_given_another_colours_kingdom_is_asked_about():
    game = Game(players=(ANN, BOB)).with_photo([look_at(PINK, "pink")]).given_to(1, "Ann")
    game = game.with_photo([look_at(BLUE, "blue")])
    assert asked(game.result) == ["owner"]
    assert totals(answered(game, "blue")) == {"Ann": 37, "Bob": 38}


def test_the_last_games_names_are_not_used_unasked():
    game = Game(last_players=(ANN, BOB)).with_photo(TABLE)
    assert (asked(game.result), winners(game)) == (["line-up"], ["Pink"])
    assert (winners(answered(game, "same")), winners(answered(game, "others"))) == (
        ["Bob"],
        ["Pink"],
    )


def test_a_player_of_the_line_up_is_missed_before_a_winner_is_named():
    game = Game(players=(ANN, BOB, CY)).with_photo(TABLE)
    assert game.result.announcement == "Where is the kingdom of Cy?"
    assert winners(answered(game, "sat-out")) == ["Bob"]


def test_a_real_name_that_is_a_colour_stays_a_name():
    (named, unnamed) = judge([Entry(BLUE, "Green"), Entry(PINK, colour=Colour.PINK)]).standings
    assert [isinstance(each.name, StandIn) for each in (named, unnamed)] == [False, True]


@pytest.mark.parametrize(
    ("cell", "offered"), [((0, 1), ["F0", "F1"]), ((0, 2), ["T0", "T1", "F1"])]
)
def test_the_queens_tower_is_offered_on_a_town_only(cell, offered):
    look = look_at("C F0 T0", doubts={cell: (parse_face("F1"),)}, obstacles={cell: Obstacle.FIGURE})
    question = Game(Rules(box=QUEENDOMINO)).with_photo([look]).result.questions[0]
    assert [answer.id for answer in question.answers] == offered


def test_a_tracked_duel_does_not_make_four_small_kingdoms_large():
    game = Game.drafted(draft_of("AB", size=7))
    entries = parse_entries((FIXTURES / "four-players.txt").read_text())
    assert game.with_entries(entries[:2]).sizes == (7,)
    assert game.with_entries(entries).sizes == (5,)
