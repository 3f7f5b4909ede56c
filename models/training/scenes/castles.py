"""The cardboard castles: four printed walls, slotted together in the shape of a #."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import cv2
import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.colours import Colour
from models.training.scenes.figures import stand_king
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import saturation
from models.training.scenes.stage import Stage, rectangle
from vision.geometry import Floats, Homography, RgbImage, project, similarity

_THICKNESS = 0.05
_PIXELS = 72
"""Of a wall's picture, to the side of a square."""


@dataclass(frozen=True)
class Design:
    """Where a printing's walls lie in the picture of its front, in shares of that picture."""

    outline: tuple[tuple[float, float], ...]
    """The left half of the front, from its foot to its top."""
    roofs: float
    stones: float
    """How far down the roofs end, and the battlements begin."""
    sky: tuple[float, float]
    heights: tuple[float, float, float]
    """Of the front, the back and the sides, in squares."""
    edges: tuple[tuple[int, int, int], ...]


ORIGINAL = Design(
    outline=((0.06, 1), (0.06, 0.49), (0.2, 0.47), (0.22, 0)),
    roofs=0.43,
    stones=0.66,
    sky=(0.1, 0.54),
    heights=(1, 0.66, 0.46),
    edges=((150, 145, 135), (110, 125, 140), (190, 190, 185), (125, 105, 85), (120, 140, 170)),
)
REDRAWN = Design(
    outline=((0.06, 0.96), (0.06, 0.4), (0.12, 0.31), (0.28, 0.26), (0.42, 0.07), (0.5, 0.04)),
    roofs=0.5,
    stones=0.6,
    sky=(0.12, 0.4),
    heights=(0.9, 0.58, 0.45),
    edges=((75, 65, 55), (50, 45, 40), (130, 115, 95)),
)


def stand_castle(
    stage: Stage,
    pose: Homography,
    picture: RgbImage,
    colour: Colour,
    random: SceneRandom,
    design: Design = ORIGINAL,
) -> None:
    """Stand it with its front down the pose's y axis, perhaps with its kings inside."""
    slack = random.choice((0.02, 0.05, 0.09))
    pose = pose @ similarity(*random.arrays.normal(0, slack, 2), turn=random.gauss(0, slack * 1.5))
    reach = random.uniform(0.25, 0.32)
    fall = similarity(*random.arrays.normal(0, 0.12, 2))
    stage.cast_shadows([rectangle(pose @ fall, 0.8, 0.8)], 0.15, random.uniform(0, 0.55))
    stage.cast_shadows([rectangle(pose, 2 * reach, 2 * reach)], 0.05, random.uniform(0, 0.55))

    light = random.triangular(0.4, 1.25, 1.1)
    edge = random.near(random.choice(design.edges), 5) * min(1, light + random.uniform(0, 0.4))
    size = random.uniform(0.88, 1.15)
    parts: list[tuple[Floats, Callable[[], None]]] = []
    for turns, art in enumerate(_walls(_reinked(picture, random), design, random)):
        art[..., :3] = art[..., :3] * min(1, light * random.uniform(0.65, 1.15))
        facing = pose @ similarity(turn=turns * np.pi / 2) @ similarity(0, reach)
        # In three panels, so that each can be drawn before or after the walls that cross it.
        for left, right in pairwise((-0.5, -reach, reach, 0.5)):
            panel = art[:, round((left + 0.5) * _PIXELS) : round((right + 0.5) * _PIXELS)]
            draw = partial(_panel, stage, facing, panel, (left, right), size, edge)
            parts.append((project(facing, ((left + right) / 2, 0)), draw))
    for _ in range(random.choice((0, 0, 0, 0, 0, 1, 2))):
        inside = pose @ similarity(*random.arrays.normal(0, 0.06, 2))
        parts.append((pose[:2, 2], partial(stand_king, stage, inside, colour, random)))
    with stage.tracing(Obstacle.HIDDEN):
        for _, paint in sorted(parts, key=lambda part: -np.linalg.norm(part[0] - stage.eye[:2])):
            paint()


def _reinked(picture: RgbImage, random: SceneRandom) -> RgbImage:
    curve = (np.linspace(0, 1, 256) ** random.uniform(0.9, 2.2) * 255).astype(np.uint8)
    inked = cv2.transform(cv2.LUT(picture, curve), saturation(random.uniform(0.7, 1.5)))
    return np.asarray(cv2.resize(inked, (_PIXELS, _PIXELS), interpolation=cv2.INTER_AREA), np.uint8)


def _walls(picture: RgbImage, design: Design, random: SceneRandom) -> Iterator[RgbImage]:
    """The front, a side, the back and the other side, in RGBA. Only the front has roofs."""
    left = np.array(design.outline)
    outline = np.vstack([left, (1, 0) + left[::-1] * (-1, 1)]) * (_PIXELS - 1)
    shape = cv2.fillPoly(np.zeros(picture.shape[:2], np.uint8), [outline.astype(np.int32)], (255,))
    front, back, side = (round(height * _PIXELS) for height in design.heights)
    yield np.dstack([picture, shape])[-front:, :: random.choice((1, -1))].copy()

    foot = round(design.outline[0][1] * _PIXELS)
    stones = picture[round(design.stones * _PIXELS) : foot]
    x, y = (round(share * _PIXELS) for share in design.sky)
    for height in side, back, side:
        width = np.broadcast_to(shape[-_PIXELS // 4], shape.shape)
        wall = np.dstack([np.full_like(picture, picture[y, x]), width])
        wall[-len(stones) :, :, :3] = stones
        if height == back:
            middle, rise = np.s_[_PIXELS // 3 : -_PIXELS // 3], len(stones) // 2
            wall[-len(stones) - rise : -len(stones), middle, :3] = stones[:rise, middle]
            if random.one_in(2):  # A tower with no roof, which is easily taken for a yellow one.
                tower = round(design.roofs * _PIXELS)
                wall[tower - foot :, :, :3] = picture[tower:foot]
            wall[:-side, : _PIXELS // 5, 3] = wall[:-side, -_PIXELS // 5 :, 3] = 0
        yield wall[-height:]


def _panel(
    stage: Stage,
    pose: Homography,
    art: RgbImage,
    span: tuple[float, float],
    size: float,
    edge: Floats,
) -> None:
    """Slices of bare cardboard, and the print on the one nearest to the camera."""
    top = len(art) / _PIXELS * size

    def corners(offset: float) -> Floats:
        left, right = project(pose, [(span[0], offset), (span[1], offset)])
        return np.array([(*left, top), (*right, top), (*right, 0), (*left, 0)])

    # Polygons come out about a pixel wider than they are.
    half = max(0.005, _THICKNESS - 1.3 / stage.camera.square) / 2
    slices = map(corners, np.linspace(-half, half, 3))
    *behind, nearest = sorted(slices, key=lambda each: -np.linalg.norm(each[0] - stage.eye))
    contours, _ = cv2.findContours(art[..., 3].copy(), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    for contour in contours:
        shares = contour.reshape(-1, 2) / (np.array(art.shape[1::-1]) - 1)
        for quad in behind:
            stage.fill(quad[0] + shares @ (quad[[1, 3]] - quad[0]), edge)
    stage.paste(art, nearest)
