"""Seeded randomness, in the forms that scenes need."""

import colorsys
import math
from collections.abc import Mapping
from random import Random

import cv2
import numpy as np

from vision.geometry import Floats


class SceneRandom(Random):
    def __init__(self, seed: int | str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def one_in(self, odds: float) -> bool:
        return self.random() * odds < 1

    def weighted(self, weights: Mapping[str, float]) -> str:
        return self.choices(list(weights), list(weights.values()))[0]

    def log_uniform(self, low: float, high: float) -> float:
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def angle(self) -> float:
        return self.uniform(0, math.tau)

    def colour(self) -> Floats:
        """Any colour, muted ones more often."""
        hsv = self.random(), self.random() ** 1.6, self.uniform(0.08, 1)
        return np.array(colorsys.hsv_to_rgb(*hsv), np.float32) * 255

    def near(self, colour: tuple[float, float, float], spread: float = 10) -> Floats:
        shifted = np.array(colour) * self.uniform(0.8, 1.1) + self.arrays.normal(0, spread, 3)
        return np.asarray(shifted.clip(0, 255), np.float32)

    def noise(self, shape: tuple[int, ...], across: float, down: float = 0) -> Floats:
        """Smooth noise of about unit strength, with features of the given size in pixels."""
        height, width = shape[:2]
        knots = int(height / (down or across)) + 2, int(width / across) + 2
        coarse = self.arrays.standard_normal(knots, np.float32)
        return np.asarray(cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC), "f4")
