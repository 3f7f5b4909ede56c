from collections import Counter

import pytest

from companion import Decider, Entry, InputError, Rules, judge, parse_kingdom
from tests.helpers import game, standing


def block(size, castle, gaps=()):
    def face(cell):
        return "C" if cell == castle else "." if cell in gaps else "W0"

    return " / ".join(" ".join(face((r, c)) for c in range(size)) for r in range(size))


def bonuses(kingdom, **rules):
    return {row.name: row.points for row in standing(kingdom, **rules).score.bonuses}


def test_the_box_holds_the_printed_numbers_of_squares_and_crowns():
    deck = Rules().deck
    halves = Counter(str(half) for domino in deck for half in (domino.first, domino.second))
    by_crowns = {t: [halves[f"{t}{crowns}"] for crowns in range(4)] for t in "WFLGSM"}
    assert by_crowns == {
        "W": [21, 5, 0, 0],
        "F": [16, 6, 0, 0],
        "L": [12, 6, 0, 0],
        "G": [10, 2, 2, 0],
        "S": [6, 2, 2, 0],
        "M": [1, 1, 3, 1],
    }
    assert (deck[5].label, str(deck[5])) == ("6", "F0 F0")


@pytest.mark.parametrize(
    ("kingdom", "points"),
    [
        pytest.param("C", 0, id="a lone castle"),
        pytest.param("C F0 F0 F0", 0, id="no crown"),
        pytest.param("C F1 F1 F1 F0", 12, id="identical squares each count"),
        pytest.param("W1 W0 C W0 W0", 2, id="the castle joins nothing"),
        pytest.param("W1 C / F0 W0", 1, id="diagonals do not connect"),
        pytest.param("L1 . L0 / L0 C L0", 2, id="a gap divides"),
        pytest.param("L1 L0 L0 / L0 C L0 / L0 L0 L1", 16, id="a ring counts once"),
        pytest.param("C M3 M2 / . M0 .", 15, id="mines are not special"),
        pytest.param("W1 W0 W0 / C F0 F0 / W1 W0 W0", 6, id="split wheat"),
        pytest.param("C M3g M0", 4, id="a giant covers one crown, not the square"),
        pytest.param("C T2 T0", 4, id="towns"),
    ],
)
def test_a_territory_scores_squares_times_crowns(kingdom, points):
    assert standing(kingdom).score.total == points


def test_the_score_sheet_lists_crownless_territories_and_bonuses():
    score = standing("F0 F0 C W1 W0", middle_kingdom=True).score
    rows = [(t.terrain, t.points) for t in score.territories] + [
        (b.name, b.points) for b in score.bonuses
    ]
    assert rows == [("wheat", 2), ("forest", 0), ("middle-kingdom", 10)]
    assert (score.base, score.total) == (2, 12)


@pytest.mark.parametrize("size", [5, 7])
class TestBonuses:
    def test_are_off_unless_asked_for(self, size):
        assert bonuses(block(size, (size // 2, size // 2))) == {}

    def test_add_up(self, size):
        earned = bonuses(block(size, (size // 2, size // 2)), harmony=True, middle_kingdom=True)
        assert earned == {"middle-kingdom": 10, "harmony": 5}

    def test_middle_kingdom_allows_gaps_and_harmony_does_not(self, size):
        kingdom = block(size, (size // 2, size // 2), gaps=[(0, 0), (0, 1)])
        assert bonuses(kingdom, harmony=True, middle_kingdom=True) == {"middle-kingdom": 10}

    def test_the_centre_of_the_other_size_earns_nothing(self, size):
        off_centre = (3, 3) if size == 5 else (2, 2)
        assert bonuses(block(size, off_centre), harmony=True, middle_kingdom=True) == {"harmony": 5}


@pytest.mark.parametrize(
    ("kingdom", "earned"),
    [
        (block(3, (1, 1)), True),
        (block(4, (1, 1)), False),
        ("W0 C W0 W0 W0", False),
        ("W0 W0 W0", False),
    ],
)
def test_middle_kingdom_in_a_small_kingdom_needs_equal_reach(kingdom, earned):
    assert bool(bonuses(kingdom, middle_kingdom=True)) is earned


def test_harmony_needs_the_whole_frame():
    assert bonuses(block(3, (1, 1)), harmony=True) == {}
    assert bonuses(block(5, (2, 2)), harmony=True, size=7) == {}


def test_finished_kingdoms_tell_their_size():
    large, small = game(block(7, (0, 0)), "C W0 W0"), game(block(5, (0, 0)), harmony=True)
    assert [(each.rules.size, each.questions) for each in (large, small)] == [(7, ()), (5, ())]


FEW_CROWNS, MORE_CROWNS = "C W1 W0 W0 / . L0 L0 .", "C F0 F0 F0 / M3 . . ."


@pytest.mark.parametrize(
    ("kingdoms", "edition", "places", "decider", "words"),
    [
        (["C W1 W0"], 2, [1], Decider.POINTS, "scores 2 points"),
        (["C W1 W0", "C M3 W0", "C"], 2, [2, 1, 3], Decider.POINTS, "Kingdom 2 wins with 3"),
        (["C M3 W0", "C W1 W0 W0"], 1, [2, 1], Decider.LARGEST_TERRITORY, "territory, 3 squares"),
        (["C W1 W0", "C M2 F0 F0 F0"], 2, [2, 1], Decider.LARGEST_TERRITORY, "Kingdom 2 wins"),
        ([FEW_CROWNS, MORE_CROWNS], 1, [2, 1], Decider.CROWNS, "most crowns, 3"),
        ([FEW_CROWNS, MORE_CROWNS], 2, [1, 1], Decider.SHARED, "1 and Kingdom 2 share"),
        (["C W1 W0", "C", "C F1 F0"], 1, [1, 3, 1], Decider.SHARED, "1 and Kingdom 3 share"),
        (["C M3 W0", "C W1 W0", "C F1 F0"], 2, [1, 2, 2], Decider.POINTS, "Kingdom 1 wins"),
    ],
)
def test_ranking(kingdoms, edition, places, decider, words):
    result = game(*kingdoms, edition=edition)
    assert [standing.place for standing in result.standings] == places
    assert result.decided_by is decider
    assert words in result.announcement


def test_a_bonus_can_decide_the_game():
    kingdoms = "F0 F0 C W0 W0", "C M3 W0"
    assert game(*kingdoms).winners[0].name == "Kingdom 2"
    assert game(*kingdoms, middle_kingdom=True).winners[0].name == "Kingdom 1"


def test_players_of_one_name_are_told_apart():
    result = judge([Entry(parse_kingdom("C"), "Ann")] * 2)
    assert [standing.name for standing in result.standings] == ["Ann", "Ann (2)"]


@pytest.mark.parametrize("rules", [{"size": 6}, {"boxes": 3}, {"edition": 0}])
def test_unknown_rules_are_refused(rules):
    with pytest.raises(InputError):
        Rules(**rules)


@pytest.mark.parametrize("count", [0, 9])
def test_a_game_has_one_to_eight_kingdoms(count):
    with pytest.raises(InputError):
        game(*["C"] * count)
