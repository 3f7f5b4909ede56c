"""Queendomino: each sum is worked out from the rules."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import (
    AGE_OF_GIANTS,
    QUEENDOMINO,
    Building,
    Entry,
    InputError,
    Rules,
    Treasury,
    find_moves,
    judge,
    parse_domino,
    parse_entries,
    parse_kingdom,
)
from companion.draft.audit import compare
from companion.notation.holdings import detail_lines
from tests.helpers import draft_of, game, kinds, standing, wording
from tools.play import play_game

RULES = Rules(box=QUEENDOMINO, size=5)
TWO_OF_EACH = "W0 F0 L0 G0 S0 M0 T0 / C . . . . . . / W0 F0 L0 G0 S0 M0 T0"


def result(text, **rules):
    return judge(parse_entries(text), Rules(box=QUEENDOMINO, **rules))


def totals(text, **rules):
    return [each.score.total for each in result(text, **rules).standings]


def test_the_whole_sheet_row_by_row():
    """Territories give 9 + 4 + 8 + 20 = 41. There are three forests and four towns."""
    (only,) = result("""
        T0 W1 W1 W1 T0 G0 T0
        F1 L1 L1 C  F0 .  .
        F1 L0 L0 T0 T0 T0 F0
        M2 M2 M1 M0 .  T0 .
        coins: 11
        towers: 3
        queen: no
        buildings: sawmill, church, travelling castle, big tavern, statue, guard tower
    """).standings
    assert [(row.name, row.points) for row in only.score.sheet] == [
        *[("coins", 3), ("wheat", 9), ("forest", 4), ("lake", 8), ("grassland", 0), ("swamp", 0)],
        *[("mine", 20), ("town", 0), ("territory-buildings", 6 + 8), ("towers", 3)],
        *[("knights", 0), ("fixed-values", 10)],
    ]
    assert only.score.total == 71


@pytest.mark.parametrize(("coins", "points"), [(0, 0), (2, 0), (3, 1), (11, 3), (12, 4)])
def test_three_coins_make_a_point(coins, points):
    assert totals(f"C\ncoins: {coins}") == [points]


@pytest.mark.parametrize(
    ("building", "letter"),
    [
        *[("bakery", "W"), ("sawmill", "F"), ("fishmonger", "L"), ("weaving shop", "G")],
        *[("magic school", "S"), ("foundry", "M"), ("church", "T")],
    ],
)
def test_a_trade_pays_for_each_separate_territory_of_its_terrain(building, letter):
    others = TWO_OF_EACH.replace(f"{letter}0", ".")
    assert totals(f"{others}\nbuildings: {building}") == [0]
    assert totals(f"{TWO_OF_EACH}\nbuildings: {building}") == [4]
    assert totals(f"{TWO_OF_EACH}\nbuildings: {building} x2") == [8]
    assert totals(f"C {letter}0 {letter}0 {letter}0\nbuildings: {building}") == [2]


@pytest.mark.parametrize(
    ("buildings", "points"),
    [
        ("none", 0),
        ("travelling castle", 3),
        ("travelling castle x2", 6),
        ("training camp", 4),
        ("2 training camps", 8),
        ("statue", 5),
        ("3 statues", 15),
        ("small tavern", 3),
        ("guard tower", 3),
        ("big tavern", 2),
        ("fortified castle", 2),
        ("safe, safe", 4),
    ],
)
def test_towers_and_knights_pay_only_through_buildings(buildings, points):
    assert totals(f"C T0 T0 T0\ntowers: 3\nknights: 4\nbuildings: {buildings}") == [points]


def test_the_queens_tower_is_a_crown_on_its_town_and_empty_sites_count_as_squares():
    (only,) = result("C T1 T0 / . T0 T1\nbuildings: 2 queen's towers").standings
    assert (only.score.total, only.legal) == (8, True)


@pytest.mark.parametrize(
    ("kingdom", "points"),
    [("C W0 W0 W0 F1", 3 + 1), ("C T0 T0 M2", 2 + 2), ("C L1 L0 F1", 4 + 1), ("C", 0)],
)
def test_the_queen_is_a_crown_on_the_largest_territory(kingdom, points):
    assert totals(f"{kingdom}\nqueen: yes") == [points]


@pytest.mark.parametrize(
    ("first", "second", "expected", "note"),
    [
        ("towers: 2", "towers: 1", [2, 0], None),
        ("towers: 0", "towers: 0", [0, 0], None),
        ("towers: 2", "towers: 2", [0, 0], "Who hosts the queen?"),
        ("towers: 2", "towers: 2\nqueen: yes", [0, 2], None),
        ("towers: 2\nqueen: no", "towers: 2", [0, 2], None),
        ("towers: 2", "queen: yes", [0, 2], "does not have the most towers"),
        ("towers: 2", "", [0, 0], "Which coins and buildings does Bob have?"),
    ],
)
def test_the_towers_tell_who_hosts_the_queen_unless_they_are_level(first, second, expected, note):
    found = result(f"Ann:\nC W0 W0\n{first}\nBob:\nC F0 F0\n{second}", size=5)
    assert [each.score.total for each in found.standings] == expected
    assert note in wording(found) if note else not found.questions


def test_there_is_one_queen():
    with pytest.raises(InputError, match="only one queen"):
        result("A:\nC\nqueen: yes\nB:\nC\nqueen: yes")


def test_a_tie_goes_to_the_largest_territory_and_never_to_the_crowns():
    rules = {"box": QUEENDOMINO, "edition": 1}
    assert game("C W1 W0 F0", "C M2 W0 F0", **rules).decided_by == "largest-territory"
    assert game("C W1 W0 . F0", "C W0 W0 . M2", **rules).decided_by == "shared"


@pytest.mark.parametrize(
    ("challenge", "text", "total"),
    [
        ("bleak-king", "C W0 W0 / W0 W0 W0\nqueen: yes", 5),
        ("bleak-king", "C W0 W0 W0 W0 W0 / . S0 S0 S0 S0 S0\nqueen: yes", 5 + 10),
        ("folie-des-grandeurs", "C W1 T1 F1", 3 + 10),
        ("folie-des-grandeurs", "C W1 T1g F1", 2),
        ("folie-des-grandeurs", "C W1 T0 F1 / . . T0 .\nqueen: yes", 2 + 2),
    ],
)
def test_with_age_of_giants(challenge, text, total):
    assert totals(text, add_ons=(AGE_OF_GIANTS,), challenges=[challenge]) == [total]


def test_what_cannot_be_is_asked_about_and_scored_as_given():
    found = result("Ann:\nC T0 T0\nbuildings: 2 big taverns, safe")
    assert found.standings[0].score.total == 6
    assert "Ann has 3 buildings, but 2 town squares" in wording(found)
    assert "Big tavern is built 2 times, but the game has only 1" in wording(found)


def test_coins_are_refused_without_the_rules_for_them():
    with pytest.raises(InputError, match="only in Queendomino"):
        judge(parse_entries("C W0 W0\ncoins: 11"))


def test_it_has_its_own_deck():
    kingdoms = play_game(4, 5, Random(2), deck=RULES.deck)
    assert [kinds(each) for each in game(*kingdoms, box=QUEENDOMINO).standings] == [[]] * 4
    assert "may be at fault" in standing("C W0 F0", box=QUEENDOMINO).problems[0].message
    assert "Queendomino has such squares" in standing("C T0 T0").problems[0].message
    assert kinds(standing("C W0 W0 T0 T0", box=QUEENDOMINO)) == ["connection"]


def test_the_best_move_counts_the_buildings():
    entry = Entry(parse_kingdom("C T0 F0"), holdings=Treasury(buildings=[Building.SAWMILL]))
    moves = find_moves(entry, parse_domino("3", RULES.deck), RULES).moves
    assert (moves[0].score.total, moves[-1].score.total) == (4, 2)


@pytest.mark.parametrize(("names", "size"), [("AB", 7), ("ABC", 5), ("ABCD", 5)])
@pytest.mark.parametrize("edition", [1, 2])
def test_every_draft_uses_all_the_dominoes(names, size, edition):
    draft = draft_of(names, box=QUEENDOMINO, edition=edition)
    schedule = draft.position.schedule
    assert (draft.rules.size, schedule.line, schedule.rounds) == (size, 4, 12)
    assert draft.players[0].colour == "red"


def test_two_players_cannot_choose_small_kingdoms():
    with pytest.raises(InputError, match="2 players build kingdoms of 7×7"):
        draft_of("AB", box=QUEENDOMINO, size=5)


def test_no_kingdom_is_blamed_because_of_a_number():
    draft = draft_of(box=QUEENDOMINO).number(["5", "9", "33", "40"])
    for slot in [1, 2, 3, 4] * 12:
        draft = draft.pick(slot)
    assert compare(parse_kingdom("C W0 W0"), draft, 0) is None


counts = st.integers(0, 999)
holdings = st.builds(
    Treasury,
    coins=counts,
    knights=counts,
    towers=counts,
    buildings=st.lists(st.sampled_from(Building), max_size=12).map(tuple),
    queen=st.sampled_from([None, True, False]),
)


@given(holdings)
def test_holdings_read_back_as_written_and_the_sheet_adds_up(own):
    (only,) = result("\n".join([TWO_OF_EACH, *detail_lines(own)])).standings
    assert only.entry.holdings == own
    assert sum(row.points for row in only.score.sheet) == only.score.total


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("C T0\nbuildings: travelling castle", "no towers are given"),
        ("C T0\nbuildings: training camp", "no knights are given"),
        ("A:\nC W1 W0\ntowers: 3\nB:\nC F1 F0\ntowers: 3", "Who hosts the queen?"),
    ],
)
def test_what_looks_forgotten_is_asked_about(text, note):
    assert note in wording(result(text))


def test_moves_count_the_queen_where_the_towers_tell():
    table = parse_entries("Ann:\nC W0 W0\ntowers: 2\nBob:\nC W0 W0\ntowers: 1")
    wheat, rules = parse_domino("W0 W0"), Rules(box=QUEENDOMINO)
    best = [find_moves(each, wheat, rules, table=table).moves[0] for each in table]
    assert [move.score.total for move in best] == [4, 0]


def test_a_queens_tower_counts_among_the_buildings():
    found = judge(parse_entries("Ann: C T1 W0\nbuildings: statue"), Rules(box=QUEENDOMINO))
    assert "Ann has 2 buildings, but 1 town square" in wording(found)
