"""The trained networks, and what their outputs mean."""

import json
from pathlib import Path

import numpy as np

import models
from companion.boxes.catalogue import terrain_named
from companion.game.doubts import Obstacle
from companion.pieces.colours import Colour
from companion.pieces.deck import BASE_DECK
from companion.pieces.kingdom import Cell
from companion.pieces.squares import Mark
from companion.pieces.terrains import Terrain
from vision.backends import backend
from vision.geometry import Floats, RgbImage

_FOLDER = Path(models.__file__).parent
_LABELS = json.loads((_FOLDER / "labels.json").read_text(encoding="utf-8"))
_MARKS = {"empty": Mark.EMPTY, "castle": Mark.CASTLE}

KINDS: tuple[Mark | Terrain, ...] = tuple(
    _MARKS.get(k) or terrain_named(k) for k in _LABELS["kinds"]
)
TERRAINS = tuple(kind for kind in KINDS if isinstance(kind, Terrain))
"""Those that the networks were trained on."""
CROWNS: tuple[int, ...] = tuple(_LABELS["crowns"])
COLOURS: tuple[Colour, ...] = tuple(map(Colour, _LABELS["colours"]))
OWNERS = (*COLOURS, None)
"""What the owner network chooses from. None is a domino with no king, or a castle of no colour."""
OBSTACLES: tuple[Obstacle, ...] = tuple(map(Obstacle, _LABELS["obstacles"]))
HEADS = len(KINDS), len(CROWNS), len(OBSTACLES)
"""The classifier's outputs, side by side. The first two choose one; obstacles can coincide."""

SIDES: tuple[Cell, ...] = (0, 1), (-1, 0), (0, -1), (1, 0)
"""Where a square's other half can lie: the first outputs of the network for halves."""
HALVES = 2 * len(BASE_DECK)
"""Its further outputs: each domino's first half and its second, and then any other picture."""

ANY_OBSTACLES = Obstacle.HIDDEN, Obstacle.FIGURE, Obstacle.GLARE
MATCHER_HEADS = 4 * 32, 32, len(CROWNS), 1, 2 + len(ANY_OBSTACLES)
"""The matcher's outputs, side by side. It knows no art, and only says what a crop is like.

Its likeness is in four parts, which move on by one when the crop is turned by a quarter. Crops of
one terrain have a similar kinship. Then come the crowns, and the likeness that a picture must beat.
The signs say whether the cell is filled, whether a castle stands on it, and what is in the way.
"""
LIKENESS_SCALE, KINSHIP_SCALE = 24, 12
"""From the cosine of two crops' outputs to a logit."""


def as_input(images: RgbImage) -> Floats:
    """A stack of images as the networks take it: channels first, mid-grey at zero."""
    planes = np.ascontiguousarray(images.transpose(0, 3, 1, 2)).astype(np.float32)
    planes -= 128
    planes /= 64
    return planes


def softmax(logits: Floats) -> Floats:
    """Each row's probabilities."""
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Floats = weights / weights.sum(axis=1, keepdims=True)
    return shares


class Network:
    """One ONNX file."""

    def __init__(self, name: str) -> None:
        self._forward = backend.load_network(_FOLDER / f"{name}.onnx")

    async def __call__(self, images: RgbImage) -> Floats:
        return await self._forward(as_input(images))
