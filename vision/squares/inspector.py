"""Asks the two crop networks about places in one photo."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from companion.colours import Colour
from vision.crops import Cropper
from vision.geometry import Floats, Homography, RgbImage
from vision.networks import OWNERS, Network, softmax
from vision.squares.classify import Guess, classify

OwnerOdds: TypeAlias = dict[Colour | None, float]

_CLEAR_OWNER = 0.99
_SAMPLE_POINTS = np.mgrid[-0.4:0.4:5j, -0.4:0.4:5j, 1:2].reshape(3, -1)


@dataclass(frozen=True)
class Inspector:
    """A placing maps the unit square about the origin onto a place in the photo."""

    cropper: Cropper
    classifier: Network
    owner: Network

    def crops(self, placings: Sequence[Homography]) -> RgbImage:
        return np.stack([self.cropper.crop(placing) for placing in placings])

    async def guesses(self, placings: Sequence[Homography], filled_odds: float = 1) -> list[Guess]:
        evidence = np.full(len(placings), filled_odds)
        return await classify(self.crops(placings), evidence, self.classifier)

    async def owners(self, placings: Sequence[Homography]) -> list[OwnerOdds]:
        """The colour of each castle, or of the king on each domino that lies along the x axis."""
        if not placings:
            return []
        crops = np.stack([self.cropper.crop_claim(placing) for placing in placings])
        logits = await self.owner(crops)
        for index in np.flatnonzero(softmax(logits).max(axis=1) < _CLEAR_OWNER):
            crop = crops[index]
            mirrored = np.stack([crop[::-1], crop[:, ::-1], crop[::-1, ::-1]])
            logits[index] = (logits[index] + (await self.owner(mirrored)).sum(axis=0)) / 4
        return [dict(zip(OWNERS, odds, strict=True)) for odds in softmax(logits).tolist()]

    def shares_shown(self, placings: Sequence[Homography]) -> Floats:
        """How much of each place is in the photo, and this side of the horizon."""
        x, y, depth = (np.reshape(placings, (-1, 3, 3)) @ _SAMPLE_POINTS).transpose(1, 0, 2)
        width, height = self.cropper.size
        shown = (depth > 0.1) & (x >= 0) & (x < width * depth) & (y >= 0) & (y < height * depth)
        shares: Floats = shown.mean(axis=1)
        return shares
