"""A box is learnt from photos of its dominoes, and its art is then read like any other."""

from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from companion import AGE_OF_GIANTS, QUEENDOMINO, Colour, InputError, Rules
from companion.boxes.giants import GIANTS_DECK
from companion.boxes.kingdomino import KINGDOMINO
from companion.boxes.queendomino.box import QUEENDOMINO_DECK
from companion.coroutines import at_once
from companion.legality.check import check_kingdoms
from companion.pieces.colours import BASE_COLOURS
from companion.pieces.deck import BASE_DECK
from companion.taught import with_own_lists
from models.training.scenes.castles import stand_castle
from models.training.scenes.figures import stand_king
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import rectangle
from tests.helpers import BLUE, PINK, SAMPLE, encoded
from tests.vision.scenes import ABOVE, shot
from tools.demo_data import finished_game
from tools.drawing.draw_samples import EDGE, OWN_ART, THICKNESS, draw_table
from tools.drawing.mosaic import Mosaic, laid_out
from tools.play import play_game
from vision import load_photo
from vision.geometry import similarity
from vision.pipeline import Pipeline

PIPELINE, MOSAIC = Pipeline(), Mosaic()
GIANTS = Rules(add_ons=(AGE_OF_GIANTS,))


def loaded(image):
    return load_photo(encoded(image, "JPEG", quality=92))


def propose(*images, expansion=KINGDOMINO):
    photos = [at_once(PIPELINE.lay_out(loaded(image))) for image in images]
    return at_once(PIPELINE.propose(photos, expansion))


def in_two(deck, printing=MOSAIC):
    return laid_out(deck[:24], printing), laid_out(deck[24:], printing, BASE_COLOURS)


def swapped(deck, *pairs):
    places = {at: other for pair in pairs for at, other in (pair, pair[::-1])}
    return tuple(deck[places.get(at, at)] for at in range(len(deck)))


def study(image, rules, *boxes):
    return at_once(PIPELINE.study(loaded(image), with_own_lists(rules, boxes), boxes=boxes))


def grids(found):
    return {reading.kingdom.rows for reading in found.readings}


@pytest.fixture(scope="module")
def box():
    proposal = propose(*in_two(BASE_DECK))
    assert (proposal.misfits, proposal.box.starts, proposal.box.is_built_in) == ({}, 4, False)
    return proposal.box


def test_a_taught_printing_is_read_with_its_seams(box):
    photo, entries = finished_game(Rules(), 4, MOSAIC)
    found = study(photo, Rules(), box)
    assert grids(found) == {entry.kingdom.rows for entry in entries}
    assert all(reading.sure and len(reading.numbers) > 8 for reading in found.readings)
    assert not any(v.problems for v in check_kingdoms([r.kingdom for r in found.readings], Rules()))
    assert len(box.pictures) < 1_000_000


@pytest.mark.parametrize("seed", range(3))
def test_art_that_was_not_taught_is_never_sure(seed):
    photo, _ = finished_game(Rules(), 2, MOSAIC, seed)
    assert not any(reading.sure for reading in study(photo, Rules()).readings)


def test_the_built_in_art_reads_as_before_with_a_box_taught(box):
    found = study(Image.open(SAMPLE), Rules(), box)
    assert [(r.kingdom.rows, r.colour, r.sure) for r in found.readings] == [
        (BLUE.rows, Colour.BLUE, True),
        (PINK.rows, Colour.PINK, True),
    ]


def test_a_standing_castle_is_noticed_whatever_it_looks_like(box):
    (kingdom,) = play_game(1, 5, Random(2))
    seat, camera = (kingdom, Colour.GREEN, similarity()), replace(ABOVE, tilt=0.4)
    stage = draw_table([seat], camera, SceneRandom(1), printing=MOSAIC)
    ((row, column),) = kingdom.castles
    pose = similarity(column - (kingdom.width - 1) / 2, row - (kingdom.height - 1) / 2)
    stand_castle(stage, pose, MOSAIC.start(Colour.RED).art, Colour.RED, SceneRandom(1))
    assert grids(study(shot(stage), Rules(), box)) == {kingdom.rows}


def test_a_draft_line_is_read_in_taught_art(box):
    stage, numbers = draw_table([], ABOVE, SceneRandom(1)), (5, 19, 36, 48)
    poses = [similarity(0, 1.2 * row - 1.8) for row in range(4)]
    for number, pose in zip(numbers, poses, strict=True):
        for half, x in zip(MOSAIC.halves(BASE_DECK[number - 1]), (-0.49, 0.49), strict=True):
            stage.lay([(half.art, rectangle(pose @ similarity(x), 0.98, 0.97))], THICKNESS, EDGE)
    stand_king(stage, poses[1], Colour.PINK, SceneRandom(1))
    (line,) = study(shot(stage), Rules(), box).lines
    assert [set(each.faces) for each in line.dominoes] == [BASE_DECK[n - 1].design for n in numbers]
    assert [each.king for each in line.dominoes] == [None, Colour.PINK, None, None]


def test_photos_may_come_turned_and_in_the_wrong_order(box):
    first, second = in_two(BASE_DECK)
    proposal = propose(second.rotate(90, expand=True), first.rotate(180))
    assert proposal.misfits == {}
    assert [each.design for each in proposal.box.dominoes] == [each.design for each in BASE_DECK]


@pytest.mark.parametrize("pair", [(3, 8), (12, 13), (14, 20), (35, 40), (39, 47)])
def test_two_dominoes_that_are_swapped_are_pointed_out(pair):
    misfits = propose(*in_two(swapped(BASE_DECK, pair))).misfits
    assert misfits
    assert misfits.keys() <= set(pair)


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        (BASE_DECK[:16] + BASE_DECK[17:], "missing, and it seems to be number 17"),
        (BASE_DECK[:38] + BASE_DECK[37:], "one domino too many"),
        (BASE_DECK[:30], "30 dominoes were found, but Kingdomino has 48"),
        (QUEENDOMINO_DECK, "not the dominoes of Kingdomino"),
        (tuple(Random(1).sample(BASE_DECK, 48)), "do not rise down each column"),
    ],
)
def test_a_layout_that_is_not_the_box_is_refused_with_the_cause(deck, words):
    with pytest.raises(InputError, match=words):
        propose(*in_two(deck))


def test_age_of_giants_needs_only_its_own_dominoes():
    printing = Mosaic(OWN_ART, ["giants"])
    proposal = propose(laid_out(GIANTS_DECK, printing), expansion=AGE_OF_GIANTS)
    photo, entries = finished_game(GIANTS, 4, printing)
    found = study(photo, GIANTS, proposal.box)
    assert (proposal.misfits, grids(found)) == ({}, {entry.kingdom.rows for entry in entries})
    assert sum(reading.sure for reading in found.readings) >= 3


def test_a_box_of_queendomino_shows_where_our_numbers_are_wrong():
    real = swapped(QUEENDOMINO_DECK, (5, 7), (9, 12), (17, 18), (31, 34))
    proposal = propose(*in_two(real), expansion=QUEENDOMINO)
    box = proposal.box
    for at, seen in proposal.misfits.items():
        box = box.with_halves(at, seen)
    deck = with_own_lists(Rules(box=QUEENDOMINO), [box]).deck
    assert [(each.design, each.certain) for each in deck] == [(each.design, True) for each in real]
