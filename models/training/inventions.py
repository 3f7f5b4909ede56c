"""Art that no box holds, so that the classifier learns to say when it does not know a picture."""

import cv2
import numpy as np

from companion.squares import Mark, Square, Terrain
from models.training.chance import Chance
from models.training.materials import ART_PIXELS, Materials, Tile
from models.training.retouch import SHAPE, blend, mean_colour, with_crowns
from vision.geometry import Floats, RgbImage, similarity
from vision.obstacles import Obstacle


def invent(face: Square, materials: Materials, chance: Chance) -> Tile:
    """A square in its terrain's colour, with a ground and a subject of its own."""
    plain = Square(face.terrain)
    known = chance.choice([half.art for half in materials.scanned.halves if half.face == plain])
    bare = face.terrain in (Terrain.WHEAT, Terrain.LAKE, Terrain.GRASSLAND)
    # Some expansions keep the ground, and only put something new on it.
    borrowed = face.crowns > 0 and chance.one_in(2.5)
    art = known if borrowed else invent_ground(mean_colour(known), chance, lush=not bare)
    if face.crowns or (chance.one_in(3) and face.terrain is not Terrain.FOREST):
        art = _with_subject(art, face, materials, chance)
    return with_crowns(Tile(face, art, Obstacle.UNFAMILIAR), face.crowns, materials, chance)


def invent_start(chance: Chance) -> Tile:
    paving = invent_ground(chance.colour() * 0.7 + 30, chance, lush=True)
    return Tile(Mark.CASTLE, paving, Obstacle.UNFAMILIAR)


def invent_ground(colour: Floats, chance: Chance, *, lush: bool) -> RgbImage:
    """Ripples, and small shapes in rows or scattered: trees, rocks, tufts or waves."""
    red, green, blue = colour + chance.arrays.normal(0, 12, 3) + chance.uniform(0, 30)
    tone = chance.near((red, green, blue), 4)
    ripples = chance.noise(SHAPE, chance.log_uniform(3, 20), chance.log_uniform(2, 14))
    if chance.one_in(2):
        ripples = 1.5 - np.abs(ripples) * 3
    shade = (ripples * chance.uniform(0.04, 0.12)).clip(-0.15, 0.4)
    art = blend(np.broadcast_to(tone, (*SHAPE, 3)), np.full(3, 255.0), shade)
    outline = _any_outline(chance) * chance.uniform(4, 11) * (1 if lush else 0.45)
    ink = tone * chance.uniform(0.6, 1.4) + chance.arrays.normal(0, 14, 3)
    count, tiers = chance.randint(6, 40) if lush else chance.randint(0, 14), chance.randint(1, 4)
    for x, y in sorted(chance.arrays.uniform(0, ART_PIXELS, (count, 2)), key=lambda at: at[1]):
        for tier in range(tiers + 1):
            points = outline * (1 - tier / (tiers + 2)) + (x, y - tier * 2)
            paint = (ink * (0.55 + 0.8 * tier / tiers)).clip(0, 255).tolist()
            cv2.fillPoly(art, [(points * 16).astype(np.int32)], paint, cv2.LINE_AA, 4)
    return art


def _any_outline(chance: Chance) -> Floats:
    corners = chance.choice((3, 3, 4, 5, 7, 12))
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False) + chance.choice((0, chance.angle()))
    radii = chance.arrays.uniform(0.7, 1.2, (corners, 1))
    outline: Floats = np.column_stack([np.sin(angles), -np.cos(angles)]) * radii
    return outline


def _with_subject(art: RgbImage, face: Square, materials: Materials, chance: Chance) -> RgbImage:
    """A jumble of scraps from other pictures, which has the look of paint but shows nothing."""
    sources = [
        *(half.art for half in materials.scanned.halves if _lends_to(half, face)),
        *(tile.art for tile in materials.queendomino if tile.obstacle is Obstacle.BUILDING),
        *materials.walls.values(),
    ]
    middle, size = chance.arrays.normal((40, 45), 4), chance.uniform(0.7, 1.2)
    for _ in range(chance.randint(2, 5)):
        x, y = chance.arrays.normal(middle, 6 * size)
        placing = similarity(x, y, scale=chance.uniform(0.6, 1.2), turn=chance.angle())
        scrap = cv2.warpAffine(chance.choice(sources), (placing @ similarity(-40, -42))[:2], SHAPE)
        if chance.one_in(2):
            scrap = cv2.transform(scrap, np.eye(3) + chance.arrays.normal(0, 0.13, (3, 3)))
        points = _any_outline(chance) * chance.uniform(11, 20) * size + (x, y)
        mask = cv2.fillPoly(np.zeros(SHAPE, np.float32), [points.astype(np.int32)], (1,))
        art = blend(art, scrap.astype(np.float32), cv2.blur(mask, (2, 2)).astype(np.float32))
    return art


def _lends_to(half: Tile, face: Square) -> bool:
    other = half.face
    return isinstance(other, Square) and other.crowns > 0 and other.terrain is not face.terrain
