"""Loads the art and the labelled photos that scenes are made from.

The files in `labels/` are model-labelled.
"""

import csv
import json
import zipfile
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from PIL import Image, ImageOps

from companion.game.doubts import Obstacle
from companion.notation.faces import parse_face
from companion.pieces.colours import BASE_COLOURS, Colour
from companion.pieces.deck import BASE_DECK
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Face, Mark
from vision.geometry import UNIT_CORNERS, Floats, Homography, RgbImage, similarity
from vision.networks import COLOURS, TERRAINS

ART_PIXELS = 80
PHOTO_MARGIN = 3
"""Squares' worth of table that is kept around a labelled kingdom."""

_DRAWN_ART = Path(__file__).parents[3] / "ui" / "art"
_LABELS = Path(__file__).parent / "labels"


@dataclass(frozen=True, eq=False)
class TileArt:
    """The picture of one square, and the truth about it."""

    face: Face
    art: RgbImage
    obstacle: Obstacle | None = None
    colour: Colour | None = None
    standing: bool = False
    """Whether the picture of a start square has its castle on it already."""
    castle: RgbImage | None = None
    """For a start square of the redrawn printing, the picture of its castle."""
    half: int | None = None
    """Which of `HALVES` it is, where that is known."""

    def showing(self, art: cv2.typing.MatLike) -> "TileArt":
        return replace(self, art=np.ascontiguousarray(art, np.uint8))


@dataclass(frozen=True)
class Printing:
    """One look of the whole box."""

    dominoes: list[tuple[TileArt, TileArt]]
    starts: list[TileArt]

    @property
    def halves(self) -> list[TileArt]:
        return [half for domino in self.dominoes for half in domino]


@dataclass(frozen=True)
class LabelledPhoto:
    """A real kingdom seen from above, in RGBA: transparent where the photo ended."""

    kingdom: Kingdom
    pixels: RgbImage
    colour: Colour | None

    def block(self, row: int, column: int) -> RgbImage:
        top, left = (row + PHOTO_MARGIN) * ART_PIXELS, (column + PHOTO_MARGIN) * ART_PIXELS
        return self.pixels[top : top + ART_PIXELS, left : left + ART_PIXELS, :3]


@dataclass(frozen=True)
class Materials:
    scanned: Printing
    photographed: Printing
    lamplit: Printing
    """The original art under other lamps, with a few dominoes twice."""
    redrawn: Printing
    """Its start pictures show the castle's front, on the bricks of the start square."""
    drawn: dict[Face | Colour, TileArt]
    queendomino: list[TileArt]
    crops: dict[Face, list[RgbImage]]
    """Real single squares. Those under `Mark.EMPTY` show all sorts of surfaces."""
    photos: list[LabelledPhoto]
    backs: list[RgbImage]
    walls: dict[Colour, RgbImage]
    kings: list[RgbImage]
    """Real ones, cut out in RGBA."""
    surfaces: deque[RgbImage] = field(default_factory=lambda: deque(maxlen=300))
    """Those painted last. Painting is slow, so each is used a few times."""


def load_materials(folder: Path) -> Materials:
    """Read `art/`, `train/`, `squares.zip` and the photos that `labels/` names."""
    art = folder / "art"
    scanned = _printing(art / "scanned", "jpg")
    lamplit = list(_marked_tiles(art, "dominoes.csv"))
    return Materials(
        scanned=scanned,
        photographed=_printing(art / "photographed", "jpg", rim=0.025),
        lamplit=Printing(list(zip(lamplit[::2], lamplit[1::2], strict=True)), scanned.starts),
        redrawn=_printing(art / "redrawn", "png"),
        drawn=drawn_tiles(),
        queendomino=list(_marked_tiles(folder / "queendomino", "queendomino.csv")),
        crops=_crops(folder / "squares.zip"),
        photos=_labelled_photos(folder / "train"),
        backs=[_picture(path, 2) for path in sorted((art / "backs").glob("*.jpg"))],
        walls={colour: _picture(art / "castle-walls" / f"{colour}.jpg") for colour in BASE_COLOURS},
        kings=[_cut_out(art / "pieces" / row["file"], row["box"]) for row in _labels("kings.csv")],
    )


@cache
def drawn_tiles(pixels: int = ART_PIXELS) -> dict[Face | Colour, TileArt]:
    """The project's own art, as far as the networks learn it: squares and start squares."""
    tiles: dict[Face | Colour, TileArt] = {}
    for path in sorted(p for each in TERRAINS for p in _DRAWN_ART.glob(f"{each.letter}?.png")):
        face = parse_face(path.stem)
        tiles[face] = TileArt(face, _picture(path, pixels=pixels))
    for colour in COLOURS:
        art = _picture(_DRAWN_ART / f"start-{colour}.png", pixels=pixels)
        tiles[colour] = TileArt(Mark.CASTLE, art, colour=colour)
    return tiles


def _printing(folder: Path, suffix: str, rim: float = 0) -> Printing:
    dominoes = []
    for at, domino in enumerate(BASE_DECK):
        left, right = np.hsplit(_picture(folder / f"{domino.label:0>2}.{suffix}", 2, rim=rim), 2)
        first = TileArt(domino.first, left.copy(), half=2 * at)
        dominoes.append((first, TileArt(domino.second, right.copy(), half=2 * at + 1)))
    starts = [
        TileArt(Mark.CASTLE, _picture(folder / f"start-{colour}.{suffix}"), colour=colour)
        for colour in BASE_COLOURS
    ]
    return Printing(dominoes, starts)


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


def _labels(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((_LABELS / name).read_text(encoding="utf-8").splitlines()))


def _cut_out(path: Path, box: str) -> RgbImage:
    """The figure that fills a box in a photo, with everything around it transparent."""
    left, top, right, bottom = map(int, box.split())
    with Image.open(path) as image:
        piece = ImageOps.contain(image.convert("RGB").crop((left, top, right, bottom)), (72, 72))
    pixels = np.asarray(piece)
    height, width = pixels.shape[:2]
    mask = np.full((height, width), cv2.GC_BGD, np.uint8)
    mask[1:-1, 1:-1] = cv2.GC_PR_FGD
    mask[height // 4 : -height // 4, width * 2 // 5 : -width * 2 // 5] = cv2.GC_FGD
    behind, ahead = np.zeros((2, 1, 65))
    cv2.grabCut(pixels, mask, (0, 0, 0, 0), behind, ahead, 4, cv2.GC_INIT_WITH_MASK)
    return np.dstack([pixels, cv2.blur(mask % 2 * 255, (2, 2))])


def _marked_tiles(folder: Path, labels: str) -> Iterator[TileArt]:
    for row in _labels(labels):
        faces, notes = list(map(parse_face, row["faces"].split())), row["notes"].split()
        corners = np.array(row["corners"].split(), float).reshape(4, 2)
        # At twice the size first, so that a large piece does not alias.
        large = _straighten(_photo(folder / row["file"]), corners, (len(faces), 1), 0, 2)
        art = cv2.resize(large[..., :3], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        for face, half in zip(faces, np.hsplit(art, len(faces)), strict=True):
            yield TileArt(
                face,
                np.array(half, np.uint8),
                obstacle=next((each for each in Obstacle if each in notes), None),
                colour=next((each for each in COLOURS if each in notes), None),
                standing="standing" in notes,
            )


def _labelled_photos(folder: Path) -> list[LabelledPhoto]:
    colours = {row["file"]: Colour(row["colour"]) for row in _labels("castles.csv")}
    photos = []
    for entry in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        pixels = _photo(folder / entry["file"])
        for label in entry["kingdoms"]:
            kingdom = Kingdom(tuple(tuple(map(parse_face, row.split())) for row in label["rows"]))
            extent = kingdom.width, kingdom.height
            straight = _straighten(pixels, np.array(label["corners"]), extent, PHOTO_MARGIN)
            photos.append(LabelledPhoto(kingdom, straight, colours.get(entry["file"])))
    return photos


@lru_cache(maxsize=2)
def _photo(path: Path) -> RgbImage:
    with Image.open(path) as image:
        return np.asarray(ImageOps.exif_transpose(image).convert("RGB").convert("RGBA"))


def _straighten(
    pixels: RgbImage, corners: Floats, extent: tuple[int, int], margin: int, zoom: int = 1
) -> RgbImage:
    outline = (UNIT_CORNERS + 0.5) * extent + margin
    to_squares: Homography = cv2.findHomography(corners - 0.5, outline)[0].astype(float)
    to_art = similarity(-0.5, -0.5, scale=ART_PIXELS * zoom) @ to_squares
    size = [(side + 2 * margin) * ART_PIXELS * zoom for side in extent]
    return np.asarray(cv2.warpPerspective(pixels, to_art, size), np.uint8)
