"""`draft scan`, `draft watch` and `draft fits`."""

from random import Random

import cv2
import pytest

from companion import Rules
from companion.history.store import Store
from tests.ui.cli.shell import run, run_json, run_process
from tools.backstage import watched_game
from tools.filming.film import Film
from tools.filming.script import misplaced, new_draft, play, start_of
from tools.filming.verdicts import misrecorded, recorded_picks
from tools.filming.views import watched

MOMENTS = watched_game()


def begin(until=0, *more):
    Store().drafts.start(draft := watched(MOMENTS[0].draft, [*MOMENTS[:until], *more]))
    return draft


def stored():
    return Store().drafts.current().draft


def test_scan_catches_up_with_missed_rounds_and_keeps_numbers_open(photos):
    before, truth = begin(), MOMENTS[start_of(MOMENTS, 5)].draft
    status, shown = run_json("draft", "scan", photos / "round-5.jpg")
    assert (status, shown["round"], shown["changed"], shown["doubt"]) == (0, 5, True, None)
    assert shown["order"] == [truth.names[king] for king in truth.position.order]
    assert shown["line"][0]["domino"] == {
        "number": None,
        "numbers": ["1", "2"],
        "faces": ["W0", "W0"],
    }
    assert all(kingdom["up_to_date"] for kingdom in shown["kingdoms"].values())
    assert "Nothing has changed." in run("draft", "scan", photos / "round-5.jpg").out
    run("draft", "undo")
    assert stored() == before


def test_an_unsure_scan_changes_nothing_and_says_how_to_go_on(photos):
    before = begin()
    done = run("draft", "scan", photos / "round-2.jpg")
    assert (done.status, stored()) == (1, before)
    assert "not read with certainty" in done.err
    assert "--as-read" in done.err
    assert "Seen" in done.out
    assert run_json("draft", "scan", photos / "round-2.jpg", "--as-read")[1]["round"] == 2


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("scan", "table.jpg"), 1, "No line of dominoes is in view."),
        (("scan", "missing.jpg"), 2, "there is no such file"),
        (("scan", "round-5.jpg", "--round", "13"), 2, "no round 13"),
        (("scan", "round-5.jpg", "--next", "Eve"), 2, "is called 'Eve'"),
        (("watch", "missing.avi"), 2, "there is no such file"),
        (("watch", "round-5.jpg"), 2, "one picture and no video"),
        (("watch", "."), 2, "a folder and no video"),
        (("round", "13"), 2, "no round 13"),
        (("fits",), 2, "No domino of Ann"),
    ],
)
def test_refusals(photos, monkeypatch, arguments, status, cause):
    monkeypatch.chdir(photos)
    before, done = begin(), run("draft", *arguments)
    assert (done.status, stored()) == (status, before)
    assert cause in done.err


def test_a_broken_video_gets_one_sentence_and_no_log_of_a_library(tmp_path, monkeypatch):
    for name in ("OPENCV_LOG_LEVEL", "OPENCV_FFMPEG_LOGLEVEL"):
        monkeypatch.delenv(name, raising=False)
    (video := tmp_path / "game.mp4").write_text("not a video")
    begin()
    done = run_process("draft", "watch", video)
    assert (done.status, done.err) == (2, f"{video}: no picture comes from it.\n")


def test_a_video_with_hands_is_followed_to_its_end(tmp_path):
    Store().drafts.start(draft := new_draft(2, Rules()))
    moments = play(draft, Random(5))
    moments = moments[: start_of(moments, 3) + 1]
    Film(moments, seed=2).save(video := tmp_path / "game.avi")
    done = run("draft", "watch", video, "--chime")
    assert done.status == 0
    assert done.out.count("\a") == done.out.count(": p") - 2 > 0
    assert recorded_picks(stored()) == recorded_picks(moments[-1].draft)
    assert not list(misrecorded(stored(), moments[-1].draft))
    assert "!" not in done.out


def test_a_ruling_is_shown_on_its_grid():
    at, slip = misplaced(MOMENTS, start_of(MOMENTS, 4))
    begin(at, slip)
    assert run("draft", "show").out.count("!") == 3
    (ruling,) = run_json("draft", "show")[1]["rulings"]
    assert (ruling["kind"], len(ruling["squares"])) == ("unconnected", 2)


def test_fits_knows_the_kingdom_and_the_domino():
    begin(start_of(MOMENTS, 5) + 1)
    done = run("draft", "fits")
    assert ("may not be discarded" in done.out, done.err) == (True, "")
    run("draft", "pick", "1")
    name = stored().names[stored().position.order[0]]
    done = run("draft", "fits", "W0", "F0", "--player", name)
    assert (done.status, done.out) == (1, "")
    assert "has had 1 more domino" in done.err


def test_a_line_is_given_by_its_faces():
    begin()
    shown = run_json("draft", "line", "w0-m3", "F0-F0", "19", "S0M2")[1]
    assert [slot["domino"]["number"] for slot in shown["line"]] == [None, "19", None, "48"]


def test_a_watched_game_is_scored_without_a_photo_and_replayed():
    begin(len(MOMENTS) - 4)
    assert "give a photo" in run("score", "--draft").err
    begin(len(MOMENTS))
    status, scored = run_json("score", "--draft", "--save")
    assert (status, scored["saved_as"]) == (0, 1)
    assert run("history", "show", "1", "--replay").out.count("Round ") == 12
    last = run_json("history", "show", "1")[1]["placements"][-1]
    assert [each["points"] for each in last] == [each["total"] for each in scored["kingdoms"]]


def test_scan_lists_what_it_has_mended(photos):
    begin(start_of(MOMENTS, 4) + 1)
    truth = MOMENTS[start_of(MOMENTS, 5)].draft.position.past[-1]
    first = stored().position.next
    right = [slot.king for slot in truth].index(first) + 1
    run("draft", "pick", wrong := right % 4 + 1)
    (mended,) = run_json("draft", "scan", photos / "round-5.jpg")[1]["mended"]
    assert (mended["round"], mended["was"], mended["now"]) == (4, wrong, right)


def test_a_time_lapse_says_why_nothing_was_read(tmp_path):
    begin()
    film, video = Film(MOMENTS, seed=2), tmp_path / "fast.avi"
    writer = cv2.VideoWriter(str(video), cv2.VideoWriter.fourcc(*"MJPG"), 4, (1280, 800))
    for round_ in (2, 3):
        writer.write(film.photo(MOMENTS[start_of(MOMENTS, round_)]))
    writer.release()
    done = run("draft", "watch", video)
    assert (done.status, "time-lapse" in done.err) == (2, True)
