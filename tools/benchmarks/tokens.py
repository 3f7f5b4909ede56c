"""Measures whether the reader asks about squares that a token of The Court lies on.

No photo of the real tokens is at hand, so stand-ins are drawn onto labelled photos.
"""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
import cv2
import numpy as np
from PIL import Image, ImageOps

from companion import COURT, Kingdom, Rules, parse_kingdom
from companion.boxes.catalogue import all_terrains
from companion.pieces.kingdom import Cell
from companion.pieces.squares import Token
from companion.pieces.tokens import objection
from ui.shared import theme
from vision import Photo, Reader, Reading
from vision.geometry import Floats, Homography, inverse, project, similarity

_RULES = Rules(add_ons=(COURT,))
_LONGEST_SIDE, _PIXELS = 1600, 128
_RESOURCES, _TILES = 4, 3
"""On each kingdom, as far as it has room."""


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True)
def tokens(folder: Path, seed: int) -> None:
    """Squares under tokens that are asked about. FOLDER holds photos and their labels.json."""
    reader, random, tally = Reader(), Random(seed), Counter[str]()
    for label in json.loads((folder / "labels.json").read_bytes()):
        if len(label["kingdoms"]) != 1:
            continue
        (own,) = label["kingdoms"]
        whole = ImageOps.exif_transpose(Image.open(folder / label["file"])).convert("RGB")
        photo = ImageOps.contain(whole, (min(_LONGEST_SIDE, max(whole.size)),) * 2)
        kingdom = parse_kingdom("\n".join(own["rows"]))
        grid = _grid(kingdom, np.array(own["corners"]) * photo.width / whole.width)
        lying = _scattered(kingdom, random)
        for (row, column), token in lying.items():
            art = theme.token_art(token, kingdom.squares[row, column].terrain)
            _lay(photo, art, grid @ similarity(column, row), random, is_tile=bool(token.copies))
        readings = reader.read(Photo(np.asarray(photo), photo.size), _RULES)
        reading = max(readings, key=lambda each: len(each.kingdom.filled), default=None)
        tally.update(_outcomes(kingdom, grid, lying, reading))
    for name, count in sorted(tally.items()):
        click.echo(f"{name:<44}{count:6}")


def _grid(kingdom: Kingdom, corners: Floats) -> Homography:
    right, bottom = kingdom.width - 0.5, kingdom.height - 0.5
    frame = np.array([(-0.5, -0.5), (right, -0.5), (right, bottom), (-0.5, bottom)], np.float32)
    return np.array(cv2.getPerspectiveTransform(frame, corners.astype(np.float32)))


def _scattered(kingdom: Kingdom, random: Random) -> dict[Cell, Token]:
    resource, *tiles = _RULES.tokens
    buildings, characters = [t for t in tiles if t.crowns], [t for t in tiles if not t.crowns]
    bought = [random.choice(random.choice((buildings, characters))) for _ in range(_TILES)]
    lying: dict[Cell, Token] = {}
    for token in (*bought, *[resource] * _RESOURCES):
        room = [c for c, s in kingdom.squares.items() if c not in lying and not objection(token, s)]
        if room:
            lying[random.choice(room)] = token
    return lying


def _lay(photo: Image.Image, art: Path, pose: Homography, random: Random, *, is_tile: bool) -> None:
    """A tile is a card that covers most of its square, and a resource a small disc on it."""
    ground = (
        random.choice([theme.CREAM, *(each.colour for each in all_terrains())])
        if is_tile
        else "#0000"
    )
    piece = Image.new("RGBA", (_PIXELS, _PIXELS), ground)
    piece.alpha_composite(Image.open(art).convert("RGBA").resize(piece.size))
    width = random.uniform(0.6, 0.95) if is_tile else random.uniform(0.3, 0.5)
    right, down = (random.uniform(-0.4, 0.4) * (1 - width) for _ in range(2))
    turn = random.randrange(4) * np.pi / 2 + random.gauss(0, 0.05)
    centred = similarity(-_PIXELS / 2, -_PIXELS / 2)
    to_photo = pose @ similarity(right, down, turn=turn, scale=width / _PIXELS) @ centred
    laid = Image.fromarray(cv2.warpPerspective(np.asarray(piece), to_photo, photo.size))
    photo.paste(laid, mask=laid)


def _outcomes(
    kingdom: Kingdom, grid: Homography, lying: dict[Cell, Token], reading: Reading | None
) -> Iterator[str]:
    yield "kingdoms"
    if reading is None or reading.unfamiliar:
        yield "kingdoms that are not read"
        return
    yield from ["kingdoms that are sure"] * reading.sure
    to_reading = inverse(reading.homography) @ grid
    for (row, column), square in kingdom.squares.items():
        x, y = project(to_reading, (column, row)).round().astype(int).tolist()
        token = lying.get((row, column))
        kind = "bare squares" if token is None else "tiles" if token.copies else "resources"
        is_asked = (y, x) in reading.doubtful
        yield kind
        if is_asked:
            yield f"{kind}, asked about"
        elif reading.kingdom[y, x] != square:
            yield f"{kind}, misread and not asked about"
