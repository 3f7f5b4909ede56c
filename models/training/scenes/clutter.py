"""What else is on a table: mats, hands, cups, paper, the box and face-down dominoes."""

import cv2
import numpy as np

from companion.game.doubts import Obstacle
from models.training.scenes.figures import stand_king
from models.training.scenes.materials import Materials
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Stage, rectangle
from models.training.scenes.surfaces import any_surface
from vision.geometry import Floats, Homography, RgbImage, project, similarity
from vision.networks import COLOURS

_CLUTTER = {"cup or hand": 3, "sheet": 4, "box": 2, "backs": 3, "stack": 1.5, "king": 2}
_BACKS = {"original": 3, "redrawn": 2, "queendomino": 1.5}
_SKINS = ((232, 185, 160), (200, 145, 110), (125, 82, 58))
_CARDBOARD = ((165, 125, 85), (60, 45, 30), (120, 95, 70))
_PAPERS = ((245, 245, 240), (215, 212, 205), (190, 160, 120), (12, 12, 14))


def reach_over(stage: Stage, pose: Homography, random: SceneRandom) -> None:
    """A hand, a cup or a coin, in front of whatever lies there."""
    draw = random.choice((hand, _cup))
    with stage.tracing(Obstacle.HIDDEN):
        draw(stage, pose, random)


def hand(stage: Stage, pose: Homography, random: SceneRandom) -> None:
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


def lay_cover(stage: Stage, pose: Homography, materials: Materials, random: SceneRandom) -> None:
    """A score pad, a lid or a phone, with one corner at the origin."""
    width, height = random.uniform(2, 9), random.uniform(2, 7)
    corners = rectangle(pose @ similarity(width / 2, height / 2), width, height)
    if random.one_in(2):
        stage.cast_shadows([corners + np.array((0.04, 0.04, 0))], 0.06, random.uniform(0.1, 0.6))
    with stage.tracing(Obstacle.HIDDEN):
        match random.choice(("plain", "plain", "printed", "printed", "lid")):
            case "plain":
                stage.fill(corners, random.near(random.choice(_PAPERS), 4))
            case "printed":
                stage.paste(any_surface(random, materials), corners)
            case _:
                stage.paste(_box_art(materials, random), corners)


def pile_up(stage: Stage, pose: Homography, top: RgbImage, random: SceneRandom) -> Homography:
    """Draw a stack of dominoes, and give the pose in which its top seems to lie on the table."""
    edge, height = random.near(random.choice(_CARDBOARD), 5), 0.0
    with stage.tracing(Obstacle.HIDDEN):
        for _ in range(random.randint(2, 22)):
            corners = rectangle(pose @ similarity(*random.arrays.normal(0, 0.015, 2)), 2, 1)
            for rise, shade in (0.02, 0.5), (0.05, 1), (0.07, 1):
                stage.fill(corners + np.array((0, 0, height + rise)), edge * shade)
            height += 0.07
    with stage.tracing():
        stage.paste(top, rectangle(pose, 2, 1) + np.array((0, 0, height)))
    return stage.lifted(pose, height)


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
        match random.weighted(_CLUTTER):
            case "cup or hand":
                reach_over(stage, pose @ similarity(scale=random.uniform(1, 1.4)), random)
            case "sheet":
                width, height = random.log_uniform(1, 14), random.log_uniform(1, 14)
                with stage.tracing():
                    stage.paste(any_surface(random, materials), rectangle(pose, width, height))
            case "box":
                side = random.uniform(4, 9)
                stage.paste(_box_art(materials, random), rectangle(pose, side, side))
            case "backs":
                pitch, style = random.uniform(1, 1.3), random.weighted(_BACKS)
                for row in range(random.randint(1, 4)):
                    corners = rectangle(pose @ similarity(0, row * pitch), 2, 1)
                    back = _any_back(materials, style, random)
                    stage.lay([(back, corners)], 0.07, (90, 80, 70))
            case "stack":
                pile_up(stage, pose, _any_back(materials, random.weighted(_BACKS), random), random)
            case _:
                stand_king(stage, pose, random.choice(COLOURS), random, lying=random.one_in(3))


def _any_back(materials: Materials, style: str, random: SceneRandom) -> RgbImage:
    """The redrawn printing has yellow numbers on red wood, and Queendomino white ones on paving."""
    back = random.choice(materials.backs)
    if style == "original":
        return back
    if style == "redrawn":
        ground = cv2.resize(back[:, :50], back.shape[1::-1]) * random.near((255, 175, 200), 8) / 170
        paint = random.near((225, 180, 55))
    else:
        paving = random.choice(materials.scanned.starts).art[5:19, 22:58].mean(axis=2)
        ground = (
            cv2.resize(paving, back.shape[1::-1])[..., None] * random.near((165, 160, 160), 4) / 200
        )
        paint = random.near((235, 235, 235), 2)
    art: RgbImage = ground.clip(0, 255).astype(np.uint8)
    number = str(random.randint(1, 48))
    for ink, weight in ((45, 20, 10), 10), (paint.tolist(), 5):
        cv2.putText(art, number, (44, 60), cv2.FONT_HERSHEY_SIMPLEX, 1.8, ink, weight)
    return art


def _oval(pose: Homography, across: float, down: float) -> Floats:
    angles = np.linspace(0, 2 * np.pi, 28)
    rim = np.column_stack([across * np.cos(angles), down * np.sin(angles)])
    return np.column_stack([project(pose, rim), np.zeros(len(angles))])


def _box_art(materials: Materials, random: SceneRandom) -> RgbImage:
    """A landscape in the style of the tiles, but with no squares in it."""
    shape = (192, 192)
    printing = random.choice((materials.scanned, materials.redrawn))
    castles = [*materials.walls.values(), *(start.art for start in materials.redrawn.starts)]
    pictures = [*(half.art for half in printing.halves), *castles]
    collage = np.zeros((*shape, 3), np.uint8)
    for layer, picture in enumerate(random.sample(pictures, 4)):
        placing = similarity(
            *random.arrays.uniform(0, 99, 2), scale=random.uniform(0.8, 3), turn=random.angle()
        )
        spread = cv2.warpAffine(picture[:, 8:70], placing[:2], shape, borderMode=cv2.BORDER_REFLECT)
        patch = (random.noise(shape, 45) > 0.4) | (layer == 0)
        collage[patch] = spread[patch]
    if random.one_in(2):
        title = "".join(random.choices("KINGDOM", k=8))
        for ink, weight in ((150, 30, 20), 7), (random.near((250, 205, 40)).tolist(), 3):
            cv2.putText(collage, title, (8, 45), cv2.FONT_HERSHEY_SIMPLEX, 1.1, ink, weight)
    return collage
