"""Coins, knights, towers, the queen and buildings, as people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import (
    Building,
    Entry,
    InputError,
    Treasury,
    parse_entries,
    parse_kingdom,
)


@pytest.mark.parametrize(
    "text",
    [
        "Ann:\nC T0 T0\ncoins: 11\ntowers: 1\nbuildings: church, guard tower",
        "Ann:\nCoins = 11\nTower 1\nBuilding: Guard-Tower\nbuildings: CHURCH\n\nC T0 T0",
        "Ann;;\r\nC;T0;T0\r\nCoins;11;\r\nTowers:;1;\r\nKnights:;;\r\n"
        "Buildings;Church;Guard tower\r\n",
        'Ann,,\nC,T0,T0\ncoins: 11,,\ntowers,1.0,\n"buildings: church, guard tower",,',
        "Ann: C T0 T0\n\ncoins:\t11 # after taxes\ntowers:1\nbuildings: 1 church; guard tower x1",
    ],
)
def test_holdings_as_people_write_them(text):
    own = Treasury(coins=11, towers=1, buildings=(Building.CHURCH, Building.GUARD_TOWER))
    assert parse_entries(text) == [Entry(parse_kingdom("C T0 T0"), "Ann", holdings=own)]


@pytest.mark.parametrize(
    "text",
    [
        "C W0\ncoins: 1\n\nC F0\ncoins: 2",
        "coins: 1\nC W0\n\ncoins: 2\nC F0",
        "C W0\ncoins: 1\nC F0\ncoins: 2",
    ],
)
def test_holdings_go_with_their_kingdom_without_names(text):
    assert [entry.holdings.coins for entry in parse_entries(text)] == [1, 2]


@pytest.mark.parametrize(
    "name", ["Queen:", "Queen", "Knight:", "Knight Rider", "Tower Hill:", "Queenie"]
)
def test_a_player_may_be_called_queen(name):
    assert parse_entries(f"{name}\nC W0")[0].name == name.rstrip(":")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("coins: many", "'many' is not a whole number"),
        ("coins: -1", "not a whole number"),
        ("coins: 1000", "from 0 to 999"),
        ("coins: 1\ncoins: 2", "line 3: this kingdom has a line for coins already"),
        ("queen: maybe", "write yes or no"),
        ("buildings: sawmil", "'sawmil' is none of the buildings"),
        ("buildings: 500 statues", "over the limit"),
        ("buildings: queen's tower", "write that as T1"),
        ("giants: 2", "write a g on the square"),
        ("challenge: harmony", "challenges hold for the whole game"),
        ("gold: 3", "only coins, knights and towers take a number"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(InputError, match=cause):
        parse_entries(f"C T0 T0\n{line}")


@given(st.sampled_from(["coins", "queen", "buildings"]), st.text(max_size=30))
def test_any_text_after_a_keyword_is_read_or_refused(keyword, text):
    try:
        assert parse_entries(f"C T0 T0\n{keyword}: {text}")
    except InputError as error:
        assert "\n" not in str(error)  # noqa: PT017


@pytest.mark.parametrize(
    "lines",
    [
        "buildings:\nchurch\nstatue",
        "buildings: church,\nstatue",
        "coins:\n11",
        "coins: 3\nbuildngs: statue",
        "coins: 3\nqueen",
        "coins: 3\n\nstatue",
    ],
)
@pytest.mark.parametrize("following", ["", "\n\nBob:\nC W1 F0"])
def test_no_line_among_the_holdings_is_dropped_without_a_word(lines, following):
    with pytest.raises(InputError, match=r"line \d"):
        parse_entries(f"Ann:\nC T0 T0\n{lines}{following}")


@pytest.mark.parametrize(
    "text", ["Ann: 11 coins\nC", "Ann,,coins,11\nC", "C\ncoins: 1, knights: 2"]
)
def test_counts_in_the_wrong_place_are_refused(text):
    with pytest.raises(InputError, match="each on a line of its own"):
        parse_entries(text)


def test_holdings_as_a_list_and_above_an_unnamed_kingdom():
    first, second = parse_entries("C T0 T0\n\n- 11 coins\n- buildings: safe and statue\nC T0 F0")
    assert (first.holdings, second.holdings) == (
        None,
        Treasury(coins=11, buildings=["safe", "statue"]),
    )


@pytest.mark.parametrize(
    "line", ["buildngs: church, statue", "buildings church", "2 statues", "queen", "kniths: two"]
)
def test_a_mistyped_line_under_a_bare_name_does_not_become_the_name(line):
    with pytest.raises(InputError, match=r"line 2: .* cannot be read"):
        parse_entries(f"Ann\n{line}\nC T0 T0")


@pytest.mark.parametrize("name", ["Queen Anne", "Tower Hill", "Round 2: Quentin", "Queenie"])
def test_a_name_under_a_title_stays_a_name(name):
    (entry,) = parse_entries(f"Game night\n{name}\nC T0 T0\ncoins: 3")
    assert (entry.name, entry.holdings) == (name, Treasury(coins=3))


@pytest.mark.parametrize("blanks", ["towers", "queen", "buildings|queen", "knights|towers|queen"])
@pytest.mark.parametrize(
    "order", ["rows coins blanks", "rows blanks coins", "blanks coins rows", "coins blanks rows"]
)
@pytest.mark.parametrize("ending", [";;;", ":"])
def test_a_value_left_blank_counts_as_a_line_left_out(blanks, order, ending):
    lines = [key + ending for key in blanks.split("|")]
    parts = {"rows": "C;T0;T0;", "coins": "coins;11;;", "blanks": "\r\n".join(lines)}
    text = "\r\n".join(["Ann;;;", *map(parts.get, order.split()), ";;;", "Bob;;;", "C;L0;L0;"])
    assert [(entry.name, entry.holdings) for entry in parse_entries(text)] == [
        ("Ann", Treasury(coins=11)),
        ("Bob", None),
    ]


@pytest.mark.parametrize("name", ["Knights", "Coins", "Towers", "Buildings", "Queen"])
@pytest.mark.parametrize("ending", [";;;", ":"])
@pytest.mark.parametrize("before", ["", "Ann:\nC L0 L0\n", "Ann:\nC L0 L0\ncoins: 1\n\n"])
def test_a_team_may_be_called_knights(name, ending, before):
    assert parse_entries(f"{before}{name}{ending}\nC T0 T0\ncoins: 3")[-1].name == name


def test_a_kingdom_whose_only_count_is_blank_has_none():
    assert parse_entries("Ann;;\nC;T0;T0\ncoins;;")[0].holdings == Treasury()


def test_a_blank_value_above_an_unnamed_kingdom_is_no_name():
    (entry,) = parse_entries("coins: 3\nbuildings:\nC T0 T0")
    assert (entry.name, entry.holdings) == (None, Treasury(coins=3))


def test_a_count_mistyped_as_a_letter_is_no_kingdom():
    with pytest.raises(InputError, match="line 2: 'l' is not a whole number"):
        parse_entries("C T0 T0\ncoins: l")
