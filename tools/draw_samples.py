"""Draws the sample photos with the project's own art: `python -m tools.draw_samples`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from companion import Colour, Kingdom, Square, parse_entries
from companion.deck import BASE_DECK, Deck
from models.training.scenes import surfaces
from models.training.scenes.figures import stand_king
from models.training.scenes.materials import drawn_tiles
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera, Piece, Stage, rectangle
from tools.tables import layout_of
from vision.crops import shrink
from vision.geometry import Floats, Homography, similarity

FIXTURES = Path(__file__).parent.parent / "fixtures"
APP_SAMPLES = FIXTURES.parent / "ui" / "samples"
_THICKNESS = 0.08
_EDGE = 150, 132, 105


def draw_table(
    seats: Sequence[tuple[Kingdom, Colour, Homography]],
    camera: Camera,
    random: SceneRandom,
    reach: float = 10,
    deck: Deck = BASE_DECK,
) -> Stage:
    """Lay kingdoms on a wooden table, each centred on the origin of its pose."""
    stage = Stage(camera)
    grain = np.asarray(surfaces.wood(random).clip(0, 255), np.uint8)
    stage.cover(grain, similarity(-reach, -reach, scale=2 * reach / len(grain)))
    pieces = [piece for seat in seats for piece in _pieces(*seat, deck, random)]
    stage.cast_shadows(
        [corners + np.array((0.05, 0.06, -_THICKNESS)) for _, corners in pieces], 0.06, 0.5
    )
    stage.lay(pieces, _THICKNESS, _EDGE)
    return stage


def lay_domino(stage: Stage, halves: tuple[Square, Square], pose: Homography) -> None:
    """Lay one more, with its first half to the left of the pose's origin."""
    art = np.hstack([drawn_tiles(pixels=256)[half].art for half in halves])
    stage.lay([(art, rectangle(pose, 1.97, 0.97))], _THICKNESS, _EDGE)


def _pieces(
    kingdom: Kingdom, colour: Colour, seat: Homography, deck: Deck, random: SceneRandom
) -> list[Piece]:
    tiles = drawn_tiles(pixels=256)
    grid = seat @ similarity((1 - kingdom.width) / 2, (1 - kingdom.height) / 2)

    def laid(pose: Homography, length: int) -> Floats:
        askew = similarity(*random.arrays.normal(0, 0.008, 2), turn=random.gauss(0, 0.006))
        return rectangle(grid @ pose @ askew, length - 0.03, 0.97)

    pieces = [(tiles[colour].art, laid(similarity(c, r), 1)) for r, c in kingdom.castles]
    for each in layout_of(kingdom, [(tiles[d.first], tiles[d.second]) for d in deck]):
        pieces.append((np.hstack([half.art for half in each.domino]), laid(each.pose, 2)))
    return pieces


def _photograph(
    name: str,
    poses: Sequence[Homography],
    camera: Camera,
    kings: Sequence[tuple[float, float, int]],
    reach: float,
) -> Image.Image:
    """The kingdoms of a fixture, named by colour. A king has a place, and a seed for its pose."""
    entries = parse_entries((FIXTURES / f"{name}.txt").read_bytes())
    colours = [Colour(entry.called(0).lower()) for entry in entries]
    seats = list(zip((entry.kingdom for entry in entries), colours, poses, strict=True))
    stage = draw_table(seats, camera, SceneRandom(7), reach)
    for colour, (x, y, seed) in zip(colours, kings, strict=True):
        stand_king(stage, similarity(x, y), colour, SceneRandom(seed))
    rows, columns = np.indices(stage.image.shape[:2]) / len(stage.image)
    lamp = 1.04 - 0.25 * ((columns - 0.7) ** 2 + (rows - 0.4) ** 2)
    lit = (stage.image * lamp[..., None]).clip(0, 255).astype(np.uint8)
    return Image.fromarray(shrink(lit, 0.5))


def main() -> None:
    _photograph(
        "table",
        [similarity(-3.25, 0.2, turn=-0.1), similarity(3.2, -0.2, turn=0.16)],
        Camera((3200, 2000), 218, 19, (0, 0.1), tilt=0.55),
        kings=[(-0.5, 3.5, 5), (0.5, 3.7, 8)],
        reach=10,
    ).save(FIXTURES / "table.jpg", quality=85)
    seats = (-3.7, -3.3, 0.08), (3.6, -3.2, -0.12), (-3.6, 3.3, -0.06), (3.7, 3.4, 0.14)
    samples = {
        "four-players": _photograph(
            "four-players",
            [similarity(x, y, turn=turn) for x, y, turn in seats],
            Camera((3600, 2900), 200, 26, (0, 0.4), tilt=0.35),
            kings=[(-7.5, -2, 5), (7.5, -3, 8), (-7.2, 2, 3), (7.2, 2.4, 4)],
            reach=15,
        ),
        "mighty-duel": _photograph(
            "mighty-duel",
            [similarity(-4.5, 0.1, turn=0.07), similarity(4.5, -0.1, turn=-0.09)],
            Camera((4000, 2300), 200, 26, (0, 0.3), tilt=0.4),
            kings=[(-0.6, 4.5, 5), (0.7, 4.6, 8)],
            reach=15,
        ),
    }
    for name, photo in samples.items():
        photo.save(APP_SAMPLES / f"{name}.jpg", quality=82)
        photo.reduce(4).save(APP_SAMPLES / f"{name}.small.jpg", quality=85)


if __name__ == "__main__":
    main()
