"""Draft lines, on tables that the project draws."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import QUEENDOMINO, Colour, Rules, parse_kingdom
from companion.pieces.colours import BASE_COLOURS
from companion.pieces.deck import BASE_DECK
from companion.search.stock import stock_of
from tests.helpers import BLUE, HARD, PINK, rotations
from tests.vision.scenes import WIDE, bare_table, lay_line, scene, shot
from vision import Concern, Reader, load_photo
from vision.geometry import similarity
from vision.lines.order import decode_order

NUMBERS = [12, 19, 36, 48]


def summary(line):
    return [(domino.numbers, domino.king) for domino in line.dominoes], line.sure


def expected(numbers, kings=()):
    padded = [*kings, *[None] * len(numbers)]
    return [((str(number),), king) for number, king in zip(numbers, padded, strict=False)], True


@pytest.mark.parametrize("pitch", [1, 1.15, 1.6])
@pytest.mark.parametrize("numbers", [[13, 21, 40], NUMBERS, [13, 14, 28, 41, 45]])
def test_reads_three_to_five_dominoes_touching_or_apart(study, numbers, pitch):
    lay_line(stage := bare_table(WIDE), numbers, similarity(2), pitch=pitch)
    found = study(shot(stage))
    assert (found.readings, list(map(summary, found.lines))) == ([], [expected(numbers)])


@pytest.mark.parametrize("lying", [False, True])
@pytest.mark.parametrize("turn", [0, 1.2, np.pi])
def test_rising_numbers_tell_which_end_is_first_and_each_king_is_on_its_own(study, turn, lying):
    stage, numbers = bare_table(replace(WIDE, tilt=0.6)), [13, 19, 36, 41]
    lay_line(stage, numbers, similarity(2, turn=turn), BASE_COLOURS, lying=lying)
    assert list(map(summary, study(shot(stage)).lines)) == [expected(numbers, BASE_COLOURS)]


@pytest.mark.parametrize(("apart", "pitch"), [(2, 1), (2.5, 1.2)])
def test_reads_two_lines_from_the_left(study, apart, pitch):
    stage, kings = bare_table(WIDE), [Colour.BLUE, None, Colour.PINK]
    lay_line(stage, NUMBERS, similarity(), kings, pitch)
    lay_line(stage, [14, 22, 29, 42], similarity(apart), pitch=pitch)
    lines = list(map(summary, study(shot(stage)).lines))
    assert lines == [expected(NUMBERS, kings), expected([14, 22, 29, 42])]


@pytest.mark.parametrize("turn", [0, 0.7])
@pytest.mark.parametrize("gap", [0.25, 0.5, 1])
def test_a_line_is_no_part_of_the_kingdom_beside_it(study, gap, turn):
    stage = scene(BLUE, replace(WIDE, turn=turn))
    lay_line(stage, NUMBERS, similarity(3.5 + gap, 0.5), pitch=1.02)
    found = study(shot(stage))
    assert [(r.kingdom in rotations(BLUE), r.sure) for r in found.readings] == [(True, True)]
    assert list(map(summary, found.lines)) == [expected(NUMBERS)]


def test_a_line_that_touches_a_full_kingdom_is_parted_from_it(study):
    lay_line(stage := scene(PINK, WIDE), NUMBERS, similarity(3.5, 0.5), pitch=1)
    found = study(shot(stage))
    assert [(reading.kingdom, reading.sure) for reading in found.readings] == [(PINK, True)]
    assert list(map(summary, found.lines)) == [expected(NUMBERS)]


def test_kings_tell_a_line_from_the_unfinished_kingdom_that_it_touches(study):
    stage = scene(kingdom := parse_kingdom("C W0 W0 / F0 F0 W0 / F0 F0 L0"), WIDE)
    lay_line(stage, NUMBERS, similarity(2.5, 0.5), BASE_COLOURS, pitch=1)
    found = study(shot(stage))
    assert [(r.kingdom, r.concerns) for r in found.readings] == [(kingdom, (Concern.CROWDED,))]
    assert [summary(line)[0] for line in found.lines] == [expected(NUMBERS, BASE_COLOURS)[0]]


@pytest.mark.parametrize("numbers", [NUMBERS, [19, 48, 12]])
def test_a_row_with_no_king_against_an_unfinished_kingdom_may_be_its_own(study, numbers):
    stage = scene(parse_kingdom("C W0 W0 / F0 F0 L0 / G0 G0 L0"), WIDE)
    lay_line(stage, numbers, similarity(2.65, 0.3), pitch=1)
    (reading,) = study(shot(stage)).readings
    assert not reading.sure or len(reading.kingdom.filled) == 9 + 2 * len(numbers)


def test_a_line_out_of_order_is_not_sure_and_leaves_the_kingdom_sure(study):
    lay_line(stage := scene(PINK, WIDE), [19, 48, 12, 36], similarity(4.4), pitch=1.3)
    found = study(shot(stage))
    assert (found.readings[0].sure, found.flaws) == (True, ())
    assert list(map(summary, found.lines)) == [(expected([19, 48, 12, 36])[0], False)]


def test_three_dominoes_at_the_edge_of_the_photo_may_be_four(study):
    lay_line(stage := bare_table(WIDE), NUMBERS, similarity(2))
    (line,) = study(shot(stage).crop((0, 0, 1500, 540))).lines
    assert summary(line) == (expected(NUMBERS[:3])[0], False)


def test_a_line_of_queendomino_has_faces_but_no_numbers(study):
    lay_line(stage := bare_table(WIDE), [1, 19, 24, 45], similarity(2))
    (line,) = study(shot(stage), Rules(box=QUEENDOMINO)).lines
    faces = [" ".join(map(str, domino.faces)) for domino in line.dominoes]
    assert faces == ["W0 W0", "W1 F0", "F1 W0", "M2 W0"]
    assert summary(line) == ([((), None)] * 4, False)


FACES = list(stock_of(BASE_DECK).halves)


def seen(face):
    return {other: 1 if other == face else 1e-5 for other in FACES}


@given(st.lists(st.sampled_from(range(48)), min_size=3, max_size=5, unique=True), st.data())
def test_any_rising_line_is_decoded_however_it_lies(places, data):
    line = [BASE_DECK[place] for place in sorted(places)][:: data.draw(st.sampled_from((1, -1)))]
    halves = [data.draw(st.permutations([seen(d.first), seen(d.second)])) for d in line]
    order = decode_order(halves, Rules())
    assert order.rising
    assert [str(same[0]) for same in order.dominoes] == list(map(str, line))
    if len({str(domino) for domino in line}) > 1:
        assert all(domino in same for domino, same in zip(line, order.dominoes, strict=True))


def test_the_deck_and_the_order_fill_in_a_half_that_a_king_hides():
    """A plain wheat is on many dominoes, but between 42 and 44 there is only 43."""
    halves = [(seen(d.first), seen(d.second)) for d in BASE_DECK[41:45]]
    halves[1] = halves[1][0], dict.fromkeys(FACES, 1 / len(FACES))
    order = decode_order(halves, Rules())
    assert (order.dominoes[1], order.confidence > 0.95) == ([BASE_DECK[42]], True)


def test_neighbours_narrow_the_numbers_of_dominoes_that_look_alike():
    halves = [(seen(d.first), seen(d.second)) for d in (BASE_DECK[n - 1] for n in (3, 5, 6, 19))]
    numbers = [[d.label for d in same] for same in decode_order(halves, Rules()).dominoes]
    assert numbers == [["3", "4"], ["4", "5"], ["5", "6"], ["19"]]


@pytest.mark.parametrize("pitch", [1, 1.1, 1.3])
def test_two_short_lines_are_not_read_across(study, pitch):
    stage, old, new = bare_table(WIDE), [13, 17, 19], [14, 21, 28]
    lay_line(stage, old, similarity(), pitch=pitch)
    lay_line(stage, new, similarity(2.9), pitch=pitch)
    assert list(map(summary, study(shot(stage)).lines)) == [expected(old), expected(new)]


def test_a_line_that_the_detector_misses_is_found_from_the_other_side():
    (line,) = Reader().study(load_photo(HARD / "line-turned.png")).lines
    assert [domino.numbers[0] for domino in line.dominoes] == ["12", "18", "24", "48"]
    assert line.sure
