"""What lamps, lenses and chat apps do to a picture of a table."""

import cv2
import numpy as np

from companion.game.doubts import Obstacle
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Stage
from vision.crops import brightened, shrink
from vision.geometry import UNIT_CORNERS, Floats, RgbImage, project, similarity

_GLARES = (
    (255, 255, 255),
    (255, 240, 210),
    (190, 205, 255),
    (130, 160, 255),
    (200, 190, 255),
    (255, 255, 255),
    (70, 130, 255),
)


def glare_colour(random: SceneRandom) -> Floats:
    return random.near(random.choice(_GLARES), 8)


def gloss(art: RgbImage, tint: Floats, random: SceneRandom) -> tuple[RgbImage, Floats]:
    """A window mirrored in one domino, which lies at an angle of its own; and how strongly."""
    patches = random.noise(art.shape, random.uniform(40, 300), random.uniform(25, 120))
    sheen = (patches * 0.2 + random.uniform(0.1, 0.6)).clip(0, 0.8)
    ripples = 1 + random.noise(art.shape, 5, 1.5) * random.uniform(0, 0.15)
    hues = random.noise(art.shape, 60, 30)[..., None].clip(0, 1)
    tint = tint + (glare_colour(random) - tint) * hues
    return np.asarray(_add_light(art, (sheen * ripples).clip(0, 1), tint), np.uint8), sheen


def photograph(stage: Stage, strength: float, random: SceneRandom) -> None:
    """Light and shoot a scene. The strength of the faults runs from 0 to 1."""
    square = stage.camera.square
    lit = _shadows(_glare(stage, strength, random), square, random)
    shot = _lens(_colour(lit, strength, random), square, strength, random)
    # The reader lifts a dim photo, unless something bright is in it too.
    stage.image = shot if random.one_in(3) else brightened(shot)


def _add_light(image: RgbImage | Floats, amount: Floats, tint: Floats) -> Floats:
    return np.asarray(image + amount[..., None] * tint * (1 - image / np.float32(255)), np.float32)


def _glare(stage: Stage, strength: float, random: SceneRandom) -> Floats:
    image, square = stage.image, stage.camera.square
    if not random.one_in(2.5):
        return image.astype(np.float32)
    blobs = random.noise(image.shape, square * random.uniform(1, 4), square * random.uniform(1, 4))
    sheen = ((blobs - random.uniform(0, 1.2)) * random.uniform(0.2, 0.7)).clip(0, 0.85 * strength)
    stage.traces[Obstacle.GLARE] += sheen
    sparkle = 1 + random.noise(image.shape, random.uniform(1, 3)) * random.uniform(0, 0.2)
    return _add_light(image, sheen * sparkle, glare_colour(random))


def _shadows(image: Floats, square: float, random: SceneRandom) -> Floats:
    light = 1 + random.noise(image.shape, square * 8) * random.uniform(0, 0.18)
    if random.one_in(3):
        shape = random.noise(image.shape, square * random.uniform(2, 7))
        light *= 1 - (shape * random.log_uniform(1.5, 25)).clip(0, 1) * random.uniform(0.2, 0.6)
    if random.one_in(5):
        light *= 1 - _hard_shadow(image.shape, square, random) * random.uniform(0.4, 0.88)
    return image * light[..., None]


def _hard_shadow(shape: tuple[int, ...], square: float, random: SceneRandom) -> Floats:
    """Of a phone or an arm, under a single lamp."""
    x, y = random.arrays.uniform(0.1, 0.9, 2) * shape[1::-1]
    extent = random.uniform(1.5, 6), random.uniform(4, 12)
    outline = project(similarity(x, y, scale=square, turn=random.angle()), UNIT_CORNERS * extent)
    dark = cv2.fillPoly(np.zeros(shape[:2], np.float32), [outline.astype(np.int32)], (1,))
    width = 1 + round(square * random.log_uniform(0.03, 0.5))
    return np.asarray(cv2.blur(dark, (width, width)), np.float32)


def _colour(image: Floats, strength: float, random: SceneRandom) -> RgbImage:
    grey = np.full((3, 3), 1 / 3)
    spin = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) * random.gauss(0, 0.055 * strength)
    saturation = np.exp(np.clip(random.gauss(0, 0.27), -0.7, 0.45) * strength)
    warmth, tint = random.gauss(0.06, 0.19) * strength, random.gauss(0, 0.05) * strength
    exposure = np.exp(random.triangular(-1.1, 0.65, 0.2) * strength)
    gains = np.diag(np.exp([warmth * 0.7, tint, -warmth * 1.3])) * exposure
    mixed = cv2.transform(image, gains @ (grey + saturation * (np.eye(3) - grey + spin)))
    levels = np.linspace(0, 1, 256) ** np.exp(random.gauss(0, 0.2) * strength)
    black = random.triangular(-0.1, 0.16, 0) * strength
    curve = ((black + levels * (1 - black)) * 255).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(mixed.clip(0, 255).astype(np.uint8), curve), np.uint8)


def _lens(image: RgbImage, square: float, strength: float, random: SceneRandom) -> RgbImage:
    shot: cv2.typing.MatLike = image
    match random.choice(("sharp", "sharp", "soft", "soft", "shaken", "sharpened", "small")):
        case "soft":
            shot = cv2.GaussianBlur(
                shot, (0, 0), 0.3 + square * random.triangular(0, 0.04, 0) * strength
            )
        case "shaken":
            streak = np.zeros((9, 9), np.uint8)
            dx, dy = similarity(scale=square * random.uniform(0.01, 0.05), turn=random.angle())[
                :2, 0
            ]
            cv2.line(streak, (round(4 - dx), round(4 - dy)), (round(4 + dx), round(4 + dy)), (1,))
            shot = cv2.filter2D(shot, -1, streak / streak.sum())
        case "sharpened":
            amount = random.uniform(0.3, 1.2)
            shot = cv2.addWeighted(
                shot, 1 + amount, cv2.GaussianBlur(shot, (0, 0), 1.3), -amount, 0
            )
        case "small":
            shot = cv2.resize(
                shrink(image, min(1, random.uniform(17, 40) / square)), image.shape[1::-1]
            )
    if random.one_in(2):
        grain = (random.arrays.random(image.shape, np.float32) - 0.5) * random.uniform(3, 24)
        shot = cv2.add(shot, grain, dtype=cv2.CV_8U)
    if random.one_in(2):
        packed = cv2.imencode(".jpg", shot, (cv2.IMWRITE_JPEG_QUALITY, random.randint(22, 90)))[1]
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR), np.uint8)
    return np.asarray(shot, np.uint8)
