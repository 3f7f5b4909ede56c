"""The Court: every figure here is worked out from its rules."""

import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import (
    AGE_OF_GIANTS,
    COURT,
    QUEENDOMINO,
    Entry,
    InputError,
    Rules,
    Square,
    judge,
    parse_entries,
    parse_kingdom,
)
from companion.boxes.giants import GIANT
from companion.boxes.queendomino.box import QUEENS_TOWER
from companion.boxes.queendomino.treasury import TOWN
from companion.draft.guidance import reminders
from companion.notation.faces import as_written
from companion.pieces.tokens import all_placings
from companion.scoring.result import checked_briefly, rank
from tests.helpers import BLUE, asked, draft_of, game, kinds, rotations, standing, wording

WITH_COURT = {"add_ons": (COURT,)}


def earned(rows, **rules):
    score = standing(rows, **WITH_COURT | rules).score
    return {row.name: row.points for row in score.offered if row.token}


@pytest.mark.parametrize("rows", ["M3 W0[king] W1 / . C .", "G0* G0[shepherdess] G0* / W0* C ."])
def test_the_two_known_cases(rows):
    assert {standing(k, **WITH_COURT).score.total for k in rotations(parse_kingdom(rows))} == {9}


@pytest.mark.parametrize(
    ("worker", "own"),
    [("farmer", "W"), ("lumberjack", "F"), ("fisherman", "L"), ("shepherdess", "G")],
)
def test_a_worker_counts_one_resource_on_the_eight_cells_around(worker, own):
    home = f"S0[{worker}]"
    assert earned(f"C {home}") == {worker: 3}
    assert earned(f"W0* F0* C / L0* {home} G0*") == {worker: 6}
    ring = f"{own}0* {own}0* {own}0*"
    assert earned(f"{ring} / {own}0* {home} {own}0* / {ring}") == {worker: 3 + 8 * 3}
    spent, too_far = f"{own}0", f"{own}0*"
    assert earned(f"{home} {spent} {too_far} / {own}1 C {too_far}") == {worker: 3}


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        ("C W0[merchant]", {"merchant": 2}),
        ("W0* F0* L0* / G0* M0[merchant] W0+1 / W0 C W1", {"merchant": 2 + 4 * 2}),
        ("C W0[queen]", {"queen": 2}),
        ("W0* W0[queen] W0+1 / C W1 .", {"queen": 2}),
        ("W0[queen] C W0[axeman] / . F0[archer] .", {"queen": 4, "axeman": 3, "archer": 4}),
        ("W0[archer] W0[queen] W0[archer] / C W0[king] .", {"queen": 8, "king": 0, "archer": 8}),
        ("C W0[king]", {"king": 0}),
        ("M3 M2 W1 / G2 W0[king] C / F1 . L1", {"king": 10}),
        ("G0+2 W0[king] F0+1 M3", {"king": 3}),
        ("C W0[captain]", {"captain": 1}),
        (
            "W0[archer] W0[swordsman] W0[archer] / C W0[captain] W0[axeman]",
            {"captain": 1 + 4 * 3, "swordsman": 3, "axeman": 3, "archer": 8},
        ),
        ("W0[farmer] W0[captain] C W0[archer]", {"farmer": 3, "captain": 1, "archer": 4}),
    ],
)
def test_the_other_characters(rows, points):
    assert earned(rows) == points


def test_one_resource_pays_every_character_beside_it():
    assert earned("F0[farmer] W0* F0[merchant]") == {"farmer": 6, "merchant": 4}


def test_a_character_stays_in_its_territory_and_names_the_squares_that_earn():
    score = standing("M3 W0[king] W1 / . C W0*", **WITH_COURT).score
    assert (score.base, score.largest_territory) == (3 + 3 * 1, 3)
    assert score.points_by_cell == {(0, 0): 3, (0, 2): 1}
    assert score.bonuses[0].awards == (((0, 1),), ((0, 0),), ((0, 2),))


def test_the_king_counts_the_queens_tower_but_no_crown_under_a_giant():
    assert earned("M3gg W0[king] W0+1g", add_ons=(AGE_OF_GIANTS, COURT)) == {"king": 1}
    assert earned("T1 W0[king] C", box=QUEENDOMINO) == {"king": 1}


@pytest.mark.parametrize(
    ("face", "copies"),
    [("W0+1", 3), ("F0+1", 3), ("L0+1", 3), ("G0+1", 1), ("G0+2", 1), ("S0+1", 1), ("S0+2", 1)],
)
def test_a_building_crowns_its_territory_and_has_so_many_copies(face, copies):
    plain, crowns = face[:2], int(face[-1])
    alone = standing(f"C {face} {plain}", **WITH_COURT)
    assert (alone.legal, alone.score.total, alone.score.crowns) == (True, 2 * crowns, crowns)

    def faults(count):
        result = game(*[f"C {face} {plain}"] * count, **WITH_COURT)
        return [kinds(each).count("token") for each in result.standings]

    assert (faults(copies), faults(copies + 1)) == ([0] * copies, [1] * (copies + 1))


def test_buildings_count_for_the_challenges_and_the_crown_tiebreak():
    tiles = {"challenges": ["folie-des-grandeurs", "bleak-king"], **WITH_COURT}
    assert standing("W0+1 W0+1 W0+1 W0 W0", **tiles).score.total == 5 * 3 + 10
    assert standing("W0* W0[king] W0 W0 W0", **tiles).score.total == 10
    tie = game("C W0+1 W0 / . F0 F0", "C W0+1 F0+1 / . L0 L0", edition=1, **WITH_COURT)
    assert (tie.decided_by, tie.winners[0].name) == ("crowns", "Kingdom 2")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("C W1* F0", "a resource cannot be on a square with a crown"),
        ("C W1[king] F0", "the king cannot be on a square with a crown"),
        ("C W1+1 F0", "building cannot be on a square with a crown"),
        ("C S0* W0", "a resource can only be on wheat, forest, lake or grassland"),
        ("C M0+1 W1", "can only be on wheat, forest, lake, grassland or swamp"),
        ("C W0+2 F0", "a 2-crown building can only be on grassland or swamp"),
        ("C W0[king]* F0", "the king cannot share a square with a resource"),
        ("C W0+1[king] F0", "cannot share a square with a 1-crown building"),
        ("C W0** F0", "a resource cannot share a square with a resource"),
    ],
)
def test_a_token_where_none_can_be(rows, cause):
    (problem,) = standing(rows, **WITH_COURT).problems
    assert (problem.kind, problem.squares) == ("token", ((0, 1),))
    assert cause in problem.message
    assert (
        not checked_briefly(rank([Entry(parse_kingdom(rows))], Rules(**WITH_COURT)))
        .standings[0]
        .legal
    )


def test_more_characters_than_the_set_has():
    assert standing("C W0[archer] W0[archer]", **WITH_COURT).legal
    first, second, third = game("C W0[king] W0", "C F0 F0[king]", "C L0 L0", **WITH_COURT).standings
    assert [each.problems[0].squares for each in (first, second)] == [((0, 1),), ((0, 2),)]
    assert "There are 2 kings, but the game has only 1." in first.problems[0].message
    assert third.legal
    assert all(
        s.legal for s in game("C W0[king] W0", "C F0 F0[king]", boxes=2, **WITH_COURT).standings
    )


def test_tiles_come_off_before_a_kingdom_is_cut_into_dominoes():
    assert standing("C W0+1 W0+1", **WITH_COURT).legal
    assert kinds(standing("C W1 W1", **WITH_COURT)) == ["deck"]


def test_a_town_with_a_character_takes_no_building():
    entries = parse_entries("C T0[merchant] T0\nbuildings: statue, church")
    result = judge(entries, Rules(box=QUEENDOMINO, **WITH_COURT))
    assert (result.standings[0].legal, result.standings[0].score.total) == (True, 2 + 5 + 2)
    assert "2 buildings, but 1 town square" in wording(result)


def test_tokens_are_asked_for_and_count_even_with_the_court_off():
    assert asked(game(BLUE, **WITH_COURT)) == ["tokens"]
    assert standing("C W0[axeman] W0").score.total == 3


def test_the_draft_is_the_usual_one_with_reminders():
    draft = draft_of("ABCD", **WITH_COURT)
    assert draft.position.schedule == draft_of("ABCD").position.schedule
    assert ["resource on each" in each for each in reminders(draft)] == [True]
    later = draft.pick(1).pick(2).pick(3).pick(4).pick(1)
    assert ["you may pay" in each for each in reminders(later)] == [True]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("w0[KING]", "W0[king]"),
        ("g*", "G0*"),
        ("W+1", "W0+1"),
        ("W0g+1", "W0+1g"),
        ("\uff37\uff10\uff0a", "W0*"),
    ],
)
def test_tokens_as_people_type_them(typed, clean):
    assert str(parse_kingdom(f"C {typed}")[0, 1]) == clean


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("C W0[kong]", "'[kong]' is none of the tokens"),
        ("W0[kong]\nC", "'[kong]' is none of the tokens"),
        ("C W0[king", "'[king' is none of the tokens"),
        ("C W0+4", "'+4' is none of the tokens"),
        ("C W0 [king]", "'[king]' is not a square"),
        ("C[king] W0", "a token needs half of a domino"),
        ("C W0+1gg", "each giant needs a crown"),
        ("C W0" + "*" * 50, "more tokens than the limit"),
    ],
)
def test_a_mistyped_token_is_named(rows, cause):
    with pytest.raises(InputError) as refusal:
        parse_entries(rows)
    assert cause in str(refusal.value)


@given(st.data(), st.sampled_from(QUEENDOMINO.terrains), st.integers(0, 3))
def test_any_legal_tokens_are_written_and_read_back_over_the_same_face(data, terrain, crowns):
    printed = as_written(Square(terrain, crowns)).as_printed
    tokens = Rules(add_ons=(AGE_OF_GIANTS, COURT), box=QUEENDOMINO).tokens
    square = data.draw(st.sampled_from([printed, *all_placings(tokens, printed)]))
    assert parse_kingdom(f"C {square}")[0, 1] == square == pickle.loads(pickle.dumps(square))
    assert (square.as_printed, printed.carrying(square.tokens)) == (printed, square)
    assert "token" not in kinds(standing(f"C {square}"))


def test_the_queens_tower_and_a_giant_are_tokens_like_any_other():
    tower = parse_kingdom("C T1g")[0, 1]
    assert tower == Square(TOWN, 0, (GIANT, QUEENS_TOWER))
    assert (tower.free_crowns, tower.carrying([QUEENS_TOWER]).free_crowns) == (0, 1)


def test_rules_without_add_ons_have_none_and_cross_to_another_process():
    rules = Rules(box=QUEENDOMINO, add_ons=(COURT, AGE_OF_GIANTS))
    assert replace(rules, add_ons=()) == Rules(box=QUEENDOMINO)
    assert pickle.loads(pickle.dumps(rules)) == rules
