import pytest

from companion import Entry, judge, parse_entries, parse_kingdom
from companion.messages import RuleHint
from tests.helpers import FIXTURES, game, hints, kinds, standing


def only_problem(kingdom, **rules):
    (problem,) = standing(kingdom, **rules).problems
    return problem


@pytest.mark.parametrize(
    "kingdom",
    [
        "C",
        "C W0 M3",
        "C W0 W0 W0 W0",
        "C W0 F0 F0 L0",
        pytest.param("C W0 W0 / . W0 F0", id="one match is enough"),
        pytest.param("C W0 M3g", id="a giant leaves the domino as it is"),
        pytest.param("C W0 W0 / . F0 L0", id="only the second way to cut it connects"),
    ],
)
def test_legal(kingdom):
    assert standing(kingdom).legal


def test_a_missing_castle_is_one_problem():
    assert kinds(standing("W0 W0 F0 F0 / L0 L0 G0 G0")) == ["castle"]


def test_two_castles_are_both_marked():
    problem = only_problem("C W0 W0 C")
    assert (problem.kind, problem.squares) == ("castle", ((0, 0), (0, 3)))


@pytest.mark.parametrize("between", [" ", " / "], ids=["wide", "tall"])
def test_size_is_checked_both_ways(between):
    kingdom = between.join(["C", *["F0"] * 6])
    problem = only_problem(kingdom)
    assert problem.kind == "size"
    assert [max(cell) for cell in problem.squares] == [5, 6]
    assert standing(kingdom, size=7).legal


def test_size_says_when_either_side_could_be_to_blame():
    assert "other side" in only_problem("F0 F0 C F0 F0 . / . . . . F0 F0").message


@pytest.mark.parametrize(
    ("kingdom", "squares", "words"),
    [
        ("C G3 W0", [(0, 1)], "1 square of 3-crown grassland, but the box holds none"),
        ("C T0 W0", [(0, 1)], "square of town"),
        ("M3 W0 C W0 M3", [(0, 0), (0, 4)], "the box holds only 1"),
        ("C L0 G0", [(0, 1), (0, 2)], "no neighbour"),
        ("W0 C W0 W0", [(0, 0)], "plain wheat at row 1, column 1 has no neighbour"),
        ("C F0 F0 F0", [(0, 1), (0, 3)], "left over"),
        ("F0 W0 C W0 F0", [(0, 0), (0, 1), (0, 3), (0, 4)], "2 dominoes of plain wheat and plain"),
    ],
)
def test_deck_problems_name_their_squares(kingdom, squares, words):
    problem = only_problem(kingdom)
    assert (problem.kind, list(problem.squares)) == ("deck", squares)
    assert words in problem.message


def test_the_crownless_mine_is_in_the_box():
    assert standing("C W1 M0").legal


def test_a_second_box_doubles_every_domino():
    assert standing("M3 W0 C W0 M3", boxes=2).legal


def test_a_second_box_is_suggested_only_if_it_would_help():
    assert hints(only_problem("M3 W0 C W0 M3").message) == [RuleHint("boxes", 2)]
    assert hints(only_problem("F0 W0 C W0 F0").message) == [RuleHint("boxes", 2)]
    assert hints(only_problem("C M1 M1 M1 M1").message) == []


def test_a_stray_domino_is_named():
    problem = only_problem("C W1 G0 F0 L0")
    assert (problem.kind, problem.squares) == ("connection", ((0, 3), (0, 4)))
    assert "forest and lake domino at row 1, columns 4-5 touches neither" in problem.message


def test_a_corner_is_no_connection():
    assert kinds(standing("C . . / . W0 W0")) == ["connection"]


def test_two_dominoes_that_match_only_each_other_could_both_be_to_blame():
    problem = only_problem("C . . / M3 L1 F0 / W0 L0 G2")
    assert problem.kind == "connection"
    assert "Several dominoes could be to blame" in problem.message
    assert problem.squares == ((1, 1), (1, 2), (2, 1), (2, 2))


def test_dominoes_built_on_the_stray_one_are_not_blamed():
    problem = only_problem("C W0 M3 L0 L0 L0 L0", size=7)
    assert problem.squares == ((0, 3), (0, 4))


def test_two_mistakes_are_two_problems():
    problems = standing("L0 L0 . . . / . W0 C W0 . / . M3 . M1 . / . . . F0 F0").problems
    assert [p.squares for p in problems] == [((0, 0), (0, 1)), ((3, 3), (3, 4))]


def test_every_fault_is_named():
    assert kinds(standing("C W1 G0 F0 F0 F0 F0")) == ["size", "connection"]


def test_kingdoms_share_one_box():
    kingdoms = "C W0 M3", "C F0 F0", "M3 W0 C"
    first, bystander, last = game(*kingdoms).standings
    assert (kinds(first), kinds(bystander), kinds(last)) == (["deck"], [], ["deck"])
    assert last.problems[0].squares == ((0, 0), (0, 1))
    assert hints(last.problems[0].message) == [RuleHint("boxes", 2)]
    assert all(standing.legal for standing in game(*kingdoms, boxes=2).standings)


def test_a_kingdom_is_cut_another_way_to_leave_a_domino_for_its_neighbour():
    flexible = "F0 F0 F0 F0 / C W0 F0 . / . L0 F0 ."
    for neighbour in ("C W0 F0", "C W0 L0"):
        assert all(standing.legal for standing in game(flexible, neighbour).standings)
    assert not all(s.legal for s in game(flexible, "C W0 F0", "C W0 L0").standings)


def test_only_a_cut_that_connects_can_free_a_domino():
    needy = "C W0 W0 / . L0 L0"
    assert standing(needy, boxes=2).legal
    first, second = game(needy, "C W0 L0", boxes=2).standings
    assert kinds(first) == kinds(second) == ["deck"]


def test_nobody_is_accused_on_an_unsure_reading():
    kingdom = parse_kingdom("C W1 G0 F0 L0")
    unsure, sure = (judge([Entry(kingdom, sure=s)]).standings[0] for s in (False, True))
    assert (unsure.legal, unsure.problems, sure.legal) == (None, (), False)


def test_a_huge_grid_is_still_ruled_on():
    terrains = ["F0"] * 32 + ["W0"] * 42 + ["L0"] * 24 + ["G0"] * 13 + ["C"]
    rows = (" ".join(terrains[row::8]) for row in range(8))
    assert kinds(standing(" / ".join(rows), boxes=2))[0] == "size"


def test_the_sample_table_is_legal():
    result = judge(parse_entries((FIXTURES / "table.txt").read_bytes()))
    assert [len(standing.steps) for standing in result.standings] == [11, 12]


def test_the_same_kingdom_twice_is_one_problem_each():
    first, second = game(*["W0 M3 . / C W0 M1"] * 2).standings
    assert kinds(first) == kinds(second) == ["deck"]
    assert "1 other domino is short too" in first.problems[0].message


def test_a_stray_domino_can_be_lifted_off():
    assert only_problem("C W1 G0 F0 L0").removals == (((0, 3), (0, 4)),)


def test_a_square_that_sticks_out_takes_its_whole_domino_with_it():
    assert only_problem("C W0 F0 F0 F0 F0 / . . . . . F0").removals == (((0, 5), (1, 5)),)
    assert only_problem("L0 L0 C F0 F0 F0 / . . . . . F0").removals == (((0, 0), (0, 1)),)


def test_nothing_is_lifted_off_for_a_fault_that_is_no_misplacement():
    assert only_problem("M3 W0 C W0 M3").removals == ()
