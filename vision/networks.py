"""The trained networks, and what their outputs mean."""

import json
from pathlib import Path

import numpy as np

import models
from companion.colours import Colour
from companion.squares import Mark, Terrain
from vision.backends import backend
from vision.geometry import Floats, RgbImage
from vision.obstacles import Obstacle

_FOLDER = Path(models.__file__).parent
_LABELS = json.loads((_FOLDER / "labels.json").read_text(encoding="utf-8"))
_MARKS = {"empty": Mark.EMPTY, "castle": Mark.CASTLE}

KINDS: tuple[Mark | Terrain, ...] = tuple(_MARKS.get(k) or Terrain(k) for k in _LABELS["kinds"])
CROWNS: tuple[int, ...] = tuple(_LABELS["crowns"])
COLOURS: tuple[Colour, ...] = tuple(map(Colour, _LABELS["colours"]))
OWNERS = (*COLOURS, None)
"""What the owner network chooses from. None is a domino with no king, or a castle of no colour."""
OBSTACLES: tuple[Obstacle, ...] = tuple(map(Obstacle, _LABELS["obstacles"]))
HEADS = len(KINDS), len(CROWNS), len(OBSTACLES)
"""The classifier's outputs, side by side. The first two choose one; obstacles can coincide."""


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
