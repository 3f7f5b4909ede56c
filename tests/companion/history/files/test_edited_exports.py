"""Our own exports, after a person has worked on them, and what they say of a game of totals."""

import csv
import io
import json
import re
from datetime import datetime

import pytest

from companion import Rules
from companion.history.files import csv_file, json_file
from companion.history.files.ambiguity import AmbiguousError
from companion.history.game import SavedGame
from companion.players import stand_in
from tests.companion.history.files.imports import imported, refusal, workbook
from tests.helpers import FIXTURES

SCORES = ["Ann 45, Bob 52*, Cy 38", "Ann 37, Bob 38*", "Ann 61*, Bob 40"]
DAYS = ["2025-03-14", "2025-04-03", "2025-05-06"]
EVENING = datetime(2026, 1, 31, 19, 30).astimezone()


def sample(name):
    return (FIXTURES / "sheets" / f"{name}.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "data",
    [
        *map(sample, ["past", "totals-row", "monthname", "yy-mm-dd"]),
        *(
            sample("past").replace('"no"', no).replace('"yes"', yes)
            for yes, no in [("ja", "nein"), ("OUI", "NON"), ("Sí", "No"), ("WAAR", "nee")]
        ),
        sample("past") + ",,Total,,,311\n,,,,,44.4\n",
        workbook(Games=list(csv.reader(io.StringIO(sample("monthname")))), Notes=[["Ours"]]),
    ],
    ids=range(10),
)
def test_an_edited_export_gives_the_same_games(data):
    found = imported(data)
    assert (found.scores, found.days) == (SCORES, DAYS)


def test_rows_typed_under_an_export_need_only_names_and_totals():
    typed = ",2025-06-02,Ann,,,30\n,,Cy,,1,30\n,,Ann,,,20\n,,Cy,,,21\n"
    found = imported(sample("appended-bare") + typed)
    assert found.scores[3:] == ["Ann 50*, Bob 44", "Ann 30, Cy 30*", "Ann 20, Cy 21*"]
    assert found.days[3:] == ["2025-06-01", "2025-06-02", "2025-06-02"]


def test_a_short_year_is_asked_about_unless_the_identities_tell():
    text = re.sub(r"\d{8}T\d{6}-\w+", "", sample("yy-mm-dd"))
    assert refusal(text, AmbiguousError).topic == "dates"
    assert imported(text, {"dates": "year-first"}).days == DAYS


@pytest.mark.parametrize("write", [csv_file.write, json_file.write])
def test_the_winner_of_a_tie_survives_an_export(write):
    game = SavedGame.of_totals([("Ann", 45), ("Bob", 45)], Rules(), EVENING, ["Bob"])
    assert imported("".join(write([game]))).scores == ["Ann 45, Bob 45*"]


@pytest.mark.parametrize(
    ("points", "winners", "decider"), [(46, [], "points"), (45, [], "shared"), (45, ["Ann"], None)]
)
def test_a_game_of_totals_exports_only_what_is_known(points, winners, decider):
    game = SavedGame.of_totals(
        [("Ann", points), (stand_in(None, 2), 45)], Rules(), EVENING, winners
    )
    (document,) = json.loads("".join(json_file.write([game])))["games"]
    assert document["decided_by"] == decider
    assert [kingdom["named"] for kingdom in document["kingdoms"]] == [True, False]
