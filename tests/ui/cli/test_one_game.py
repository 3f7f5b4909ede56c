"""From photos or text to a saved game: each kingdom once, each game once, and no guess."""

import subprocess
import sys

import pytest
from PIL import Image

from companion.history.store import Store
from tests.helpers import FIXTURES, HARD, ROOT, SAMPLE
from tests.ui.cli.shell import run, run_json

TIE = HARD / "edition-tie.txt"


def test_an_open_edition_is_a_question_and_nothing_is_saved():
    status, shown = run_json("score", TIE)
    assert (status, shown["final"]) == (0, False)
    assert [question["kind"] for question in shown["questions"]] == ["edition"]
    done = run("score", TIE, "--save")
    assert (done.status, Store().games.all()) == (1, [])
    assert "--edition 1" in done.out + done.err
    assert "Bob wins" in run("score", TIE, "--edition", "1", "--save").out


def test_a_domino_too_many_is_a_fault_and_not_another_size():
    path = HARD / "one-extra-domino.txt"
    assert "Blue wins with 47 points." in run("score", path, "--harmony").out
    assert run("check", path).status == 1


@pytest.mark.parametrize("pair", ["overlap", "neighbour"])
@pytest.mark.parametrize("order", [1, -1])
def test_several_looks_at_one_kingdom_count_once(pair, order):
    _, shown = run_json("score", *[HARD / f"{pair}-{number}.jpg" for number in (1, 2)][::order])
    places = sorted((each["place"], each["name"]) for each in shown["kingdoms"])
    assert (places, shown["final"]) == ([(1, "Pink"), (2, "Blue")], True)


def test_a_game_is_saved_once_however_it_is_turned(tmp_path):
    Image.open(SAMPLE).rotate(180).save(tmp_path / "turned.png")
    done = [run("score", photo, "--save") for photo in (SAMPLE, SAMPLE, tmp_path / "turned.png")]
    assert ([each.status for each in done], len(Store().games.all())) == ([0, 0, 0], 1)
    run("score", SAMPLE, "--harmony", "--save")
    assert len(Store().games.all()) == 2


def test_a_player_without_a_name_has_no_record():
    run("score", SAMPLE, "--save")
    assert Store().people.names() == []


def test_saving_a_drafts_game_ends_the_draft():
    run("draft", "new", "Ann", "Bob")
    names = "--name", "Ann", "--name", "Bob"
    assert run("score", FIXTURES / "table.txt", *names, "--draft", "--save").status == 0
    assert Store().drafts.all() == []


def test_a_game_in_progress_has_no_winner():
    _, shown = run_json("score", HARD / "round-6.jpg")
    assert (shown["final"], shown["questions"][0]["kind"]) == (False, "finished")
    assert run_json("score", HARD / "round-6.jpg", "--finished")[1]["final"]


def test_a_hint_does_not_discard_a_domino_that_fits_a_duels_kingdom():
    status, shown = run_json("hint", HARD / "duel.jpg", "--seconds", "0.1")
    assert (status, shown["must_discard"]) == (0, False)


def test_a_discard_costs_harmony():
    moves = "moves", FIXTURES / "table.txt", "--kingdom", "2", "--domino", "1", "--size", "5"
    assert "You lose no points" in run(*moves).out
    assert "cannot earn the 5 points of Harmony" in run(*moves, "--harmony").out


def test_a_line_of_points_below_a_name_is_not_the_name():
    _, shown = run_json("score", HARD / "name-then-points.txt")
    assert [kingdom["name"] for kingdom in shown["kingdoms"]] == ["Ann", "Bob"]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_too_little_memory_is_named_as_the_cause(tmp_path, suffix):
    photo = tmp_path / f"large.{suffix}"
    Image.new("RGB", (8000, 8000), "green").save(photo, progressive=True, compress_level=1)
    script = (
        "import resource, cv2, vision; from ui.cli import main;"
        "used = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize();"
        "resource.setrlimit(resource.RLIMIT_AS, (used + 100 * 2**20,) * 2); main()"
    )
    command = [sys.executable, "-c", script, "score", photo]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "not enough free memory" in done.stderr
