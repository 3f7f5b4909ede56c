"""`history import`, `backup` and the exports."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.history.store import Store
from tests.helpers import FIXTURES, SAMPLE
from tests.ui.cli.shell import run, run_json

RELEASED = FIXTURES / "exports"


@pytest.fixture
def played():
    run("score", FIXTURES / "table.txt", "--name", "Zoë", "--name", "=Bob", "--save")
    run("history", "edit", 1, "--date", "2026-01-31T19:30:42+00:00")
    run("history", "add", "Zoë=41", "Cy=7", "--date", "2026-02-03", "--note", 'Rain; "again"')
    return summary()


def summary(store=None):
    games = (store or Store()).games.all()
    return [(g.played_at.date(), g.finishes, g.entries, g.note) for g in games]


def elsewhere(home, *arguments):
    return run("history", *arguments, KINGDOMINO_HOME=str(home / "other"))


def test_a_backup_brings_the_photo_the_draft_and_the_dynasty(home):
    run("draft", "new", "Ann", "Bob")
    run("draft", "pick", 2)
    run("dynasty", "new", "Ann", "Bob")
    run("score", SAMPLE, "--name", "Ann", "--name", "Bob", "--draft", "--save", "--finished")
    run("draft", "new", "Cy", "Di")
    assert "Backed up 1 game" in run("history", "backup", home / "all").out
    assert "This would be imported" in elsewhere(home, "import", home / "all", "--dry-run").out
    assert not (home / "other").exists()
    assert "New players: Ann and Bob." in elsewhere(home, "import", home / "all").out
    for command in (["history", "show", 1], ["dynasty", "show"], ["draft", "show"]):
        assert run_json(*command, KINGDOMINO_HOME=str(home / "other")) == run_json(*command)
    assert "# Round 1: " in elsewhere(home, "show", 1, "--photo", home / "t.jpg").out
    assert (home / "t.jpg").read_bytes().startswith(b"\xff\xd8")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("suffix", ["json", "csv"])
def test_the_exports_of_each_release_hold_the_same_games_as_its_file(home, version, suffix):
    file, export = FIXTURES / f"version-{version}.sqlite", RELEASED / f"version-{version}.{suffix}"
    done = run("history", "import", export)
    assert (done.status, done.err) == (0, "")
    (home / "other").mkdir()
    shutil.copy(file, Store(home / "other").database.path)
    assert summary() == summary(Store(home / "other"))
    assert run_json("history", "import", file)[1]["added"] == 0
    assert "Nothing is new." in elsewhere(home, "import", export).out


def test_a_game_is_known_again_after_any_correction(played, home):
    for form in ("json", "csv"):
        (home / f"old.{form}").write_text(run("history", f"--{form}").out, "utf-8")
    run("history", "rename", "zoë", "Mum")
    run("history", "edit", 2, "Mum=42", "Cy=7", "--date", "2020-01-01")
    run("history", "correct", 1, "-", stdin="Mum: C W1 W0")
    _, merged = run_json("history", "import", home / "old.json", home / "old.csv")
    assert (merged["added"], merged["known"], len(summary())) == (0, 2, 2)


def test_games_of_two_devices_merge_by_date(played, home):
    elsewhere(home, "add", "Di=3", "--date", "2026-02-01")
    elsewhere(home, "backup", home / "theirs")
    run("history", "import", home / "theirs")
    assert [day.day for day, *_ in summary()] == [3, 1, 31]


def resaved(text, *, dates=None, separator=",", change=lambda rows: rows):
    rows = [row[:-1] for row in csv.reader(io.StringIO(text))]  # As before there were identities.
    for row in rows[1:]:
        row[1] = dates[row[0] == "2"] if dates else row[1]
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(change(rows))
    return out.getvalue()


def in_one_column(text):
    csv.writer(out := io.StringIO(), delimiter=";").writerows([line] for line in text.splitlines())
    return out.getvalue()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: resaved(text, separator=";").encode("cp1252"),
        lambda text: resaved(text, separator="\t").encode("utf-16"),
        lambda text: f"sep=,\nOur games\n\n{text}\n,,,\n".encode("utf-8-sig"),
        lambda text: in_one_column(text).encode(),
        lambda text: resaved(text, change=lambda rows: [row[::-1] for row in rows]).encode(),
        lambda text: resaved(text, change=lambda r: [r[i] for i in (0, 1, 3, 2, 4)]).encode(),
        lambda text: resaved(text, dates=["31.01.26 19:30", "03.02.26 12:00"]).encode(),
        lambda text: resaved(text, dates=["1/31/2026 7:30 PM", "2/3/2026 12:00 PM"]).encode(),
        lambda text: resaved(text, dates=["31/01/2026", "03/02/2026"]).encode(),
        lambda text: text.replace('"yes"', "TRUE").replace(",41,", ",41.00,").encode(),
    ],
    ids=[
        *("semicolons", "unicode text", "title", "one column", "columns moved", "sorted"),
        *("German", "American", "days only", "formatted"),
    ],
)
def test_a_csv_that_a_spreadsheet_saved_again_gives_the_same_games(played, home, save):
    (file := home / "again.csv").write_bytes(save(run("history", "--csv").out))
    assert elsewhere(home, "import", file).err == ""
    assert summary(Store(home / "other")) == played


def test_a_csv_without_seconds_adds_nothing_twice(home):
    run("history", "add", "Ann=1", "--date", "2026-01-31 19:30:42")
    text = resaved(run("history", "--csv").out, dates=["31.01.2026 19:30"])
    assert run_json("history", "import", "-", stdin=text)[1]["known"] == 1


@pytest.mark.parametrize(
    ("form", "spoil", "cause"),
    [
        ("csv", lambda t: resaved(t, dates=["01/02/2026", "04/02/2026"]), "Which day is"),
        ("csv", lambda t: resaved(t, dates=["31/01/2026", "soon"]), "'soon' is not a date"),
        ("csv", lambda t: t.replace('"total"', '"sum"'), "the column total is missing"),
        ("csv", lambda t: t.replace(",41,", ",many,"), "line 2 has 'many' under total"),
        ("csv", lambda t: t.replace("M0 W1", "M0 X1"), "line 4: 'X1' is not a square"),
        ("csv", lambda t: t[:-4], "line 5 is cut off"),
        ("csv", lambda t: t[: t.rindex(",")], "line 5 is cut off"),
        ("csv", lambda t: "my shopping list", "no players' names"),
        ("csv", lambda t: "", "the file is empty"),
        ("json", lambda t: t[:-200], "cut off or broken at line 1"),
        ("json", lambda t: t.replace('"M0 W1', '"W1'), "not equally long"),
        ("json", lambda t: t.replace('"rules"', '"rulez"'), "game 1 in it is not as an export"),
        ("json", lambda t: t.replace('"Cy"', '"ZO\\u00cb"'), "two players are called"),
        ("json", lambda t: '{"games": [' + "[" * 10**5, "broken at line 1"),
        ("json", lambda t: '{"players": []}', "no export of the history"),
        ("ods", lambda t: "PK", "save it as CSV"),
    ],
)
def test_one_bad_file_adds_nothing_from_any(played, home, form, spoil, cause):
    run("history", "backup", home / "good")
    text = run("history", "--json" if form == "json" else "--csv").out
    (bad := home / f"bad.{form}").write_text(spoil(text), "utf-8", newline="")
    done = elsewhere(home, "import", home / "good", bad)
    assert (done.status, done.err.count("\n"), done.err.startswith(str(bad))) == (2, 1, True)
    assert cause in done.err
    assert not (home / "other").exists()


def test_a_file_past_a_limit_is_refused(played, home, monkeypatch):
    with (home / "huge").open("wb") as file:
        file.truncate(250_000_001)
    assert "over the limit of 250 MB" in run("history", "import", home / "huge").err
    monkeypatch.setattr("companion.history.files.incoming.MAX_GAMES", 1)
    assert "over the limit of 1 games" in run("history", "import", Store().database.path).err


def test_totals_in_a_file_do_not_outrank_its_kingdoms(played, home):
    text = run("history", "--json").out.replace('"total": 37', '"total": 99')
    done = run("history", "import", "-", stdin=text, KINGDOMINO_HOME=str(home / "other"))
    assert "The kingdoms count." in done.err
    assert summary(Store(home / "other")) == played


def test_nothing_in_a_strangers_file_is_run(played, home):
    run("history", "backup", file := home / "strange")
    with closing(sqlite3.connect(file)) as strange:
        strange.executescript(
            "DROP TABLE drafts; CREATE VIEW drafts AS WITH RECURSIVE endless(id) AS"
            " (SELECT 1 UNION ALL SELECT id + 1 FROM endless) SELECT id, 0 recency, '' json"
            " FROM endless"
        )
    elsewhere(home, "import", file)
    assert summary(Store(home / "other")) == played


def test_a_backup_never_replaces_the_saved_data(played):
    assert "the saved data itself" in run("history", "backup", Store().database.path).err
    assert summary() == played


def test_all_games_go_to_bg_stats_in_one_file(played):
    document = json.loads(run("history", "--bgstats").out)
    names = {player["id"]: player["name"] for player in document["players"]}
    (title,), (_, first) = document["games"], document["plays"]
    assert (title["bggId"], first["gameRefId"]) == (204583, title["id"])
    assert first["playDate"] == "2026-01-31 19:30:42"
    assert [(names[s["playerRefId"]], s["score"], s["winner"]) for s in first["playerScores"]] == [
        ("Zoë", "37", False),
        ("=Bob", "38", True),
    ]
    assert sorted(names.values()) == ["=Bob", "Cy", "Zoë"]
    assert json.loads(run("history", "--bgstats").out) == document


def test_one_game_goes_to_bg_stats_in_a_link(played):
    link = run("history", "show", 2, "--bgstats").out.strip()
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert ("%20" in link, "+" in link) == (True, False)
    assert play["comments"] == 'Rain; "again"'
    assert [(p["name"], p["score"], p["rank"]) for p in play["players"]] == [
        ("Zoë", 41, 1),
        ("Cy", 7, 2),
    ]


@pytest.mark.parametrize("erased", [1, 2, 3, 4])
def test_a_line_whose_game_number_was_erased_stays_in_its_game(played, home, erased):
    lines = list(csv.reader(io.StringIO(run("history", "--csv").out)))
    lines[erased][0] = ""
    with (file := home / "edited.csv").open("w", encoding="utf-8", newline="") as target:
        csv.writer(target).writerows(lines)
    assert elsewhere(home, "import", file).status == 0
    assert summary(Store(home / "other")) == played
