"""A printing in mosaic, which no network was trained on: for trying how boxes are taught."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from companion import Colour, Square
from companion.pieces.deck import Deck, Domino
from companion.pieces.squares import Mark
from models.training.scenes.materials import TileArt
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera, rectangle
from tools.drawing.draw_samples import EDGE, THICKNESS, Printing, draw_table
from vision.geometry import RgbImage, similarity

_PIXELS = 160
_STONES = {
    **dict.fromkeys("WD", ("#f0a030", 8)),
    **dict.fromkeys("FJ", ("#1f6f6a", 5)),
    "L": ("#7060d0", 10),
    "G": ("#b0d890", 6),
    **dict.fromkeys("SQ", ("#a04870", 7)),
    **dict.fromkeys("MV", ("#404058", 4)),
    "T": ("#d85038", 5),
}
"""By the letter of a terrain, its colour and how many stones lie across a square of it."""
_CROWN = [(0, 30), (0, 4), (9, 16), (19, 0), (29, 16), (38, 4), (38, 30)]
_IN_A_COLUMN = 6


class Mosaic:
    """A `Printing`. With some `sets`, only their dominoes are in mosaic."""

    def __init__(self, others: Printing | None = None, sets: Sequence[str] = ()) -> None:
        self._others, self._sets = others, sets

    def halves(self, domino: Domino) -> tuple[TileArt, TileArt]:
        if self._others and domino.set not in self._sets:
            return self._others.halves(domino)
        random = Random(f"{domino.set} {domino.label}")
        first, second = (TileArt(face, _square(face, random)) for face in domino.halves)
        return first, second

    def start(self, colour: Colour) -> TileArt:
        if self._others:
            return self._others.start(colour)
        image = _stones("#c8c0b0", 8, Random(colour))
        ImageDraw.Draw(image).regular_polygon(
            (80, 80, 52), 8, fill=str(colour), outline="black", width=5
        )
        return TileArt(Mark.CASTLE, np.asarray(image))


def laid_out(
    dominoes: Deck, printing: Printing, starts: Sequence[Colour] = (), seed: int = 1
) -> Image.Image:
    """A photo that teaches: the dominoes apart and either way round, and then the start squares."""
    random = SceneRandom(seed)
    arts = [np.hstack([half.art for half in printing.halves(each)]) for each in dominoes]
    arts += [printing.start(colour).art for colour in starts]
    columns = -(-len(arts) // _IN_A_COLUMN)
    camera = Camera((columns * 220 + 140, 840), square=85, distance=20, tilt=0.15)
    stage, pieces = draw_table([], camera, random, reach=16), []
    for at, art in enumerate(arts):
        column, row = divmod(at, _IN_A_COLUMN)
        x, y = random.arrays.normal(((column - (columns - 1) / 2) * 2.45, (row - 2.5) * 1.35), 0.04)
        pose = similarity(x, y, turn=random.gauss(0, 0.025) + np.pi * random.one_in(3))
        pieces.append((art, rectangle(pose, art.shape[1] / len(art) - 0.03, 0.97)))
    stage.lay(pieces, THICKNESS, EDGE)
    return Image.fromarray(stage.image)


def _square(face: Square, random: Random) -> RgbImage:
    image = _stones(*_STONES[face.terrain.letter], random)
    draw = ImageDraw.Draw(image)
    if face.crowns:
        x, y = (random.uniform(-10, 10) + middle for middle in (80, 62))
        draw.regular_polygon((x, y, 36), 2 + face.crowns, random.randrange(90), "white", "black", 4)
    for left in range(12, 12 + 46 * face.free_crowns, 46):
        draw.polygon([(left + x, 116 + y) for x, y in _CROWN], "gold", "black", 3)
    return np.asarray(image)


def _stones(colour: str, across: int, random: Random) -> Image.Image:
    ink, side = np.array(ImageColor.getrgb(colour)), _PIXELS / across
    image = Image.new("RGB", (_PIXELS, _PIXELS), tuple((ink * 0.7).astype(int)))
    for row, column in np.ndindex(across + 1, across + 1):
        x, y = (column - row % 2 / 2) * side, row * side
        shade = (ink * random.uniform(0.85, 1.15)).clip(0, 255).astype(int)
        ImageDraw.Draw(image).ellipse((x + 1, y + 1, x + side - 1, y + side - 1), tuple(shade))
    return image
