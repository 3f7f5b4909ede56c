"""Asks the crop networks about places in one photo."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import TYPE_CHECKING, Protocol, TypeAlias

import numpy as np

from companion.pieces.colours import Colour
from companion.pieces.deck import Domino
from vision.crops import Cropper
from vision.geometry import Floats, Homography, RgbImage, side_at_origin, similarity
from vision.networks import OWNERS, Network, softmax
from vision.squares.classify import Guess

if TYPE_CHECKING:
    from vision.dominoes.halves import HalfGuess

OwnerOdds: TypeAlias = dict[Colour | None, float]

_CLEAR_OWNER = 0.99
_ZOOMS = 0.88, 1.12
_SMALL_SQUARE_PIXELS = 48
_SAMPLE_POINTS = np.mgrid[-0.4:0.4:5j, -0.4:0.4:5j, 1:2].reshape(3, -1)


class Art(Protocol):
    """Tells what crops show, in some printings. `vision.art` has the kinds."""

    @property
    def sets(self) -> frozenset[str]:
        """The sets of dominoes whose pictures it knows."""

    @property
    def sets_with_seams(self) -> frozenset[str]:
        """Those among which it can find the seams."""

    @property
    def is_built_in(self) -> bool:
        """Whether it is mostly that which the detector and the owner network have learnt."""

    async def guesses(self, crops: RgbImage, filled_odds: Floats) -> list[Guess]:
        """`filled_odds` is the other evidence, as a ratio, that each is not empty."""

    async def halves(self, crops: RgbImage, dominoes: Sequence[Domino]) -> "list[HalfGuess]": ...


@dataclass(frozen=True)
class Inspector:
    """A placing maps the unit square about the origin onto a place in the photo."""

    cropper: Cropper
    art: Art
    owner: Network

    def crops(self, placings: Sequence[Homography]) -> RgbImage:
        return np.stack([self.cropper.crop(placing) for placing in placings])

    async def guesses(self, placings: Sequence[Homography], filled_odds: float = 1) -> list[Guess]:
        evidence = np.full(len(placings), filled_odds)
        return await self.art.guesses(self.crops(placings), evidence)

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

    async def castle_owners(self, placings: Sequence[Homography]) -> list[OwnerOdds]:
        """As `owners`, but one that is unclear is also seen from nearer and further off.

        Two of the three looks have to agree. For a small castle, which can mislead two, all do."""
        found = await self.owners(placings)
        for index, (placing, odds) in enumerate(zip(placings, found, strict=True)):
            if max(odds.values()) < _CLEAR_OWNER:
                others = await self.owners([placing @ similarity(scale=each) for each in _ZOOMS])
                agreed = fmean if side_at_origin(placing) < _SMALL_SQUARE_PIXELS else median
                found[index] = {c: agreed(each[c] for each in (odds, *others)) for c in odds}
        return found

    def shares_shown(self, placings: Sequence[Homography]) -> Floats:
        """How much of each place is in the photo, and this side of the horizon."""
        x, y, depth = (np.reshape(placings, (-1, 3, 3)) @ _SAMPLE_POINTS).transpose(1, 0, 2)
        width, height = self.cropper.size
        shown = (depth > 0.1) & (x >= 0) & (x < width * depth) & (y >= 0) & (y < height * depth)
        shares: Floats = shown.mean(axis=1)
        return shares
