"""The commands that read and judge kingdoms."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from companion import Colour
from tests.helpers import BLUE, FIXTURES, PINK, ROOT, SAMPLE
from tests.ui.cli.shell import rows, run, run_json, run_process
from tests.vision.scenes import WIDE, lay_line, scene, shot
from tools.demo_data import stray_domino
from vision.geometry import similarity

TABLE = FIXTURES / "table.txt"
STRAY = "Bob: C W1 G0 F0 L0"


@pytest.fixture
def blank(tmp_path):
    Image.new("RGB", (300, 200), "grey").save(path := tmp_path / "blank.png")
    return path


def test_version_and_help():
    assert run("--version").out.startswith("kingdomino 0.")
    assert all(command in run("--help").out for command in ("scan", "score", "check", "moves"))


def test_score_shows_the_grid_the_sums_and_the_winner():
    done = run_process("score", SAMPLE)
    assert (done.status, done.err) == (0, "")
    assert "M0  W1  G2  G0  G0" in done.out
    assert "4 squares × 5 crowns =  20" in done.out
    assert done.out.endswith("Pink wins with 38 points.\n")


def test_score_json():
    status, document = run_json("score", "-", "--middle-kingdom", stdin="Ann: F0 F0 C W0 M3")
    assert status == 0
    assert (document["size"], document["decided_by"]) == (5, "points")
    expected = {
        "name": "Ann",
        "rows": ["F0 F0 C W0 M3"],
        "sure": True,
        "territories": [
            {"terrain": "mine", "squares": 1, "crowns": 3, "points": 3},
            {"terrain": "forest", "squares": 2, "crowns": 0, "points": 0},
            {"terrain": "wheat", "squares": 1, "crowns": 0, "points": 0},
        ],
        "base_score": 3,
        "bonuses": {"middle-kingdom": 10},
        "total": 13,
        "largest_territory": 2,
        "crowns": 3,
        "place": 1,
        "legal": True,
        "problems": [],
    }
    assert {key: document["kingdoms"][0][key] for key in expected} == expected


def test_photos_and_text_mix_in_input_order():
    _, document = run_json("score", "-", SAMPLE, "--mighty-duel", "--edition", "1", stdin="Ann: C")
    assert [(k["name"], k["place"]) for k in document["kingdoms"]] == [
        ("Ann", 3),
        ("Blue", 2),
        ("Pink", 1),
    ]
    assert document["size"] == 7


def test_scan_json_goes_on_past_a_bad_photo(tmp_path, blank):
    (copy := tmp_path / "Königreich 王.JPG").write_bytes(SAMPLE.read_bytes())
    status, document = run_json("scan", "missing.jpg", copy, blank)
    missing, good, empty = document["photos"]
    assert status == 2
    assert missing == {
        "file": "missing.jpg",
        "error": "there is no such file",
        "kingdoms": [],
        "lines": [],
        "advice": [],
    }
    assert empty == missing | {"file": str(blank), "error": None}
    assert [kingdom["rows"] for kingdom in good["kingdoms"]] == [rows(BLUE), rows(PINK)]
    blue = good["kingdoms"][0]
    assert (blue["colour"], blue["sure"], blue["doubtful"]) == ("blue", True, [])
    assert (np.shape(blue["corners"]), np.shape(blue["confidence"])) == ((4, 2), (5, 5))


def test_scan_gives_the_draft_line_as_json_and_as_comments(tmp_path):
    stage = scene(BLUE, WIDE)
    lay_line(stage, [3, 19, 25, 48], similarity(4.4), kings=[None, Colour.PINK, None, None])
    shot(stage).save(file := tmp_path / "draft.png")
    status, document = run_json("scan", file)
    dominoes = [
        {"faces": ["F0", "F0"], "numbers": ["3", "4", "5", "6"], "king": None},
        {"faces": ["W1", "F0"], "numbers": ["19"], "king": "pink"},
        {"faces": ["F1", "W0"], "numbers": ["24", "25", "26", "27"], "king": None},
        {"faces": ["W0", "M3"], "numbers": ["48"], "king": None},
    ]
    assert (status, document["photos"][0]["lines"]) == (0, [{"sure": True, "dominoes": dominoes}])
    text = run("scan", file).out
    assert "# Draft line:\n#   F0 F0  no. 3, 4, 5 or 6\n#   W1 F0  no. 19, pink king\n" in text
    assert "37 points" in run("score", "-", stdin=text).out


def test_a_stray_domino_is_named_with_its_place(tmp_path):
    stray_domino().save(file := tmp_path / "stray.png")
    (kingdom,) = run_json("score", file)[1]["kingdoms"]
    stray = {"squares": [[-1, 1, "W1"], [-1, 2, "F0"]], "counted": False}
    assert (kingdom["sure"], kingdom["strays"]) == (False, [stray])
    text = " ".join(run("score", file).out.split())
    assert "belong to the kingdom (1-crown wheat and plain forest)?" in text
    assert "Left out: W1 F0, next to row 1," in run("scan", file).out


def test_scan_output_can_be_fed_back():
    assert run("score", "-", stdin=run("scan", SAMPLE).out).out == run("score", TABLE).out


@pytest.mark.parametrize("command", [["scan"], ["score"], ["check"], ["moves", "--domino=1"]])
def test_no_kingdom_is_status_1(command, blank):
    done = run(*command, blank, "--json")
    assert done.status == 1
    assert "no kingdom found" in done.err
    assert json.loads(done.out)


def test_score_warns_of_an_illegal_kingdom_and_check_fails_it():
    scored, checked = run("score", "-", stdin=STRAY), run("check", "-", stdin=STRAY)
    assert (scored.status, checked.status) == (0, 1)
    for done in (scored, checked):
        assert "F0! L0!" in done.out
        assert "touches neither the castle" in done.out
    (problem,) = run_json("check", "-", stdin=STRAY)[1]["kingdoms"][0]["problems"]
    assert (problem["kind"], problem["squares"]) == ("connection", [[0, 3], [0, 4]])


def test_check_explains_a_legal_kingdom():
    done = run("check", "--explain", "-", stdin="C W0 F0 F1 G0")
    assert done.status == 0
    assert "2. F1 G0 at row 1, columns 4-5 touches the forest of step 1 (no. 29)" in done.out
    assert "whether a discard was allowed" in done.out
    steps = run_json("check", "--explain", "-", stdin="C W0 F0")[1]["kingdoms"][0]["steps"]
    assert steps == [
        {"squares": [[0, 1, "W0"], [0, 2, "F0"]], "numbers": ["13"], "touches": [0, 0]}
    ]


def test_moves():
    status, document = run_json("moves", "-", "--domino", "W1", "F0", stdin="C W0 W0")
    assert (status, document["must_discard"]) == (0, False)
    assert document["moves"][0] == {"squares": [[-1, 1, "W1"], [-2, 1, "F0"]], "total": 3}
    assert "may not be discarded" in run("moves", "-", "--domino", "19", stdin="C").out


def test_a_discard_is_status_0():
    done = run("moves", TABLE, "--kingdom", "2", "--domino", "48", "--size", 5)
    assert done.status == 0
    assert "must be discarded" in done.out


@pytest.mark.parametrize("source", [SAMPLE, TABLE], ids=["photo", "text"])
def test_picture(source, tmp_path):
    assert run("score", source, "--picture", tmp_path / "out.png").status == 0
    assert [path.name for path in tmp_path.iterdir()] == ["out.png"]
    assert min(Image.open(tmp_path / "out.png").size) > 700


def test_picture_marks_a_problem_in_red(tmp_path):
    def red_pixels(text):
        run("check", "-", "--picture", tmp_path / "out.png", stdin=text)
        return (np.asarray(Image.open(tmp_path / "out.png")) == (229, 25, 75)).all(axis=2).sum()

    assert red_pixels("C W1 G0 G0 G0") == 0
    assert red_pixels(STRAY) > 1000


def test_picture_never_overwrites_an_input(blank):
    before = blank.read_bytes()
    assert run("score", blank, "--picture", blank).status == 2
    assert blank.read_bytes() == before


FILES = {
    "empty.jpg": b"",
    "cut.jpg": SAMPLE.read_bytes()[:50_000],
    "words.jpg": b"not a photo",
    "junk.bin": bytes(range(256)),
    "typo.txt": b"C W0 W0\nF0 X9 F0",
    "long.txt": b"#" * 1_000_001,
    "book.xlsx": b"PK\3\4",
}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("score {}/missing.jpg", "no such file"),
        ("score {}", "folder"),
        ("score {}/empty.jpg", "empty"),
        ("score {}/cut.jpg", "cut off"),
        ("scan {}/words.jpg", "not a JPEG"),
        ("score {}/junk.bin", "neither a photo nor plain text"),
        ("check {}/typo.txt", "typo.txt: line 2: 'X9'"),
        ("score {}/long.txt", "1 MB"),
        ("score {}/book.xlsx", "CSV"),
        ("score -", "empty"),
        ("score - -", "only once"),
        ("score", "INPUT"),
        ("score TABLE TABLE TABLE TABLE TABLE", "limit of 8"),
        ("score TABLE --size 6", "--size"),
        ("score TABLE --size 5 --mighty-duel", "7×7"),
        ("score TABLE --picture {}/out.txt", ".png"),
        ("score TABLE --picture {}/nowhere/out.png", "no such folder"),
        ("moves TABLE --domino 49", "49 is in Age of Giants (--giants)"),
        ("moves TABLE --domino 1", "--kingdom"),
        ("scroe", "scroe"),
    ],
)
def test_bad_input_gets_one_sentence_and_status_2(arguments, cause, tmp_path):
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    done = run(*(TABLE if word == "TABLE" else word.format(tmp_path) for word in arguments.split()))
    assert (done.status, done.out) == (2, "")
    (sentence,) = done.err.splitlines()
    assert cause in sentence


def test_colour_follows_the_environment():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLORTERM": ""}
    assert "48;5;" in run("score", TABLE, **terminal).out
    assert "48;5;" not in run("score", TABLE, **terminal, NO_COLOR="1").out
    assert "\x1b" not in run("score", TABLE).out


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_output_that_cannot_be_written_is_one_sentence(form):
    command = [sys.executable, "-m", "ui.cli", "score", TABLE, *form]
    with TABLE.open("rb") as read_only:
        done = subprocess.run(
            command, stdout=read_only, stderr=subprocess.PIPE, text=True, cwd=ROOT
        )
    (sentence,) = done.stderr.splitlines()
    assert (done.returncode, sentence.split(":")[0]) == (2, "The output cannot be written")


def test_a_name_stays_text():
    assert "[/b][red]Al :smile:: 0 points" in run("score", "-", stdin="[/b][red]Al :smile::\nC").out


def test_a_terminal_without_unicode_still_gets_the_score():
    assert "Pink wins" in run_process("score", TABLE, PYTHONIOENCODING="ascii").out


@pytest.mark.parametrize("command", [["score"], ["check"], ["moves", "--domino=1"]])
def test_text_commands_import_no_image_library(command):
    log = run_process(*command, "-", stdin="C W0 W0", python=["-X", "importtime"]).err
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "companion" in imported
    assert not imported & {"cv2", "kivy", "numpy", "PIL", "torch"}


def test_a_poor_photo_is_explained_in_text_and_json(photos):
    done = run("scan", photos / "hidden.jpg")
    assert "# ? Something hides a square." in done.out
    assert "It is hidden, so it is worked out from the other dominoes." in done.out
    assert run("score", "-", stdin=done.out).status == 0
    (photo,) = run_json("scan", photos / "hidden.jpg")[1]["photos"]
    assert [line.split(".")[0] for line in photo["advice"]] == ["Something hides a square"]
    assert [doubt["obstacle"] for doubt in photo["kingdoms"][0]["doubtful"]] == ["hidden"]


def test_a_photo_with_no_kingdom_says_why_if_it_can(tmp_path):
    Image.new("RGB", (300, 200), "#060606").save(tmp_path / "night.png")
    done = run("score", tmp_path / "night.png")
    assert done.status == 1
    assert done.err.endswith("no kingdom found. Too dark. Switch on a light.\n")


@pytest.mark.parametrize("command", ["scan", "score", "check"])
def test_unknown_art_gets_one_message(photos, command):
    lines = run(command, photos / "unknown.jpg").out.splitlines()
    assert sum("enter the kingdom by hand" in line for line in lines) == 1
    assert not any("may be" in line or line.startswith("!") for line in lines)
