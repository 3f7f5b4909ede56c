"""Examples for the two networks that read any box: scenes, with the pictures that taught their art.

The original printing is never recoloured, since recoloured photos of it measure these networks.
"""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.squares import Face, Mark, Square
from models.training.examples import (
    UNLABELLED,
    Example,
    interesting_spots,
    misfit,
    obstacle_label,
    share_of,
    view_of,
)
from models.training.scenes import compose, printings
from models.training.scenes.imagined import imagined
from models.training.scenes.laying import Scene, Spot
from models.training.scenes.materials import ART_PIXELS, Materials, Printing, TileArt
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import any_hue_turn
from vision.crops import CROP_PIXELS, SQUARE_PIXELS, Cropper
from vision.geometry import RgbImage, similarity
from vision.networks import ANY_OBSTACLES, KINDS, TERRAINS

QUERIES, PICTURES = 24, 16
_STYLES = {"imagined": 56, "flat": 13, "redrawn": 12, "photo": 10, "queendomino": 4, "bare": 5}
_STANDING = 0.25
"""A castle hides at least this share of its square."""

_LABELS = [("kind", "i1"), ("crowns", "i1"), ("half", "i1")]
EPISODE = np.dtype(
    [
        (
            "queries",
            [
                ("image", "u1", (CROP_PIXELS, CROP_PIXELS, 3)),
                *_LABELS,
                ("turns", "i1"),
                ("signs", "i1", 2 + len(ANY_OBSTACLES)),
            ],
            QUERIES,
        ),
        ("pictures", [("image", "u1", (SQUARE_PIXELS, SQUARE_PIXELS, 3)), *_LABELS], PICTURES),
    ]
)
"""Crops of one scene, and pictures of its printing. The signs are the network's yes or no."""


def any_art(materials: Materials, random: SceneRandom) -> Iterator[tuple[str, Example]]:
    style = random.weighted(_STYLES)
    laid, taught = _printings(style, materials, random)
    if style not in ("photo", "bare") and random.one_in(14):
        yield "any-views", view_of(compose.distant_scene(materials, random, laid), rescaled=False)
        return
    if style not in ("photo", "bare") and random.one_in(4):
        scene = compose.line_scene(materials, random, laid, close=False)
    else:
        scene = compose.kingdom_scene(materials, random, style, None if style == "bare" else laid)
    yield "any-views", view_of(scene)
    if spots := interesting_spots(scene, QUERIES):
        cropper = Cropper(scene.stage.image)
        queries = [_query(scene, spot, cropper, is_photo=style == "photo") for spot in spots]
        yield (
            "episodes",
            (queries, [_picture(each, random) for each in _some(taught, spots, random)]),
        )


def _printings(style: str, materials: Materials, random: SceneRandom) -> tuple[Printing, Printing]:
    """The box as it lies on the table, and as it was when it was taught."""
    if style in ("flat", "photo"):
        first, second = random.sample([materials.scanned, materials.photographed], 2)
        return first, second
    if style == "redrawn":
        inks = {each: any_hue_turn(random) * random.uniform(0.7, 1.1) for each in TERRAINS}
        printing = printings.inked(printings.redrawn(materials, random), inks)
    else:
        make = printings.queendomino if style == "queendomino" else imagined
        printing = make(materials, random)
    dominoes = [
        (replace(first, half=2 * at), replace(second, half=2 * at + 1))
        for at, (first, second) in enumerate(printing.dominoes)
    ]
    numbered = Printing(dominoes, [random.choice(printing.starts)])
    return numbered, numbered


def _query(scene: Scene, spot: Spot, cropper: Cropper, *, is_photo: bool) -> Example:
    turns = scene.random.randrange(4)
    pose = spot.pose @ misfit(scene.random, 0.8) @ similarity(turn=turns * np.pi / 2)
    is_standing = int(
        spot.face is Mark.CASTLE and share_of(scene, spot, Obstacle.HIDDEN) > _STANDING
    )
    signs = (
        spot.face is not Mark.EMPTY,
        UNLABELLED if is_photo and spot.face is Mark.CASTLE else is_standing,
        *(obstacle_label(scene, spot, each) for each in ANY_OBSTACLES),
    )
    crop = cropper.crop(scene.stage.table_to_image @ pose)
    return crop, *_labels(spot.face, spot.half), turns, signs


def _some(printing: Printing, spots: list[Spot], random: SceneRandom) -> list[TileArt]:
    """Most of the pictures that the spots show, and others that could be taken for them."""
    halves, faces = (
        {spot.half for spot in spots},
        {spot.face for spot in spots if spot.half is None},
    )
    untaught = {face for spot in spots if random.one_in(14) for face in [spot.face]}
    tiles = [tile for tile in printing.halves + printing.starts[:4] if tile.face not in untaught]
    tiles = random.sample(tiles, len(tiles))
    firsts = {tile.face: tile for tile in tiles}

    def rank(tile: TileArt) -> float:
        is_shown = tile.half is not None and tile.half in halves
        stands_in = tile.face in faces and firsts[tile.face] is tile
        return random.random() + (is_shown or stands_in)

    return (sorted(tiles, key=rank, reverse=True) * PICTURES)[:PICTURES]


def _picture(tile: TileArt, random: SceneRandom) -> Example:
    """As it comes out of a photo of the dominoes laid apart: a little askew, blurred and small."""
    to_art = similarity(*[(ART_PIXELS - 1) / 2] * 2, scale=ART_PIXELS) @ misfit(random, 0.5)
    to_square = similarity(-0.5 + 0.5 / ART_PIXELS, -0.5 + 0.5 / ART_PIXELS, scale=1 / ART_PIXELS)
    art = cv2.warpAffine(
        np.ascontiguousarray(tile.art),
        (to_art @ to_square)[:2],
        (ART_PIXELS, ART_PIXELS),
        flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR,
        borderValue=(random.colour() * random.random()).tolist(),
    )
    side = random.choice((SQUARE_PIXELS, SQUARE_PIXELS, 36, 28))
    small = cv2.resize(art, (side, side), interpolation=cv2.INTER_AREA)
    picture: RgbImage = np.asarray(cv2.resize(small, (SQUARE_PIXELS, SQUARE_PIXELS)), np.uint8)
    return picture, *_labels(tile.face, tile.half)


def _labels(face: Face, half: int | None) -> tuple[int, int, int]:
    if isinstance(face, Square):
        return KINDS.index(face.terrain), face.crowns, UNLABELLED if half is None else half
    return KINDS.index(face), UNLABELLED, UNLABELLED
