"""Draws the sample photo with the project's own art: `python -m tools.draw_samples`."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from companion import Colour, Kingdom, parse_entries
from companion.cuts import Cuts
from companion.deck import BASE_DECK
from companion.stock import stock_of
from models.training import surfaces
from models.training.chance import Chance
from models.training.layouts import Laid
from models.training.materials import Printing, drawn_printing
from models.training.props import stand_king
from models.training.stage import Camera, Stage, rectangle
from vision.geometry import Floats, Homography, RgbImage, similarity

FIXTURES = Path(__file__).parent.parent / "fixtures"
_THICKNESS = 0.08


def draw_table(
    seats: Sequence[tuple[Kingdom, Colour, Homography]], camera: Camera, chance: Chance
) -> Stage:
    """Lay kingdoms on a wooden table, each centred on the origin of its pose."""
    stage = Stage(camera)
    grain = np.asarray(surfaces.wood(chance).clip(0, 255), np.uint8)
    stage.cover(grain, similarity(-10, -10, scale=20 / len(grain)))
    printing = drawn_printing(pixels=256)
    pieces = [piece for seat in seats for piece in _pieces(*seat, printing, chance)]
    stage.cast_shadows(
        [corners + np.array((0.05, 0.06, -_THICKNESS)) for _, corners in pieces], 0.06, 0.5
    )
    stage.lay(pieces, _THICKNESS, (150, 132, 105))
    return stage


def _pieces(
    kingdom: Kingdom, colour: Colour, seat: Homography, printing: Printing, chance: Chance
) -> list[tuple[RgbImage, Floats]]:
    grid = seat @ similarity((1 - kingdom.width) / 2, (1 - kingdom.height) / 2)

    def laid(pose: Homography, length: int) -> Floats:
        askew = similarity(*chance.arrays.normal(0, 0.008, 2), turn=chance.gauss(0, 0.006))
        return rectangle(grid @ pose @ askew, length - 0.03, 0.97)

    pieces = [(printing.starts[colour], laid(similarity(c, r), 1)) for r, c in kingdom.castles]
    cuts = Cuts(kingdom, stock_of(BASE_DECK))
    for pair in next(cuts.among(sum(cuts.by_dominoes.values()))):
        for first, second in (pair, pair[::-1]):
            halves = kingdom[first], kingdom[second]
            if domino := next((d for d in BASE_DECK if (d.first, d.second) == halves), None):
                pieces.append(
                    (printing.dominoes[domino], laid(Laid(domino, first, second).pose, 2))
                )
                break
    return pieces


def main() -> None:
    chance = Chance(7)
    left, right = (entry.kingdom for entry in parse_entries((FIXTURES / "table.txt").read_bytes()))
    seats = [
        (left, Colour.BLUE, similarity(-3.25, 0.2, turn=-0.1)),
        (right, Colour.PINK, similarity(3.2, -0.2, turn=0.16)),
    ]
    stage = draw_table(seats, Camera((3200, 2000), 218, 19, (0, 0.1), tilt=0.55), chance)
    for colour, x, y, seed in ((Colour.BLUE, -0.5, 3.5, 5), (Colour.PINK, 0.5, 3.7, 8)):
        stand_king(stage, similarity(x, y), colour, Chance(seed))
    y, x = np.indices(stage.image.shape[:2]) / len(stage.image)
    lamp = 1.04 - 0.25 * ((x - 0.7) ** 2 + (y - 0.4) ** 2)
    lit = (stage.image * lamp[..., None]).clip(0, 255).astype(np.uint8)
    photo = cv2.resize(lit, (1600, 1000), interpolation=cv2.INTER_AREA)
    Image.fromarray(photo).save(FIXTURES / "table.jpg", quality=85)


if __name__ == "__main__":
    main()
