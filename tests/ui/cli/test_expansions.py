"""Age of Giants and Queendomino on the command line."""

import csv
import json

import pytest

from companion import Rules
from companion.boxes.catalogue import expansion_named
from tests.ui.cli.shell import rows, run, run_json
from tools.demo_data import finished_game

QUEENS = "Ann:\nC T1 T0 / . F1g W0\ncoins: 7\ntowers: 2\nbuildings: church\nBob:\nC L0 L0\ncoins: 3"
BOTH = "--queendomino", "--giants", "--challenge", "lost-corner", "--challenge", "Bleak King"


def test_score_shows_the_sheet_the_challenges_and_their_points_on_the_grid():
    done = run("score", "-", *BOTH, stdin=QUEENS)
    lines = [" ".join(line.split()) for line in done.out.splitlines()]
    assert {"Coins 2", "Towns 4", "Territory buildings 2", "Bleak King + 0", "Total 28"} < set(
        lines
    )
    assert "town 2 squares × 2 crowns = 4, with the queen" in lines
    assert "1 +20* T1 T0" in lines
    assert "Ann wins with 28 points." in lines


def test_score_json():
    ann = run_json("score", "-", *BOTH, stdin=QUEENS)[1]["kingdoms"][0]
    assert ann["bonuses"] == {"coins": 2, "territory-buildings": 2, "lost-corner": 20}
    assert (ann["base_score"], ann["total"], ann["queen"]) == (4, 28, True)
    assert (ann["awards"], len(ann["sheet"])) == ({"lost-corner": [[[0, 0]]]}, 12)


@pytest.mark.parametrize(
    ("options", "stdin", "cause"),
    [
        (["--giants", "--harmony"], "C", "Harmony pays only if it was drawn as a challenge"),
        (["--challenge", "bleak"], "C", "no challenge 'bleak'"),
        ([], QUEENS, "only in Queendomino (--queendomino)"),
    ],
)
def test_refusals(options, stdin, cause):
    done = run("score", "-", *options, stdin=stdin)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_challenges_are_listed_and_drawn():
    assert len(run("challenges").out.splitlines()) == 17
    assert len(run_json("challenges", "--draw")[1]["challenges"]) == 2


def test_the_history_carries_all_of_it(home):
    totals = [
        k["total"] for k in run_json("score", "-", *BOTH, "--save", stdin=QUEENS)[1]["kingdoms"]
    ]
    assert run("history", "correct", 1, "-", stdin=run("history", "show", 1).out).status == 0
    (game,) = run_json("history")[1]["games"]
    assert [kingdom["total"] for kingdom in game["kingdoms"]] == totals
    assert game["rules"] == {
        "edition": 2,
        "size": 5,
        "middle_kingdom": False,
        "harmony": False,
        "boxes": 1,
        "giants": True,
        "challenges": ["lost-corner", "bleak-king"],
        "queendomino": True,
        "royal_wedding": False,
        "challenge_tiles": True,
        "court": False,
        "origins": False,
        "totem": False,
        "tribe": False,
    }
    ann, _ = csv.DictReader(run("history", "--csv").out.splitlines())
    wanted = {"coins": "7", "towers": "2", "queen": "yes", "buildings": "church", "giants": "yes"}
    assert {key: ann[key] for key in wanted} == wanted
    assert (ann["challenges"], "F1g" in ann["rows"]) == ("lost-corner bleak-king", True)

    run("score", "-", "--save", stdin="Ann: C W1 F0")
    records = run_json("history", "players")[1]["players"]
    assert [(r["queendomino"], r["best"]) for r in records if r["name"] == "Ann"] == [
        (False, 1),
        (True, 28),
    ]


def test_a_giants_draft_reminds_and_hands_its_challenges_to_the_score(home):
    started = run_json("draft", "new", "Ann", "Bob", "Cy", "--giants", "--draw-challenges")[1]
    assert (len(started["line"]), started["removed"]) == (3, [2, 4])
    assert "remove the 2nd and 4th" in started["reminders"][0]
    run("draft", "line", "b", "7", "8", "9", "50")
    said = [run("draft", "pick", slot).out for slot in (1, 2, 3, 1, 2)]
    assert "Domino B brings a giant" in said[2]
    assert "giant" not in said[3]
    assert "Domino 50 has footprints" in said[4]
    run(
        "score",
        "-",
        "--draft",
        "--save",
        "--without",
        "Bob",
        "--without",
        "Cy",
        stdin="Ann: C F0 W0",
    )
    assert run_json("history")[1]["games"][0]["rules"]["challenges"] == started["challenges"]


@pytest.mark.parametrize("option", ["--queendomino", "--giants", "--mighty-duel"])
def test_an_option_that_the_draft_contradicts_is_refused(home, option):
    run("draft", "new", "Ann", "Bob")
    done = run("score", "-", "--draft", option, stdin="Ann: C F0 W0")
    assert (done.status, "The draft in play is 5×5 Kingdomino" in done.err) == (2, True)


def test_all_that_a_game_still_lacks_is_asked_for():
    command = "score", "-", "--giants", "--queendomino"
    text = "Ann: C W1 F0\nBob: C L0 L0"
    _, found = run_json(*command, stdin=text)
    kinds = dict.fromkeys(question["kind"] for question in found["questions"])
    assert (found["final"], list(kinds)) == (False, ["challenges", "tokens", "holdings"])
    assert "Ann wins" in run(*command, "--as-read", stdin=text).out


def test_a_queendomino_draft_never_says_what_a_number_shows(home):
    run("draft", "new", "Ann", "Bob", "--queendomino")
    shown = run("draft", "line", "33", "5", "17", "40", "--json").out
    assert [slot["domino"] for slot in json.loads(shown)["line"]] == [
        {"number": number, "faces": None} for number in ("5", "17", "33", "40")
    ]
    assert "L0" not in run("draft", "show").out


@pytest.mark.parametrize("expansion", ["giants", "queendomino"])
def test_scan_follows_the_rules_and_its_text_reads_back(tmp_path, expansion):
    photo, entries = finished_game(Rules.of([expansion_named(expansion)]), 2)
    photo.save(file := tmp_path / "table.png")
    found = run_json("scan", file, f"--{expansion}")[1]["photos"][0]["kingdoms"]
    assert [(k["rows"], k["colour"]) for k in found] == [
        (rows(e.kingdom), e.colour) for e in entries
    ]
    text = run("scan", file, f"--{expansion}").out
    assert run("check", "-", f"--{expansion}", stdin=text).status == 0
    assert not any(k["sure"] for k in run_json("scan", file)[1]["photos"][0]["kingdoms"])


def test_json_notes_that_no_giant_is_given():
    notes = [
        run_json("score", "-", *BOTH[1:], "--size", "5", stdin=text)[1]["notes"]
        for text in ("C M2 W0", "C M2g W0")
    ]
    assert notes == [["Which giants does Kingdom 1 have?"], []]


def test_the_first_editions_tiebreak_can_be_added_to_a_drafts_rules():
    run("draft", "new", "Ann", "Bob")
    level = "Ann:\nC W1 W0\nBob:\nC F1 L1 / . G0 G0"
    decided = [
        run_json("score", "-", "--draft", *options, stdin=level)[1]["decided_by"]
        for options in ([], ["--edition", "1"])
    ]
    assert decided == ["shared", "crowns"]


def test_a_rematch_of_two_queens_is_large_even_if_their_kingdoms_stayed_small():
    run("score", "-", "--queendomino", "--save", stdin=QUEENS)
    status, draft = run_json("history", "rematch", "1")
    assert (status, draft["rounds"]) == (0, 12)


def test_the_court_is_scored_checked_and_survives_an_export(home):
    text = "Ann: M3 W0[king] W1 / W0* C F0+1 / . . F0\nBob: C G0* G0[shepherdess]"
    done = run("score", "-", "--court", "--save", stdin=text)
    lines = [" ".join(line.split()) for line in done.out.splitlines()]
    assert {"King + 5", "Shepherdess + 6", "1 C G0* G0[shepherdess]", "1 +3 +0 +1"} < set(lines)
    status, checked = run_json("check", "-", "--court", stdin="C W1* F0")
    assert (status, checked["kingdoms"][0]["problems"][0]["kind"]) == (1, "token")
    (before,) = run_json("history")[1]["games"]
    (home / "games.csv").write_text(run("history", "--csv").out, "utf-8")
    elsewhere = {"KINGDOMINO_HOME": str(home / "other")}
    run("history", "import", home / "games.csv", **elsewhere)
    assert run_json("history", "--variant", "court", **elsewhere)[1]["games"] == [before]


def test_no_giants_keeps_the_plain_box():
    alone = "--challenge", "lost-corner"
    (kingdom,) = run_json("score", "-", *alone, stdin="C W2 F1")[1]["kingdoms"]
    assert (kingdom["bonuses"], kingdom["legal"]) == ({"lost-corner": 20}, False)
    draft = run_json("draft", "new", "A", "B", "C", "--draw-challenges")[1]
    assert (len(draft["challenges"]), draft["removed"], len(draft["unseen"])) == (2, [], 48)


def test_a_royal_wedding_in_teams():
    names = "Ann", "Bob", "Cy", "Di", "Ed", "Flo"
    assert "need 6 or 8" in run("draft", "new", *names[:5], "--royal-wedding", "--teams").err
    assert "not played in teams" in run("draft", "new", *names[:4], "--teams").err
    draft = run_json("draft", "new", *names, "--royal-wedding", "--teams")[1]
    assert (draft["rounds"], len(draft["line"]), draft["order"]) == (12, 8, list(names))
    text = "Ann & Bob: C T0 T0\nCy & Di: C W0 M3\n\nC F0 F0"
    scored = run_json("score", "-", "--draft", stdin=text)[1]
    assert [each["name"] for each in scored["kingdoms"]] == ["Ann & Bob", "Cy & Di", "Ed & Flo"]
    assert (scored["size"], [each["place"] for each in scored["kingdoms"]]) == (7, [2, 1, 2])
