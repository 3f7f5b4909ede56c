import numpy as np
import pytest

from companion import Kingdom, Rules, parse_kingdom
from companion.notation import parse_face
from vision import Reading
from vision.decode import decode

FACES = [parse_face(face) for face in (".", "C", "W0", "W1", "F0", "L0", "G0", "G3", "M3")]


def decoded(text, unclear=None, boxes=1):
    """Decode a row that is clear, except for the columns given with their odds."""
    kingdom = parse_kingdom(text)
    odds = {
        cell: {other: 1 if other == face else 1e-5 for other in FACES}
        for cell, face in kingdom.filled.items()
    }
    for column, chances in (unclear or {}).items():
        odds[0, column] = {face: chances.get(str(face), 1e-5) for face in FACES}
    result = decode(odds, Rules(boxes=boxes).deck)
    reading = Reading(Kingdom.from_cells(result.faces), result.odds, np.eye(3))
    return " ".join(str(reading.kingdom).split()), reading.doubtful, result.fits_deck


def test_the_deck_settles_an_open_square():
    assert decoded("C L0 G0", {2: {"G0": 0.6, "W0": 0.4}}) == ("C L0 W0", [], True)


def test_a_square_stays_doubtful_when_both_readings_are_real_dominoes():
    assert decoded("C L0 F0", {2: {"F0": 0.6, "W0": 0.4}}) == ("C L0 F0", [(0, 2)], True)


def test_a_square_changed_against_clear_evidence_is_doubtful():
    assert decoded("C L0 G0", {2: {"G0": 0.99, "W0": 0.01}}) == ("C L0 W0", [(0, 2)], True)


def test_a_plain_picture_is_believed_over_the_deck():
    assert decoded("C L0 G0") == ("C L0 G0", [], False)


def test_a_lone_false_square_is_dropped():
    assert decoded("C L0 W0", {3: {"W0": 0.7, ".": 0.3}})[0] == "C L0 W0"


def test_a_confident_second_castle_is_caught_by_the_rules():
    assert decoded("C W0 F0", {2: {"C": 0.99, "F0": 0.01}}) == ("C W0 F0", [(0, 2)], True)


def test_a_face_that_no_domino_has_is_never_chosen():
    assert decoded("C W0 G0", {2: {"G3": 0.7, "G0": 0.3}})[0] == "C W0 G0"


def test_the_connection_rule_plays_no_part():
    assert decoded("C W1 G0 F0 W0", {3: {"F0": 0.6, "G0": 0.4}})[0] == "C W1 G0 F0 W0"


@pytest.mark.parametrize(("boxes", "last"), [(1, "F0"), (2, "M3")])
def test_no_domino_is_used_more_often_than_the_boxes_hold_it(boxes, last):
    assert decoded("M3 W0 C W0 M3", {4: {"M3": 0.7, "F0": 0.3}}, boxes)[0].endswith(last)


def test_a_confirmed_square_is_no_longer_doubtful():
    kingdom, odds = parse_kingdom("C"), {(0, 0): {FACES[1]: 0.6, FACES[2]: 0.39, FACES[3]: 0.01}}
    reading = Reading(kingdom, odds, np.eye(3))
    assert (reading.sure, reading.alternatives((0, 0))) == (False, [FACES[2]])
    assert Reading(kingdom, odds, np.eye(3), confirmed=frozenset({(0, 0)})).sure
