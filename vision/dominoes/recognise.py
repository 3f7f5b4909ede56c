"""Puts the guesses at single squares together into dominoes.

The connection rule is never used: it would hide the very faults that the referee must report.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from companion.pieces.deck import Domino
from companion.pieces.kingdom import Cell, Pair, beside
from vision.dominoes.halves import HalfGuess
from vision.dominoes.pairing import shares_of_pairs
from vision.geometry import Floats
from vision.squares.classify import Odds

_CERTAIN_SEAM = 0.9995
_CERTAIN_NUMBER = 0.995
_WRONG_SIDE, _WRONG_HALF, _WRONG_FACE = 0.02, 0.001, 1e-5
"""No guess is trusted beyond these, so that no single mistake decides."""
_KNOWN_ART = 0.9


@dataclass(frozen=True)
class Recognised:
    numbers: Mapping[Pair, tuple[str, ...]] = field(default_factory=dict)
    """For each domino whose seams are certain, the numbers that it may have."""
    odds: Mapping[Cell, Odds] = field(default_factory=dict)
    """Each square's faces, in the light of the whole domino that it is half of."""
    vouched_for: frozenset[Cell] = frozenset()
    """The squares whose other half is plain to see, and is known by its picture."""


def recognise(
    odds: Mapping[Cell, Odds],
    guesses: Mapping[Cell, HalfGuess],
    hidden: Collection[Cell],
    dominoes: Sequence[Domino],
) -> Recognised:
    """Find the dominoes. `odds` has what is known of the squares' faces so far."""
    faces = [half for each in dominoes for half in each.halves]
    distinct = list(dict.fromkeys(faces))
    face_of_half = np.array([distinct.index(face) for face in faces])
    fits = {
        cell: (guess.fits + _WRONG_HALF)
        * np.array([odds[cell].get(face, 0) + _WRONG_FACE for face in distinct])[face_of_half]
        for cell, guess in guesses.items()
    }
    # What misleads one network about a hidden square misleads both, so they count as one.
    fits |= {cell: np.sqrt(fits[cell]) for cell in hidden}
    # For two neighbours, how well each half fits the first while its other half fits the second.
    ways = {
        (cell, other): fits[cell] * _other_halves(fits[other])
        for cell in fits
        for other in beside(cell)[2:]
        if other in fits
    }
    weights = {
        pair: float(own.sum()) * _facing(pair, guesses) * len(faces) for pair, own in ways.items()
    }
    if not (shares := shares_of_pairs(fits.keys(), weights)):
        return Recognised()

    halves = {cell: np.zeros(len(faces)) for cell in fits}
    for (first, second), share in shares.items():
        own = ways[first, second] * share / ways[first, second].sum()
        halves[first] += own
        halves[second] += _other_halves(own)
    certain = [pair for pair, share in shares.items() if share > _CERTAIN_SEAM]
    return Recognised(
        {pair: _numbers(halves[pair[0]], dominoes) for pair in certain},
        {
            cell: dict(zip(distinct, np.bincount(face_of_half, own).tolist(), strict=True))
            for cell, own in halves.items()
        },
        frozenset(
            cell
            for pair in certain
            for cell, other in (pair, pair[::-1])
            if guesses[other].halves.sum() > _KNOWN_ART
        ),
    )


def _other_halves(values: Floats) -> Floats:
    return values.reshape(-1, 2)[:, ::-1].ravel()


def _facing(pair: Pair, guesses: Mapping[Cell, HalfGuess]) -> float:
    """How far each of two neighbours looks as if its domino went on toward the other."""
    (top, left), (bottom, right) = first, second = pair
    down, across = bottom - top, right - left
    toward = guesses[first].sides[down, across], guesses[second].sides[-down, -across]
    return math.prod(each + _WRONG_SIDE for each in toward)


def _numbers(halves: Floats, dominoes: Sequence[Domino]) -> tuple[str, ...]:
    """Name the likeliest domino, and as many of its twins as it takes to be certain."""
    chances = halves.reshape(-1, 2).sum(axis=1)
    design = dominoes[int(chances.argmax())].design
    twins = sorted(
        (at for at, each in enumerate(dominoes) if each.design == design),
        key=lambda at: -chances[at],
    )
    sums = np.cumsum(chances[twins])
    needed = 1 + int(np.searchsorted(sums, _CERTAIN_NUMBER * sums[-1]))
    return tuple(dominoes[at].label for at in sorted(twins[:needed]))
