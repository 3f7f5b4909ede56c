"""What stands on the table: castles, kings and clutter."""

from collections.abc import Callable, Sequence
from functools import partial

import cv2
import numpy as np

from companion.squares import Colour
from models.training.scenes.materials import Materials
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import PAINTS, saturated
from models.training.scenes.stage import Stage, rectangle
from models.training.scenes.surfaces import any_surface
from vision.geometry import Floats, Homography, RgbImage, project, similarity
from vision.obstacles import Obstacle

_CLUTTER = {"cup or hand": 3, "sheet": 5, "box": 1, "backs": 2, "king": 2}
_SKINS = ((232, 185, 160), (200, 145, 110), (125, 82, 58))
_WOODEN = ((25, 25, 25), (25, 25, 25), (125, 130, 130), (200, 160, 115), *PAINTS.values())
_KING_HALF = ((0.2, 0), (0.13, 0.25), (0.23, 0.32), (0.09, 0.42), (0.13, 0.6), (0.05, 0.54))
_KING = np.array([*_KING_HALF, (0, 0.62), *((-x, z) for x, z in reversed(_KING_HALF))])
_KNIGHT_HALF = ((0.07, 0), (0.07, 0.1), (0.12, 0.17), (0.11, 0.3), (0.04, 0.33), (0.04, 0.41))


def stand_castle(
    stage: Stage, pose: Homography, wall: RgbImage, colour: Colour, random: SceneRandom
) -> None:
    """Four slotted walls in the shape of a #, one of them tall, and perhaps a king inside."""
    pose = pose @ similarity(*random.arrays.normal(0, 0.04, 2), turn=random.gauss(0, 0.1))
    stage.cast_shadows(
        [rectangle(pose, 0.7, 0.7)], random.uniform(0.05, 0.2), random.uniform(0.1, 0.6)
    )
    edge = random.near(random.choice(((150, 145, 135), (110, 125, 140), (190, 190, 185))), 5)
    reach, low, tall = (
        random.uniform(0.26, 0.34),
        random.uniform(0.45, 0.7),
        random.uniform(0.9, 1.5),
    )
    tall_back, shade = random.one_in(2), random.uniform(0.55, 1.1)
    wall = cv2.LUT(
        wall, (np.linspace(0, 1, 256) ** random.uniform(0.9, 2) * 255).astype(np.uint8)
    ).astype(np.uint8)
    wall = saturated(wall, random.uniform(0.8, 1.7))
    tower = np.dstack([wall, np.full(wall.shape[:2], 255, np.uint8)])
    side = wall.shape[0]
    tower[: side // 2, : side // 5, 3] = tower[: side // 2, -side // 6 :, 3] = 0
    parts: list[tuple[float, Callable[[], None]]] = []
    for index in range(4):
        facing = pose @ similarity(turn=index * np.pi / 2) @ similarity(0, reach)
        art, height = (tower, tall) if index == 0 else (tower[side * 2 // 5 :], low)
        if index == 2 and tall_back:
            art, height = tower[side // 4 :], (low + tall) / 2
        art = art[:, side // 10 : -side // 12].copy()
        art[..., :3] = art[..., :3] * min(1, shade * random.uniform(0.65, 1.1))
        depth = float(stage.depth((*facing[:2, 2], 0)))
        parts.append((depth, partial(_wall, stage, facing, art, height, edge)))
    for _ in range(random.choice((0, 0, 0, 0, 1, 2))):
        king = partial(
            stand_king, stage, pose @ similarity(*random.arrays.normal(0, 0.07, 2)), colour, random
        )
        parts.append((float(stage.depth((*pose[:2, 2], 0))), king))
    with stage.tracing(Obstacle.HIDDEN):
        for _, draw in sorted(parts, key=lambda part: -part[0]):
            draw()


def _wall(stage: Stage, pose: Homography, art: RgbImage, height: float, edge: Floats) -> None:
    left, right = project(pose, [(-0.45, 0), (0.45, 0)])
    stage.paste(art, np.array([(*left, height), (*right, height), (*right, 0), (*left, 0)]))
    shoulder = min(height, 0.6)
    for x in (-0.36, 0.36):
        stage.fill(rectangle(pose @ similarity(x), 0.18, 0.05) + np.array((0, 0, shoulder)), edge)
    stage.fill(rectangle(pose, 0.62, 0.05) + np.array((0, 0, height)), edge)


def stand_king(stage: Stage, pose: Homography, colour: Colour, random: SceneRandom) -> None:
    pose = pose @ similarity(turn=random.angle())
    _stand(stage, pose, _KING, random.near(PAINTS[colour]), upright=random.one_in(1.5))


def stand_figure(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    """A king, tower or giant: a wooden shape of any size and colour, perhaps printed."""
    size = random.triangular(0.45, 1.5, 0.7)
    outline = _mirrored(_KING_HALF, 0.62, random) * size
    paint = random.colour() if random.one_in(3) else random.near(random.choice(_WOODEN))
    pose = pose @ similarity(turn=random.angle())
    front = _stand(stage, pose, outline, paint, upright=random.one_in(2))
    if size > 0.9 and random.one_in(2):
        for _ in range(6):
            corners = np.array(random.sample(list(front), 4))
            stage.fill(corners * 0.7 + front.mean(axis=0) * 0.3, random.colour())


def stand_knight(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    """Small, black and anywhere on its square, so it is easily taken for part of the picture."""
    pose = pose @ similarity(*random.arrays.uniform(-0.33, 0.33, 2), turn=random.angle())
    outline = _mirrored(_KNIGHT_HALF, 0.43, random) * random.uniform(0.9, 1.2)
    paint = random.near((random.uniform(10, 45),) * 3, 3)
    _stand(stage, pose, outline, paint, upright=random.one_in(3))


def _mirrored(half: Sequence[tuple[float, float]], top: float, random: SceneRandom) -> Floats:
    right = np.array([(x * random.uniform(0.8, 1.2), z) for x, z in half])
    return np.array([*right, (0, top), *(right[::-1] * (-1, 1))])


def _stand(
    stage: Stage, pose: Homography, shape: Floats, paint: Floats, *, upright: bool
) -> Floats:
    """Draw a figure as a stack of slices, and give the outline of the nearest."""
    across, up = shape.T
    thickness = min(0.22, up.max() * 0.4)
    slices = []
    for offset in np.linspace(0, thickness, max(6, int(stage.camera.square / 7))):
        level = np.full(len(shape), offset)
        y, z = (level - thickness / 2, up) if upright else (up - up.max() / 2, level)
        slices.append(np.column_stack([project(pose, np.column_stack([across, y])), z]))
    slices.sort(key=lambda outline: -stage.depth(outline).mean())
    for outline in slices[:-1]:
        stage.fill(outline, paint * 0.75)
    stage.fill(slices[-1], paint)
    return slices[-1]


def reach_over(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    """A hand, a cup or a coin, in front of whatever lies there."""
    draw = random.choice((_hand, _cup))
    with stage.tracing(Obstacle.HIDDEN):
        draw(stage, pose, random)


def _hand(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    """Its fingertips are near the origin. Nested ovals make it look round."""
    skin, spread = random.near(random.choice(_SKINS), 4), random.uniform(0.12, 0.3)
    palm = pose @ similarity(0, -2.6)
    fingers = range(random.choice((1, 2, 4, 4)))
    parts = [(palm @ similarity(turn=n * spread) @ similarity(0, 1.9), 0.24, 1.1) for n in fingers]
    for part, across, down in (*parts, (palm, 1.1, 1.5)):
        for share in np.linspace(1, 0.3, 5):
            stage.fill(_oval(part, across * share, down * share**0.3), skin * (1.15 - share * 0.4))


def _cup(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    radius = random.log_uniform(0.3, 1.5)
    for share in (1, 0.85):
        stage.fill(_oval(pose, radius * share, radius * share), random.colour())


def lay_mat(stage: Stage, materials: Materials, random: SceneRandom) -> None:
    """A mat or a table top whose edge shows, with or without a border."""
    width, height = random.uniform(4, 14), random.uniform(6, 14)
    turn = random.choice((random.gauss(0, 0.03), random.angle()))
    pose = similarity(*random.arrays.normal(0, 2, 2), turn=turn)
    if random.one_in(2):
        border = random.uniform(0.5, 3)
        stage.paste(
            any_surface(random, materials), rectangle(pose, width + border, height + border)
        )
    stage.paste(any_surface(random, materials), rectangle(pose, width, height))


def scatter_clutter(stage: Stage, materials: Materials, random: SceneRandom) -> None:
    """Cups, hands, paper, the box and face-down dominoes. Kingdoms are laid over them."""
    reach = max(stage.camera.size) / stage.camera.square / 2
    for _ in range(random.choice((0, 0, 1, 2, 4, 7))):
        x, y = stage.camera.target + random.arrays.uniform(-reach, reach, 2)
        pose = similarity(x, y, turn=random.angle())
        match random.choices(list(_CLUTTER), list(_CLUTTER.values()))[0]:
            case "cup or hand":
                reach_over(stage, pose @ similarity(scale=random.uniform(1, 1.4)), random)
            case "sheet":
                width, height = random.log_uniform(1, 14), random.log_uniform(1, 14)
                with stage.tracing():
                    stage.paste(any_surface(random, materials), rectangle(pose, width, height))
            case "box":
                stage.paste(_box_art(materials, random), rectangle(pose, 5, 5))
            case "backs":
                for row in range(random.randint(1, 4)):
                    corners = rectangle(pose @ similarity(0, row * 1.08), 2, 1)
                    stage.lay([(random.choice(materials.backs), corners)], 0.07, (90, 80, 70))
            case _:
                stand_king(stage, pose, random.choice(list(Colour)), random)


def _oval(pose: Homography, across: float, down: float) -> Floats:
    angles = np.linspace(0, 2 * np.pi, 28)
    rim = np.column_stack([across * np.cos(angles), down * np.sin(angles)])
    return np.column_stack([project(pose, rim), np.zeros(len(angles))])


def _box_art(materials: Materials, random: SceneRandom) -> RgbImage:
    """A landscape in the style of the tiles, but with no squares in it."""
    shape = (192, 192)
    pictures = [*(half.art for half in materials.scanned.halves), *materials.walls.values()]
    collage = np.zeros((*shape, 3), np.uint8)
    for layer, picture in enumerate(random.sample(pictures, 4)):
        placing = similarity(
            *random.arrays.uniform(0, 99, 2), scale=random.uniform(0.8, 3), turn=random.angle()
        )
        spread = cv2.warpAffine(picture[:, 8:70], placing[:2], shape, borderMode=cv2.BORDER_REFLECT)
        patch = (random.noise(shape, 45) > 0.4) | (layer == 0)
        collage[patch] = spread[patch]
    return collage
