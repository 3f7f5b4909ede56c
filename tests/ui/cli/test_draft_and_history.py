"""Drafts, the history and dynasties on the command line. Each call starts from the disk."""

import csv
import io
import subprocess
import sys
from collections import Counter

import pytest

from companion.history.store import Store
from tests.helpers import FIXTURES, ROOT, SAMPLE, SETUPS, scripted_rounds
from tests.ui.cli.shell import run

TABLE = FIXTURES / "table.txt"


@pytest.fixture
def typed(tmp_path):
    def typed(text):
        (path := tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return path

    return typed


@pytest.mark.parametrize(("players", "rules", "line", "rounds"), SETUPS)
def test_a_whole_game(players, rules, line, rounds):
    names = ["Ann", "Bob", "Cy", "Di"][:players]
    options = ["--edition", rules["edition"], *["--mighty-duel"] * ("size" in rules)]
    state = run("draft", "new", *names, *options, "--json").json
    script, last_order = scripted_rounds(names, line, rounds)
    for number, picks in enumerate(script, start=1):
        assert (state["round"], state["rounds"], state["finished"]) == (number, rounds, False)
        assert state["order"] == [name for name, _ in picks]
        assert run("draft", "line", *range(number * line, (number - 1) * line, -1)).status == 0
        for name, slot in picks:
            assert state["next"] == name
            state = run("draft", "pick", slot, "--json").json
    assert (state["round"], state["next"], state["finished"]) == (rounds, None, True)
    assert state["order"] == last_order
    each = 24 if "size" in rules else 12
    assert {name: len(taken) for name, taken in state["taken"].items()} == dict.fromkeys(
        names, each
    )
    assert "finished" in run("draft", "pick", 1).err


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("pick 2", "already taken by Bob"),
        ("pick 5", "slots 1 to 4"),
        ("pick -1", "slots 1 to 4"),
        ("pick first", "first"),
        ("line 5 6 7", "4 dominoes"),
        ("line 5 6 7 7", "more than once"),
        ("line 5 6 7 49", "1 to 48"),
        ("line 5 6 7 x", "'x'"),
        ("line 4 5 6 7", "already used in round 1"),
        ("catch-up 3 Ann Bob Eve", "'Eve'"),
        ("catch-up 3 Ann Bob", "all 3 kings"),
        ("new Ann", "2 to 4"),
        ("resume", "no draft was set aside"),
    ],
)
def test_a_refused_step_gives_its_reason_and_changes_nothing(step, reason):
    run("draft", "new", "Ann,", "Bob,", "Cy")
    for earlier in ("line 1,2, #3 04", "pick 2", "pick 1", "pick 4", "pick 2"):
        assert run("draft", *earlier.split()).status == 0
    before = run("draft", "show", "--json").json
    done = run("draft", *step.split(), "--json")
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert reason.lower() in done.err.lower()
    assert run("draft", "show", "--json").json == before


def test_the_draft_as_text():
    started = run("draft", "new", "[red]Ann", "Bob", "--edition", 1).out
    assert "use 24; 24 stay in the box" in started
    assert started.endswith("[red]Ann: pick a domino.\n")
    run("draft", "line", 48, 1, 2, 3)
    run("draft", "pick", 4)
    shown = run("draft", "show").out
    assert "no. 48  W0  M3   [red]Ann" in shown
    assert "36 crowns" in shown


def test_undo_goes_back_to_the_start_and_no_further():
    start = run("draft", "new", "Ann", "Bob", "--json").json
    run("draft", "pick", 1)
    assert run("draft", "catch-up", 4, "bob", "ann", "ann", "bob", "--json").json["next"] == "Bob"
    run("draft", "undo")
    assert run("draft", "undo", "--json").json == start
    assert "nothing to undo" in run("draft", "undo").err


def test_an_unfinished_draft_is_kept_when_another_starts():
    run("draft", "new", "Ann", "Bob")
    before = run("draft", "pick", 3, "--json").json
    assert "draft of Ann and Bob" in run("draft", "new", "Cy", "Di").err
    assert run("draft", "resume", "--json").json == before


@pytest.mark.parametrize("command", ["draft show", "draft pick 1", "draft undo", "dynasty show"])
def test_with_nothing_started_it_says_how_to_start(home, command):
    done = run(*command.split())
    assert (done.status, "new NAME" in done.err) == (2, True)
    assert list(home.iterdir()) == []


def test_scoring_after_a_draft_takes_its_rules_and_compares(typed):
    run("draft", "new", "Ann", "Ann", "Bob", "Bob", "--middle-kingdom")
    for low in range(1, 13, 2):
        run("draft", "line", low, low + 1, low + 30, low + 31)
        for slot in range(1, 5):
            run("draft", "pick", slot)
    game = typed("Ann: W0 W0 C W0 M3\n\nEve: C L0 L0")
    ann, eve = run("score", game, "--draft", "--json").json["kingdoms"]
    assert ann["bonuses"] == {"middle-kingdom": 10}
    assert ann["draft"]["never_taken"] == [{"squares": [[0, 3], [0, 4]], "faces": ["W0", "M3"]}]
    assert (len(ann["draft"]["discarded"]), eve["draft"]) == (11, None)
    text = run("score", game, "--draft").out
    assert "W0~ M3~" in text
    assert "~ Placed, but never taken: W0 M3." in text
    assert "Where is the kingdom of Bob?" in text


def test_saved_games_come_back_as_scored_newest_first():
    scored = run("score", TABLE, "--harmony", "--save", "--json").json
    run("score", TABLE)
    assert run("score", SAMPLE, "--save", "--name", "Ann", "--name", "Bob").out.endswith(
        "game 2.\n"
    )
    newest, oldest = run("history", "--json").json["games"]
    assert (oldest["id"], oldest["kingdoms"]) == (scored["saved_as"], scored["kingdoms"])
    assert [(k["name"], k["colour"]) for k in newest["kingdoms"]] == [
        ("Ann", "blue"),
        ("Bob", "pink"),
    ]
    assert "Bob 38 *, Ann 37" in run("history").out
    assert run("history", "players", "--json").json["players"][0]["best"] == 43


def test_a_game_is_shown_corrected_rematched_and_deleted(typed):
    run("score", typed("Ann: C W1 F0\n\nBob: C L0 L0"), "--save", "--edition", 1)
    mended = run("history", "show", 1).out.replace("L0 L0", "W0 M3")
    assert run("history", "correct", 1, typed(mended)).out == "Bob wins with 3 points.\n"
    assert Counter(run("history", "rematch", 1, "--json").json["order"]) == {"Ann": 2, "Bob": 2}
    assert run("history", "delete", 1).status == 0
    assert run("history", "--json").json == {"games": []}
    assert "in the bin" in run("history", "show", 1).err
    assert "no saved game" in run("history", "show", 10**30).err


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2", "@cmd"])
def test_a_formula_stays_text_in_csv(name):
    run("score", TABLE, "--save", f"--name={name}", "--name", 'Zoë, "the 王"')
    first, second = csv.DictReader(io.StringIO(run("history", "--csv").out))
    assert (first["name"], first["total"]) == (f"'{name}", "37")
    assert (second["name"], second["place"]) == ('Zoë, "the 王"', "1")
    assert run("history", "--json").json["games"][0]["kingdoms"][0]["name"] == name


def test_a_dynasty_needs_no_tracker(typed):
    run("dynasty", "new", "Pink", "Blue")
    assert "not part of the dynasty" in run("score", typed("Ann: C W1 F0"), "--save").out
    for game in range(3):
        last = run("score", TABLE, "--save").out
        run("history", "edit", game + 2, "--date", f"2026-01-0{game + 1}")
    assert "Pink wins the dynasty with 114 points." in last
    shown = run("dynasty", "show", "--json").json
    assert shown["players"][1] == {"name": "Blue", "scores": [37] * 3, "total": 111, "place": 2}
    assert (shown["finished"], shown["winners"]) == (True, ["Pink"])
    assert "Blue      37      37      37    111" in run("dynasty", "show").out


def test_scoring_works_with_a_damaged_file():
    run("score", TABLE, "--save")
    Store().database.path.write_text("no database" * 20)
    assert run("score", TABLE).status == 0
    done = run("score", TABLE, "--save")
    assert (done.status, "Pink wins" in done.out, "damaged" in done.err) == (2, True, True)


def test_a_full_disk_loses_neither_the_score_nor_the_history():
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    run("score", TABLE, "--save", "--harmony")
    done = subprocess.run(
        [sys.executable, "-m", "ui.cli", "score", TABLE, "--save"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Pink wins" in done.stdout
    assert "disk is full" in done.stderr
    assert len(run("history", "--json").json["games"]) == 1
