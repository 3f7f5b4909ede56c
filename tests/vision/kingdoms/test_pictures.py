"""A kingdom that is pictured on the box or the rule sheet is no player's."""

import pytest
from PIL import Image

from companion import Colour
from models.training.scenes.random import SceneRandom
from tests.helpers import BLUE, PINK
from tests.vision.scenes import WIDE, photo, shot
from tools.drawing.draw_samples import draw_table
from vision.geometry import similarity


@pytest.mark.parametrize("paper", ["white", "skyblue", "wheat"])
@pytest.mark.parametrize("width", [150, 240])
def test_a_kingdom_on_a_sheet_beside_a_real_one_is_left_out(read, paper, width):
    sheet = Image.new("RGB", (420, 600), paper)
    sheet.paste(photo(BLUE).crop((275, 175, 725, 625)).resize((width, width)), (90, 150))
    (table := photo(PINK, WIDE)).paste(sheet, (950, 150))
    assert [(reading.kingdom, reading.sure) for reading in read(table)] == [(PINK, True)]


def test_a_kingdom_on_a_place_mat_counts(read):
    seats = [(PINK, Colour.PINK, similarity()), (BLUE, Colour.BLUE, similarity(7.5, 0))]
    table = shot(draw_table(seats, WIDE, SceneRandom(1)))
    own = table.crop((990, 250, 1390, 650))
    table.paste("skyblue", (890, 150, 1490, 750))
    table.paste(own, (990, 250))
    assert [reading.kingdom for reading in read(table)] == [PINK, BLUE]
