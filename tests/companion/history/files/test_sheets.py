"""A family's own score sheet gives its games, a question or a clear refusal."""

from datetime import date, datetime

import pytest

from companion import InputError
from companion.history.files.ambiguity import AmbiguousError
from companion.history.files.sheets.refusal import WORKING_LAYOUT, SheetError
from companion.history.files.sheets.values.dating import typed_date
from tests.companion.history.files.imports import imported, refusal
from tests.helpers import FIXTURES

TWO_GAMES = ["Ann 45, Bob 52*", "Ann 61*, Bob 40"]
WIDE = "Date,Ann,Bob // 2025-03-14,45,52 // 2025-04-03,61,40"
LONG = "Date,Player,Score // 2025-03-14,Ann,45 // 2025-03-14,Bob,52"


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("wide.csv", ["Ann 45, Bob 52*, Cy 38", "Ann 61*, Bob 40"]),
        ("wide-semi.csv", ["Jürgen 45, Zoë 52*, Cy 38", "Jürgen 61*, Zoë 40"]),
        ("long.csv", TWO_GAMES),
    ],
)
def test_the_sample_sheets(name, scores):
    found = imported((FIXTURES / "sheets" / name).read_bytes())
    assert (found.scores, found.days) == (scores, ["2025-03-14", "2025-04-03"])
    assert {game.played_at.hour for game in found.games} == {12}


def test_games_without_a_date_get_today():
    found = imported((FIXTURES / "sheets" / "by-player.csv").read_bytes())
    assert (found.scores, set(found.days)) == (TWO_GAMES, {date.today().isoformat()})
    assert "2 games have no date" in found.remarks
    assert "column D ('Total')" in found.remarks


def test_the_layout_that_is_shown_works():
    found = imported("\n".join(map(",".join, WORKING_LAYOUT)))
    assert (len(found.games), found.remarks) == (2, "")


@pytest.mark.parametrize(
    "sheet",
    [
        f"{WIDE} // ,106,92",
        f"{WIDE} //  // ,53,46",
        f"{WIDE} // ,106,92 // ,1,1 // Max,61,52 // Win %,50%,50%",
        f"{WIDE} // ,0,0 // 2025-04-04,,",
        f"{WIDE} //  // Player,Total,Average // Ann,106,53 // Bob,92,46",
        f"Games played,2 // Updated,2025-05-01 // {WIDE}",
        "Date,Ann,Bob // ,106,92 // 2025-03-14,45,52 // 2025-04-03,61,40",
        "Date,Ann,Bob // 2025-04-03,61,40 // 2025-03-14,45,52",
        "Ann,Bob // 45,52 // 61,40 // 106,92",
        ",Ann,Bob, // 1,45,52,97 // 2,61,40,101",
        "Battle,Ann,Bob // 1,45,52 // 2,61,40",
        "Season,Ann,Bob,Players // 2024,45,52,2 // 2025,61,40,2",
        "Ann,45,61,106 // Bob,52,40,92 // ,97,101,198",
        "Name,1,2,Total // Ann,45,61,106 // Bob,52,40,92",
        "Player,2024,2025 // Ann,45,61 // Bob,52,40",
        "Rank,Player,Game 1,Game 2,Total,Wins // 1,Ann,45,61,106,1 // 2,Bob,52,40,92,1",
        ",Game 1,Game 2 // ,2025-03-14,2025-04-03 // Ann,45,61 // Bob,52,40 // Location,home,away",
        "Ann,45,61 // Bob,52,40 // Date,2025-03-14,2025-04-03",
        "Date,Ann,Bob,,Player,Total // 2025-03-14,45,52,,Ann,106 // 2025-04-03,61,40,,Bob,92",
        "Date,Ann,Bob,First player,Total // 2025-03-14,45,52,Ann,97 // 2025-04-03,61,40,Bob,101",
        "Ann's points,Bob's points,Ann total,Bob total // 45,52,45,52 // 61,40,106,92",
        "Ann,,Bob, // Points,Place,Points,Place // 45,2,52,1 // 61,1,40,2",
        "Player 1,Score 1,Player 2,Score 2 // Ann,45,Bob,52 // Ann,61,Bob,40",
        "Date,Player,Game 1,Game 2,Total // 2025-03-14,Ann,45,61,106 // ,Bob,52,40,92",
        ",Ann,Bob // Wheat,40,50 // Forests,5,2 // Total,45,52 // Wheat,61,40 // Total,61,40",
        f"{LONG} // ,Ann,61 // ,Bob,40 // Total,,198",
        f"{LONG} // ,Ann,61 // ,Bob,40 // Total,Ann,106 // ,Bob,92",
        f"{LONG} // ,Ann,61 // ,Bob,40 //  // ,Ann,106 // ,Bob,92",
        "Date,Name,Score,Total // 14.3.25,Ann,45,45 // ,Bob,52,52 // ,Ann,61,106 // ,Bob,40,92",
        "Player,Team,Game 1,Game 2 // Ann,Owls,45,61 // Bob,Cats,52,40",
        "Name,Game 1 // Date,14.3.25 // Ann,45 // Bob,52 // Name,Game 2 // Ann,61 // Bob,40",
        "Date,Ann,Bob,,, // 2025-03-14,45,52,,Ann wins,1 // 2025-04-03,61,40,,Bob wins,1",
        'Date,Ann,Bob,Note // 2025-03-14,45,52,"two // lines" // 2025-04-03,6.1E+01,40 (2nd)',
        "Date,Player,Score // 2025-03-14,Ann,45 // ,Ann,61 // ,Bob,52 // ,Bob,40",
        "Game,Name,Points // 1,Ann,45 // 2,Ann,61 // 1,Bob,52 // 2,Bob,40",
        "Name,Score // 14/03/2025 // Ann,45 // Bob,52 // 03/04/2025 // Ann,61 // Bob,40",
        "2025-03-14,Ann,45 // 2025-03-14,Bob,52 // 2025-04-03,Ann,61 // 2025-04-03,Bob,40",
        'Date,Ann,Bob,Note // "Fri, Mar 14th, 2025",45 pts,52*,"Big" win // 3 Apr 25,60+1,40.0',
    ],
)
def test_only_games_and_players_are_taken(sheet):
    assert imported(sheet).scores == TWO_GAMES


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,Bob,Winner // 2025-03-14,45,45,bob",
        "Date,Ann,Bob,Sieger // 2025-03-14,45,45,B",
        "Date,Ann,Bob // 2025-03-14,45,45*",
        "Date,2025-03-14 // Ann,45 // Bob,45 // Gagnant,Bob",
        "Date,Player,Score,Won // 2025-03-14,Ann,45, // 2025-03-14,Bob,45,x",
        "Date,Player,Score,Rank // 2025-03-14,Ann,45,2nd // 2025-03-14,Bob,45,1st",
        "Date,Loser,Score,Winner,Score // 2025-03-14,Ann,45,Bob,45",
    ],
)
def test_a_winner_breaks_a_tie(sheet):
    assert imported(sheet).scores == ["Ann 45, Bob 45*"]


def test_the_points_count_for_more_than_the_winner():
    found = imported("Date,Ann,Bob,Winner // 2025-03-14,45,52,Ann")
    assert (found.scores, "The points count" in found.remarks) == (TWO_GAMES[:1], True)


def test_names_that_are_also_words_are_players():
    found = imported("Spieler;14.3.25;Ø // Jan;45;45 // Max;52;52 // Mai;38;38 // Nan;30;30")
    assert found.scores == ["Jan 45, Max 52*, Mai 38, Nan 30"]


def test_only_our_board_games_are_taken():
    found = imported(
        "Date,Game,Ann,Bob // 2025-03-14,Kingdomino,45,52 // 2025-03-15,Azul,-4,70"
        " // 2025-03-16,Kingdomino Duel,5,6 // 2025-04-03,Queendomino,61,40"
    )
    assert [game.variant.code for game in found.games] == ["5x5", "5x5-queendomino"]
    assert "2 plays of other board games" in found.remarks


def test_a_year_comes_from_the_title_and_runs_on():
    found = imported("Winter 2024 // Date,Ann,Bob // 28 Dec,45,52 // 3 Jan,61,40")
    assert found.days == ["2024-12-28", "2025-01-03"]


@pytest.mark.parametrize(
    ("sheet", "topic", "key", "last"),
    [
        ("Date,Ann // 03/04/2025,45", "dates", "month-first", ("2025-03-04", "Ann 45*")),
        ("Date,Ann // 25-03-14,45", "dates", "year-first", ("2025-03-14", "Ann 45*")),
        ("Date,Ann // 14 March,45", "year", "2023", ("2023-03-14", "Ann 45*")),
        (f"{WIDE} // ,300,290", "row-4", "skip", ("2025-04-03", "Ann 61*, Bob 40")),
        (
            "Name,Game 1,Game 2,Handicap // Date,14.3.25,3.4.25 // Ann,45,61,23 // Bob,52,40,19",
            *("column-D", "skip", ("2025-04-03", TWO_GAMES[1])),
        ),
        (f"{WIDE} // Easter,30,31", "undated", "skip", ("2025-04-03", "Ann 61*, Bob 40")),
        ("Date,Ann,Bob // 2025-03-14,45,52,33", "column-D", "skip", ("2025-03-14", TWO_GAMES[0])),
        (
            f"{LONG} // ,Cy,30 // ,Bob,40 // ,Ann,41",
            *("same-day", "late", ("2025-03-14", "Cy 30, Bob 40, Ann 41*")),
        ),
        (
            "2025-03-14 // ,Di,Ed // Ann,45,61 // Bob,52,40",
            *("layout", "game-columns", ("2025-03-14", TWO_GAMES[1])),
        ),
    ],
)
def test_what_is_ambiguous_is_asked(sheet, topic, key, last):
    question = refusal(sheet, AmbiguousError)
    assert (question.topic, len(question.answers) > 1) == (topic, True)
    found = imported(sheet, {topic: key})
    assert (found.days[-1], found.scores[-1]) == last


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (f"{WIDE} // 2025-04-04,4o,52", "cell B4 has '4o'"),
        (f"{WIDE} // 2025-04-04,2025,52", "cell B4 has '2025'"),
        (f"{WIDE} // 31/02/2025,40,52", "cell A4: '31/02/2025' is not a date"),
        (f'{WIDE} // "2025-04-04,40,52 // 2025-04-05,1,2', "line 4 is cut off"),
        ("Player,Game 1,Game 2 // Ann,45,-3 // Bob,52,40", "cell C2 has '-3'"),
        ("Date,Ann,ann // 2025-03-14,45,52", "two players are called"),
        ("Date,Game,Ann // 2025-03-14,Kingdomino Duel,45", "none of its games"),
        ("2025-03-14,45,52 // 2025-04-03,61,40", "no players' names"),
    ],
)
def test_a_refusal_names_its_cause(sheet, cause):
    assert cause in refusal(sheet, SheetError).message


@pytest.mark.parametrize(
    "text",
    [
        *("2025-04-03", "3.4.25", "03. 04. 2025", "2025/4/3", "20250403", "3-Apr-25", "45750"),
        *("April 3rd, 2025", "Do., 3. April 2025", "jueves, 3 de abril de 2025", "3 avr. 2025"),
        "Thu 03/04/2025",
    ],
)
def test_a_typed_date_reads_as_in_a_sheet(text):
    assert typed_date(text) == date(2025, 4, 3)
    assert imported(f"Date\tAnn\n{text}\t45").days == ["2025-04-03"]


@pytest.mark.parametrize("time", ["19:30", "7:30 pm", "à 19h30", "um 19.30 Uhr"])
def test_a_typed_time_is_local(time):
    assert typed_date(f"3.4.2025 {time}") == datetime(2025, 4, 3, 19, 30).astimezone()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("03/04/2025", "04 Mar 2025 or 03 Apr 2025"), ("3 April", "no year"), ("soon", "not a date")],
)
def test_a_typed_date_is_never_guessed(text, cause):
    with pytest.raises(InputError, match=cause):
        typed_date(text)
