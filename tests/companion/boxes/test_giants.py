"""Age of Giants: each sum is worked out from the rules."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import (
    AGE_OF_GIANTS,
    KINGDOMINO,
    QUEENDOMINO,
    Challenge,
    Entry,
    InputError,
    Rules,
    find_moves,
    judge,
    parse_domino,
    parse_kingdom,
)
from companion.boxes.challenges import draw_challenges
from companion.draft.log import Draft, players_named
from companion.messages import RuleHint
from tests.helpers import asked, draft_of, game, hints, kinds, mirrored, rotations, standing
from tools.play import play_game

LANDS = KINGDOMINO.terrains
DECK = Rules(add_ons=(AGE_OF_GIANTS,)).deck


def pays(challenge, kingdom, **rules):
    score = standing(kingdom, add_ons=(AGE_OF_GIANTS,), challenges=[challenge], **rules).score
    return score.total - score.base


def test_there_are_seventeen_tiles_and_each_explains_itself():
    assert len({challenge.explanation for challenge in Challenge}) == 17
    assert all(len(set(draw_challenges(Random(seed)))) == 2 for seed in range(50))


@pytest.mark.parametrize("wanted", LANDS)
@pytest.mark.parametrize("laid", QUEENDOMINO.terrains)
def test_every_terrain_challenge_pays_for_its_own_terrain_only(wanted, laid):
    kingdom = "X0 X1 X0 / X0 C X0 / X3 X0 X0".replace("X", laid.letter)
    assert pays(f"local-business-{wanted}", kingdom) == 40 * (laid is wanted)
    assert pays(f"four-corners-{wanted}", kingdom) == 20 * (laid is wanted)


@pytest.mark.parametrize(
    ("challenge", "kingdom", "points"),
    [
        ("local-business-lake", "C L0 L0 / L0 L0 L0", 15),
        ("local-business-lake", "C W0 L0 / W0 . L0", 0),
        ("local-business-lake", "L0 L0", 0),
        ("local-business-lake", "C L1g", 5),
        ("four-corners-mine", "C M0 M0 / . M0 . / . M0 M2", 10),
        ("four-corners-mine", "M0 C M1", 10),
        ("four-corners-mine", ". M0 . / M0 C M0 / . M0 .", 0),
        ("middle-kingdom", ". W0 . / W0 C W0 / . W0 .", 10),
        ("middle-kingdom", "W0 C W0 W0", 0),
        ("harmony", " / ".join(["C W0 W0 W0 W0", *["F0 F0 F0 F0 F0"] * 4]), 5),
        ("harmony", " / ".join(["C W0 W0 . .", *["F0 F0 F0 F0 F0"] * 4]), 0),
        ("lost-corner", "W0 W0 / W0 C", 20),
        ("lost-corner", "W0 C W0 / W0 W0 W0", 0),
        ("lost-corner", ". W0 W0 / C W0 . / . W0 W0", 0),
        ("lost-corner", "W0 W0", 0),
        *(
            ("folie-des-grandeurs", f"C{' W1' * length}", points)
            for length, points in {2: 0, 3: 10, 4: 10, 5: 20, 6: 20, 7: 30}.items()
        ),
        ("folie-des-grandeurs", "W1 W1 C W1 W1", 0),
        ("folie-des-grandeurs", "W1 . C / . F2 . / . . M3", 10),
        ("folie-des-grandeurs", "C . W1 / . F2 . / M3 . .", 10),
        ("folie-des-grandeurs", "W1 W1 W1 C / W1 W1 W1 . / W1 W1 W1 .", 80),
        ("folie-des-grandeurs", "C W1 W1g W1", 0),
        ("folie-des-grandeurs", "C W1 M2g W1", 10),
        ("bleak-king", "C W0 W0 W0 W0", 0),
        ("bleak-king", "C G0 G0 / G0 G0 G0", 10),
        ("bleak-king", "L0 L0 L0 L0 L0 C / L0 L0 L0 L0 L0 .", 10),
        ("bleak-king", "L0 L0 L0 L0 L0 C / F0 F0 F0 F0 F0 .", 20),
        ("bleak-king", "C G0 G0 / G0 G0 G1", 0),
        ("bleak-king", "C G0 G0 / G0 G0 G2g", 0),
        ("bleak-king", "C S0 S0 / S0 S0 S0", 0),
        ("bleak-king", "C T0 T0 / T0 T0 T0", 0),
    ],
)
def test_challenge(challenge, kingdom, points):
    assert pays(challenge, kingdom) == points


def test_a_full_small_grid_is_no_harmony_in_a_large_game():
    assert pays("harmony", " / ".join(["C W0 W0 W0 W0", *["F0 F0 F0 F0 F0"] * 4]), size=7) == 0


def test_a_giant_can_raise_the_score_through_bleak_king():
    free, covered = game(
        "C G0 G0 / G0 G0 G1",
        "C G0 G0 / G0 G0 G1g",
        add_ons=(AGE_OF_GIANTS,),
        challenges=["bleak-king"],
    ).standings
    assert (free.score.total, covered.score.total) == (5, 10)


def test_the_points_of_a_challenge_lie_on_the_squares_that_earned_them():
    rules = {
        "add_ons": (AGE_OF_GIANTS,),
        "challenges": ["folie-des-grandeurs", "local-business-wheat"],
    }
    score = standing("W1 W1 F1 / . C .", **rules).score
    assert score.points_by_cell == {(0, 0): 5, (0, 1): 15}


@given(st.randoms(use_true_random=False), st.sampled_from(Challenge))
def test_no_challenge_depends_on_how_the_kingdom_is_turned(random, challenge):
    kingdom = parse_kingdom(
        " / ".join(" ".join(random.choices(["W0", "W1", "L1", "M2g", "."], k=4)) for _ in range(4))
        + " / C W0 L0 M1"
    )
    assert len({pays(challenge, each) for each in (*rotations(kingdom), mirrored(kingdom))}) == 1


@pytest.mark.parametrize("bonus", ["harmony", "middle_kingdom"])
def test_the_bonuses_pay_only_as_challenges(bonus):
    with pytest.raises(InputError, match="only if it was drawn as a challenge"):
        Rules(add_ons=(AGE_OF_GIANTS,), **{bonus: True})


def test_challenges_are_named_as_people_write_them():
    assert Rules(
        add_ons=(AGE_OF_GIANTS,), challenges=["Four Corners: LAKE", "four_corners_lake"]
    ).challenges == (Challenge.FOUR_CORNERS_LAKE,)
    with pytest.raises(InputError, match="no challenge 'four-corners-town'"):
        Rules(add_ons=(AGE_OF_GIANTS,), challenges=["four-corners-town"])


def test_challenges_alone_are_played_on_the_plain_box_with_its_usual_draft():
    rules = Rules(challenges=["lost-corner", "local-business-wheat"])
    assert (rules.deck, rules.colours) == (Rules().deck, Rules().colours)
    assert Draft.start(players_named("ABC"), rules).position.schedule.drawn == 4
    result = judge([Entry(parse_kingdom("C W1 F0"))], replace(rules, size=5))
    assert (result.standings[0].score.total, result.questions) == (1 + 20 + 5, ())


def test_challenges_alone_take_the_place_of_the_bonuses_and_outlast_their_tiles():
    with pytest.raises(InputError, match="Harmony pays only if it was drawn"):
        Rules(challenges=["lost-corner"], harmony=True)
    cleared = replace(Rules(challenges=["lost-corner"]), challenges=(), size=5)
    assert asked(judge([Entry(parse_kingdom("C W1 F0"))], cleared)) == ["challenges"]
    assert cleared.switched(AGE_OF_GIANTS, on=True) == Rules(add_ons=(AGE_OF_GIANTS,), size=5)


def test_too_many_giants_are_a_problem():
    problems = standing("C M3ggg W0 / . M2gg M2gg", add_ons=(AGE_OF_GIANTS,)).problems
    assert "7 giants, but the game has only 6" in problems[-1].message


def test_the_extra_dominoes_are_legal_only_with_the_expansion():
    assert standing("C W2g F1", add_ons=(AGE_OF_GIANTS,)).legal
    (problem,) = standing("C W2 F1").problems
    assert "Age of Giants has such squares." in problem.message
    assert hints(problem.message) == [RuleHint("giants")]
    (problem,) = standing("C W2 L0", add_ons=(AGE_OF_GIANTS,)).problems
    assert "may be at fault" in problem.message


def test_five_played_kingdoms_share_the_sixty_dominoes():
    kingdoms = play_game(5, 5, Random(1), deck=DECK)
    assert [kinds(each) for each in game(*kingdoms, add_ons=(AGE_OF_GIANTS,)).standings] == [[]] * 5


@pytest.mark.parametrize(
    ("label", "faces", "note"), [("d", "M0 G0", "giant"), ("49", "W2 F1", "footprints")]
)
def test_moves_knows_the_extra_dominoes_and_what_they_set_off(label, faces, note):
    halves = parse_domino(label, DECK)
    choices = find_moves(Entry(parse_kingdom("C")), halves, Rules(add_ons=(AGE_OF_GIANTS,), size=5))
    assert (" ".join(map(str, halves)), len(choices.moves)) == (faces, 24)
    assert note in choices.notes[0]


def test_the_best_move_counts_the_challenges():
    rules = Rules(add_ons=(AGE_OF_GIANTS,), challenges=["local-business-lake"])
    best = find_moves(Entry(parse_kingdom("C W0 W0")), parse_domino("L0 L0"), rules).moves[0]
    assert best.score.total == 10


@pytest.mark.parametrize(
    ("names", "rules", "left", "rounds", "dominoes"),
    [
        ("AB", {}, "F 3 49 54", 6, 30),
        ("AB", {"size": 7}, "F 3 49 54", 12, 60),
        ("AB", {"box": QUEENDOMINO}, "F 3 49 54", 12, 60),
        ("ABC", {}, "F 20 54", 12, 60),
        ("ABC", {"edition": 1}, "F 20 54", 12, 60),
        ("ABCD", {}, "F 3 49 54", 12, 60),
        ("ABCDE", {}, "F 3 20 49 54", 12, 60),
    ],
)
def test_the_draft_sorts_letters_first_and_removes_by_place(names, rules, left, rounds, dominoes):
    position = (
        draft_of(names, add_ons=(AGE_OF_GIANTS,), **rules)
        .number(["54", "20", "f", "49", "3"])
        .position
    )
    assert " ".join(slot.domino.label for slot in position.line) == left
    assert (position.schedule.rounds, position.schedule.dominoes) == (rounds, dominoes)
    assert len(position.unseen) == 55


def test_a_removed_domino_cannot_come_up_again_until_its_line_is_corrected():
    draft = draft_of("ABC", add_ons=(AGE_OF_GIANTS,)).number(["1", "2", "3", "4", "5"])
    assert len(draft.number(["1", "2", "3"]).position.unseen) == 57
    with pytest.raises(InputError, match="domino 2 was already used in round 1"):
        draft.pick(1).pick(2).pick(3).number(["2", "10", "11"])
    with pytest.raises(InputError, match="3 dominoes, or 5 before any is removed, but got 4"):
        draft.number(["1", "2", "3", "4"])


def test_a_fifth_player_needs_the_expansion_and_a_sixth_is_too_many():
    assert draft_of("ABCDE", add_ons=(AGE_OF_GIANTS,)).players[4].colour == "brown"
    with pytest.raises(InputError, match="so many need Age of Giants"):
        draft_of("ABCDE")
    with pytest.raises(InputError, match="2 to 5 players, not 6"):
        draft_of("ABCDEF", add_ons=(AGE_OF_GIANTS,))
