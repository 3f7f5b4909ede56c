"""From kingdoms on the table to the winner."""

import pytest
from PIL import Image

from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import on_table, rename, sample, tap_for
from ui.view.grids import Tiles


def lit(app):
    return [set(tiles.marks.lit) for tiles in app.nodes(Tiles)]


def test_a_stray_domino_is_one_question_whose_answer_can_be_undone(app, photos):
    app.read(photos / "stray.jpg")
    assert "About 0 points" in app.text
    assert "Green: do the marked squares belong to the kingdom" in app.text
    app.tap("answer:yes")
    assert ("3 points" in app.text, app.question) == (True, None)
    app.tap("undo", "answer:no")
    assert ("0 points" in app.text, app.question) == (True, None)


def test_a_kingdom_too_small_to_read_is_pointed_out(app, photos):
    app.read(photos / "far.jpg")
    assert "too small to read. Take another photo" in app.text
    app.tap("ok")
    assert "Pink wins!" in app.text


def test_a_doubtful_square_is_asked_about_and_the_correction_changes_the_result(app, photos):
    app.read(photos / "hidden.jpg")
    assert "Blue: what is on the marked square? It is hidden" in app.text
    assert "wins" not in app.text
    app.tap("face:W0")
    assert "Pink wins!" in app.text

    tap_for(app, "Blue", "edit")
    app.stroke((0, 2))
    app.tap("face:G2")
    assert on_table(app)[0] == BLUE
    assert "37 points" in app.text
    assert "It follows the rules." in app.text
    app.stroke((0, 0))
    app.tap("face:M3")
    assert "40 points" in app.text
    assert "It follows the rules." not in app.text
    app.tap("done")
    assert "Blue wins!" in app.text
    app.tap("undo")
    assert "Blue: one box does not have all these dominoes." in app.text
    app.tap("undo")
    assert "Pink wins!" in app.text


def test_rows_come_and_go_and_a_false_kingdom_can_be_deleted(app):
    app.read(SAMPLE)
    tap_for(app, "Pink", "edit")
    app.tap("rows", "top:more", "right:less", "close")
    app.stroke((-1, 0))
    app.tap("face:L0")
    assert (on_table(app)[1].height, on_table(app)[1].width) == (6, 4)
    app.tap("delete")
    assert on_table(app) == [BLUE]
    app.tap(*["undo"] * 3)
    assert on_table(app) == [BLUE, PINK]


def test_marks_around_nothing_can_be_moved_again(app, photos):
    app.read(photos / "bare.jpg")
    app.tap("mark-corners", "read")
    app.wait_for_reading()
    assert "No squares were found between the marks" in app.text
    app.tap("ok")
    assert "read" in app.buttons


def test_a_kingdom_left_blank_leaves_no_trace(app):
    app.tap("by-hand")
    app.press_back()
    assert on_table(app) == []
    assert "back-to-scores" not in app.buttons


def test_the_rules_change_in_place(app):
    app.read(SAMPLE)
    app.tap("middle-kingdom")
    assert "Blue wins!\nWith 47 points." in app.text
    app.tap("rules", "size:7")
    app.press_back()
    assert "\n7×7\n" in app.text


def test_an_illegal_domino_counts_unless_the_players_remove_it(app):
    sample(app)
    green = app.seat("Green")
    assert "Green wins!\nIt is a tie at 43 points, so the largest territory wins" in app.text
    app.tap(f"look:{green}")
    assert "Are the marked squares right?" in app.text
    app.tap("yes")
    assert "The winner changes: Yellow instead of Green." in app.text
    app.tap("count")
    assert "Green wins!" in app.text
    assert f"look:{green}" not in app.buttons
    app.tap(f"look-again:{green}", "remove")
    assert "Yellow wins!" in app.text
    app.tap(f"put-back:{green}")
    assert "Green wins!" in app.text


def test_a_name_that_is_too_long_stays_in_its_field(app):
    app.tap("preferences")
    rename(app, "name:blue", "x" * 41)
    assert "over the limit of 40" in app.text
    assert app.session.navigator.sheet.text == "x" * 41


@pytest.mark.parametrize("change", ["harmony", "two-boxes", "giants", "queendomino", "court"])
def test_no_screen_names_a_command_line_flag(app, change):
    app.tap("preferences", "expansions", change, "back", "by-hand", "brush:mine")
    app.stroke(*((0, column) for column in range(5)))
    app.tap("done")
    assert "--" not in app.text
    app.tap(f"look:{app.session.open_game.game.seats[0].id}", "yes")
    assert "castle" in app.text
    assert "--" not in app.text


def test_the_picture_is_saved_beside_earlier_ones(app, photos):
    sample(app)
    for _ in range(2):
        app.tap("picture")
        app.wait(lambda: "Saved as" in app.text)
    first, second = photos.glob("kingdomino-*.png")
    assert Image.open(first).size == Image.open(second).size > (1000, 1000)


def test_can_i_place_this(app):
    app.tap("placing")
    app.read(SAMPLE)
    tap_for(app, "Blue", "kingdom")
    app.tap("face:W0", "face:W0")
    assert "This domino fits only in a 7×7 kingdom." in app.text
    app.tap("answer:5")
    assert "No, it fits nowhere" in app.text
    app.tap("another-domino", "face:L1", "face:F0")
    assert "Yes, it fits" in app.text
    assert lit(app)[0] == set()
    app.tap("show-where")
    assert "1 of 2: 42 points" in app.text
    assert lit(app)[0] == {(3, 4), (4, 4)}
    assert on_table(app) == []
