"""`history undo`, `versions`, `restore`, `bin` and `send`, and what imports do to a history."""

import pytest

from tests.helpers import FIXTURES
from tests.ui.cli.shell import run, run_json

SHEETS = FIXTURES / "sheets"


def totals(**environment):
    games = run_json("history", **environment)[1]["games"]
    return [{each["name"]: each["total"] for each in game["kingdoms"]} for game in games]


def test_a_correction_shows_and_can_be_taken_back():
    run("history", "add", "Ann=45", "Bob=52")
    run("history", "edit", 1, "Ann=54")
    assert "Ann has 54, instead of 45. Ann wins, instead of Bob." in run("history", "show", 1).out
    assert "1. As first saved" in run("history", "versions", 1).out
    run("history", "restore", 1, 1)
    assert totals() == [{"Ann": 45, "Bob": 52}]
    assert "That is undone." in run("history", "undo").out
    assert totals() == [{"Ann": 54, "Bob": 52}]
    assert [each["counts"] for each in run_json("history", "versions", 1)[1]["versions"]] == [
        False
    ] * 3 + [True]
    assert run("history", "restore", 1, 9).status == 2


def test_the_bin_gives_a_game_back_until_it_is_emptied():
    run("history", "add", "Ann=45")
    run("history", "delete", 1)
    assert "Ann 45" in run("history", "bin").out
    run("history", "restore", 1)
    assert totals() == [{"Ann": 45}]
    run("history", "delete", 1)
    assert run("history", "bin", "--empty").out == "Erased for good: 1 game.\n"
    assert [run("history", *each).status for each in (["restore", 1], ["undo"])] == [2, 2]


def test_undo_without_a_history_makes_no_file(home):
    assert (run("history", "undo").status, list(home.iterdir())) == (2, [])


def test_the_winner_of_a_tie_is_kept_until_the_totals_say_otherwise():
    assert "Bob wins" in run("history", "add", "Ann=45", "Bob=45", "Cy=3", "--winner", "bob").out
    assert "Bob 45 *, Ann 45, Cy 4" in run("history", "edit", 1, "Cy=4").out
    assert "without the most points" in run("history", "edit", 1, "--winner", "Cy").err
    assert "Ann 45 *, Bob 45," in run("history", "edit", 1, "--winner", "Ann").out
    assert "Bob 46 *, Ann 45," in run("history", "edit", 1, "Bob=46").out


def test_standings_since_a_day_are_ranked_and_drawn(home):
    run("history", "add", "Ann=45", "Bob=52", "--date", "2025-03-14")
    run("history", "add", "Ann=61", "Bob=40", "--date", "3 April 2025")
    players = run_json("history", "players", "--since", "2025-04-03", "--picture", home / "s.png")[
        1
    ]["players"]
    assert [(p["place"], p["name"], p["games"], p["points"]) for p in players] == [
        (1, "Ann", 1, 61),
        (2, "Bob", 1, 40),
    ]
    assert (home / "s.png").read_bytes().startswith(b"\x89PNG")


def test_tonights_games_are_sent_to_another_history(home):
    run("history", "add", "Ann=1", "--date", "2025-03-14")
    run("history", "add", "Ann=2")
    run("history", "send", file := home / "tonight.txt")
    other = {"KINGDOMINO_HOME": str(home / "other")}
    run("history", "import", file, **other)
    assert totals(**other) == [{"Ann": 2}]


def test_games_that_were_typed_over_an_export_are_new_ones():
    run("history", "import", SHEETS / "past.csv")
    before = totals()
    run("history", "import", SHEETS / "typed-over-template.csv")
    assert totals() == [{"Ann": 30, "Bob": 70}, {"Ann": 50, "Bob": 44}, *before]
    assert "Nothing is new." in run("history", "import", SHEETS / "typed-over-template.csv").out


@pytest.mark.parametrize("name", ["wide.csv", "by-player.csv", "bgstats-backup.json"])
def test_a_sheet_is_imported_once_even_after_a_rename_and_can_be_undone(name):
    assert "Ann 4" in run("history", "import", SHEETS / name).out
    run("history", "rename", "Ann", "Mum")
    assert "Nothing is new." in run("history", "import", SHEETS / name).out
    for _ in range(2):
        run("history", "undo")
    assert (totals(), run("history", "bin").out) == ([], "The bin is empty.\n")


def test_a_sheets_later_games_follow_a_rename(home):
    (sheet := home / "s.csv").write_text("Date,Ann,Bob\n2025-03-14,45,52\n")
    run("history", "import", sheet)
    run("history", "rename", "Ann", "Mum")
    sheet.write_text(sheet.read_text() + "2025-03-15,40,30\n")
    run("history", "import", sheet)
    assert totals() == [{"Mum": 40, "Bob": 30}, {"Mum": 45, "Bob": 52}]


def test_an_ambiguous_sheet_names_the_option_that_answers_it(home):
    (sheet := home / "s.csv").write_text("Date,Ann,Bob\n1/2/2025,45,52\n")
    done = run("history", "import", sheet)
    assert (done.status, "--answer dates=month-first (02 January 2025)" in done.err) == (2, True)
    assert "02 Jan 2025" in run("history", "import", sheet, "--answer", "dates=month-first").out


def test_a_game_that_went_by_way_of_bg_stats_never_loses_its_kingdoms(home):
    run("score", FIXTURES / "table.txt", "--name", "Ann", "--name", "Bob", "--save")
    (plays := home / "all.bgsplay").write_text(run("history", "--bgstats").out)
    other, before = {"KINGDOMINO_HOME": str(home / "other")}, run_json("history")
    assert "Nothing is new." in run("history", "import", plays).out
    run("history", "import", plays, **other)
    run("history", "backup", home / "theirs", **other)
    run("history", "import", home / "theirs")
    assert run_json("history") == before


def test_an_ended_dynasty_stays_in_the_list():
    run("dynasty", "new", "Ann", "Bob")
    assert "began after it" in run("history", "add", "Ann=9", "Bob=1", "--date", "2023-01-01").out
    assert "Ann leads the dynasty with 9" in run("dynasty", "add", 1).out
    run("history", "add", "Ann=1", "Bob=5")
    run("dynasty", "leave-out", 1)
    run("dynasty", "end")
    (dynasty,) = run_json("dynasty", "list")[1]["dynasties"]
    assert (dynasty["games"], dynasty["ended"], run("dynasty", "show").status) == ([2], True, 2)
