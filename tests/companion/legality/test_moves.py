import pytest

from companion import Entry, InputError, Rules, Stake, find_moves, parse_domino, parse_kingdom
from tests.helpers import PINK


def choices(kingdom, domino, **rules):
    return find_moves(Entry(parse_kingdom(kingdom)), parse_domino(domino), Rules(**rules))


def placements(kingdom, domino, **rules):
    moves = choices(kingdom, domino, **rules).moves
    return [{cell: str(half) for cell, half in move.placement} for move in moves]


@pytest.mark.parametrize("text", ["19", " 19", "#19", "W1 F0", "w1,f", "W1-F0", "W1/F0", "w1f0"])
def test_a_domino_is_given_by_number_or_by_its_squares(text):
    assert [str(half) for half in parse_domino(text)] == ["W1", "F0"]


@pytest.mark.parametrize("text", ["", "0", "49", "-1", "W1", "W1 C", "W1 X0", "W1 F0 L0", "W4 F0"])
def test_anything_else_is_refused(text):
    with pytest.raises(InputError):
        parse_domino(text)


def test_equal_halves_give_one_move_per_position():
    assert len(placements("C", "W1 F0")) == 24
    assert len(placements("C", "W0 W0")) == 12


def test_no_move_covers_the_castle_or_a_square():
    assert all({(0, 0), (0, 1), (0, 2)}.isdisjoint(move) for move in placements("C W0 W0", "19"))


def test_an_upright_domino_connects_by_the_matching_half():
    moves = placements("C W0 F0", "F1 L0")
    assert {(1, 2): "F1", (2, 2): "L0"} in moves
    assert {(1, 2): "L0", (2, 2): "F1"} not in moves


def test_moves_stay_within_the_frame_and_may_lie_above_it():
    moves = placements("C F0 F0 F0 F0", "F1 W0")
    assert {column for move in moves for _, column in move} == set(range(5))
    assert {row for move in moves for row, _ in move} == {-2, -1, 1, 2}


def test_the_best_move_comes_first():
    totals = [move.score.total for move in choices("C F0 F0", "F1 W0").moves]
    assert totals == sorted(totals, reverse=True)
    assert (totals[0], totals[-1]) == (3, 1)


def test_a_bonus_counts_toward_the_best_move():
    assert placements("C F0 F0", "L0 L0", middle_kingdom=True)[0] == {(0, -1): "L0", (0, -2): "L0"}


def test_a_domino_with_nothing_to_touch_must_be_discarded():
    walled_in = ". . F0 . . / . . F0 . . / L0 L0 C L0 L0 / . . F0 . . / . . F0 . ."
    ruling = choices(walled_in, "W0 M3")
    assert (ruling.must_discard, ruling.notes) == (True, ())
    assert not choices(walled_in, "W0 F1").must_discard


def test_no_ruling_is_given_while_the_size_could_change_it():
    unknown = (
        choices("C F0 F0 F0 F0", "7").questions,
        choices("F0 F0 C F0 F0", "3", size=5).questions,
    )
    assert [[question.stake for question in each] for each in unknown] == [[Stake.DETAILS], []]
    assert not find_moves(Entry(PINK), parse_domino("48")).final
    assert find_moves(Entry(PINK), parse_domino("48"), table=[Entry(PINK)] * 3).final


def test_a_kingdom_that_is_six_wide_is_building_seven_by_seven():
    found = choices("C F0 F0 F0 F0 F1 / . . . . . W0", "3")
    assert (found.rules.size, found.questions, found.notes) == (7, (), ())


def test_the_rest_of_the_table_tells_the_size():
    large = Entry(parse_kingdom(" / ".join(["W0 W0 W0 W0 W0 W0 W0"] * 4)))
    assert find_moves(Entry(parse_kingdom("C")), parse_domino("1"), table=[large]).rules.size == 7


def test_an_impossible_domino_or_kingdom_is_pointed_out():
    assert "holds no domino" in choices("C", "L0 G0").notes[0]
    assert "already has every such domino" in choices("C W0 M3", "48", size=5).notes[0]
    assert "already breaks a rule" in choices("W0 W0", "1").notes[0]
