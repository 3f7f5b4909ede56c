"""Says what each straightened cell shows, and how likely each alternative is."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from companion.squares import Colour, Face, Mark, Square
from vision.geometry import Floats, RgbImage
from vision.networks import COLOURS, CROWNS, KINDS, Network

Odds: TypeAlias = Mapping[Face, float]
"""The probability of each face."""

_CLEAR = 0.98
_BATCH = 128
_HEAD_STARTS = len(KINDS), len(KINDS) + len(CROWNS)


@dataclass(frozen=True)
class Guess:
    odds: Odds
    colours: Mapping[Colour, float]
    """If it is a castle."""

    @property
    def filled(self) -> float:
        return 1 - self.odds[Mark.EMPTY]

    def with_filled(self, filled: float) -> "Guess":
        odds = {face: chance * filled / self.filled for face, chance in self.odds.items()}
        return Guess(odds | {Mark.EMPTY: 1 - filled}, self.colours)


def classify(crops: RgbImage, filled_odds: Floats, network: Network) -> list[Guess]:
    """Guess at each crop. `filled_odds` is the other evidence, as a ratio, that it is not empty."""
    logits = _logits(crops, network)
    unclear = np.flatnonzero(_clarity(logits) < _CLEAR)
    if len(unclear):
        # A square is the same from all four sides; the network's mistakes are not.
        turned = [np.rot90(crops[unclear], turns, axes=(1, 2)) for turns in (1, 2, 3)]
        opinions = _logits(np.concatenate(turned), network).reshape(3, len(unclear), -1)
        logits[unclear] = (logits[unclear] + opinions.sum(axis=0)) / 4
    logits[:, KINDS.index(Mark.EMPTY)] -= np.log(filled_odds)
    heads = (head.tolist() for head in _probabilities(logits))
    return [_guess(*answers) for answers in zip(*heads, strict=True)]


def _logits(crops: RgbImage, network: Network) -> Floats:
    return np.concatenate([network(crops[at : at + _BATCH]) for at in range(0, len(crops), _BATCH)])


def _probabilities(logits: Floats) -> list[Floats]:
    heads = np.split(logits, _HEAD_STARTS, axis=1)
    weights = [np.exp(head - head.max(axis=1, keepdims=True)) for head in heads]
    return [head / head.sum(axis=1, keepdims=True) for head in weights]


def _clarity(logits: Floats) -> Floats:
    kinds, crowns, _ = _probabilities(logits)
    crownless = np.array([isinstance(kind, Mark) for kind in KINDS])[kinds.argmax(axis=1)]
    clarity: Floats = kinds.max(axis=1) * np.where(crownless, 1, crowns.max(axis=1))
    return clarity


_SQUARES = {kind: [Square(kind, n) for n in CROWNS] for kind in KINDS if not isinstance(kind, Mark)}


def _guess(kinds: list[float], crowns: list[float], colours: list[float]) -> Guess:
    odds: dict[Face, float] = {}
    for kind, chance in zip(KINDS, kinds, strict=True):
        if isinstance(kind, Mark):
            odds[kind] = chance
        else:
            odds.update(zip(_SQUARES[kind], (chance * share for share in crowns), strict=True))
    return Guess(odds, dict(zip(COLOURS, colours, strict=True)))
