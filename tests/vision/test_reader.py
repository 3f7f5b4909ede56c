"""The real networks, on tables that the project draws."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image

from companion import Colour, InputError, Rules, parse_kingdom
from companion.coroutines import at_once
from companion.pieces.colours import BASE_COLOURS
from models.training.scenes.figures import stand_king
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera, rectangle
from tests.helpers import BLUE, PINK, SAMPLE, encoded, rotations
from tests.vision.scenes import ABOVE, photo, scene, shot
from tools.demo_data import near_and_far
from tools.drawing.draw_samples import draw_table
from tools.play import play_game
from vision import Concern, Flaw, Reader, load_photo
from vision.geometry import similarity
from vision.pipeline import Pipeline


def test_reads_the_sample_upright_and_from_left_to_right(read):
    found = [(r.kingdom, r.colour, r.sure) for r in read(Image.open(SAMPLE))]
    assert found == [(BLUE, Colour.BLUE, True), (PINK, Colour.PINK, True)]


@pytest.mark.parametrize(
    "camera",
    [
        replace(ABOVE, turn=0.8),
        replace(ABOVE, turn=2.5, tilt=0.85),
        replace(ABOVE, roll=1.6, tilt=0.6),
        replace(ABOVE, square=32),
        replace(ABOVE, size=(460, 460)),
    ],
    ids=["turned", "slanted", "sideways", "far", "cropped"],
)
def test_reads_from_any_side(read, camera):
    (reading,) = read(photo(BLUE, camera))
    assert reading.kingdom in rotations(BLUE)
    assert reading.sure


@pytest.mark.parametrize(
    "kingdom",
    [
        parse_kingdom("C F1 W0"),
        parse_kingdom("C W0 M3 / L0 . M2 / L0 . S0"),
        play_game(1, 7, Random(3))[0],
    ],
    ids=["one domino", "unfinished", "7x7"],
)
def test_reads_any_size(read, kingdom):
    assert [reading.kingdom for reading in read(photo(kingdom))] == [kingdom]


def test_reads_four_kingdoms_at_once(read):
    kingdoms = play_game(4, 5, Random(1))
    spots = [(-3.2, -3.2, 0.1), (3.2, -3, -0.1), (-3.1, 3.2, -0.05), (3.3, 3.3, 0.2)]
    poses = [similarity(x, y, turn=turn) for x, y, turn in spots]
    seats = list(zip(kingdoms, BASE_COLOURS, poses, strict=True))
    stage = draw_table(seats, Camera((1500, 1300), 85, 24, tilt=0.3), SceneRandom(2))
    found = [(reading.kingdom, reading.colour) for reading in read(shot(stage))]
    assert found == list(zip(kingdoms, BASE_COLOURS, strict=True))


def test_reads_five_kingdoms_at_any_angle_among_kings(read):
    kingdoms = play_game(5, 5, Random(2))
    ring = [similarity(turn=n * 2 * np.pi / 5) @ similarity(6.3, turn=0.4 * n) for n in range(5)]
    seats = list(zip(kingdoms, [*BASE_COLOURS, Colour.BLUE], ring, strict=True))
    stage = draw_table(seats, Camera((2400, 2200), 105, 30, tilt=0.3), SceneRandom(2), reach=16)
    for index, colour in enumerate(BASE_COLOURS):
        stand_king(stage, similarity(index - 1.5, index % 2), colour, SceneRandom(index))
    found = [reading.kingdom for reading in read(shot(stage), Rules(boxes=2))]
    assert sorted(sum(k in rotations(own) for k in found) for own in kingdoms) == [1] * 5
    assert len(found) == 5


def test_small_squares_in_a_large_photo_are_read_from_more_pixels(read):
    (reading,) = read(photo(BLUE, Camera((4000, 3000), square=56, distance=60)))
    assert (reading.kingdom, reading.sure) == (BLUE, True)


@pytest.mark.parametrize(
    ("size", "format"), [((4000, 3000), "JPEG"), ((7000, 1000), "JPEG"), ((7000, 1000), "PNG")]
)
def test_a_small_kingdom_far_from_a_large_one_is_read_too(size, format):
    table = photo(PINK).crop((0, 0, 1000, 150)).resize(size)
    table.paste(photo(PINK), (200, 100))
    table.paste(photo(BLUE).resize((380, 304)), (size[0] - 900, size[1] - 500))
    found = Reader().study(load_photo(encoded(table, format, quality=90, compress_level=1)))
    assert [(r.kingdom, r.sure) for r in found.readings] == [(PINK, True), (BLUE, True)]
    assert np.abs(found.readings[1].corners.mean(axis=0) - np.subtract(size, (710, 348))).max() < 6


def test_a_kingdom_too_small_to_read_is_noticed_beside_sure_ones(study):
    found = study(near_and_far())
    assert [(r.kingdom, r.sure) for r in found.readings] == [(BLUE, True), (PINK, True)]
    assert found.flaws == (Flaw.TOO_SMALL,)


def test_a_kingdom_too_small_to_read_is_noticed_alone(study):
    found = study(photo(BLUE, replace(ABOVE, square=7, distance=150)))
    assert (found.readings, found.flaws) == ([], (Flaw.FAR,))


@pytest.mark.parametrize("gap", [0, 0.3, 0.45, 0.6, 1])
def test_parts_two_kingdoms_however_close(read, gap):
    left, right = similarity(-2.5 - gap / 2), similarity(2.5 + gap / 2)
    seats = [(PINK, Colour.PINK, left), (BLUE, Colour.BLUE, right)]
    stage = draw_table(seats, Camera((1300, 800), 90, 16, tilt=0.3), SceneRandom(1))
    readings = read(shot(stage))
    assert [reading.kingdom for reading in readings] == [PINK, BLUE]
    assert not any(Concern.CROWDED in reading.concerns for reading in readings)


def test_unfinished_kingdoms_that_touch_are_not_sure(read):
    left, right = parse_kingdom("C W0 W0 F0 / L0 L0 G0 F0 / S0 S0 G0 ."), PINK
    seats = [(left, Colour.BLUE, similarity(-2)), (right, Colour.PINK, similarity(2.5))]
    readings = read(shot(draw_table(seats, Camera((1300, 800), 90, 16), SceneRandom(1))))
    assert [Concern.CROWDED in reading.concerns for reading in readings] == [True, True]


def test_reads_a_dim_photo(read):
    (reading,) = read(photo(PINK).point(lambda level: level // 5))
    assert reading.kingdom == PINK


def test_corners_are_in_pixels_of_the_full_size_photo(read):
    stage = scene(PINK, replace(ABOVE, tilt=0.5, turn=0.2))
    (reading,) = read(shot(stage).resize((4000, 3200)))
    assert np.abs(reading.corners - stage.pixels(rectangle(similarity(), 5, 5)) * 4).max() < 36


def test_an_illegal_placement_is_read_as_it_lies(read):
    stray = parse_kingdom("C W1 G0 F0 L0")
    assert [(r.kingdom, r.doubtful) for r in read(photo(stray))] == [(stray, [])]


def test_a_domino_that_touches_only_at_a_corner_is_kept_and_asked_about(read):
    ragged = parse_kingdom("C W1 G0 . . / . . . F0 L0")
    found = [(reading.kingdom, reading.concerns) for reading in read(photo(ragged))]
    assert found == [(ragged, (Concern.STRAY,))]


def test_a_kingdom_cut_off_by_the_frame_is_not_sure(read):
    (reading,) = read(photo(PINK).crop((0, 0, 1000, 450)))
    assert Concern.CUT_OFF in reading.concerns


def test_a_large_block_with_no_castle_is_not_sure(read):
    (reading,) = read(photo(parse_kingdom("W0 W0 F0 F0 / L1 W0 M3 W0 / G0 G0 S0 S0")))
    assert reading.concerns == (Concern.NO_CASTLE,)


def test_loose_dominoes_are_no_kingdom(read):
    assert read(photo(parse_kingdom("W0 W0 F0 F0 / L1 W0 M3 W0"))) == []


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (2, 3000), (640, 480)])
def test_a_blank_picture_of_any_shape_holds_no_kingdom(read, size):
    read(Image.open(SAMPLE))  # Nothing may be left over from the photo before.
    assert read(Image.new("RGB", size, "#c89858")) == []


def test_reads_between_marked_corners():
    reader, loaded = Reader(), load_photo(SAMPLE.read_bytes())
    found = reader.read(loaded)[1]
    by_a_shaky_hand = found.corners + np.array([(6, -5), (-4, 6), (5, 4), (-6, -3)])
    marked = read_marked(loaded, by_a_shaky_hand, (5, 5))
    assert (marked.kingdom, marked.colour) == (PINK, Colour.PINK)
    assert np.allclose(marked.corners, by_a_shaky_hand, atol=0.1)


def test_marked_corners_around_bare_table_give_nothing():
    corners = [(20, 20), (320, 20), (320, 220), (20, 220)]
    assert read_marked(load_photo(SAMPLE.read_bytes()), corners, (2, 3)) is None


@pytest.mark.parametrize(
    "corners",
    [
        [(0, 0), (500, 500), (500, 0), (0, 500)],
        [(9, 9)] * 4,
        [(0, 0), (0, 500), (500, 500), (500, 0)],
    ],
    ids=["crossed", "one point", "mirrored"],
)
def test_marks_that_outline_nothing_are_refused(corners):
    with pytest.raises(InputError, match="four marks"):
        read_marked(load_photo(SAMPLE.read_bytes()), corners, (5, 5))


def read_marked(photo, corners, shape):
    return at_once(Pipeline().read_marked(photo, corners, shape, Rules()))
