"""When the reader must not be sure, and what it says then."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from companion import (
    AGE_OF_GIANTS,
    COURT,
    QUEENDOMINO,
    ROYAL_WEDDING,
    Colour,
    Mark,
    Rules,
    parse_domino,
    parse_kingdom,
)
from models.training.scenes.castles import stand_castle
from models.training.scenes.clutter import reach_over
from models.training.scenes.figures import stand_king, stand_knight
from models.training.scenes.materials import drawn_tiles
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import rectangle
from tests.helpers import BLUE, PINK
from tests.vision.scenes import ABOVE, photo, scene, shot
from tools.demo_data import finished_game, unknown_printing
from tools.drawing.draw_samples import lay_domino
from ui.shared.theme import ART
from vision import Concern, Flaw, Obstacle
from vision.geometry import project, similarity


def at(cell):
    """The pose of a cell of a 5×5 kingdom."""
    return similarity(cell[1] - 2, cell[0] - 2)


def coin_on(stage, cell, radius=0.56):
    angles = np.linspace(0, 2 * np.pi, 30)
    rim = project(at(cell), np.column_stack([np.cos(angles), np.sin(angles)]) * radius)
    stage.fill(np.column_stack([rim, np.zeros(30)]), (216, 210, 200))
    return shot(stage)


@pytest.mark.parametrize("cell", [(1, 1), (2, 3), (3, 2), (1, 3)])
def test_a_hidden_square_is_doubtful(study, cell):
    found = study(coin_on(scene(BLUE), cell))
    (reading,) = found.readings
    assert (reading.doubtful, reading.obstacles) == ([cell], {cell: Obstacle.HIDDEN})
    assert found.flaws == (Flaw.HIDDEN,)


def test_a_hidden_square_is_inferred_from_the_deck(read):
    """The plain mine is on one domino only, whose other half is a wheat with a crown."""
    kingdom = parse_kingdom(
        "M0 W1 F0 F0 . / L0 L0 C G0 G0 / S0 S0 W0 W0 . / . . L0 L0 . / . . F0 F0 ."
    )
    (reading,) = read(coin_on(scene(kingdom), (0, 1)))
    assert (reading.kingdom, (0, 1) in reading.doubtful) == (kingdom, True)


def test_a_hidden_square_is_offered_every_face_that_the_deck_allows(read):
    """Its other half can only be the plain lake, which is on seven designs."""
    (reading,) = read(coin_on(scene(parse_kingdom("C L0 F0 / W0 W0 . / G0 G0 .")), (1, 3)))
    offered = [reading.kingdom[0, 2], *reading.alternatives((0, 2))]
    assert set(map(str, offered)) == {"L0", "W0", "F0", "W1", "F1", "G1", "G2"}
    chances = [reading.odds[0, 2][face] for face in offered]
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize("paper", [(214, 212, 205), (0, 0, 0), (120, 150, 180)])
def test_a_pad_over_whole_dominoes_is_not_taken_for_table(study, paper):
    stage = scene(parse_kingdom("C W0 W0 W0 F0 / L0 L0 W0 G0 . / S0 S0 W0 L0 ."))
    stage.fill(rectangle(similarity(-0.5, 2.5), 4.4, 4), paper)
    found = study(shot(stage))
    assert [reading.concerns for reading in found.readings] == [(Concern.COVERED,)]
    assert found.flaws == (Flaw.HIDDEN,)


def test_a_plain_pad_in_the_colour_of_a_patterned_table_is_a_cover(read):
    lines = ImageDraw.Draw(table := Image.new("RGB", (1000, 800), "midnightblue"))
    for at in range(0, 1000, 24):
        lines.line([(at, 0), (at, 800)], "white", 3)
        lines.line([(0, at), (1000, at)], "white", 3)
    table.paste(photo(PINK).crop((275, 175, 725, 625)), (275, 175))
    table.paste("midnightblue", (100, 535, 455, 800))
    (reading,) = read(table)
    assert Concern.COVERED in reading.concerns


def test_a_hard_shadow_is_no_cover(read):
    stage = scene(BLUE)
    stage.cast_shadows([rectangle(similarity(-2, 2, turn=0.3), 3, 6)], 0.03, 0.65)
    assert [(reading.kingdom, reading.sure) for reading in read(shot(stage))] == [(BLUE, True)]


@pytest.mark.parametrize("left", [275, 250])
def test_a_full_kingdom_at_the_edge_of_a_roomy_photo_may_be_part_of_a_larger_one(read, left):
    stage = scene(PINK)
    lay_domino(stage, parse_domino("F0 F0"), similarity(-3, 0.5, turn=np.pi / 2))
    (reading,) = read(shot(stage).crop((left, 0, 1000, 800)))
    assert (reading.kingdom, reading.concerns) == (PINK, (Concern.CUT_OFF,))


def test_an_unfinished_kingdom_may_go_on_beyond_the_photo_although_it_spans_five(read):
    tall = parse_kingdom("C W0 W0 / F0 . . / F0 . . / F0 . . / L0 L0 L0")
    (reading,) = read(photo(tall).crop((0, 178, 1000, 680)))
    assert (reading.kingdom, reading.concerns) == (tall, (Concern.CUT_OFF,))


def test_the_rules_can_say_that_a_full_kingdom_at_the_edge_ends_there(read):
    (reading,) = read(photo(PINK).crop((275, 0, 1000, 800)), Rules(size=5))
    assert (reading.kingdom, reading.sure) == (PINK, True)


@pytest.mark.parametrize("seed", range(3))
def test_a_square_with_a_figure_on_it_is_doubtful(read, seed):
    stand_king(stage := scene(BLUE), at((1, 3)), Colour.PINK, SceneRandom(seed))
    (reading,) = read(shot(stage))
    assert (reading.kingdom, reading.obstacles) == (BLUE, {(1, 3): Obstacle.FIGURE})


@pytest.mark.parametrize("cell", [(0, 2), (1, 1), (1, 3), (2, 1), (2, 3), (4, 2)])
def test_a_small_black_knight_is_noticed_on_any_terrain(read, cell):
    stand_knight(stage := scene(BLUE), at(cell), SceneRandom(1))
    (reading,) = read(shot(stage), Rules(add_ons=(AGE_OF_GIANTS,)))
    assert reading.obstacles.get(cell) is Obstacle.FIGURE


@pytest.mark.parametrize("seed", range(8))
def test_a_hand_or_a_cup_over_the_edge_never_gives_a_wrong_kingdom_as_sure(read, seed):
    reach_over(stage := scene(PINK), at((0, seed % 5)), SceneRandom(seed))
    assert all(reading.kingdom == PINK for reading in read(shot(stage)) if reading.sure)


@pytest.mark.parametrize("turn", [0, 1, 2.3, 4])
def test_a_standing_castle_is_found_on_its_own_square(read, turn):
    stage = scene(BLUE, replace(ABOVE, tilt=0.85, turn=turn))
    wall = drawn_tiles()[Colour.GREEN].art
    stand_castle(stage, at(BLUE.castles[0]), wall, Colour.GREEN, SceneRandom(3))
    (reading,) = read(shot(stage))
    ((row, column),) = reading.kingdom.castles
    foot = project(stage.table_to_image @ at(BLUE.castles[0]), (0, 0))
    assert np.abs(project(reading.homography, (column, row)) - foot).max() < 20


@pytest.mark.parametrize("seed", range(5, 13))
def test_unknown_art_gets_one_message_and_no_questions(study, seed):
    found = study(unknown_printing(seed))
    (reading,) = found.readings
    assert (reading.concerns, reading.doubtful) == ((Concern.UNFAMILIAR,), [])
    assert (found.flaws, reading.sure, reading.colour) == ((Flaw.UNFAMILIAR,), False, None)


def test_a_face_that_only_age_of_giants_has_is_read_with_its_rules_and_is_doubtful(read):
    rules, kingdom = Rules(add_ons=(AGE_OF_GIANTS,)), parse_kingdom("C W2 F1 / G0 G0 .")
    (reading,) = read(shot(scene(kingdom, deck=rules.deck)), rules)
    assert (reading.kingdom, reading.obstacles) == (kingdom, {(0, 1): Obstacle.UNFAMILIAR})


def test_a_good_photo_gets_no_advice(study):
    assert study(photo(BLUE)).flaws == ()


NO_CASTLE = parse_kingdom("W0 W0 F0 F0 / L1 W0 M3 W0 / G0 G0 S0 S0")


@pytest.mark.parametrize(
    ("flaw", "camera", "spoil"),
    [
        (None, ABOVE, lambda image: image),
        (Flaw.DARK, ABOVE, lambda image: image.point(lambda level: level // 5)),
        (Flaw.BRIGHT, ABOVE, lambda image: image.point(lambda level: level * 2 + 20)),
        (Flaw.BLURRED, ABOVE, lambda image: image.filter(ImageFilter.GaussianBlur(5))),
        (Flaw.CUT_OFF, ABOVE, lambda image: image.crop((0, 0, 1000, 530))),
        (Flaw.FAR, replace(ABOVE, square=20, distance=60), lambda image: image),
        (Flaw.SLANTED, replace(ABOVE, tilt=1.05), lambda image: image),
    ],
)
def test_a_reading_that_is_not_sure_names_what_is_wrong_with_the_photo(study, flaw, camera, spoil):
    assert study(spoil(photo(NO_CASTLE, camera))).flaws == ((flaw,) if flaw else ())


@pytest.mark.parametrize(
    ("flaw", "spoil"),
    [
        (Flaw.BLURRED, ImageFilter.GaussianBlur(22)),
        (Flaw.BLURRED, ImageFilter.BoxBlur((45, 0))),
        (Flaw.BLURRED, ImageFilter.BoxBlur((0, 45))),
        (Flaw.BRIGHT, ImageFilter.Kernel((3, 3), [1] * 9, scale=1, offset=150)),
    ],
)
def test_a_photo_too_spoilt_to_find_a_kingdom_in_still_gets_advice(study, flaw, spoil):
    found = study(photo(BLUE).filter(spoil))
    assert (found.readings, found.flaws) == ([], (flaw,))


@pytest.mark.parametrize("size", [(640, 480), (1, 1), (3000, 2)])
def test_a_plain_table_is_not_called_blurred(study, size):
    assert study(Image.new("RGB", size, "#a98")).flaws == ()


def test_the_soft_grain_of_a_bare_table_is_not_called_blurred(study):
    assert study(photo(BLUE).crop((0, 0, 1000, 150))).flaws == ()


def test_a_domino_that_glare_washes_out_is_not_taken_for_a_gap_unasked(read):
    stage = scene(kingdom := parse_kingdom("W0 W0 F0 F0 / L0 L0 C . / G0 G0 S0 S0"))
    stage.fill(rectangle(similarity(1, -1), 2.3, 1.15), (255, 255, 255))
    (reading,) = read(shot(stage))
    assert reading.kingdom != kingdom
    assert {(0, 2), (0, 3)} <= set(reading.doubtful)


def test_a_gap_on_a_white_table_is_no_glare(read):
    stage = scene(BLUE)
    table = np.ones(stage.image.shape, np.uint8)
    for cell in BLUE.filled:
        stage.fill(rectangle(at(cell), 1.02, 1.02), (0, 0, 0), table)
    stage.image[table > 0] = 255
    assert len(BLUE.filled) < BLUE.height * BLUE.width
    assert [(reading.kingdom, reading.sure) for reading in read(shot(stage))] == [(BLUE, True)]


def test_kingdomino_under_the_rules_of_queendomino_is_named_as_the_other_game(read):
    (reading,) = read(photo(BLUE), Rules(box=QUEENDOMINO))
    assert reading.concerns == (Concern.NO_TOWNS,)


def test_a_queendomino_kingdom_needs_no_town(read):
    rules, kingdom = Rules(box=QUEENDOMINO), parse_kingdom("L0 L0 C W0 W0 / . F0 F0 . .")
    (reading,) = read(shot(scene(kingdom, deck=rules.deck)), rules)
    assert (reading.kingdom, reading.concerns) == (kingdom, ())


def test_a_black_photo_is_called_dark(study):
    found = study(Image.new("RGB", (640, 480), (9, 8, 8)))
    assert (found.readings, found.flaws) == ([], (Flaw.DARK,))


def test_a_castle_of_another_game_gets_no_colour(read):
    (reading,) = read(shot(scene(BLUE, colour=Colour.PURPLE)))
    assert (reading.kingdom[2, 2], reading.colour) == (Mark.CASTLE, None)


@pytest.mark.parametrize("side", [24, 50, 80])
@pytest.mark.parametrize(
    "inks",
    [("#000", "#fff"), ("#e8c65a", "#2672bb"), ("#a9d96a", "#1f6b4f"), ("#b0a58e", "#bbb09a")],
)
def test_a_chessboard_or_a_tiled_floor_is_no_sure_kingdom(read, inks, side):
    floor = Image.new("RGB", (800, 800))
    for row, column in np.ndindex(34, 34):
        box = column * side, row * side, (column + 1) * side, (row + 1) * side
        ImageDraw.Draw(floor).rectangle(box, inks[(row + column) % 2], outline="#554")
    assert not any(reading.sure for reading in read(floor))


def test_a_floor_of_start_squares_is_no_kingdom(read):
    assert read(photo(parse_kingdom(" / ".join(["C C C C"] * 4)))) == []


@pytest.mark.parametrize(
    ("token", "width"),
    [("building-1", 0.9), ("building-2", 0.8), ("king", 0.8), ("resource", 0.45)],
)
def test_a_square_under_a_token_of_the_court_is_asked_about(read, token, width):
    cell = next(cell for cell, square in BLUE.squares.items() if str(square) == "W0")
    card = Image.new("RGBA", (128, 128), "#f6c856")
    card.alpha_composite(Image.open(ART / "tokens" / f"{token}.png").convert("RGBA"))
    stage = scene(BLUE)
    stage.lay(
        [(np.asarray(card.convert("RGB")), rectangle(at(cell), width, width))], 0.1, (9, 9, 9)
    )
    (reading,) = read(shot(stage), Rules(add_ons=(COURT,)))
    assert reading.obstacles[cell] is Obstacle.TOKEN
    wrong = {each for each in BLUE.filled if reading.kingdom[each] != BLUE[each]}
    assert wrong <= set(reading.doubtful)


def test_with_the_court_no_kingdom_is_sure_until_a_person_has_looked(read):
    (reading,) = read(photo(BLUE), Rules(add_ons=(COURT,)))
    assert (reading.kingdom, reading.concerns) == (BLUE, (Concern.TOKENS,))


def test_a_royal_wedding_is_decoded_with_both_decks(read):
    wedding = Rules(box=ROYAL_WEDDING)
    table, entries = finished_game(wedding, 6)
    readings = read(table, wedding)
    assert {each.kingdom for each in readings} == {entry.kingdom for entry in entries}
    assert not any(each.concerns for each in readings)
    assert any(Concern.NOT_IN_BOX in each.concerns for each in read(table, Rules(box=QUEENDOMINO)))


@pytest.mark.parametrize("tilt", [1.33, 1.4])
def test_a_photo_at_table_level_gets_advice_and_no_grid(study, tilt):
    found = study(photo(BLUE, replace(ABOVE, tilt=tilt)))
    assert (found.readings, found.flaws) == ([], (Flaw.SLANTED,))


def test_a_dotted_mat_is_not_said_to_be_too_far_away(study):
    draw = ImageDraw.Draw(mat := Image.new("RGB", (1000, 400), "#181420"))
    for x, y in product(range(20, 1000, 45), range(10, 400, 18)):
        draw.ellipse((x, y, x + 13, y + 13), "#1650c0")
    found = study(mat)
    assert (found.readings, found.flaws) == ([], ())
