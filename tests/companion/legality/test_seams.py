"""Verdicts on kingdoms whose seams are known, and seams in the notation and in a game."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import (
    Entry,
    Game,
    InputError,
    Kingdom,
    Look,
    Rules,
    judge,
    parse_entries,
    parse_kingdom,
)
from companion.game.aligning import Alignment
from companion.game.looks import dominoes_of
from companion.notation.faces import parse_face
from companion.notation.writer import grid_text
from tools.play import play_game

MISPLACED = parse_kingdom("C W0 L0 / . W0^ F0^")


def problems_of(kingdom):
    return judge([Entry(kingdom)]).standings[0].problems


def look_at(kingdom):
    return Look(kingdom.filled, dominoes=dominoes_of(kingdom))


def test_the_very_domino_is_marked_where_another_cut_would_be_legal():
    (problem,) = problems_of(MISPLACED)
    assert (problem.kind, problem.squares) == ("connection", ((0, 2), (1, 2)))


def test_without_seams_any_legal_cut_will_do():
    assert problems_of(Kingdom(MISPLACED.rows)) == ()


def test_seams_that_make_no_real_domino_are_a_fault_of_the_deck():
    assert [each.kind for each in problems_of(parse_kingdom("C L0 S0< / . L0 S0<"))] == ["deck"]


def test_seams_alone_blame_nobody_for_a_box_that_is_overdrawn():
    """Both have the one domino of wheat and lake, but Bob's squares also pair up without it."""
    entries = parse_entries("Ann: C W0 L0<\n\nBob: C W0 L0< / F0 F0 F0< / F0^ . .")
    assert [each.legal for each in judge(entries).standings] == [True, True]


@given(st.integers(0, 999), st.randoms(use_true_random=False))
def test_any_of_a_legal_kingdoms_own_seams_leave_it_legal_and_survive_the_notation(seed, random):
    (bare,) = play_game(1, 5, Random(seed))
    cut = [step.cells for step in judge([Entry(bare)], Rules(size=5)).standings[0].steps]
    known = Kingdom(bare.rows, frozenset(random.sample(cut, random.randint(0, len(cut)))))
    assert problems_of(known) == ()
    assert parse_kingdom(grid_text(known)).dominoes == known.dominoes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("C W0< W0", "joins no two squares"),
        ("C W0^ W0", "joins no two"),
        ("C W0 W0< W0<", "another domino"),
    ],
)
def test_a_mark_that_makes_no_domino_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_kingdom(typed)


def test_seams_turn_with_a_retake_and_two_looks_that_disagree_accuse_nobody():
    game = Game().with_photo([look_at(MISPLACED)])
    turned = game.with_photo([Look(MISPLACED.filled).moved(Alignment(1, 0, 0))])
    assert not turned.result.standings[0].legal
    other = look_at(parse_kingdom("C W0 L0< / . W0 F0<"))
    assert game.with_photo([other]).entries[1].kingdom.dominoes == frozenset()


@pytest.mark.parametrize(("face", "known"), [("L1", {((0, 2), (1, 2))}), ("W1", set())])
def test_a_correction_drops_its_domino_and_any_seams_that_cannot_hold_it(face, known):
    game = Game().with_photo([look_at(MISPLACED)])
    corrected = game.changing(1, lambda seat: seat.with_face((1, 1), parse_face(face)))
    assert corrected.entries[1].kingdom.dominoes == known
