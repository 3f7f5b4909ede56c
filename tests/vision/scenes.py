"""Tables that the project draws, for the real networks to read."""

from PIL import Image

from companion import Colour
from companion.pieces.deck import BASE_DECK
from models.training.scenes.figures import stand_king
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera
from tools.drawing.draw_samples import draw_table, lay_domino
from vision.geometry import similarity

ABOVE = Camera((1000, 800), square=90, distance=14)
WIDE = Camera((1500, 900), square=80, distance=18, target=(2, 0))
"""With room to the right of a kingdom."""


def scene(kingdom, camera=ABOVE, colour=Colour.GREEN, deck=BASE_DECK):
    return draw_table([(kingdom, colour, similarity())], camera, SceneRandom(1), deck=deck)


def shot(stage):
    return Image.fromarray(stage.image)


def photo(kingdom, camera=ABOVE):
    return shot(scene(kingdom, camera))


def bare_table(camera=ABOVE):
    return draw_table([], camera, SceneRandom(1))


def lay_line(stage, numbers, pose, kings=(), pitch=1.15, lying=False):
    """Dominoes from top to bottom, about the pose's origin."""
    middle = (len(numbers) - 1) / 2
    poses = [pose @ similarity(0, (row - middle) * pitch) for row in range(len(numbers))]
    for number, own in zip(numbers, poses, strict=True):
        domino = BASE_DECK[number - 1]
        lay_domino(stage, (domino.first, domino.second), own)
    for seed, (colour, own) in enumerate(zip(kings, poses, strict=False)):
        if colour:
            stand_king(stage, own, colour, SceneRandom(seed), lying=lying)
