"""What the picture of one square says about the domino that it is half of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from companion.pieces.deck import BASE_DECK, Domino
from companion.pieces.kingdom import Cell
from vision.geometry import Floats, RgbImage
from vision.networks import HALVES, SIDES, Network, softmax
from vision.squares.classify import blend

_CLEAR = 0.9
_FIRST_HALF = {domino: 2 * at for at, domino in enumerate(BASE_DECK)}


@dataclass(frozen=True)
class HalfGuess:
    sides: Mapping[Cell, float]
    """How likely its other half lies at each offset."""
    halves: Floats
    """How likely it is each half of some dominoes in turn. The rest is for unknown pictures."""

    @property
    def fits(self) -> Floats:
        """How well it fits each of those halves. Unknown art fits all alike."""
        likeness: Floats = self.halves + max(0, 1 - self.halves.sum()) / HALVES
        return likeness

    def blended(self, other: "HalfGuess", share: float) -> "HalfGuess":
        halves = self.halves + (other.halves - self.halves) * share
        return HalfGuess(blend(self.sides, other.sides, share), halves)


async def guess_halves(
    crops: RgbImage, dominoes: Sequence[Domino], network: Network
) -> list[HalfGuess]:
    sides, halves = np.split(await network(crops), [len(SIDES)], axis=1)
    unclear = np.flatnonzero(
        np.minimum(softmax(sides).max(axis=1), softmax(halves).max(axis=1)) < _CLEAR
    )
    if len(unclear):
        # Seen from the other end of the table, the network makes other mistakes.
        turned = await network(np.rot90(crops[unclear], 2, axes=(1, 2)))
        sides[unclear] = (sides[unclear] + np.roll(turned[:, : len(SIDES)], 2, axis=1)) / 2
        halves[unclear] = (halves[unclear] + turned[:, len(SIDES) :]) / 2
    firsts = (_FIRST_HALF.get(domino) for domino in dominoes)
    places = [HALVES if at is None else at + half for at in firsts for half in (0, 1)]
    known = np.pad(softmax(halves)[:, :HALVES].astype(float), ((0, 0), (0, 1)))[:, places]
    return [
        HalfGuess(dict(zip(SIDES, own_sides, strict=True)), own_halves)
        for own_sides, own_halves in zip(softmax(sides).tolist(), known, strict=True)
    ]
