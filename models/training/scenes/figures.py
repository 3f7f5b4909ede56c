"""Wooden pieces: kings, knights, and shapes that stand in for towers and giants."""

from collections.abc import Sequence

import numpy as np

from companion.pieces.colours import Colour
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import PAINTS, any_paint
from models.training.scenes.stage import Stage, rectangle
from vision.geometry import Floats, Homography, RgbImage, project, similarity

_WOODEN = ((25, 25, 25), (25, 25, 25), (125, 130, 130), (200, 160, 115), *PAINTS.values())
_SKIRT = (0.05, 0.03), (0.07, 0), (0.19, 0), (0.23, 0.07), (0.15, 0.25)
_SHOULDERS = (0.19, 0.3), (0.17, 0.38), (0.085, 0.45)
_CROWN = (0.115, 0.6), (0.075, 0.57), (0.055, 0.61), (0.025, 0.57)
_KING_HALF = *_SKIRT, *_SHOULDERS, *_CROWN
_KNIGHT_HALF = ((0.07, 0), (0.07, 0.1), (0.12, 0.17), (0.11, 0.3), (0.04, 0.33), (0.04, 0.41))
_TYPICAL_SHADE = 75
"""The percentile of a cut-out's brightness that is its paint in full light."""


def stand_king(
    stage: Stage, pose: Homography, colour: Colour, random: SceneRandom, *, lying: bool = False
) -> None:
    outline = _mirrored(_KING_HALF, 0.61, random, spread=0.06) * random.uniform(0.88, 1.15)
    pose = pose @ similarity(turn=random.angle())
    _extrude(stage, pose, outline, any_paint(colour, random), random, upright=not lying)


def stand_real_king(
    stage: Stage, pose: Homography, cut_out: RgbImage, colour: Colour, random: SceneRandom
) -> None:
    """The photo of a king, repainted, and facing the camera."""
    shade = cut_out[..., :3].max(axis=2, keepdims=True).astype(np.float32)
    shade /= np.percentile(shade[cut_out[..., 3] > 128], _TYPICAL_SHADE)
    paint = (shade ** random.uniform(0.7, 1.8) * any_paint(colour, random)).clip(0, 255)
    art = np.dstack([paint.astype(np.uint8), cut_out[..., 3]])[:, :: random.choice((1, -1))]
    width = random.uniform(0.42, 0.6)
    height = width * len(art) / art.shape[1] * random.uniform(0.85, 1.1)
    facing = similarity(turn=random.choice((0, 0, 0, random.angle())))
    foot = similarity(0, -random.uniform(0.1, 0.35) * height)
    corners = rectangle(facing @ foot, width, height) @ stage.camera.axes
    stage.paste(np.ascontiguousarray(art), corners + np.array((*pose[:2, 2], 0)))


def stand_figure(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    """A king, tower or giant: a wooden shape of any size and colour, perhaps printed."""
    size = random.triangular(0.45, 1.5, 0.7)
    outline = _mirrored(_KING_HALF, 0.62, random) * size
    paint = random.colour() if random.one_in(3) else random.near(random.choice(_WOODEN))
    pose = pose @ similarity(turn=random.angle())
    front = _extrude(stage, pose, outline, paint, random, upright=random.one_in(2))
    if size > 0.9 and random.one_in(2):
        for _ in range(6):
            corners = np.array(random.sample(list(front), 4))
            stage.fill(corners * 0.7 + front.mean(axis=0) * 0.3, random.colour())


def stand_knight(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    """Small, black and anywhere on its square, so it is easily taken for part of the picture."""
    pose = pose @ similarity(*random.arrays.uniform(-0.33, 0.33, 2), turn=random.angle())
    outline = _mirrored(_KNIGHT_HALF, 0.43, random) * random.uniform(0.9, 1.2)
    paint = random.near((random.uniform(10, 45),) * 3, 3)
    _extrude(stage, pose, outline, paint, random, upright=random.one_in(3))


def _mirrored(
    half: Sequence[tuple[float, float]], top: float, random: SceneRandom, spread: float = 0.2
) -> Floats:
    right = np.array([(x * random.uniform(1 - spread, 1 + spread), z) for x, z in half])
    return np.array([*right, (0, top), *(right[::-1] * (-1, 1))])


def _extrude(
    stage: Stage,
    pose: Homography,
    shape: Floats,
    paint: Floats,
    random: SceneRandom,
    *,
    upright: bool,
) -> Floats:
    """Draw a flat shape as a thick piece, lit from above, and give the outline of its near face."""
    across, up = shape.T
    thickness = up.max() * random.uniform(0.33, 0.45)

    def face(offset: float) -> Floats:
        level = np.full(len(shape), offset)
        y, z = (level - thickness / 2, up) if upright else (up - up.max() / 2, level)
        return np.column_stack([project(pose, np.column_stack([across, y])), z])

    near, far = sorted(map(face, (0, thickness)), key=lambda f: np.linalg.norm(f[0] - stage.eye))
    lamp = np.array([*random.arrays.normal(0, 0.5, 2), 1])
    contrast = random.uniform(0.1, 0.55)

    def lit(normals: Floats) -> Floats:
        facing = normals @ lamp / np.linalg.norm(normals, axis=1).clip(1e-6) / np.linalg.norm(lamp)
        inks: Floats = np.outer(1.1 - contrast * (1 - facing), paint).clip(0, 255)
        return inks

    sides = np.stack([near, np.roll(near, 1, axis=0), np.roll(far, 1, axis=0), far], axis=1)
    views = stage.eye - sides.mean(axis=1)
    normals = np.cross(sides[:, 1] - sides[:, 0], sides[:, 3] - sides[:, 0])
    inks = lit(normals * np.sign((normals * views).sum(axis=1, keepdims=True)))
    for index in np.argsort(-np.linalg.norm(views, axis=1)):
        stage.fill(sides[index], inks[index])
    stage.fill(near, lit(near[:1] - far[:1])[0])
    return near
