"""`hint`, `draft hint` and `review`, and the share in the history."""

import pytest
from PIL import Image

from companion import parse_kingdom
from companion.history.store import Store
from tests.helpers import SAMPLE
from tests.ui.cli.shell import run, run_json
from tools.backstage import watched_game
from tools.filming.script import mid_round
from tools.filming.views import watched

TABLE = "Ann:\nC W1 F0\n. L0 L0\n\nBob:\nC F1 W0\n\nCy:\nC G0 G0\n\nDee:\nC S0 S0\n"
TURN = "--kingdom", 1, "--domino", 30, "--line", "41,8", "--taken", "2:33,4:5", "--held", "3:46"
APART = "Ann: F1 W0 C F0 F0 / . . . F0 F0"


def test_a_hint_is_one_of_the_moves_and_one_of_the_free_dominoes():
    status, found = run_json("hint", "-", *TURN, "--gone", "19,7,24,10,12", stdin=TABLE)
    _, moves = run_json("moves", "-", "--kingdom", 1, "--domino", 30, stdin=TABLE)
    assert status == 0
    assert found["placement"] in [move["squares"] for move in moves["moves"]]
    assert (found["pick"], found["slot"]) in [("8", 2), ("41", 4)]
    assert "your lake" in found["why_there"]


def test_with_less_known_it_still_answers():
    _, placing = run_json("hint", "-", "--domino", "L1-W0", stdin="C L0 L0")
    _, picking = run_json("hint", "-", "--line", "3, 48", stdin="C")
    assert (len(placing["placement"]), placing["pick"]) == (2, None)
    assert (picking["placement"], picking["must_discard"], picking["pick"]) == (None, False, "48")


def test_the_text_shows_the_placement_and_says_why():
    out = run("hint", "-", *TURN, stdin=TABLE).out
    assert "L1*" in out
    assert "Here it adds to your lake, and scores 3 points." in out
    assert "Pick " in out


def test_a_photo_of_the_table_needs_no_option(photos):
    position = mid_round(watched_game(), 7).draft.position
    _, found = run_json("hint", photos / "mid-round.jpg")
    assert found["name"] == watched_game()[0].draft.players[position.next].colour.title()
    assert {face for *_, face in found["placement"]} == set(map(str, position.in_hand.halves))
    assert found["slot"] in position.free_slots


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--domino", 30], "choose one with --kingdom 1 to 4"),
        (["--kingdom", 1], "needs a domino to place, or a line"),
        (["--kingdom", 1, "--line", "8,9", "--gone", "9"], "9 is given more than once"),
        (["--kingdom", 1, "--line", "8,99"], "no domino '99'"),
        (["--kingdom", 1, "--line", 8, "--taken", "33"], "is not KINGDOM:DOMINO"),
        (["--kingdom", 1, "--line", 8, "--taken", "5:33"], "no kingdom 5"),
        (["--kingdom", 1, "--domino", 8, "--held", "1:33"], "Ann has 1 king"),
        (["--kingdom", 1, "--domino", 8, "--seconds", "nan"], "--seconds a number above 0"),
        (["--kingdom", 1, "--domino", 8, "--queendomino"], "cannot help with Queendomino"),
    ],
)
def test_impossible_input_gets_one_sentence(options, cause):
    done = run("hint", "-", *options, stdin=TABLE)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_the_draft_gives_a_hint_once_it_knows_the_dominoes():
    run("draft", "new", "Ann", "Bob", "Cy")
    assert "`draft line`" in run("draft", "hint").err
    run("draft", "line", 1, 2, 13, 41)
    _, found = run_json("draft", "hint")
    assert (found["name"], found["pick"], found["slot"]) == ("Ann", "41", 4)


def test_a_review_has_the_fields_of_the_contract():
    status, found = run_json("review", "-", stdin=APART)
    (ann,) = found["kingdoms"]
    assert status == 0
    assert (ann["name"], ann["total"], ann["best"], ann["proven"]) == ("Ann", 1, 5, True)
    _, scored = run_json("score", "-", stdin="\n".join(ann["best_rows"]))
    assert (scored["kingdoms"][0]["total"], scored["kingdoms"][0]["legal"]) == (5, True)


def test_a_review_says_the_best_only_when_it_is_proven():
    assert "The best kingdom of these dominoes scores 5" in run("review", "-", stdin=APART).out
    out = run("review", "-", "--middle-kingdom", stdin="C W1 F0 / W0 W0 .").out
    assert "at least 11 points" in out
    assert "best" not in out


def test_a_photo_is_reviewed():
    status, found = run_json("review", SAMPLE, "--seconds", 0.3)
    assert status == 0
    assert [each["name"] for each in found["kingdoms"]] == ["Blue", "Pink"]
    assert all(each["best"] >= each["total"] for each in found["kingdoms"])


def test_an_illegal_kingdom_is_not_reviewed():
    done = run("review", "-", stdin="C W0 W0 L1 F0")
    assert done.status == 1
    assert "breaks a rule" in done.out
    assert "%" not in done.out


def test_a_tracked_game_is_reviewed_before_and_after_it_is_saved():
    moments = watched_game()
    Store().drafts.start(watched(moments[0].draft, moments))
    _, found = run_json("review", "--draft", "--seconds", 0.5)
    assert parse_kingdom("\n".join(found["kingdoms"][0]["rows"])) == moments[-1].kingdom(0)
    assert all(each["running"][-1] == each["total"] for each in found["kingdoms"])
    run("score", "--draft", "--save")
    for each in run_json("review", "--game", 1)[1]["kingdoms"]:
        assert (len(each["moves"]), each["unjudged"]) == (13, 0)
        assert all(move["options"][0]["value"] >= move["value"] for move in each["moves"])
    out = run("review", "--game", 1).out
    assert "Placed" in out
    assert "Better" in out
    assert "without bonuses" in out


def test_the_history_keeps_the_share():
    run("score", "-", "--save", stdin=APART)
    run("score", "-", "--save", stdin="Ann: C F1 W0")
    assert run_json("history", "show", 1)[1]["shares"] == [0.2]
    assert "This kingdom has 20% of that" in run("history", "show", 1).out
    assert "60%" in run("history", "player", "Ann").out


def test_a_game_of_totals_has_nothing_to_review():
    run("history", "add", "Ann=3", "Bob=4")
    assert "only totals" in run("review", "--game", 1).err
    assert "give only --game" in run("review", "--game", 1, "--harmony").err


def test_a_hint_has_the_same_fields_when_no_kingdom_is_found(home):
    Image.new("RGB", (800, 600), "tan").save(bare := home / "bare.jpg")
    (castle := home / "castle.txt").write_text("C")
    found, none = (run("hint", each, "--line", "1,48", "--json") for each in (castle, bare))
    assert (found.status, none.status) == (0, 1)
    assert none.json == dict.fromkeys(found.json) | {
        "options": [],
        "notes": [],
        "final": False,
        "questions": [],
    }
