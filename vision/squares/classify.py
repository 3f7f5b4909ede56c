"""Says what each straightened cell shows, and how likely each alternative is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.squares import Face, Mark, Square
from vision.geometry import Floats, RgbImage
from vision.networks import CROWNS, HEADS, KINDS, OBSTACLES, Network, softmax

Odds: TypeAlias = Mapping[Face, float]
"""The probability of each face."""

_Key = TypeVar("_Key")

_CLEAR = 0.98
_BATCH = 128
_ANYTHING = 0.15
_CASTLE = KINDS.index(Mark.CASTLE)
_EMPTY = KINDS.index(Mark.EMPTY)
_SQUARES = {kind: [Square(kind, n) for n in CROWNS] for kind in KINDS if not isinstance(kind, Mark)}


@dataclass(frozen=True)
class Guess:
    odds: Odds
    obstacles: Mapping[Obstacle, float]
    covered: float = 0
    """How likely a token lies on it, by how it differs from its taught picture."""

    def likeliest(self, faces: Iterable[Square]) -> Square:
        return max(faces, key=lambda face: self.odds.get(face, 0))

    @property
    def filled(self) -> float:
        return 1 - self.odds[Mark.EMPTY]

    @property
    def is_clear(self) -> bool:
        """Whether it is plain what it shows, or at least that it is a square of unknown art."""
        unknown = min(self.filled, self.obstacles[Obstacle.UNFAMILIAR])
        return max(unknown, *self.odds.values()) > 0.8

    @property
    def is_castle(self) -> bool:
        return self.odds[Mark.CASTLE] > 0.5

    def blended(self, other: "Guess", share: float) -> "Guess":
        """This guess, with some share of another."""
        return Guess(
            blend(self.odds, other.odds, share), blend(self.obstacles, other.obstacles, share)
        )

    def likelier_filled(self, times: float) -> "Guess":
        filled = self.filled * times / (self.filled * (times - 1) + 1)
        odds = {
            face: chance * filled / max(self.filled, 1e-12) for face, chance in self.odds.items()
        }
        return replace(self, odds=odds | {Mark.EMPTY: 1 - filled})


def blend(
    first: Mapping[_Key, float], second: Mapping[_Key, float], share: float
) -> dict[_Key, float]:
    return {key: value + (second[key] - value) * share for key, value in first.items()}


async def classify(crops: RgbImage, filled_odds: Floats, network: Network) -> list[Guess]:
    """Guess at each crop. `filled_odds` is the other evidence, as a ratio, that it is not empty."""
    logits = await _logits(crops, network)
    evidence = np.zeros_like(logits)
    evidence[:, _EMPTY] = -np.log(filled_odds)
    unclear = np.flatnonzero(_clarity(logits + evidence) < _CLEAR)
    if len(unclear):
        # A square is the same from all four sides; the network's mistakes are not.
        turned = [np.rot90(crops[unclear], turns, axes=(1, 2)) for turns in (1, 2, 3)]
        opinions = (await _logits(np.concatenate(turned), network)).reshape(3, len(unclear), -1)
        logits[unclear] = (logits[unclear] + opinions.sum(axis=0)) / 4
    heads = (head.tolist() for head in _probabilities(logits + evidence))
    return [_guess(*answers) for answers in zip(*heads, strict=True)]


async def _logits(crops: RgbImage, network: Network) -> Floats:
    batches = (crops[at : at + _BATCH] for at in range(0, len(crops), _BATCH))
    return np.concatenate([await network(batch) for batch in batches])


def _probabilities(logits: Floats) -> list[Floats]:
    *choices, obstacles = np.split(logits, np.cumsum(HEADS[:-1]), axis=1)
    present = 1 / (1 + np.exp(-obstacles.clip(-30, 30)))
    return [*map(softmax, choices), present]


def _clarity(logits: Floats) -> Floats:
    """How likely the best answer is, with whatever else matters about a cell of its kind."""
    kinds, crowns, obstacles = _probabilities(logits)
    unhindered = 1 - (obstacles - 0.2).clip(0, 1).max(axis=1)
    best = kinds.argmax(axis=1)
    details = np.where((best == _EMPTY) | (best == _CASTLE), 1, crowns.max(axis=1) * unhindered)
    clarity: Floats = kinds.max(axis=1) * details
    return clarity


def _guess(kinds: list[float], crowns: list[float], obstacles: list[float]) -> Guess:
    odds: dict[Face, float] = {}
    for kind, chance in zip(KINDS, kinds, strict=True):
        if isinstance(kind, Mark):
            odds[kind] = chance
        else:
            odds.update(zip(_SQUARES[kind], (chance * share for share in crowns), strict=True))
    return with_room_for_anything(Guess(odds, dict(zip(OBSTACLES, obstacles, strict=True))))


def with_room_for_anything(guess: Guess) -> Guess:
    """What is hidden could be anything, so leave the deck room to decide."""
    if (unknown := _ANYTHING * guess.obstacles[Obstacle.HIDDEN] * guess.filled) <= 0.01:
        return guess
    each = unknown / len(guess.odds)
    return replace(guess, odds={f: (1 - unknown) * p + each for f, p in guess.odds.items()})


NOTHING = _guess(
    [1 if kind is Mark.EMPTY else 1e-9 for kind in KINDS],
    [1 / len(CROWNS)] * len(CROWNS),
    [0] * len(OBSTACLES),
)
"""For a cell that is known to hold no square of this kingdom."""
