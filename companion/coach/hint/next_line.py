"""Looks one round further, at lines that are imagined from the dominoes still unseen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from companion.coach.hint.picking import Picking, Prospect, order_values
from companion.coach.hint.situation import Situation
from companion.coach.thinking import Thinking, Timer
from companion.coach.value.valuer import Option, Valuer

_LINES = 72
_SLOTS_UNSEEN = 2
"""With no line in view, the player is taken to have so many dominoes to choose from."""


class NextLine:
    """Every plan meets the same lines, so that luck favours none."""

    def __init__(self, situation: Situation, valuer: Valuer) -> None:
        self._situation, self._valuer = situation, valuer
        self._slots = min(len(situation.line) or _SLOTS_UNSEEN, len(situation.unseen))
        self._designs = list(dict.fromkeys(domino.halves for domino in situation.unseen))
        self._lines = Counter(islice(self._imagined(), _LINES))

    def lead(
        self,
        builds: Sequence[Option],
        owners: Mapping[int, int],
        rivals: Mapping[int, Prospect],
        timer: Timer,
    ) -> Thinking[float | None]:
        """The lead to expect with these kingdoms and this order. None if time runs out."""
        situation, player = self._situation, self._situation.player
        own = Prospect([build.kingdom for build in builds], situation.left, self._valuer)
        prospects = {**rivals, player: own}
        for domino in self._designs:
            if timer.is_up:
                return None
            for prospect in prospects.values():
                prospect.after(domino)
            yield timer.used
        kings = ([*owners.values()] or [player])[: self._slots]
        left = situation.left - kings.count(player)
        order = order_values(self._valuer, self._slots, len(kings), left)
        picking = Picking(player, prospects, self._designs, order, max(left, 0))
        leads = {line: picking.ending(kings, dict(enumerate(line))).lead for line in self._lines}
        return sum(leads[line] * count for line, count in self._lines.items()) / _LINES

    def _imagined(self) -> Iterator[tuple[int, ...]]:
        """Lines of indices into the designs. Whole stacks are dealt, to be fair to all."""
        random, slots = Random(0), self._slots
        designs = [self._designs.index(domino.halves) for domino in self._situation.unseen]
        while True:
            stack = random.sample(range(len(designs)), len(designs))
            for start in range(0, len(stack) - slots + 1, slots):
                yield tuple(designs[at] for at in sorted(stack[start : start + slots]))
