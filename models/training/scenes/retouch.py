"""Changes to the picture of a single square."""

from dataclasses import replace

import cv2
import numpy as np

from companion.pieces.colours import Colour
from companion.pieces.squares import Square
from models.training.scenes.materials import ART_PIXELS, Materials, TileArt
from models.training.scenes.random import SceneRandom
from vision.geometry import Floats, RgbImage, similarity

PAINTS = {
    Colour.BLUE: (40, 110, 200),
    Colour.GREEN: (40, 150, 70),
    Colour.PINK: (235, 90, 140),
    Colour.YELLOW: (240, 205, 40),
    Colour.BROWN: (115, 70, 35),
    Colour.RED: (190, 35, 45),
    Colour.ORANGE: (240, 110, 50),
    Colour.PURPLE: (115, 70, 170),
    Colour.WHITE: (240, 238, 235),
}
_OTHER_PAINTS = {
    Colour.BLUE: ((15, 110, 160), (20, 65, 160), (35, 155, 225)),
    Colour.GREEN: ((25, 120, 50), (70, 165, 60), (20, 135, 85)),
    Colour.PINK: ((240, 135, 150), (200, 65, 135), (220, 100, 95)),
    Colour.YELLOW: ((240, 175, 35), (225, 190, 60)),
}
"""The same colour differs from box to box."""
SHAPE = ART_PIXELS, ART_PIXELS

_CROWN_ON_DARK = 39
"""The place in the deck of the one-crown mine."""


def blend(ground: RgbImage | Floats, ink: RgbImage | Floats, share: Floats) -> RgbImage:
    mixed = ground + (np.asarray(ink, np.float32) - ground) * share[..., None]
    return np.asarray(mixed.clip(0, 255), np.uint8)


def any_paint(colour: Colour, random: SceneRandom) -> Floats:
    return random.near(random.choice((PAINTS[colour], *_OTHER_PAINTS.get(colour, ()))), 7)


def mean_colour(art: RgbImage) -> Floats:
    return np.array(cv2.mean(art[8:-8, 8:-8])[:3])


def saturation(times: float) -> Floats:
    """The colour matrix that makes colours this much stronger."""
    grey = np.full((3, 3), 1 / 3)
    matrix: Floats = grey + times * (np.eye(3) - grey)
    return matrix


def any_hue_turn(random: SceneRandom) -> Floats:
    """A colour matrix that changes every hue, and leaves grey as it is."""
    turn = cv2.Rodrigues(np.full(3, random.angle() / np.sqrt(3)))[0]
    return np.asarray(turn[random.choice(([0, 1, 2], [2, 1, 0]))], float)


def repainted(art: RgbImage, colour: Colour) -> RgbImage:
    """Give the red and pink parts of a picture another player's colour."""
    red, green, blue = art.astype(np.float32).transpose(2, 0, 1)
    share = ((red - green - 25) / 30).clip(0, 1) * ((blue - green + 30) / 20).clip(0, 1)
    shade = (red / 200).clip(0, 1.1)[..., None]
    return blend(art, shade * np.array(PAINTS[colour], np.float32), share)


def without_crowns(crowned: RgbImage, plain: RgbImage) -> RgbImage:
    """Crowns stand along the top, so take that strip from a plain square of the same terrain."""
    strip = ((0.34 - np.indices(SHAPE)[0] / ART_PIXELS) / 0.06).clip(0, 1)
    return blend(crowned, plain, strip)


def with_crowns(tile: TileArt, crowns: int, materials: Materials, random: SceneRandom) -> TileArt:
    """Stamp crowns along the top of a picture that has none."""
    source = materials.scanned.dominoes[_CROWN_ON_DARK][0].art[:24, :29]
    bright = (source.max(axis=2) > 135).astype(np.uint8)
    outline = max(cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len)
    mask = cv2.fillPoly(np.zeros(bright.shape, np.float32), [outline], (1,))
    if tile.obstacle and random.one_in(2):
        source = blend(source, random.near((235, 165, 40), 20), mask * random.uniform(0.3, 0.8))
    art, pitch, top = tile.art, random.uniform(21, 24), random.uniform(-2, 2)
    left = random.choice((0, ART_PIXELS - 30 - pitch * (crowns - 1))) + random.uniform(-2, 2)
    for index in range(crowns):
        move = similarity(left + index * pitch, top)[:2]
        crown, share = (cv2.warpAffine(plane, move, SHAPE) for plane in (source, mask))
        art = blend(art, crown.astype(np.float32), share.astype(np.float32))
    assert isinstance(tile.face, Square)
    return replace(tile, face=Square(tile.face.terrain, crowns), art=art)


def grassy_start(grass: RgbImage, random: SceneRandom) -> RgbImage:
    """The start square of one early printing: a patch of earth in a meadow."""
    y, x = np.abs(np.indices(SHAPE) / ART_PIXELS - 0.5)
    reach = (x**4 + y**4) ** 0.25 + random.noise(SHAPE, 8) * 0.02
    earth = ((random.uniform(0.25, 0.4) - reach) * 30).clip(0, 1)
    ink = random.choice(((150, 120, 70), (195, 175, 110), (135, 90, 45)))
    return blend(grass, random.near(ink), earth)


def brick_start(picture: RgbImage, random: SceneRandom) -> RgbImage:
    """The redrawn printing's start square, bare: bricks like those around its castle's picture."""
    corners = np.vstack([picture[:14, :18], picture[:14, -18:]]).reshape(-1, 3)
    inks = corners[np.argsort(corners.sum(axis=1))].astype(float)
    art = np.full((*SHAPE, 3), inks[len(inks) // 20] * 0.85, np.uint8)
    pitch = random.uniform(8, 12)
    for top in np.arange(-random.uniform(0, pitch), ART_PIXELS, pitch):
        left = -random.uniform(0, pitch)
        while left < ART_PIXELS:
            right = left + pitch * random.uniform(0.8, 1.9)
            ink = inks[random.randrange(len(inks) * 2 // 5, len(inks))].tolist()
            first, last = (
                (round(left + 1), round(top + 1)),
                (round(right - 1), round(top + pitch - 1)),
            )
            cv2.rectangle(art, first, last, ink, -1)
            left = right
    return np.asarray(cv2.GaussianBlur(art, (0, 0), 0.7), np.uint8)
