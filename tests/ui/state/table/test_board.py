import json
from dataclasses import replace
from itertools import combinations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from companion import Colour, Mark, Square, Terrain, parse_kingdom
from tests.helpers import BLUE, PINK, rotations
from tools.play import play_game
from ui.state.photos.likeness import likeness
from ui.state.saved.codec import decode_table, encode_table
from ui.state.table import rulings
from ui.state.table.board import Board, Edge, KingdomImage
from ui.state.table.seating import coloured, given_to
from ui.state.table.table import Table

FOREST = Square(Terrain.FOREST)


def board(text):
    return Board.of(parse_kingdom(text))


def table_of(*texts):
    table = Table()
    for text in texts:
        table = table.added(board(text))
    return table


def test_moving_the_castle_leaves_no_old_one():
    assert str(board("C W0 W0").with_face((0, 2), Mark.CASTLE).kingdom) == "W0 C"
    assert board("C W0 W0").painted([(0, 1), (0, 2)], Mark.CASTLE).kingdom.castles == ((0, 1),)


def test_where_a_photo_was_taken_for_the_castle_is_then_asked_about():
    photographed = replace(board("C W0 W0"), image=KingdomImage(b"", range(1), range(3)))
    assert list(photographed.with_face((0, 2), Mark.CASTLE).doubts) == [(0, 0)]


def test_terrain_keeps_crowns_and_crowns_need_terrain():
    painted = board("C W1 .  / . . L0").painted([(0, 1), (0, 2)], Terrain.FOREST)
    assert str(painted.kingdom).startswith("C  F1 F0")
    crowned = painted.painted([(0, 0), (0, 1), (0, 2), (0, 1), (1, 0)], 1)
    assert crowned.kingdom == parse_kingdom("C F0 F1 / . . L0")


def test_a_row_that_is_removed_takes_its_squares_and_doubts():
    start = replace(board("C W0 / F0 F0"), doubts={(1, 0): (), (0, 1): ()})
    cut = start.resized(Edge.BOTTOM, -1)
    assert (str(cut.kingdom), list(cut.doubts)) == ("C  W0", [(0, 1)])
    assert cut.resized(Edge.TOP, -1) == cut
    assert cut.resized(Edge.LEFT, 1).with_face((0, -1), FOREST).locate([(0, 0)]) == {(0, -1)}


EDITS = st.lists(
    st.tuples(st.just("resized"), st.sampled_from(Edge), st.sampled_from([-1, 1]))
    | st.tuples(
        st.just("painted"),
        st.lists(st.tuples(st.integers(-2, 6), st.integers(-2, 6)), max_size=6),
        st.sampled_from([*Terrain, *Mark, 1, 2, 3]),
    ),
    max_size=12,
)


@given(EDITS)
def test_any_edits_leave_one_castle_at_most_and_a_table_that_can_be_stored(edits):
    edited = replace(Board.of(BLUE), image=KingdomImage(b"photo", range(-2, 7), range(-2, 7)))
    for method, where, what in edits:
        inside = [cell for cell in where if cell in edited] if method == "painted" else where
        edited = getattr(edited, method)(inside, what)
    assert list(edited.faces.values()).count(Mark.CASTLE) <= 1
    assert all(cell in edited for cell in (*edited.faces, *edited.doubts))
    table = given_to(Table().added(edited, Colour.PINK), 1, "Zoë")
    document, files = encode_table(table)
    assert decode_table(json.loads(json.dumps(document)), files) == table


def test_one_missing_castle_is_one_problem():
    table = Table().added(Board.of(BLUE).without(BLUE.castles))
    assert [problem.kind for problem in table.problems(1)] == ["castle"]


def test_a_colour_is_swapped_with_whoever_had_it():
    table = Table(names={Colour.BLUE: "Ann"}).added(Board.of(BLUE), Colour.BLUE)
    table = table.added(Board.of(PINK), Colour.BLUE)
    assert [standing.name for standing in table.result.standings] == ["Ann", "Kingdom 2"]
    swapped = coloured(coloured(table, 2, Colour.PINK), 2, Colour.BLUE)
    assert [standing.name for standing in swapped.result.standings] == ["Pink", "Ann"]


def test_lifting_a_domino_may_strand_the_next_and_an_edit_puts_all_back():
    table = table_of("C W1 G0 F0 L0 / . . . . L0 / . . . . L0", "C L0 L0")
    (first,) = rulings.liftings(table, 1)
    assert first.outcome == "Kingdom 1 still has 1 point. The winner does not change."
    (second,) = rulings.liftings(first.table, 1)
    assert second.cells == {(1, 4), (2, 4)}
    assert second.table.standing(1).legal
    edited = second.table.with_board(1, table.seat(1).board.with_face((1, 0), FOREST))
    assert edited.seat(1).lifted == frozenset()


def test_a_kingdom_is_recognised_turned_misread_or_cut_off():
    for turned in rotations(BLUE):
        misread = Board.of(turned).painted([(0, 1), (2, 1), (3, 3)], Terrain.MINE)
        assert likeness(BLUE.filled, misread.faces)
        assert likeness(BLUE.filled, Board.of(turned).resized(Edge.LEFT, -2).faces)


def test_different_kingdoms_are_not_taken_for_each_other():
    random = Random(5)
    kingdoms = [kingdom for _ in range(6) for kingdom in play_game(4, 5, random)]
    assert not any(likeness(a.filled, b.filled) for a, b in combinations(kingdoms, 2))
    assert not likeness(board("C W0 W0").faces, PINK.filled)
    seven_of_nine_by_chance = board("M2 W0 W0 / S0 C W0 / F0 F0 F1")
    assert not likeness(seven_of_nine_by_chance.faces, PINK.filled)
