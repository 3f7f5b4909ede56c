"""Tables that the project draws, for the real networks to read."""

from PIL import Image

from companion import Colour
from companion.deck import BASE_DECK
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera
from tools.draw_samples import draw_table
from vision.geometry import similarity

ABOVE = Camera((1000, 800), square=90, distance=14)


def scene(kingdom, camera=ABOVE, colour=Colour.GREEN, deck=BASE_DECK):
    return draw_table([(kingdom, colour, similarity())], camera, SceneRandom(1), deck=deck)


def shot(stage):
    return Image.fromarray(stage.image)


def photo(kingdom, camera=ABOVE):
    return shot(scene(kingdom, camera))
