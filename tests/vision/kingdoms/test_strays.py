"""Every tile near a kingdom is counted, left out or asked about."""

from dataclasses import replace

import numpy as np
import pytest

from companion import Colour, Kingdom, Rules, parse_domino, parse_kingdom
from models.training.scenes.castles import stand_castle
from models.training.scenes.clutter import pile_up
from models.training.scenes.materials import drawn_tiles
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import rectangle
from tests.helpers import PINK
from tests.vision.scenes import ABOVE, lay_line, scene, shot
from tools.drawing.draw_samples import lay_domino
from vision import Concern, Stray
from vision.geometry import similarity
from vision.sightings import sighting_of

SMALL = parse_kingdom("C W0 W0 / F0 F0 F0 / G0 F0 L0")
SPARE = parse_domino("G0 S1")
NOTCHED = "W0 W0 F0 F0 C / L0 L0 G0 G0 W0 / S0 S0 L0 L0 W0 / F0 F0 W1 G0 F0 / {} W1 L0 F0"
"""Its only hole is in the bottom row."""


def with_domino(kingdom, x, y, turn=0, domino=SPARE):
    lay_domino(stage := scene(kingdom), domino, similarity(x, y, turn=turn))
    return shot(stage)


@pytest.mark.parametrize("turn", [0, 0.25])
@pytest.mark.parametrize("far", [0.3, 0.45, 0.55])
def test_a_domino_that_was_knocked_out_of_the_only_hole_is_counted(read, far, turn):
    (reading,) = read(with_domino(parse_kingdom(NOTCHED.format(". .")), -1.5, 2 + far, turn))
    assert reading.kingdom == parse_kingdom(NOTCHED.format("G0 S1"))
    assert reading.concerns == () or (turn and reading.concerns == (Concern.STRAY,))


@pytest.mark.parametrize("far", [0.3, 0.45, 0.55])
def test_a_domino_knocked_along_its_length_is_not_read_one_square_further(read, far):
    (reading,) = read(with_domino(parse_kingdom("C W0 W0 / F0 F0 L0 / . . L0"), -0.5 - far, 1))
    assert reading.kingdom == parse_kingdom("C W0 W0 / F0 F0 L0 / G0 S1 L0")


@pytest.mark.parametrize("gap", [0.25, 0.4, 0.6])
def test_a_domino_near_an_unfinished_kingdom_is_asked_about(read, gap):
    (reading,) = read(with_domino(SMALL, -0.5, 2 + gap))
    faces = dict(zip([(3, 0), (3, 1)], SPARE, strict=True))
    counted = reading.kingdom != SMALL
    assert (reading.strays, reading.concerns) == ((Stray(faces, counted),), (Concern.STRAY,))
    assert reading.kingdom in (SMALL, Kingdom.from_cells({**SMALL.filled, **faces}))


@pytest.mark.parametrize(("gap", "turn"), [(0.2, 0), (0.4, 0), (0.7, 0.5), (0.8, np.pi / 2)])
def test_a_spare_domino_near_a_full_kingdom_is_left_out(read, gap, turn):
    (reading,) = read(with_domino(PINK, 0.5, 3 + gap, turn))
    assert (reading.kingdom, reading.sure) == (PINK, True)


def test_a_domino_clearly_apart_is_left_out(read):
    (reading,) = read(with_domino(SMALL, 0, 3.3))
    assert (reading.kingdom, reading.sure) == (SMALL, True)


def test_a_spare_domino_that_could_not_fit_the_size_in_force_is_left_out(read):
    tall = parse_kingdom("C . . / W0 W0 . / W0 F0 . / G0 F0 . / G0 G0 .")
    (reading,) = read(with_domino(tall, 0, 3.5), Rules(size=5))
    assert (reading.kingdom, reading.sure) == (tall, True)


def test_a_domino_that_touches_a_full_kingdom_is_counted_and_asked_about(read):
    (reading,) = read(with_domino(PINK, 0.5, 3))
    faces = dict(zip([(5, 2), (5, 3)], SPARE, strict=True))
    assert (reading.kingdom.height, reading.strays) == (6, (Stray(faces, counted=True),))


@pytest.mark.parametrize("gap", [0.3, 0.6])
def test_spare_castles_and_a_stack_do_not_join_the_kingdom(read, gap):
    stage, tiles = scene(PINK, replace(ABOVE, tilt=0.5)), drawn_tiles(256)
    pile_up(
        stage, similarity(0.5, -3.6 - gap), np.hstack([tiles[h].art for h in SPARE]), SceneRandom(3)
    )
    for row, colour in enumerate((Colour.BLUE, Colour.YELLOW)):
        pose = similarity(3 + gap, row * 1.1)
        stage.lay([(tiles[colour].art, rectangle(pose, 0.97, 0.97))], 0.08, (150, 132, 105))
        stand_castle(stage, pose, tiles[colour].art, colour, SceneRandom(row))
    (reading,) = read(shot(stage))
    assert (reading.kingdom, reading.colour) == (PINK, Colour.GREEN)
    assert reading.sure or gap < 0.5, "only castles that lean over its rim may leave a doubt"


def test_a_domino_against_a_kingdom_that_it_does_not_fit_is_asked_about(study):
    found = study(with_domino(SMALL, 1.5, 2))
    faces = dict(zip([(3, 2), (3, 3)], SPARE, strict=True))
    (reading,) = found.readings
    assert (reading.strays, reading.sure) == ((Stray(faces, counted=True, is_misfit=True),), False)
    (seen,) = sighting_of(found, Rules()).kingdoms
    assert seen.whole, "the tracker judges it by the player's pick"


def test_a_domino_against_a_kingdom_that_it_fits_was_placed(read):
    (reading,) = read(with_domino(SMALL, -0.5, 2))
    assert (reading.kingdom.height, reading.sure) == (4, True)


def test_a_line_without_kings_against_a_kingdom_is_asked_about_as_one(read):
    lay_line(stage := scene(SMALL), [7, 10, 12], similarity(2.5, 0), pitch=1)
    (reading,) = read(shot(stage))
    (stray,) = reading.strays
    assert set(stray.faces) == {(row, column) for row in range(3) for column in (3, 4)}
