import numpy as np
import pytest

from companion import Kingdom, Rules, parse_kingdom
from companion.notation.faces import parse_face
from companion.search.stock import stock_of
from vision import Reading
from vision.kingdoms.candidates import find_candidates
from vision.kingdoms.decode import decode

FACES = [parse_face(face) for face in (".", "C", "W0", "W1", "F0", "L0", "G0", "G3", "M3")]


def candidates(text, unclear, rules):
    """For a row that is clear, except for the columns given with their odds."""
    odds = {
        cell: {other: 1 if other == face else 1e-5 for other in FACES}
        for cell, face in parse_kingdom(text).filled.items()
    }
    for column, chances in (unclear or {}).items():
        odds[0, column] = {face: chances.get(str(face), 1e-5) for face in FACES}
    return find_candidates(odds, rules)


def decoded_together(*rows, boxes=1):
    rules = Rules(boxes=boxes)
    outcomes = []
    for result in decode([candidates(*row, rules) for row in rows], stock_of(rules.deck)):
        reading = Reading(Kingdom.from_cells(result.faces), result.odds, np.eye(3))
        outcomes.append(
            (" ".join(str(reading.kingdom).split()), reading.doubtful, result.fits_deck)
        )
    return outcomes


def decoded(text, unclear=None, boxes=1):
    return decoded_together((text, unclear), boxes=boxes)[0]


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


@pytest.mark.parametrize(("boxes", "last"), [(1, "F0"), (2, "M3")])
def test_a_domino_that_a_neighbour_clearly_has_is_not_read_again(boxes, last):
    unclear = ("C W0 M3", {2: {"M3": 0.7, "F0": 0.3}})
    first, second = decoded_together(unclear, ("C W0 M3", None), boxes=boxes)
    assert (first[0], second) == (f"C W0 {last}", ("C W0 M3", [], True))


def test_of_two_kingdoms_that_claim_one_domino_the_less_certain_gives_way_and_is_doubtful():
    claims = (("C W0 M3", {2: {"M3": chance, "F0": 1 - chance}}) for chance in (0.7, 0.9))
    first, second = decoded_together(*claims)
    assert (first[:2], second[0]) == (("C W0 F0", [(0, 2)]), "C W0 M3")


def test_clear_kingdoms_from_two_games_are_read_as_they_lie():
    twice = [("C W0 M3", {2: {"M3": 0.999, "F0": 0.001}})] * 2
    assert [outcome[0] for outcome in decoded_together(*twice)] == ["C W0 M3"] * 2


def test_a_face_from_another_box_is_not_quietly_read_as_one_from_this():
    assert decoded("C W0 G0", {2: {"G3": 0.999, "G0": 0.001}})[1] == [(0, 2)]


def test_small_doubts_add_up():
    kingdom = parse_kingdom("W0 W0 W0 W0")
    odds = {cell: {face: 0.98, FACES[3]: 0.02} for cell, face in kingdom.filled.items()}
    assert len(Reading(kingdom, odds, np.eye(3)).doubtful) == 2
    assert Reading(kingdom, dict(list(odds.items())[:2]), np.eye(3)).sure
