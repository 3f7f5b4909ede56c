"""For each network: a random batch from the dataset, and the loss on it."""

from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from models.training.dataset import UNLABELLED, VIEW_PIXELS, Dataset
from models.training.scenes.random import SceneRandom
from models.training.targets import detector_targets
from vision.geometry import Floats, RgbImage
from vision.networks import HEADS, as_input

_WINDOW = 160


class DetectorBatches:
    def __init__(self, dataset: Dataset, random: SceneRandom) -> None:
        self._views, self._random = dataset.views(), random

    def batch(self) -> tuple[Tensor, Tensor]:
        views = (self._views[self._random.randrange(len(self._views))] for _ in range(12))
        images, targets = zip(*map(self._window, views), strict=True)
        return _as_tensor(list(images), self._random), torch.from_numpy(np.stack(targets))

    @staticmethod
    def loss(outputs: Tensor, targets: Tensor) -> Tensor:
        heat, heat_weight, place_weight = targets[:, :3].unbind(1)
        missed = functional.binary_cross_entropy_with_logits(outputs[:, 0], heat, reduction="none")
        # Most of a picture is easy table; the focus stays on what is still wrong.
        focus = 0.15 + (outputs[:, 0].detach().sigmoid() - heat).abs()
        astray = functional.smooth_l1_loss(
            outputs[:, 1:], targets[:, 3:], reduction="none", beta=0.1
        )
        return 16 * (missed * focus * heat_weight).mean() + (astray.sum(1) * place_weight).mean()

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


class ClassifierBatches:
    def __init__(self, dataset: Dataset, random: SceneRandom) -> None:
        self._crops, self._random = dataset.crops().reshape(-1), random

    def batch(self) -> tuple[Tensor, Tensor]:
        crops = self._crops[self._random.arrays.integers(0, len(self._crops), 96)]
        images = np.rot90(crops["image"], self._random.randrange(4), axes=(1, 2))
        labels = torch.from_numpy(crops["labels"].astype(np.int64))
        return _as_tensor(list(np.ascontiguousarray(images)), self._random), labels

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


def _as_tensor(images: list[RgbImage], random: SceneRandom) -> Tensor:
    """Shift the colours a little, so that no picture is ever seen twice."""
    count, normal = len(images), random.arrays.normal
    mixes = np.eye(3, 4) * np.exp(normal(0, 0.1, (count, 1, 1))) + normal(0, 0.025, (count, 3, 4))
    mixes[..., 3] = normal(0, 6, (count, 1))
    shifted = np.stack(
        [cv2.transform(image, mix) for image, mix in zip(images, mixes, strict=True)]
    )
    inputs = torch.from_numpy(as_input(shifted.astype(np.uint8, copy=False)))
    return inputs.contiguous(memory_format=torch.channels_last)
