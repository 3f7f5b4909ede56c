"""People on the command line: totals, renaming, filters and a player's page."""

import pytest

from companion import Colour
from companion.history.store import Store
from tests.helpers import FIXTURES, SAMPLE
from tests.ui.cli.shell import run, run_json
from ui.session.saved.autosave import Autosave


def records():
    return [
        (p["name"], p["games"], p["wins"]) for p in run_json("history", "players")[1]["players"]
    ]


def test_a_game_of_totals_has_places_a_date_and_a_variant():
    run("history", "add", "Ann=40,", "a=b=40", "Cy=7", "--date", "2025-12-31", "--queendomino")
    (game,) = run_json("history")[1]["games"]
    assert (game["played_at"][:10], game["decided_by"]) == ("2025-12-31", "shared")
    assert [(k["name"], k["place"], k["rows"]) for k in game["kingdoms"]] == [
        ("Ann", 1, []),
        ("a=b", 1, []),
        ("Cy", 3, []),
    ]
    assert "(5×5 Queendomino)" in run("history").out
    assert run_json("history", "rematch", 1)[1]["rounds"] == 12


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "Ann"], "as in Ann=42"),
        (["add", "Ann=-1"], "not a total from 0 to 9999"),
        (["add", "=3"], "may not be empty"),
        (["add", "Ann=1", "ANN=2"], "Two players are called"),
        (["add", "Ann=1", "--date", "01/02/2026"], "may mean 02 Jan 2026 or 01 Feb 2026"),
        (["add", "Ann=1", "--note", "x" * 501], "over the limit of 500"),
        (["rename", "Nobody", "Ann"], "Nobody is called 'Nobody'"),
        (["--player", "Nobody"], "Nobody in the history"),
        (["--variant", "9x9"], "is no variant: use 5x5"),
        (["edit", 1], "Give --date"),
    ],
)
def test_bad_input_names_its_cause_and_saves_nothing(arguments, cause):
    done = run("history", *arguments)
    assert (done.status, cause in done.err, Store().games.all()) == (2, True, [])


def test_renaming_reaches_games_drafts_the_dynasty_and_the_apps_players():
    Autosave(Store()).remember(names={Colour.BLUE: "Dad"})
    run("draft", "new", "Dad", "Ann")
    run("dynasty", "new", "Dad", "Ann")
    run("score", FIXTURES / "table.txt", "--name", "dad", "--name", "Ann", "--draft", "--save")
    run("draft", "new", "Dad", "Ann")
    run("history", "add", "Papa=9", "Cy=1")
    assert "in 1 game" in run("history", "rename", "DAD", "Papa").out
    assert records() == [("Ann", 1, 1), ("Papa", 2, 1), ("Cy", 1, 0)]
    assert run_json("dynasty", "show")[1]["players"][0]["scores"] == [37]
    assert Store().drafts.current().draft.names == ["Papa", "Ann"]
    assert Store().games.extras(1).draft.names == ["Papa", "Ann"]
    assert Autosave(Store()).settings.names == {Colour.BLUE: "Papa"}


def test_two_who_met_in_a_game_are_not_merged_in_any():
    run("history", "add", "Ann=2", "Bob=1", "--date", "2026-01-01")
    run("history", "add", "Ann=5", "Cy=1")
    before = records()
    assert "played each other on 01 Jan 2026" in run("history", "rename", "Ann", "Bob").err
    assert records() == before


def test_a_colour_becomes_a_person_and_has_a_page():
    assert "no record is kept for Blue and Pink" in run("score", SAMPLE, "--save").out
    assert records() == []
    run("history", "correct", 1, SAMPLE, "--name", "Bob", "--name", "Zoë")
    assert "A new best for Zoë: 50 points, up from 38." in run("history", "add", "Zoë=50").out
    (page,) = run_json("history", "player", "zoë")[1]["variants"]
    assert [game["total"] for game in page["latest"]] == [38, 50]
    assert (page["win_rate"], page["best_kingdom"]["total"], page["terrains"]["forest"]) == (
        0.5,
        38,
        19,
    )
    assert page["rivals"] == [{"rival": "Bob", "ahead": 1, "level": 0, "behind": 0}]
    assert "Best kingdom: 38 points" in run("history", "player", "Zoë").out


def test_filters_narrow_lists_and_exports():
    run("history", "add", "Ann=2", "Bob=1")
    run("history", "add", "Ann=2", "Cy=1", "--mighty-duel")
    run("history", "add", "Bob=2", "Cy=1", "--giants")

    def ids(*filters):
        return [game["id"] for game in run_json("history", *filters)[1]["games"]]

    assert ids("--player", "ann") == [2, 1]
    assert ids("--variant", "Giants") == [3]
    assert ids("--player", "Cy", "--variant", "7×7") == [2]


def test_the_one_kingdom_without_a_name_goes_to_the_drafts_last_player():
    run("draft", "new", "Ann", "Bob")
    _, scored = run_json("score", "-", "--draft", stdin="Bob: C W1 W0\n\nC F1 F0")
    assert [kingdom["name"] for kingdom in scored["kingdoms"]] == ["Bob", "Ann"]


def test_one_name_twice_is_scored_but_not_saved():
    done = run("score", "-", "--save", stdin="Ann: C W1 W0\nann: C F1 F0")
    assert (done.status, "two players are called" in done.err, records()) == (2, True, [])
    assert "Ann and ann (2) share the win" in done.out


def test_the_rules_give_each_editions_tiebreaks():
    assert "most crowns" in run("rules", "--edition", 1).out
    assert "most crowns" not in run("rules").out
