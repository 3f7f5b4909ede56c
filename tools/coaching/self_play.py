"""Plays one game, and notes how each kingdom went on from each round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from companion.coach.bits import BitKingdom
from companion.coach.value.features import features, order_features
from companion.coach.value.hasty import hastily_placed
from companion.coach.value.outlook import Outlook
from companion.coach.value.valuer import Valuer, Weights
from companion.deck import Halves
from companion.rules import SMALL, Rules

_PLAYERS = 4
_LEARNERS = 2
"""The others are hasty, as the people at a table are."""
_BONUS_CHANCE = 0.65
_WHIM_CHANCE = 0.15
"""Without poor moves now and then, the fit would never see what they cost."""


class Sample(NamedTuple):
    left: int
    before: list[float]
    """The features of a kingdom, and of its place in the order."""
    gain: float
    """The points that its best next move made."""
    after: list[float]
    """The features after that move; zeros at the end of the game."""


@dataclass(frozen=True)
class _Choice:
    value: float
    slot: int
    kingdom: BitKingdom


def play(side: int, weights: Weights, seed: str) -> list[Sample]:
    random = Random(seed)
    rules = Rules(
        size=side,
        boxes=1 if side == SMALL else 2,
        middle_kingdom=random.random() < _BONUS_CHANCE,
        harmony=random.random() < _BONUS_CHANCE,
    )
    deck = sorted(rules.deck, key=lambda _: random.random())
    kingdoms, order = [BitKingdom.bare(side)] * _PLAYERS, random.sample(range(_PLAYERS), _PLAYERS)
    described: dict[int, list[float]] = {}
    samples = []
    for left in reversed(range(rules.dominoes_each)):
        drawn, deck = deck[:_PLAYERS], deck[_PLAYERS:]
        line = [each.halves for each in sorted(drawn, key=rules.deck.index)]
        valuer = Valuer(Outlook([each.halves for each in deck], rules), weights)
        kings: dict[int, int] = {}
        for player in order:
            kingdom, free = kingdoms[player], [at for at in range(_PLAYERS) if at not in kings]
            if player >= _LEARNERS:
                placed = {slot: hastily_placed(kingdom, line[slot], rules) for slot in free}
                slot = max(free, key=lambda slot: (placed[slot].base, random.random()))
                kings[slot], kingdoms[player] = player, placed[slot]
                continue
            best, taken = _choose(kingdom, line, free, left, valuer, random)
            if before := described.get(player):
                points = best.kingdom.base if left else best.kingdom.total(rules)
                after = _describe(best, left, valuer) if left else [0.0] * len(before)
                samples.append(Sample(left + 1, before, points - kingdom.base, after))
            described[player] = _describe(taken, left, valuer)
            kings[taken.slot], kingdoms[player] = player, taken.kingdom
        order = [kings[slot] for slot in sorted(kings)]
    return samples


def _choose(
    kingdom: BitKingdom,
    line: Sequence[Halves],
    free: Sequence[int],
    left: int,
    valuer: Valuer,
    random: Random,
) -> tuple[_Choice, _Choice]:
    """The best pick and placement, and the one that is played."""
    choices = [
        _Choice(option.value + valuer.order_value(_PLAYERS - slot, left), slot, option.kingdom)
        for slot in free
        for option in valuer.options(kingdom, line[slot], left)
    ]
    best = max(choices, key=lambda choice: choice.value)
    if random.random() >= _WHIM_CHANCE:
        return best, best
    spread = random.choice((1, 3, 5))
    return best, max(choices, key=lambda choice: random.gauss(choice.value, spread))


def _describe(choice: _Choice, left: int, valuer: Valuer) -> list[float]:
    return [
        *order_features(_PLAYERS - choice.slot),
        *features(choice.kingdom, left, valuer.outlook),
    ]
