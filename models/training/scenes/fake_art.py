"""Art that no box holds, so that the classifier learns to say when it does not know a picture."""

import cv2
import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.squares import Mark, Square
from companion.pieces.terrains import Terrain
from models.training.scenes.materials import ART_PIXELS, Materials, TileArt
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import SHAPE, blend, mean_colour, with_crowns
from vision.geometry import Floats, RgbImage, similarity


def invent(face: Square, materials: Materials, random: SceneRandom) -> TileArt:
    """A square in its terrain's colour, with a ground and a subject of its own."""
    plain = Square(face.terrain)
    known = random.choice([half.art for half in materials.scanned.halves if half.face == plain])
    bare = face.terrain in (Terrain.WHEAT, Terrain.LAKE, Terrain.GRASSLAND)
    # Some expansions keep the ground, and only put something new on it.
    borrowed = face.crowns > 0 and random.one_in(2.5)
    art = known if borrowed else invent_ground(mean_colour(known), random, lush=not bare)
    if face.crowns or (random.one_in(3) and face.terrain is not Terrain.FOREST):
        art = _with_subject(art, face, materials, random)
    return with_crowns(TileArt(face, art, Obstacle.UNFAMILIAR), face.crowns, materials, random)


def invent_start(random: SceneRandom) -> TileArt:
    paving = invent_ground(random.colour() * 0.7 + 30, random, lush=True)
    return TileArt(Mark.CASTLE, paving, Obstacle.UNFAMILIAR)


def invent_ground(colour: Floats, random: SceneRandom, *, lush: bool) -> RgbImage:
    """Ripples, and small shapes in rows or scattered: trees, rocks, tufts or waves."""
    red, green, blue = colour + random.arrays.normal(0, 12, 3) + random.uniform(0, 30)
    tone = random.near((red, green, blue), 4)
    ripples = random.noise(SHAPE, random.log_uniform(3, 20), random.log_uniform(2, 14))
    if random.one_in(2):
        ripples = 1.5 - np.abs(ripples) * 3
    shade = (ripples * random.uniform(0.04, 0.12)).clip(-0.15, 0.4)
    art = blend(np.broadcast_to(tone, (*SHAPE, 3)), np.full(3, 255.0), shade)
    outline = any_outline(random) * random.uniform(4, 11) * (1 if lush else 0.45)
    ink = tone * random.uniform(0.6, 1.4) + random.arrays.normal(0, 14, 3)
    count, tiers = random.randint(6, 40) if lush else random.randint(0, 14), random.randint(1, 4)
    for x, y in sorted(random.arrays.uniform(0, ART_PIXELS, (count, 2)), key=lambda at: at[1]):
        for tier in range(tiers + 1):
            points = outline * (1 - tier / (tiers + 2)) + (x, y - tier * 2)
            paint = (ink * (0.55 + 0.8 * tier / tiers)).clip(0, 255).tolist()
            cv2.fillPoly(art, [(points * 16).astype(np.int32)], paint, cv2.LINE_AA, 4)
    return art


def any_outline(random: SceneRandom) -> Floats:
    corners = random.choice((3, 3, 4, 5, 7, 12))
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False) + random.choice((0, random.angle()))
    radii = random.arrays.uniform(0.7, 1.2, (corners, 1))
    outline: Floats = np.column_stack([np.sin(angles), -np.cos(angles)]) * radii
    return outline


def _with_subject(
    art: RgbImage, face: Square, materials: Materials, random: SceneRandom
) -> RgbImage:
    """A jumble of scraps from other pictures, which has the look of paint but shows nothing."""
    sources = [
        *(half.art for half in materials.scanned.halves if _lends_to(half, face)),
        *(tile.art for tile in materials.queendomino if tile.obstacle is Obstacle.BUILDING),
        *materials.walls.values(),
    ]
    middle, size = random.arrays.normal((40, 45), 4), random.uniform(0.7, 1.2)
    for _ in range(random.randint(2, 5)):
        x, y = random.arrays.normal(middle, 6 * size)
        placing = similarity(x, y, scale=random.uniform(0.6, 1.2), turn=random.angle())
        scrap = cv2.warpAffine(random.choice(sources), (placing @ similarity(-40, -42))[:2], SHAPE)
        if random.one_in(2):
            scrap = cv2.transform(scrap, np.eye(3) + random.arrays.normal(0, 0.13, (3, 3)))
        points = any_outline(random) * random.uniform(11, 20) * size + (x, y)
        mask = cv2.fillPoly(np.zeros(SHAPE, np.float32), [points.astype(np.int32)], (1,))
        art = blend(art, scrap.astype(np.float32), cv2.blur(mask, (2, 2)).astype(np.float32))
    return art


def _lends_to(half: TileArt, face: Square) -> bool:
    other = half.face
    return isinstance(other, Square) and other.crowns > 0 and other.terrain is not face.terrain
