"""Points go to the player who scored them, however a sheet lays out the names."""

import pytest

from companion.history.files.ambiguity import AmbiguousError
from companion.history.files.sheets.refusal import SheetError
from tests.companion.history.files.imports import imported, refusal, workbook

TWO_GAMES = ["Ann 45, Bob 52*", "Ann 61*, Bob 40"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Who dealt,Ann score,Bob score // 14.3.25,Bob,45,52 // 3.4.25,Ann,61,40",
        "Date,First player,Ann pts,Bob pts,Total // 14.3.25,Ann,45,52,97 // 3.4.25,Bob,61,40,101",
        'Players,Ann points,Bob points // "Ann, Bob",45,52 // "Ann, Bob",61,40',
        "Fecha;Quién;Puntos Ann;Puntos Bob // 14.3.25;todos;45;52 // 3.4.25;todos;61;40",
        "Date,Who,Ann score,Bob // 14.3.25,Ann,45,52 // 3.4.25,Ann,61,40",
        "Game,Name,Score,Ann total,Bob total // 1,Ann,45,45,0 // 1,Bob,52,45,52"
        " // 2,Ann,61,106,52 // 2,Bob,40,106,92",
        "Game,Red,Red score,Blue,Blue score // 1,Ann,45,Bob,52 // 2,Ann,61,Bob,40",
        "Date,Host,Score,Guest,Score // 14.3.25,Ann,45,Bob,52 // 3.4.25,Ann,61,Bob,40",
        "Date,Opponent,Ann score,Opponent score // 14.3.25,Bob,45,52 // 3.4.25,Bob,61,40",
        "Game,Player,Score,Tiles // 1,Ann,45,12 // 1,Bob,52,11 // 2,Ann,61,12 // 2,Bob,40,10",
    ],
)
def test_names_in_the_heads_are_told_from_names_in_the_cells(sheet):
    assert imported(sheet).scores == TWO_GAMES


def test_it_is_asked_whether_the_heads_name_players():
    sheet = "Date,Who,Raw score,Net score // 14.3.25,Ann,45,40 // 14.3.25,Bob,52,50"
    assert refusal(sheet, AmbiguousError).topic == "column-C"
    assert imported(sheet, {"column-C": "skip"}).scores == TWO_GAMES[:1]
    assert imported(sheet, {"column-C": "player"}).scores[0] == "Raw 45*, Net 40"


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Bob,Guest,Points // 45,52,Cy,60 // 61,40,,",
        "Ann,Bob,Name,Score // 45,52,Cy,60 // 61,40,,",
        "Ann,Bob,Friend,Score,Note // 45,52,Cy,60 // 61,40,-,-",
        "Ann score,Bob score,Guest name,Guest score // 45,52,Cy,60 // 61,40,,",
        "Ann,Bob,Gast,Gastname // 45,52,60,Cy // 61,40,,",
        "Ann,Bob,Guest 1,Score,Guest 2,Score // 45,52,Cy,60,, // 61,40,,,,",
    ],
)
def test_a_guest_plays_beside_those_who_have_a_column(sheet):
    heads, first, second = sheet.split(" // ")
    found = imported(f"Date,{heads} // 14.3.25,{first} // 3.4.25,{second}")
    assert (found.scores, found.remarks) == (["Ann 45, Bob 52, Cy 60*", TWO_GAMES[1]], "")


def test_words_beside_a_score_may_be_no_guest():
    sheet = "Date,Ann,Bob,Weather,Score // 14.3.25,45,52,rain,52 // 3.4.25,61,40,sun,61"
    assert refusal(sheet, AmbiguousError).topic == "column-E"
    assert imported(sheet, {"column-E": "skip"}).scores == TWO_GAMES


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,,Bob, // ,Score,Place,Score,Place // 14.3.25,45,2,45,1",
        "Date,Ann,,Bob, // ,Place,Score,Place,Score // 14.3.25,2nd,45,1st,45",
        "Date,Ann,,Bob, // ,Score,Won,Score,Won // 14.3.25,45,,45,x",
        "Date,Ann,Bob,Bob rank,Ann rank // 14.3.25,45,45,1,2",
        "Date,Name,Score,Place,Name,Score,Place // 14.3.25,Ann,45,2,Bob,45,1",
        "Date,Loser,Winner,Score // 14.3.25,Ann,Bob,45:45",
    ],
)
def test_each_players_place_breaks_a_tie(sheet):
    found = imported(sheet)
    assert (found.scores, found.remarks) == (["Ann 45, Bob 45*"], "")


@pytest.mark.parametrize(
    "sheet",
    [
        "14.3.25,Ann,45,Bob,52 // 3.4.25,Ann,61,Bob,40",
        "Our games // Ann,45,Bob,52 // Ann,61,Bob,40",
        "1,14.3.25,Ann,45,Bob,52,close // 2,3.4.25,Ann,61,Bob,40",
        "Date,Home,Away,Result // 14.3.25,Ann,Bob,45-52 // 3.4.25,Ann,Bob,61 - 40 // Sum,,,106-92",
        "Datum;Spieler 1;Ergebnis;Spieler 2;Sieger // 14.3.25;Ann;45:52;Bob;Bob // ;Ann;61:40;Bob",
        'Date,Players,Scores // 14.3.25,"Ann, Bob","45, 52" // 3.4.25,Ann & Bob,61/40',
        "Scores;Names;Date // 45,52;Ann,Bob;14.3.25 // 61,40;Ann,Bob;3.4.25",
        "Date,Players,Result // 14.3.25,Ann vs Bob,45-52 // 3.4.25,Ann - Bob,61 40",
        "Date,Ann,Bob,Result // 14.3.25,45,52,0-1 // 3.4.25,61,40,1-1",
    ],
)
def test_names_and_points_may_be_packed_or_lack_heads(sheet):
    assert imported(sheet).scores == TWO_GAMES


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ("Ann/Bob/Cy,61/40", "cell C4: there is not one score for each name"),
        ("Ann/Bob,61", "cell C4: there is not one score for each name"),
        ("Ann/Bob,61/4o", "cell C4 has '4o'"),
    ],
)
def test_a_fault_in_a_list_names_its_cell(last, cause):
    sheet = f"Game,Players,Scores // 1,Ann/Bob,45/52 // 2,Ann/Bob,50/41 // 3,{last}"
    assert cause in refusal(sheet, SheetError).message


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,Bob,Zzz // 14.3.25,45,52,7 // 3.4.25,61,40,21",
        "Date,Ann,Bob,Zzz // 14.3.25,45,52,-7 // 3.4.25,61,40,21",
        "Date,Zzz,Ann,Bob // 14.3.25,7,45,52 // 3.4.25,21,61,40",
        "Date,Ann,Zzz,Bob // 14.3.25,45,7,52 // 3.4.25,61,-21,40",
    ],
)
def test_a_margin_is_no_player(sheet):
    found = imported(sheet)
    assert (found.scores, "'Zzz'" in found.remarks) == (TWO_GAMES, True)


def test_a_margin_that_is_always_one_players_is_asked_about():
    sheet = "Date,Ann,Bob,Zzz // 14.3.25,52,45,7 // 3.4.25,61,40,21 // 4.4.25,50,41,9"
    assert refusal(sheet, AmbiguousError).topic == "column-D"
    assert imported(sheet, {"column-D": "skip"}).scores[1] == TWO_GAMES[1]
    assert "Zzz 21" in imported(sheet, {"column-D": "player"}).scores[1]


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        ("Date,Ann,Bob,Us // 1.3.25,45,52,97 // 2.3.25,61,40,101 // 3.3.25,50,41,91", 52),
        ("Date,Us,Ann,Bob // 1.3.25,97,45,52 // 2.3.25,101,61,40 // 3.3.25,91,50,41", 52),
        ("Date,Ann,Bob,Us // 1.3.25,45,12,57 // 2.3.25,61,20,81 // 3.3.25,50,11,61", 12),
    ],
)
def test_a_part_of_a_sum_is_no_margin(sheet, first):
    assert dict(imported(sheet).games[0].totals) == {"Ann": 45, "Bob": first}


def test_one_game_cannot_tell_a_margin():
    assert refusal("Date,Ann,Bob,Cy // 14.3.25,45,52,7", AmbiguousError).topic == "column-D"


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,Bob,Cy // 14.3.25,1,2,3 // 3.4.25,2,3,1 // 4.4.25,3,1,2",
        "Date,Ann,Bob,Cy // 14.3.25,1,1,3 // 3.4.25,2,,1",
        "Player,Game 1,Game 2 // Ann,1,2 // Bob,2,1",
        "Date,Player,Result // 14.3.25,Ann,2 // 14.3.25,Bob,1",
    ],
)
def test_places_are_not_points(sheet):
    assert "it has places" in refusal(sheet, SheetError).message


def test_a_worksheet_of_places_is_left_out():
    heads = ["Date", "Ann", "Bob"]
    found = imported(workbook(A=[heads, ["14.3.25", 45, 52]], B=[heads, ["14.3.25", 2, 1]]))
    assert (found.scores, "the sheet 'B'" in found.remarks) == (TWO_GAMES[:1], True)
