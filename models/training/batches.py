"""For each network: a random batch from the dataset, and the loss on it."""

from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from models.training.dataset import Dataset
from models.training.examples import UNLABELLED, VIEW_PIXELS
from models.training.scenes.random import SceneRandom
from models.training.targets import detector_targets
from vision.geometry import Floats, RgbImage
from vision.networks import HALVES, HEADS, SIDES, as_input

_WINDOW = 160


class DetectorBatches:
    examples = "views"

    def __init__(self, dataset: Dataset, random: SceneRandom) -> None:
        self._views, self._random = dataset.examples(self.examples), random

    def batch(self) -> tuple[Tensor, Tensor]:
        views = self._views.sample(12, self._random)
        images, targets = zip(*map(self._window, views), strict=True)
        return as_tensor(list(images), self._random), torch.from_numpy(np.stack(targets))

    @staticmethod
    def loss(outputs: Tensor, targets: Tensor) -> Tensor:
        missed = _focused_loss(outputs[:, 0], targets[:, 0], targets[:, 1])
        overlooked = _focused_loss(outputs[:, 8], targets[:, 10], targets[:, 11])
        astray = functional.smooth_l1_loss(
            outputs[:, 1:8], targets[:, 3:10], reduction="none", beta=0.1
        )
        return 16 * missed + 8 * overlooked + (astray.sum(1) * targets[:, 2]).mean()

    def _window(self, view: NDArray[Any]) -> tuple[RgbImage, Floats]:
        x, y = (self._random.randint(0, VIEW_PIXELS - _WINDOW) for _ in range(2))
        image = view["image"][y : y + _WINDOW, x : x + _WINDOW]
        centres = view["centres"][: view["count"]] - np.array([x, y], np.float32)
        frames = view["frames"][: view["count"]]
        for _ in range(self._random.randrange(4)):
            image = cv2.rotate(image, cv2.ROTATE_90_CLOCKWISE)
            centres = np.column_stack([_WINDOW - 1 - centres[:, 1], centres[:, 0]])
            frames = np.array([[0, -1], [1, 0]], np.float32) @ frames
        targets = detector_targets(centres, frames, _WINDOW)
        if not view["well_aligned"]:
            targets[2] *= 0.3
        return image, targets


class AnyDetectorBatches(DetectorBatches):
    examples = "any-views"


class ClassifierBatches:
    def __init__(self, dataset: Dataset, random: SceneRandom) -> None:
        self._crops, self._random = dataset.examples("crops"), random

    def batch(self) -> tuple[Tensor, Tensor]:
        crops = self._crops.sample(96, self._random)
        images = np.rot90(crops["image"], self._random.randrange(4), axes=(1, 2))
        labels = torch.from_numpy(crops["labels"].astype(np.int64))
        return as_tensor(list(np.ascontiguousarray(images)), self._random), labels

    @staticmethod
    def loss(outputs: Tensor, labels: Tensor) -> Tensor:
        *choices, obstacles = outputs.split(HEADS, 1)
        chosen, present = labels[:, : len(choices)], labels[:, len(choices) :]
        overlooked = functional.binary_cross_entropy_with_logits(
            obstacles,
            present.clamp(min=0).float(),
            (present != UNLABELLED).float(),
            reduction="sum",
        )
        # Smoothing keeps every answer finite, so that the deck can still overrule one.
        losses = (
            functional.cross_entropy(
                logits, truth, ignore_index=UNLABELLED, reduction="sum", label_smoothing=0.002
            )
            for logits, truth in zip(choices, chosen.unbind(1), strict=True)
        )
        return (sum(losses) + overlooked) / len(labels)


class OwnerBatches:
    def __init__(self, dataset: Dataset, random: SceneRandom) -> None:
        self._claims, self._random = dataset.examples("claims"), random

    def batch(self) -> tuple[Tensor, Tensor]:
        claims = self._claims.sample(64, self._random)
        down, across = self._random.choices((1, -1), k=2)
        images = np.ascontiguousarray(claims["image"][:, ::down, ::across])
        labels = torch.from_numpy(claims["owner"].astype(np.int64))
        return as_tensor(list(images), self._random), labels

    @staticmethod
    def loss(outputs: Tensor, labels: Tensor) -> Tensor:
        return functional.cross_entropy(outputs, labels, label_smoothing=0.004)


class HalvesBatches:
    def __init__(self, dataset: Dataset, random: SceneRandom) -> None:
        self._halves, self._random = dataset.examples("halves"), random

    def batch(self) -> tuple[Tensor, Tensor]:
        halves = self._halves.sample(128, self._random)
        sides = np.arange(len(halves)) % len(SIDES)
        images = [
            np.ascontiguousarray(np.rot90(image, int(side)))
            for image, side in zip(halves["image"], sides, strict=True)
        ]
        labels = torch.from_numpy(np.column_stack([sides, halves["half"]]).astype(np.int64))
        return as_tensor(images, self._random), labels

    @staticmethod
    def loss(outputs: Tensor, labels: Tensor) -> Tensor:
        sides, halves = outputs.split([len(SIDES), HALVES + 1], 1)
        side_loss = functional.cross_entropy(sides, labels[:, 0], label_smoothing=0.01)
        return side_loss + functional.cross_entropy(
            halves, labels[:, 1], ignore_index=UNLABELLED, label_smoothing=0.01
        )


def _focused_loss(logits: Tensor, heat: Tensor, weight: Tensor) -> Tensor:
    """Most of a picture is easy table; the focus stays on what is still wrong."""
    missed = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
    return (missed * (0.15 + (logits.detach().sigmoid() - heat).abs()) * weight).mean()


def as_tensor(images: list[RgbImage], random: SceneRandom) -> Tensor:
    """Shift the colours a little, so that no picture is ever seen twice."""
    count, normal = len(images), random.arrays.normal
    mixes = np.eye(3, 4) * np.exp(normal(0, 0.1, (count, 1, 1))) + normal(0, 0.025, (count, 3, 4))
    mixes[..., 3] = normal(0, 6, (count, 1))
    shifted = np.stack(
        [cv2.transform(image, mix) for image, mix in zip(images, mixes, strict=True)]
    )
    inputs = torch.from_numpy(as_input(shifted.astype(np.uint8, copy=False)))
    return inputs.contiguous(memory_format=torch.channels_last)
