"""Tries plans against the lines to come, which are imagined from the dominoes still unseen."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean
from typing import TypeAlias

from companion.coach.search.picking import Ending, Picking, order_values
from companion.coach.search.plans import Plan
from companion.coach.search.prospects import Prospect
from companion.coach.search.situation import Situation
from companion.coach.value.valuer import Valuer
from companion.pieces.deck import Halves

_Line: TypeAlias = tuple[Halves, ...]

_LINES = 72
_SLOTS_UNSEEN = 2
"""With no line in view, the player is taken to have so many dominoes to choose from."""


class NextLines:
    """Every plan meets the same lines, so that luck favours none."""

    def __init__(self, situation: Situation, valuer: Valuer) -> None:
        self._situation, self._valuer, self._player = situation, valuer, situation.player
        self._slots = min(len(situation.line) or _SLOTS_UNSEEN, len(situation.unseen))
        dealt = (line for stack in self.stacks() for line in stack)
        self._lines = list(islice(dealt, _LINES))
        self._narrowed = cache(Prospect.narrowed)

    def stacks(self) -> Iterator[list[_Line]]:
        """Ever more ways in which all the rest may come, line by line."""
        random, unseen, slots = Random(0), self._situation.unseen, self._slots
        while True:
            order = random.sample(range(len(unseen)), len(unseen))
            yield [
                tuple(unseen[at].halves for at in sorted(order[start : start + slots]))
                for start in range(0, len(order) - slots + 1, slots)
            ]

    def lead(self, plan: Plan, builds: int) -> Generator[None, None, float]:
        """The lead to expect after the next line, with so many builds open for the player."""
        prospects, kings = self._start(plan, builds)
        leads: dict[_Line, float] = {}
        for at, line in enumerate(dict.fromkeys(self._lines)):
            leads[line] = self._ending(prospects, kings, line).lead
            if at % 8 == 0:
                yield None
        return fmean(map(leads.__getitem__, self._lines))

    def further_gain(self, plan: Plan, stack: Sequence[_Line]) -> float:
        """By how much a stack's later lines change the lead that its first would leave."""
        (prospects, kings), leads = self._start(plan, 1), []
        for line in stack:
            leads.append((ending := self._ending(prospects, kings, line)).lead)
            picks = sorted(ending.owners)
            prospects = {
                at: own.narrowed(1).after_all(line[slot] for slot, king in picks if king == at)
                for at, own in prospects.items()
            }
            kings = [king for _, king in picks]
            if not prospects[self._player].left:
                break
        return leads[-1] - leads[0]

    def _start(self, plan: Plan, builds: int) -> tuple[Mapping[int, Prospect], Sequence[int]]:
        prospects = {
            at: self._narrowed(own, builds if at == self._player else 1)
            for at, own in plan.prospects.items()
        }
        return prospects, ([*plan.owners.values()] or [self._player])[: self._slots]

    def _ending(
        self, prospects: Mapping[int, Prospect], kings: Sequence[int], line: _Line
    ) -> Ending:
        left = max(prospects[self._player].left - kings.count(self._player), 0)
        order = order_values(self._valuer, self._slots, len(kings), left)
        return Picking(self._player, prospects, order, left).ending(kings, dict(enumerate(line)))
