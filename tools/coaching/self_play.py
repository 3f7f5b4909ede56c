"""Plays one game, and notes how each kingdom went on from each round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from companion.coach.bits import BitKingdom
from companion.coach.search.picking import Picking, order_values
from companion.coach.search.prospects import Prospect
from companion.coach.value.features import Outlook, features, openness, order_features
from companion.coach.value.space import hastily_placed
from companion.coach.value.valuer import Valuer, Weights
from companion.pieces.deck import Halves
from companion.rules.rules import SMALL, Rules

_LINE = 4
_LEARNERS = 2
"""Among four players, the others are hasty, as the people at a table are."""
_BONUS_CHANCE = 0.65
_WHIM_CHANCE = 0.15
"""Without poor moves now and then, the fit would never see what they cost."""
_CROWN_IN_POINTS = 2


class Step(NamedTuple):
    """One kingdom, from one round to the next."""

    left: int
    before: list[float]
    """Its features, and those of its place in the order."""
    luck: float
    """How much better than usual the line was for it. That is noise, which the fit takes out."""
    gain: float
    """The points that its best next move made."""
    left_after: int
    after: list[float]
    """The features after that move; zeros at the end of the game."""


class _Round(NamedTuple):
    line: list[Halves]
    stack: list[Halves]
    """With the line."""
    left: int
    """For each player, after the line."""
    valuer: Valuer


def play(game: Rules, weights: Weights, seed: str) -> list[Sequence[Step]]:
    """Four players on 5×5, or a Mighty Duel. The steps of two rivals come together."""
    random = Random(seed)
    middle, harmony = (random.random() < _BONUS_CHANCE for _ in range(2))
    rules = replace(game, middle_kingdom=middle, harmony=harmony)
    rounds = _rounds(rules, weights, random)
    return list((_four_players if rules.side == SMALL else _duel)(rounds, rules, random))


def _rounds(rules: Rules, weights: Weights, random: Random) -> Iterator[_Round]:
    stack = random.sample(rules.deck, len(rules.deck))
    for start in range(0, len(stack), _LINE):
        line = [each.halves for each in sorted(stack[start:][:_LINE], key=rules.deck.index)]
        rest = [each.halves for each in stack[start + _LINE :]]
        left = len(rest) * rules.dominoes_each // len(stack)
        yield _Round(line, line + rest, left, Valuer(Outlook(rest, rules), weights))


def _four_players(
    rounds: Iterator[_Round], rules: Rules, random: Random
) -> Iterator[Sequence[Step]]:
    kingdoms, order = [BitKingdom.bare(rules.side)] * _LINE, random.sample(range(_LINE), _LINE)
    described: dict[int, list[float]] = {}
    for round_ in rounds:
        line, _, left, valuer = round_
        kings: dict[int, int] = {}
        for player in order:
            kingdom, free = kingdoms[player], [at for at in range(_LINE) if at not in kings]
            if player >= _LEARNERS:
                placed = {slot: hastily_placed(kingdom, line[slot], rules) for slot in free}
                slot = max(free, key=lambda slot: (placed[slot].base, random.random()))
                kings[slot], kingdoms[player] = player, placed[slot]
                continue
            values = {
                (slot, option.kingdom): option.value + valuer.order_value(_LINE - slot, left)
                for slot in free
                for option in valuer.options(kingdom, line[slot], left, most=8)
            }
            slot, best = max(values, key=values.__getitem__)
            if before := described.get(player):
                yield [_step(kingdom, before, best, [slot], round_)]
            spread = _whim(random)
            slot, kingdoms[player] = max(values, key=lambda key: random.gauss(values[key], spread))
            kings[slot], described[player] = player, _describe(kingdoms[player], [slot], round_)
        order = [kings[slot] for slot in sorted(kings)]


def _duel(rounds: Iterator[_Round], rules: Rules, random: Random) -> Iterator[Sequence[Step]]:
    kingdoms, order = [BitKingdom.bare(rules.side)] * 2, [0, 1, 1, 0]
    described: dict[int, list[float]] = {}
    for round_ in rounds:
        line, _, left, valuer = round_
        prospects = {at: Prospect.of(own, left + 2, valuer, 2) for at, own in enumerate(kingdoms)}
        picking = Picking(0, prospects, order_values(valuer, _LINE, _LINE, left), left)
        order = [king for _, king in sorted(picking.ending(order, dict(enumerate(line))).owners)]
        steps = []
        for player, kingdom in enumerate(kingdoms):
            slots = [slot for slot, king in enumerate(order) if king == player]
            first, second = (line[slot] for slot in slots)
            halfway = prospects[player].after(first)
            kingdoms[player] = best = halfway.after(second).builds[0].kingdom
            if before := described.get(player):
                steps.append(_step(kingdom, before, best, slots, round_))
            if not left:
                yield [_last_step(halfway.builds[0].kingdom, second, rules, round_)]
            elif spread := _whim(random):
                options = valuer.options(halfway.builds[0].kingdom, second, left)
                kingdoms[player] = max(options, key=lambda o: random.gauss(o.value, spread)).kingdom
            described[player] = _describe(kingdoms[player], slots, round_)
        if steps:
            yield steps


def _whim(random: Random) -> int:
    """By about how many points a player misjudges this move."""
    return random.choice((1, 3, 5)) if random.random() < _WHIM_CHANCE else 0


def _step(
    kingdom: BitKingdom, before: list[float], best: BitKingdom, slots: list[int], round_: _Round
) -> Step:
    left, rules = round_.left, round_.valuer.outlook.rules
    gain = (best.base if left else best.total(rules)) - kingdom.base
    after = _describe(best, slots, round_) if left else [0.0] * len(before)
    return Step(left + len(slots), before, _luck(kingdom, round_), gain, left, after)


def _last_step(kingdom: BitKingdom, domino: Halves, rules: Rules, round_: _Round) -> Step:
    """A duel's rounds bring two dominoes each, so one that is left alone needs its own step."""
    before = [0.0, 0.0, *features(kingdom, 1, Outlook(round_.line, rules))]
    gain = max(after.total(rules) for after in kingdom.outcomes(domino)) - kingdom.base
    return Step(1, before, 0, gain, 0, [0.0] * len(before))


def _describe(kingdom: BitKingdom, slots: Sequence[int], round_: _Round) -> list[float]:
    if not round_.left:
        return []
    order = map(sum, zip(*(order_features(_LINE - slot) for slot in slots), strict=True))
    return [*order, *features(kingdom, round_.left, round_.valuer.outlook)]


def _luck(kingdom: BitKingdom, round_: _Round) -> float:
    def worth(domino: Halves) -> float:
        points = 0.0
        for half in domino:
            brings = half.free_crowns + (half.throw.token.crowns if half.throw else 0)
            gains = (
                (crowns + size * half.free_crowns) * openness(border & kingdom.free)
                for terrain, _, size, crowns, border in kingdom.patches
                if terrain is half.terrain
            )
            points += max(gains, default=0) + _CROWN_IN_POINTS * brings
        return points

    worths = {domino: worth(domino) for domino in set(round_.stack)}
    line, stack = (fmean(map(worths.__getitem__, each)) for each in (round_.line, round_.stack))
    return line - stack
