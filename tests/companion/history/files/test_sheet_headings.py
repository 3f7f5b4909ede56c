"""Titles and headings give the games under them a date or a variant, and slips get a remark."""

from datetime import date, timedelta

import pytest

from tests.companion.history.files.imports import imported

UNDATED = "Player,Game 1 // Ann,45 // Bob,52"


@pytest.mark.parametrize(
    "sheet",
    [
        f"Kingdomino at Gran's 14 March 2025 // {UNDATED}",
        f"Holiday (14.3.25) // {UNDATED}",
        f"Partida del 14 de marzo de 2025 en casa // {UNDATED}",
        f"Season 2025 // Birthday 14 March // {UNDATED}",
        "Kingdomino 2025-03-14 // ,Ann,Bob // Wheat,40,50 // Mines,5,2 // Total,45,52",
        "Game,Ann,Bob // Birthday 14/03/2025 // 1,45,52",
    ],
)
def test_a_date_in_a_title_counts(sheet):
    assert imported(sheet).days == ["2025-03-14"]


@pytest.mark.parametrize(
    "title",
    ["Rounds 1-3", "Since 14 March 2025", "Club 45000", "From 1.3.25 to 9.4.25", "Season 2024/25"],
)
def test_other_numbers_in_a_title_are_no_date(title):
    assert "has no date" in imported(f"{title} // {UNDATED}").remarks


def test_standings_are_no_game_for_having_a_date_in_their_title():
    games = "Date,Ann,Bob // 14.3.25,45,52 // 3.4.25,61,40"
    found = imported(f"{games} //  // League on 5 April 2025 // ,Ann,Bob // ,106,92")
    assert len(found.games) == 2


@pytest.mark.parametrize(
    "sheet",
    [
        ",Ann,Bob // March 2025 // 14,45,52 // March total,45,52 // April 2025 // 3,61,40",
        "März 2025 // Tag,Ann,Bob // 14.,45,52 // April // 3.,61,40",
        "Scores 2025 // Date,Ann,Bob // March // 14th,45,52 // April // 3rd,61,40",
        "March 2025 // Day,Ann,Bob // 14,45,52 //  // April 2025 // Day,Ann,Bob // 3,61,40",
        "Day,Name,Score // March 2025 // 14,Ann,45 // ,Bob,52 // April 2025 // 3,Ann,61 // ,Bob,40",
    ],
)
def test_a_heading_gives_the_month_of_day_numbers(sheet):
    assert imported(sheet).days == ["2025-03-14", "2025-04-03"]


def test_game_numbers_under_a_month_are_no_days():
    found = imported(",Ann,Bob // March 2025 // 1,45,52 // 2,61,40")
    assert (found.days, "only a month" in found.remarks) == (["2025-03-01"] * 2, True)


@pytest.mark.parametrize(
    ("title", "headings", "codes"),
    [
        ("Scores", ["Mighty Duel", "April 2025"], ["5x5", "7x7", "7x7"]),
        ("Scores", ["7×7", "Normal games"], ["5x5", "7x7", "5x5"]),
        ("Scores", ["Queendomino", "Kingdomino"], ["5x5", "5x5-queendomino", "5x5"]),
        ("Scores", ["Kingdomino Duel", "Kingdomino"], ["5x5", "5x5"]),
        ("Mighty Duel", ["5x5", "Mighty Duel"], ["7x7", "5x5", "7x7"]),
        ("Kingdomino 7.7.2025", ["Holiday 7/7/25", ",,,try Mighty Duel"], ["5x5"] * 3),
    ],
)
def test_a_heading_between_the_games_sets_the_variant(title, headings, codes):
    found = imported(
        f"{title} // Date,Ann,Bob,Note // 14.3.25,45,52,fun // {headings[0]} // 15.3.25,61,40"
        f" // {headings[1]} // 16.4.25,50,41"
    )
    assert [game.variant.code for game in found.games] == codes


def test_a_date_in_the_future_gets_a_remark():
    today, later = date.today(), date.today() + timedelta(days=30)
    found = imported(f"Date,Ann,Bob // {today},45,52 // {later},61,40")
    assert found.remarks.startswith("Check what is dated in the future: row 3 (")


def test_very_high_points_get_a_remark():
    found = imported("Date,Ann,Bob,Size // 14.3.25,45,352,5x5 // 3.4.25,310,290,7x7")
    assert found.remarks.endswith("very high for a kingdom: row 2 ('Bob 352').")
