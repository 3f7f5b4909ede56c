"""Draws the sample photos with the project's own art: `python -m tools.drawing.draw_samples`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

import numpy as np
from PIL import Image

from companion import Colour, Kingdom, Square, parse_entries
from companion.boxes.records import Box
from companion.pieces.deck import BASE_DECK, Deck, Domino
from companion.pieces.squares import Face, Mark, as_printed
from models.training.scenes import surfaces
from models.training.scenes.figures import stand_king
from models.training.scenes.materials import TileArt, drawn_tiles
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera, Piece, Stage, rectangle
from tools.tables import layout_of
from ui.shared import theme
from vision.crops import shrink
from vision.geometry import Floats, Homography, RgbImage, similarity

FIXTURES = Path(__file__).parents[2] / "fixtures"
APP_SAMPLES = FIXTURES.parent / "ui" / "samples"
THICKNESS = 0.08
EDGE = 150, 132, 105
_TOKEN_WIDTHS = 0.4, 0.65
"""As shares of a square."""


class Printing(Protocol):
    def halves(self, domino: Domino) -> tuple[TileArt, TileArt]: ...

    def start(self, colour: Colour) -> TileArt: ...


class OwnArt:
    """The project's own `Printing`."""

    def halves(self, domino: Domino) -> tuple[TileArt, TileArt]:
        tiles = drawn_tiles(pixels=256)
        return tiles[domino.first], tiles[domino.second]

    def start(self, colour: Colour) -> TileArt:
        return drawn_tiles(pixels=256)[colour]


OWN_ART = OwnArt()


class FlavouredArt:
    """The project's `Printing` of a box that has tiles of its own."""

    def __init__(self, box: Box) -> None:
        self._folder = box.flavour.art

    def halves(self, domino: Domino) -> tuple[TileArt, TileArt]:
        return self._tile(domino.first), self._tile(domino.second)

    def start(self, colour: Colour) -> TileArt:
        return self._tile(Mark.CASTLE, colour)

    def _tile(self, face: Face, colour: Colour | None = None) -> TileArt:
        picture = Image.open(str(theme.tile_art(face, colour, self._folder)))
        return TileArt(face, np.asarray(picture.convert("RGB")))


def draw_table(
    seats: Sequence[tuple[Kingdom, Colour, Homography]],
    camera: Camera,
    random: SceneRandom,
    reach: float = 10,
    deck: Deck = BASE_DECK,
    printing: Printing = OWN_ART,
) -> Stage:
    """Lay kingdoms on a wooden table, each centred on the origin of its pose."""
    stage = Stage(camera)
    grain = np.asarray(surfaces.wood(random).clip(0, 255), np.uint8)
    stage.cover(grain, similarity(-reach, -reach, scale=2 * reach / len(grain)))
    pieces = [piece for seat in seats for piece in _pieces(*seat, deck, printing, random)]
    stage.cast_shadows(
        [corners + np.array((0.05, 0.06, -THICKNESS)) for _, corners in pieces], 0.06, 0.5
    )
    stage.lay(pieces, THICKNESS, EDGE)
    return stage


def lay_domino(stage: Stage, halves: tuple[Square, Square], pose: Homography) -> None:
    """Lay one more, with its first half to the left of the pose's origin."""
    art = np.hstack([drawn_tiles(pixels=256)[half].art for half in halves])
    stage.lay([(art, rectangle(pose, 1.97, 0.97))], THICKNESS, EDGE)


def _pieces(
    kingdom: Kingdom,
    colour: Colour,
    seat: Homography,
    deck: Deck,
    printing: Printing,
    random: SceneRandom,
) -> list[Piece]:
    grid = seat @ similarity((1 - kingdom.width) / 2, (1 - kingdom.height) / 2)

    def laid(pose: Homography, length: int) -> Floats:
        askew = similarity(*random.arrays.normal(0, 0.008, 2), turn=random.gauss(0, 0.006))
        return rectangle(grid @ pose @ askew, length - 0.03, 0.97)

    pieces = [(printing.start(colour).art, laid(similarity(c, r), 1)) for r, c in kingdom.castles]
    faces = {cell: as_printed(face) for cell, face in kingdom.filled.items()}
    printed = Kingdom.from_cells(faces, kingdom.dominoes)
    for each in layout_of(printed, list(map(printing.halves, deck))):
        squares = kingdom.squares[each.first], kingdom.squares[each.second]
        arts = map(partial(_with_tokens, random), each.domino, squares)
        pieces.append((np.hstack(list(arts)), laid(each.pose, 2)))
    return pieces


def _with_tokens(random: SceneRandom, tile: TileArt, square: Square) -> RgbImage:
    """Each lies near the middle, at any turn."""
    image, side = Image.fromarray(tile.art), len(tile.art)
    for token in square.tokens:
        width = round(side * random.uniform(*_TOKEN_WIDTHS))
        disc = Image.open(theme.token_art(token, square.terrain)).convert("RGBA")
        disc = disc.resize((width, width)).rotate(random.uniform(0, 360))
        left, top = (round((side - width) * random.uniform(0.2, 0.8)) for _ in range(2))
        image.paste(disc, (left, top), disc)
    return np.asarray(image)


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
