"""Loads the art and the labelled photos that scenes are made from."""

import json
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from PIL import Image, ImageOps

from companion.deck import BASE_DECK, Domino
from companion.kingdom import Kingdom
from companion.notation import parse_face
from companion.squares import Colour, Face, Mark, Square
from models.training.chance import Chance
from vision.geometry import UNIT_CORNERS, Floats, Homography, RgbImage, similarity

ART_PIXELS = 80
DRAWN_ART = Path(__file__).parents[2] / "ui" / "art"
PHOTO_MARGIN = 3
"""Squares' worth of table that is kept around a labelled kingdom."""


@dataclass(frozen=True)
class Printing:
    """One look of the whole box."""

    dominoes: dict[Domino, RgbImage]
    starts: dict[Colour, RgbImage]


@dataclass(frozen=True)
class LabelledPhoto:
    """A real kingdom seen from above, in RGBA: transparent where the photo ended."""

    kingdom: Kingdom
    pixels: RgbImage

    def block(self, row: int, column: int, height: int = 1, width: int = 1) -> RgbImage:
        top, left = (row + PHOTO_MARGIN) * ART_PIXELS, (column + PHOTO_MARGIN) * ART_PIXELS
        return self.pixels[top : top + height * ART_PIXELS, left : left + width * ART_PIXELS, :3]


@dataclass(frozen=True)
class Materials:
    scanned: Printing
    photographed: Printing
    drawn: Printing
    crops: dict[Face, list[RgbImage]]
    """Real single squares. Those under `Mark.EMPTY` show all sorts of surfaces."""
    photos: list[LabelledPhoto]
    backs: list[RgbImage]
    walls: dict[Colour, RgbImage]

    def reprint(self, printing: Printing, chance: Chance) -> Printing:
        """Other inks: each terrain moves toward the colour that it has in real crops."""
        shifts = {}
        for terrain in dict.fromkeys(
            half.terrain for d in BASE_DECK for half in (d.first, d.second)
        ):
            plain = Square(terrain)
            real = np.median([_mean(crop) for crop in chance.sample(self.crops[plain], 3)], axis=0)
            own = next(_mean(art) for half, art in _halves(printing) if half == plain)
            shifts[terrain] = np.column_stack([np.eye(3), (real - own) * chance.uniform(0.2, 1)])
        halves = [cv2.transform(art, shifts[half.terrain]) for half, art in _halves(printing)]
        dominoes = (
            np.hstack(halves[at : at + 2], dtype=np.uint8) for at in range(0, len(halves), 2)
        )
        return Printing(dict(zip(printing.dominoes, dominoes, strict=True)), printing.starts)

    def patchwork(self, chance: Chance) -> Printing:
        """A box put together from real single squares, each turned at random."""

        def any_crop(face: Face) -> RgbImage:
            return np.rot90(chance.choice(self.crops[face]), chance.randrange(4))

        dominoes = {d: np.hstack([any_crop(d.first), any_crop(d.second)]) for d in BASE_DECK}
        start = np.ascontiguousarray(any_crop(Mark.CASTLE))
        return Printing(dominoes, dict.fromkeys(Colour, start))


def _halves(printing: Printing) -> Iterator[tuple[Square, RgbImage]]:
    for domino, art in printing.dominoes.items():
        yield from zip((domino.first, domino.second), np.hsplit(art, 2), strict=True)


def _mean(art: RgbImage) -> Floats:
    return np.array(cv2.mean(art[8:-8, 8:-8])[:3])


def load_materials(folder: Path) -> Materials:
    """Read `art/`, `train/` and `squares.zip`, and nothing else in the folder."""
    art = folder / "art"
    return Materials(
        scanned=_printing(art / "scanned", rim=0),
        photographed=_printing(art / "photographed", rim=0.025),
        drawn=drawn_printing(),
        crops=_crops(folder / "squares.zip"),
        photos=_labelled_photos(folder / "train"),
        backs=[_picture(path, 2) for path in sorted((art / "backs").glob("*.jpg"))],
        walls={colour: _picture(art / "castle-walls" / f"{colour}.jpg") for colour in Colour},
    )


def drawn_printing(pixels: int = ART_PIXELS) -> Printing:
    def tile(name: object) -> RgbImage:
        return _picture(DRAWN_ART / f"{name}.png", pixels=pixels)

    return Printing(
        {domino: np.hstack([tile(domino.first), tile(domino.second)]) for domino in BASE_DECK},
        {colour: tile(f"start-{colour}") for colour in Colour},
    )


def _printing(folder: Path, rim: float) -> Printing:
    return Printing(
        {d: _picture(folder / f"{d.label:0>2}.jpg", 2, rim=rim) for d in BASE_DECK},
        {colour: _picture(folder / f"start-{colour}.jpg") for colour in Colour},
    )


def _picture(
    source: Path | IO[bytes], squares: int = 1, rim: float = 0, pixels: int = ART_PIXELS
) -> RgbImage:
    with Image.open(source) as image:
        art = ImageOps.crop(image.convert("RGB"), round(image.height * rim))
    return np.asarray(art.resize((pixels * squares, pixels), Image.Resampling.LANCZOS))


def _crops(archive: Path) -> dict[Face, list[RgbImage]]:
    crops: dict[Face, list[RgbImage]] = defaultdict(list)
    with zipfile.ZipFile(archive) as files:
        for name in sorted(files.namelist()):
            label = name.split("/")[0]
            with files.open(name) as file:
                face = Mark.EMPTY if label == "none" else parse_face(label)
                crops[face].append(_picture(file, pixels=64))
    return dict(crops)


def _labelled_photos(folder: Path) -> list[LabelledPhoto]:
    photos = []
    for entry in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        with Image.open(folder / entry["file"]) as image:
            pixels = np.asarray(ImageOps.exif_transpose(image).convert("RGB").convert("RGBA"))
        for label in entry["kingdoms"]:
            kingdom = Kingdom(tuple(tuple(map(parse_face, row.split())) for row in label["rows"]))
            photos.append(LabelledPhoto(kingdom, _straighten(pixels, kingdom, label["corners"])))
    return photos


def _straighten(pixels: RgbImage, kingdom: Kingdom, corners: list[list[int]]) -> RgbImage:
    extent = np.array([kingdom.width, kingdom.height])
    outline = (UNIT_CORNERS + 0.5) * extent + PHOTO_MARGIN
    to_squares: Homography = cv2.findHomography(np.array(corners) - 0.5, outline)[0].astype(float)
    to_art = similarity(-0.5, -0.5, scale=ART_PIXELS) @ to_squares
    size = (extent + 2 * PHOTO_MARGIN) * ART_PIXELS
    return np.asarray(cv2.warpPerspective(pixels, to_art, size.tolist()), np.uint8)
