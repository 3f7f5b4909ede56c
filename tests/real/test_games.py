"""Real photos, through the app and the command line: the right result, or else a question."""

import json

import pytest

from companion import parse_kingdom
from tests.helpers import ROOT
from tests.ui.cli.shell import run, run_json
from tests.ui.steps import name_players, tap_for
from ui.view.grids import Tiles

PHOTOS = ROOT.parent / "shared" / "photos"
pytestmark = pytest.mark.skipif(not PHOTOS.is_dir(), reason="there is no ../shared folder")


def photo(name):
    return next(PHOTOS.glob(f"*/{name}.jpg"))


def totals(app):
    return {s.name: s.score.total for s in app.session.open_game.game.result.standings}


def is_full(rows):
    kingdom = parse_kingdom(" / ".join(rows))
    return any(
        len(kingdom.filled) == n * n and kingdom.width == kingdom.height == n for n in (5, 7)
    )


LABELS = json.loads((PHOTOS / "check/labels.json").read_bytes()) if PHOTOS.is_dir() else []
FULL = [
    each["file"]
    for each in LABELS
    if each["kingdoms"] and all(is_full(kingdom["rows"]) for kingdom in each["kingdoms"])
]


@pytest.mark.parametrize("name", sorted({*FULL, "table-2.jpg"}))
def test_a_sure_photo_of_a_finished_table_reaches_the_winner_in_two_taps(app, home, name):
    (home / "Pictures").mkdir()
    (home / "Pictures" / name).symlink_to(PHOTOS / "check" / name)
    app.tap("open-photo")
    app.tap_item(app.items.index(name))
    app.wait_for_reading()
    game = app.session.open_game.game
    is_sure = not any(seat.seen.doubts or seat.seen.concerns for seat in game.seats)
    assert is_sure or name != "table-2.jpg"
    if is_sure:
        assert (app.taps, app.question, app.session.navigator.sheet) == (2, None, None)
        assert f"{game.result.winners[0].score.total} points" in app.text


def test_a_removed_domino_stays_removed_after_a_close_up(app):
    app.read(photo("table-1"))
    app.confirm_reading()
    app.tap("harmony")
    tap_for(app, "Green", "look")
    app.tap("yes", "remove")
    assert totals(app)["Green"] == 51
    app.read(photo("board-40"))
    assert (totals(app)["Green"], len(totals(app))) == (51, 4)


def test_an_answer_outlasts_the_same_photo_again(app):
    app.read(photo("thumb"))
    app.tap(f"face:{app.question.answers[1].id}")
    before = totals(app)
    app.read(photo("thumb"))
    assert totals(app) == before


def test_no_size_sticks(app):
    app.read(photo("carpet-1"))
    app.tap("harmony", "rules", "size:7", "close", "save", "back")
    app.read(photo("table-2"))
    assert max(totals(app).values()) == 69
    app.tap("harmony", "rules", "size:5", "close", "save", "back")
    app.read(photo("carpet-1"))
    assert "121 points" in app.text


def test_a_kingdom_that_is_seven_wide_can_go_on_growing(app):
    app.tap("placing")
    app.read(photo("counter-11"))
    app.tap("face:G1", "face:W0")
    assert "Yes, it fits" in app.text
    assert not run_json("moves", photo("counter-11"), "--domino", "G1 W0")[1]["must_discard"]


def test_a_second_castle_of_one_colour_may_be_that_colours_players(app):
    name_players(app, blue="Ann", pink="Bob")
    app.read(photo("second-blue-castle"))
    app.read(photo("board-57"))
    assert "wins" not in app.text
    assert {"answer:blue", "answer:pink"} <= set(app.buttons)


def test_a_game_in_progress_has_no_winner_and_is_not_cut_off():
    _, shown = run_json("score", photo("four-players"))
    assert (shown["final"], shown["questions"][0]["kind"]) == (False, "finished")
    assert "edge of the photo" not in str(shown)


def test_several_illegal_dominoes_are_weighed_together_and_decided_one_by_one(app):
    app.read(photo("mat-1"), photo("mat-3"))
    app.confirm_reading()
    tap_for(app, "Yellow", "look")
    app.tap("yes")
    assert "illegal dominoes, Yellow has 39 points instead of 49. The winner changes" in app.text
    assert "does not change" not in app.text
    app.tap("remove")
    assert {"remove", "count"} <= set(app.buttons)


def test_nobody_is_accused_while_another_kingdom_rests_on_a_guess(app):
    app.read(*map(photo, ("board-56", "board-59", "board-58", "thumb")))
    assert not [id for id in app.buttons if id.startswith("look:")]
    assert not any(tiles.marks.faults for tiles in app.nodes(Tiles))


def test_an_oversize_kingdom_is_not_called_seven_by_seven():
    assert "taken to be" not in run("score", photo("oversize-1")).out


def test_a_thumb_over_all_but_the_rim_of_a_square_is_not_read_as_wheat_unasked():
    _, found = run_json("scan", photo("thumb"))
    (kingdom,) = found["photos"][0]["kingdoms"]
    assert kingdom["rows"][1] == "G0 F0 G2 W0 F0" or not kingdom["sure"]


def test_the_size_is_asked_for_once_while_a_kingdom_grows(app):
    def ask(name):
        app.tap("placing")
        app.read(photo(name))
        app.tap("face:W0", "face:W0")
        return app.session.navigator.page.editor.game.rules.size

    assert ask("counter-04") is None
    app.tap("size:7", "back")
    assert ask("counter-05") == 7
    app.tap("back")
    assert ask("board-57") is None
