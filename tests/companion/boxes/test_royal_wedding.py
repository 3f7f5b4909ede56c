"""Royal Wedding: its table of set-ups, the two decks, teams and legality."""

from datetime import datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import (
    AGE_OF_GIANTS,
    COURT,
    KINGDOMINO,
    QUEENDOMINO,
    ROYAL_WEDDING,
    Entry,
    InputError,
    Rules,
    judge,
    parse_domino,
    parse_entries,
)
from companion.draft.guidance import reminders, setup_steps
from companion.draft.log import Draft, players_named
from companion.history.game import SavedGame
from companion.history.rematch import rematch_of
from companion.storage.draft_codec import decode_draft, encode_draft
from tests.helpers import draft_of, game, kinds, scripted_rounds, standing
from tools.play import play_by

WEDDING = {"box": ROYAL_WEDDING}


@pytest.mark.parametrize(
    ("players", "size", "line", "rounds", "side", "kingdoms"),
    [
        (3, None, 4, 24, 7, 3),
        (4, None, 4, 24, 7, 4),
        *((count, None, 8, 12, 5, count) for count in (5, 6, 7, 8)),
        (6, 7, 8, 12, 7, 3),
        (8, 7, 8, 12, 7, 4),
    ],
)
def test_a_whole_draft(players, size, line, rounds, side, kingdoms):
    names = list("ABCDEFGH"[:players])
    draft = draft_of(names, size=size, **WEDDING)
    assert (draft.rules.side, len(draft.builders)) == (side, kingdoms)
    script, last_order = scripted_rounds(names, line, rounds)
    for number, picks in enumerate(script, start=1):
        box = "Queendomino" if number % 2 else "Kingdomino"
        assert f"from the {box} box" in next(reminders(draft))
        for name, slot in picks:
            assert (draft.names[draft.position.next], len(draft.position.line)) == (name, line)
            draft = draft.pick(slot)
    assert draft.position.finished
    assert [draft.names[king] for king in draft.position.order] == last_order
    assert decode_draft(encode_draft(draft)) == draft


def test_a_number_belongs_to_the_box_of_its_round():
    def next_round(draft):
        return draft.pick(1).pick(2).pick(3)

    first = draft_of("ABC", **WEDDING).number(["48", "1", "30", "5"])
    second = next_round(first).number(["48", "1", "30", "5"])
    assert [str(each.position.line[-1].domino) for each in (first, second)] == ["T0 T0", "W0 M3"]
    assert len(second.position.unseen) == 96 - 8
    with pytest.raises(InputError, match="domino 48 was already used in round 1"):
        next_round(second).number(["48", "2", "3", "4"])
    with pytest.raises(InputError, match="each box has its own domino 48"):
        parse_domino("48", Rules(**WEDDING).deck)


def test_the_last_line_of_each_box_follows_from_the_others():
    draft = draft_of("ABCDE", **WEDDING)
    for at in range(10):
        draft = draft.number([str(at // 2 * 8 + n) for n in range(1, 9)])
        for slot in range(1, 6):
            draft = draft.pick(slot)
    assert [slot.domino.label for slot in draft.position.line] == [str(n) for n in range(41, 49)]


def test_teams_share_a_colour_and_keep_their_name_whoever_is_drawn_first():
    rules = Rules(size=7, **WEDDING)
    players = players_named(["Ann", "Bob", "Di", "Cy", "Ed", "Flo"], rules=rules)
    draft = Draft.start(players[::-1], rules, shuffle=Random(1))
    assert {(team.name, team.colour) for team in draft.builders} == {
        ("Ann & Bob", "blue"),
        ("Cy & Di", "pink"),
        ("Ed & Flo", "red"),
    }
    assert "Each team takes a castle" in " ".join(setup_steps(draft.position.schedule, rules))
    saved = SavedGame.of_totals([(t.name, 9) for t in draft.builders], rules, datetime.now())
    again = rematch_of(saved)
    teams = Draft.start(again.players, again.rules).builders
    assert {team.name for team in teams} == {team.name for team in draft.builders}


@pytest.mark.parametrize(
    ("names", "rules", "cause"),
    [
        ("AB", {}, "Royal Wedding is for 3 to 8 players, not 2"),
        ("ABCDEFGHI", {}, "3 to 8 players, not 9"),
        ("ABC", {"size": 5}, "3 players build kingdoms of 7×7"),
        ("ABCDE", {"size": 7}, "teams of two need 6 or 8 players"),
        ("ABC", {"add_ons": (AGE_OF_GIANTS,)}, "do not provide for Age of Giants"),
        ("ABC", {"challenges": ["lost-corner"]}, "do not provide for Challenges"),
        ("ABC", {"add_ons": (COURT,)}, "do not provide for The Court"),
        ("ABC", {"boxes": 2}, "has two boxes already"),
        ("ABCDEF", {"box": KINGDOMINO}, "so many need Royal Wedding"),
    ],
)
def test_what_the_rules_do_not_support_is_refused(names, rules, cause):
    with pytest.raises(InputError, match=cause):
        draft_of(names, **WEDDING | rules)


@settings(max_examples=8)
@given(st.sampled_from([(3, 7), (4, 7), (6, 5), (8, 5)]), st.integers(0, 1000))
def test_played_games_are_legal_and_tell_their_size(table, seed):
    players, side = table
    kingdoms = play_by(Rules(size=side, **WEDDING), players, Random(seed))
    result = game(*kingdoms, **WEDDING)
    assert (result.rules.side, all(each.legal for each in result.standings)) == (side, True)


def test_both_boxes_supply_the_table():
    mines = ["C W0 M3", "C T0 M3"]
    assert all(each.legal for each in game(*mines, **WEDDING).standings)
    assert kinds(game(*mines, "C W0 M3", **WEDDING).standings[0]) == ["deck"]


def test_a_kingdom_has_at_most_half_of_its_dominoes_from_each_box():
    six = "T0 T0 T0 T0 / T0 T0 C . / T0 T0 T0 . / L0 L0 S0 ."
    seven = "T0 T0 T0 T0 T0 / T0 T0 C . F0 / T0 T0 T0 . . / L0 L0 S0 . ."
    assert standing(six, size=5, **WEDDING).legal
    (problem,) = standing(seven, size=5, **WEDDING).problems
    assert "At least 7 of these dominoes are from the same box" in problem.message
    assert standing(seven, size=7, **WEDDING).legal
    assert standing(seven, box=QUEENDOMINO).legal


def test_two_kingdoms_cannot_both_have_a_domino_from_the_box_that_has_one_of_it():
    """Six dominoes of each have towns, so each one's wheat and forest must be Kingdomino's."""
    first = "T0 T0 T0 T0 . / T0 T0 C W1 F0 / T0 T0 T0 . . / L0 L0 S0 . ."
    second = "G0 G0 F0 . . / T0 T0 T0 . . / . . C W1 F0 / T0 T0 T0 . . / M1 M2 M3 . ."
    assert all(standing(each, size=5, **WEDDING).legal for each in (first, second))
    together = game(first, second, size=5, **WEDDING).standings
    assert [kinds(each) for each in together] == [["deck"], ["deck"]]


def test_it_scores_and_breaks_ties_as_queendomino():
    entries = parse_entries(
        "Ann: C T1 T0\ncoins: 7\ntowers: 1\nbuildings: church\nBob: C W0 M3\ncoins: 3"
    )
    result = judge(entries, Rules(harmony=True, **WEDDING))
    assert [each.score.total for each in result.standings] == [2 * 2 + 2 + 2, 3 + 1]
    level = [Entry(each.kingdom) for each in parse_entries("C W1 W0\n\nC W1 F1 / . L0 L0")]
    assert judge(level, Rules(edition=1, **WEDDING)).decided_by == "shared"
