"""Kingdomino Origins on the command line."""

from tests.ui.cli.shell import run, run_json

TIED = "Ann: C G0* G0* D0 V1\n\nBob: C G0* G0*"
BURNT = "Ann: C V1 D0 / . J0+1 D0\n\nBob: C D0 D0"


def test_a_tied_totem_is_asked_for_and_the_answer_is_saved_and_exported(home):
    asked = run("score", "-", "--totem", "--save", stdin=TIED)
    assert (asked.status, "Write 'totems: mammoth' below" in asked.out) == (1, True)
    assert "Write 'totems" in run("score", "-", "--totem", "--as-read", stdin=TIED).out
    done = run("score", "-", "--totem", "--save", stdin=TIED + "\ntotems: mammoth")
    assert "Bob wins with 5 points." in done.out
    assert "totems: mammoth" in run("history", "show", 1).out
    (game,) = run_json("history")[1]["games"]
    assert game["kingdoms"][1]["bonuses"] == {"resources": 2, "mammoth-totem": 3}
    assert (game["rules"]["origins"], game["rules"]["totem"]) == (True, True)


def test_as_read_gives_the_totem_of_a_burnt_resource_to_nobody():
    assert "If nobody has it, add --as-read." in run("score", "-", "--totem", stdin=BURNT).out
    assert "Ann wins with 1 point." in run("score", "-", "--totem", "--as-read", stdin=BURNT).out


def test_the_report_has_its_words():
    out = run("score", "-", "--origins", "--middle-kingdom", stdin="J1 J0 C D0 D0").out
    assert ("1 fire" in out, "Empire of Fire" in out, "crown" in out) == (True, True, False)


def test_two_games_or_two_modes_are_refused():
    for options in (("--origins", "--queendomino"), ("--totem", "--tribe"), ("--tribe", "--court")):
        assert run("score", "-", *options, stdin="C G0 G0").status == 2


def test_a_hint_throws_the_fire_in_discovery_mode_alone():
    command, rows = ("hint", "-", "--domino", 48, "--seconds", 0.1), "C D0 D0 / . D0 D0"
    found = run_json(*command, "--origins", stdin=rows)[1]
    assert found["throw"][2] == "D0+3"
    assert "from before that" not in " ".join(found["notes"])
    assert "cannot help with Origins in Tribe mode" in run(*command, "--tribe", stdin=rows).err
