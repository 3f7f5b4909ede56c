"""From kingdoms on the desk to the winner, by touches on the real window."""

import pytest
from PIL import Image

from companion import Square, Terrain, parse_kingdom
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.screens.steps import on_table, read, sample
from tools.robot import ESCAPE, PHONE
from ui.app.widgets.corners import CornerMarks
from ui.app.widgets.grids import EditableTiles, Tiles
from ui.app.widgets.scrolling import Scroller
from ui.state import pages
from vision import Reader, load_photo


def test_a_stray_domino_is_one_question_whose_answer_can_be_undone(robot, photos):
    read(robot, photos / "stray.jpg")
    assert "Does this domino belong to the kingdom?" in robot.text
    robot.tap("Later")
    assert "rests on 1 stray domino that nobody has confirmed" in robot.text
    robot.tap("Check now")
    robot.tap("Yes, count it")
    assert ("3 points" in robot.text, "nobody has confirmed" in robot.text) == (True, False)
    robot.tap("Undo")
    robot.tap("Check now")
    robot.tap("No, leave it out")
    assert ("0 points" in robot.text, "nobody has confirmed" in robot.text) == (True, False)


def test_a_kingdom_too_small_to_read_is_pointed_out(robot, photos):
    read(robot, photos / "far.jpg")
    assert "too small to read. Move closer" in robot.text
    robot.tap("OK")
    assert "Pink wins!" in robot.text


def test_a_doubtful_square_is_asked_about_and_the_correction_changes_the_result(robot, photos):
    read(robot, photos / "hidden.jpg")
    assert "1 square to check" in robot.text
    robot.tap("Later")
    assert "rests on 1 square that nobody has confirmed" in robot.text
    robot.tap("Check now")
    robot.tap("plain wheat")
    assert ("Pink wins!" in robot.text, "nobody has confirmed" in robot.text) == (True, False)

    robot.tap("Edit Blue")
    before = robot.taps
    robot.stroke((0, 2))
    robot.tap("2-crown grassland")
    assert (robot.taps - before, on_table(robot)[0]) == (2, BLUE)
    assert "37 points" in robot.text
    assert "Legal." in robot.text
    robot.stroke((0, 0))
    robot.tap("3-crown mine")
    assert ("40 points" in robot.text, "Legal." in robot.text) == (True, False)
    robot.tap("Done")
    assert "Blue wins!" in robot.text
    robot.tap("Undo")
    assert "Pink wins!" in robot.text


def test_rows_come_and_go_and_a_false_kingdom_can_be_deleted(robot):
    read(robot, SAMPLE)
    robot.tap("Edit Pink")
    for name in ("Rows", "Top row plus", "Right column minus", "Close"):
        robot.tap(name)
    robot.stroke((-1, 0))
    robot.tap("plain lake")
    assert (on_table(robot)[1].height, on_table(robot)[1].width) == (6, 4)
    robot.tap("Delete")
    assert on_table(robot) == [BLUE]
    for _ in range(4):
        robot.tap("Undo")
    assert on_table(robot) == [BLUE, PINK]


def test_marking_the_corners_reads_a_kingdom(robot):
    read(robot, SAMPLE)
    for name in ("Edit Pink", "Delete", "Add a kingdom", "Mark one in the last photo"):
        robot.tap(name)
    corners = Reader().read(load_photo(SAMPLE.read_bytes()))[1].corners / (1600, 1000)
    for start, corner in reversed(
        list(zip(robot.session.navigator.page.points, corners, strict=True))
    ):
        (marks,) = robot.widgets(CornerMarks)
        robot.touch(*((at.real, at.imag) for at in map(marks.on_screen, (start, corner))))
    robot.tap("Read it")
    robot.wait_for_reading()
    assert on_table(robot) == [BLUE, PINK]


def test_marks_around_nothing_can_be_moved_again(robot, photos):
    read(robot, photos / "bare.jpg")
    robot.tap("Mark the corners")
    robot.tap("Read it")
    robot.wait_for_reading()
    assert "No squares were found between the marks" in robot.text
    robot.tap("OK")
    assert "Read it" in robot.buttons


def enter(robot, kingdom):
    """As a person might: one drag of the commonest terrain, then tap all that differs."""
    robot.tap("Enter by hand")
    robot.stroke(*kingdom.castles)
    squares = kingdom.squares
    terrains = [square.terrain for square in squares.values()]
    commonest, *others = sorted(set(terrains), key=lambda t: (-terrains.count(t), t))
    robot.tap(commonest)
    robot.stroke(*((row, column) for row in range(5) for column in (0, 4)[:: 1 - row % 2 * 2]))
    brushes = {terrain: [c for c in squares if squares[c].terrain is terrain] for terrain in others}
    for crowns, name in enumerate(("1 crown", "2 crowns", "3 crowns"), start=1):
        brushes[name] = [cell for cell in squares if squares[cell].crowns == crowns]
    for name, cells in brushes.items():
        if cells:
            robot.tap(name)
        for cell in cells:
            robot.stroke(cell)
    robot.tap("Done")


# Six terrains as evenly as can be, never two alike side by side, and a crown on every domino.
HARDEST = "W1 F0 L1 G0 S1 / M0 W1 F0 L1 G0 / S2 M0 C W0 F1 / L0 G2 S0 M3 W0 / F1 L0 G1 S0 M2"


@pytest.mark.parametrize(("kingdom", "most"), [(PINK, 40), (parse_kingdom(HARDEST), 45)])
def test_a_kingdom_by_hand(robot, kingdom, most):
    enter(robot, kingdom)
    assert on_table(robot) == [kingdom]
    assert robot.taps <= most


def test_a_quick_diagonal_stroke_paints_only_the_diagonal(robot):
    robot.tap("Enter by hand")
    robot.tap("lake")
    robot.stroke((0, 0), (4, 4))
    (tiles,) = robot.widgets(EditableTiles)
    assert tiles.board.faces == {(n, n): Square(Terrain.LAKE) for n in range(5)}


def test_a_kingdom_left_blank_leaves_no_trace(robot):
    robot.tap("Enter by hand")
    robot.press(ESCAPE)
    assert (on_table(robot), "Back to the scores" in robot.buttons) == ([], False)


def test_a_territory_lights_up_and_the_rules_change_in_place(robot):
    read(robot, SAMPLE)
    robot.tap("swamp 1×0 = 0")
    assert robot.widgets(Tiles)[0].marks.lit == {(1, 0)}
    robot.tap("Middle Kingdom")
    assert "Blue wins!\nWith 47 points." in robot.text
    robot.tap("Rules in force")
    robot.tap("7×7")
    robot.press(ESCAPE)
    assert "7×7, 2nd ed." in robot.text


def test_a_lit_territory_outlasts_a_turn_of_the_screen_but_not_its_own_squares(robot):
    def lit():
        return [set(tiles.marks.lit) for tiles in robot.widgets(Tiles)]

    read(robot, SAMPLE)
    robot.tap("swamp 1×0 = 0")
    robot.resize(PHONE[::-1])
    assert lit() == [{(1, 0)}, set()]
    robot.tap("swamp 1×0 = 0")
    robot.resize(PHONE)
    assert lit() == [set(), set()]

    robot.tap("swamp 1×0 = 0")
    robot.tap("Edit Pink")
    robot.stroke((1, 0))
    robot.tap("plain mine")
    robot.tap("Done")
    assert lit() == [set(), set()]


def test_an_illegal_domino_counts_unless_the_players_remove_it(robot):
    sample(robot)
    assert "Green wins!\nLevel on 43 points, but with the largest territory" in robot.text
    robot.tap("Look at Green")
    assert "Were the marked squares read right?" in robot.text
    robot.tap("Yes, they are right")
    assert "The winner changes: Yellow instead of Green." in robot.text
    robot.tap("Count it anyway")
    assert ("Green wins!" in robot.text, "Look at Green" in robot.buttons) == (True, False)
    for name in ("Look again", "Yes, they are right", "Remove this domino"):
        robot.tap(name)
    assert "Yellow wins!" in robot.text
    robot.tap("Put them back")
    assert "Green wins!" in robot.text


@pytest.mark.parametrize("name", ["[size=x]Bob&amp;", "Zoë Łukasz", "[b]王♛", "محمد", "Иван"])
def test_a_name_shows_as_typed_and_moves_with_one_tap(robot, name):
    read(robot, SAMPLE)
    robot.tap("Rename Blue")
    robot.write(name)
    robot.tap("OK")
    robot.tap("Give Pink to blue")
    assert f"{name} wins!" in robot.text


def test_typing_replaces_the_old_name_and_goes_on_after_a_turn_of_the_screen(robot):
    robot.tap("Players and rules")
    robot.tap("Name blue")
    robot.write("Bob")
    robot.tap("OK")
    robot.tap("Name blue")
    robot.write("Ann")
    robot.resize(PHONE[::-1])
    robot.write("ika")
    robot.tap("OK")
    assert list(robot.session.autosave.settings.names.values()) == ["Annika"]


def test_a_name_that_is_too_long_stays_in_its_field(robot):
    robot.tap("Players and rules")
    robot.tap("Name blue")
    robot.write("x" * 41)
    robot.tap("OK")
    assert "over the limit of 40" in robot.text
    assert robot.session.navigator.sheet.text == "x" * 41


def test_the_picture_is_saved_beside_earlier_ones(robot, photos):
    sample(robot)
    for _ in range(2):
        robot.tap("Save as a picture")
        robot.wait(lambda: "Saved as" in robot.text)
    first, second = photos.glob("kingdomino-*.png")
    assert Image.open(first).size == Image.open(second).size > (1000, 1000)


def test_can_i_place_this(robot):
    robot.tap("Can I place this?")
    read(robot, SAMPLE)
    for name in ("Blue", "plain wheat", "plain wheat"):
        robot.tap(name)
    assert "No, it fits nowhere" in robot.text
    for name in ("Another domino", "1-crown lake", "plain forest"):
        robot.tap(name)
    assert ("Yes, it fits" in robot.text, robot.widgets(Tiles)[0].marks.lit) == (True, ())
    robot.tap("Show where")
    assert "1 of 2: 42 points" in robot.text
    assert sorted(robot.widgets(Tiles)[0].marks.lit) == [(3, 4), (4, 4)]
    assert on_table(robot) == []


def test_escape_closes_a_sheet_then_each_page(robot):
    sample(robot)
    robot.tap("Edit Blue")
    robot.stroke((1, 1))
    seen = []
    for _ in range(4):
        robot.press(ESCAPE)
        seen.append(type(robot.session.navigator.page))
    assert seen == [pages.EditKingdom, pages.Results, pages.Home, pages.Home]


def test_a_drag_scrolls_without_tapping_and_the_place_is_kept(robot):
    sample(robot)
    robot.touch(*((180, y) for y in range(150, 560, 40)))
    robot.wait(lambda: robot.widgets(Scroller)[0].effect_y.velocity == 0)
    where = robot.widgets(Scroller)[0].scroll_y
    robot.session.perform(lambda: None)
    robot.frames(3)
    assert isinstance(robot.session.navigator.page, pages.Results)
    assert robot.widgets(Scroller)[0].scroll_y == pytest.approx(where, abs=0.001) != 1


def test_a_long_frame_does_not_throw_a_fling_back(robot):
    sample(robot)
    (scroller,) = robot.widgets(Scroller)
    scroller.effect_y.velocity = 900
    scroller.effect_y.update_velocity(1.0)
    assert 0 < scroller.effect_y.velocity < 900
