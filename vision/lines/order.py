"""Decodes a line with the deck: each pair of squares is a real domino, and the numbers rise."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from companion.pieces.deck import Domino
from companion.rules.rules import Rules
from vision.geometry import Floats
from vision.squares.classify import Odds

_OUT_OF_ORDER = 0.01
"""How often a line is laid out wrongly, or is just spare dominoes."""


@dataclass(frozen=True)
class Order:
    dominoes: list[list[Domino]]
    """For each place, as they lie, the dominoes that it may hold. They have the same faces."""
    numbered: bool
    """Whether the deck's numbers are known, without which no line can be seen to rise."""
    rising: bool
    backwards: bool
    """Whether the lowest number lies last."""
    confidence: float
    direction_confidence: float
    """That the numbers rise from that end, whichever the dominoes are."""
    evidence: float
    """How likely the picture alone makes the least likely of these dominoes."""


def decode_order(halves: Sequence[tuple[Odds, Odds]], rules: Rules) -> Order:
    deck = list(dict.fromkeys(rules.deck))
    fits = np.array([[_fit(domino, *odds) for domino in deck] for odds in halves]) + 1e-12
    designs = [{domino.first, domino.second} for domino in deck]
    same = np.array([[one == other for other in designs] for one in designs])
    follows = np.triu(np.ones((len(deck),) * 2), 1 if rules.boxes == 1 else 0)

    # Each way of laying a line is equally likely, so one that rises has few rivals to share with.
    each_rising = 0.5 / math.comb(len(deck), len(halves))
    numbered = all(domino.certain for domino in deck)
    each_other = _OUT_OF_ORDER / len(deck) ** len(halves) if numbered else each_rising
    rising = [_forward(each, follows)[-1].sum() * each_rising for each in (fits, fits[::-1])]
    unordered = fits.sum(axis=1).prod() * each_other
    total = sum(rising) + unordered

    backwards, rises = rising[1] > rising[0], max(rising) > unordered
    if rises:
        turned = fits[::-1] if backwards else fits
        chosen = turned * same[_likeliest(turned, follows)]
        ahead, behind = _forward(chosen, follows), _forward(chosen[::-1], follows.T)[::-1]
        weight = ahead[-1].sum() * each_rising
        possible = (ahead * behind > 0)[:: -1 if backwards else 1]
    else:
        possible = same[fits.argmax(axis=1)]
        weight = (fits * possible).sum(axis=1).prod() * each_other
    return Order(
        [[deck[index] for index in np.flatnonzero(row)] for row in possible],
        numbered=numbered,
        rising=bool(rises),
        backwards=bool(rises and backwards),
        confidence=float(weight / total),
        direction_confidence=float(max(rising) / total),
        evidence=float((fits * possible).max(axis=1).min()),
    )


def _fit(domino: Domino, left: Odds, right: Odds) -> float:
    """How well a domino fits what was seen, lying either way round."""
    ways = {(domino.first, domino.second), (domino.second, domino.first)}
    return sum(left[first] * right[second] for first, second in ways)


def _forward(fits: Floats, follows: Floats) -> Floats:
    """For each place and domino, the weight of all rising lines up to it."""
    weights = [fits[0]]
    for fit in fits[1:]:
        weights.append(weights[-1] @ follows * fit)
    return np.array(weights)


def _likeliest(fits: Floats, follows: Floats) -> list[int]:
    """The places in the deck of the likeliest rising line."""
    best = [fits[0]]
    for fit in fits[1:]:
        best.append((best[-1][:, None] * follows).max(axis=0) * fit)
    path = [int(best[-1].argmax())]
    for weights in best[-2::-1]:
        path.insert(0, int((weights * follows[:, path[0]]).argmax()))
    return path
