"""Values the moves of one turn: at a glance first, and then the best of them ever more closely."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from companion.coach.search.endgame import Endgame, lead_in
from companion.coach.search.next_lines import NextLines
from companion.coach.search.plans import Plan, Planner
from companion.coach.search.situation import Situation
from companion.coach.thinking import Thinking, Timer

_TRUST_IN_NEXT_LINE = 0.8
_STACKS_FOR_HALF_TRUST = 80
_STACKS_FOR_A_LINE_MORE = 300
_FINALISTS, _FAR_BEHIND = 3, 3
_OWN_POINT = 1e-3
"""Of two moves with the same lead, the one that scores more is better."""


class _Pass(NamedTuple):
    """One look at the best plans so far, against the next line."""

    spots: int
    """How many places for the domino in hand are in the running."""
    plans: int
    behind: float
    """How many points a plan may be behind the best."""
    builds: int
    """How many places are kept open for the dominoes that it brings."""


_PASSES = _Pass(6, 8, 3, 1), _Pass(6, 3, 1.5, 3), _Pass(40, 20, 5, 1), _Pass(40, 8, 2.5, 3)


class Valued(NamedTuple):
    plan: Plan
    value: float
    """The lead over the best rival to expect at the end of the game."""
    score: float
    """The player's own, likewise."""


class Search:
    """Its generators yield after every few milliseconds of work."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.planner = Planner(situation)
        self._spots = self.planner.spots()
        self._values: dict[Plan, Valued] = {}
        self._looks: dict[tuple[Plan, int], Valued] = {}
        self._endgame = Endgame(situation, self.planner.kingdoms)

    @property
    def ranking(self) -> list[Valued]:
        """All the plans that were weighed so far, best first."""
        return ranked(self._values.values())

    def within(self, timer: Timer) -> Thinking[list[Valued]]:
        """Rank the plans. However short the time, the likeliest place is tried with every pick."""
        for _ in self.glance():
            yield timer.used
        yield from timer.limit(self._improve())
        return self.ranking

    def glance(self, spots: int = 1) -> Iterator[None]:
        """Weigh the likeliest places with every pick, by the known dominoes alone."""
        for spot in self._spots[:spots]:
            for plan in self.planner.plans_with(spot):
                if plan not in self._values:
                    self._values[plan] = Valued(plan, plan.lead, plan.score)
                    yield None

    def _improve(self) -> Iterator[None]:
        """Make the ranking better. It ends only when no doubt is left about the best move."""
        if not self._situation.left:
            yield from self._solve()
            return
        for each in _PASSES:
            yield from self.glance(each.spots)
            yield from self._look_at(self._close(each.plans, each.behind), each.builds)
        if self._situation.unseen and len(finalists := self._close(_FINALISTS, _FAR_BEHIND)) > 1:
            yield from self._play_on(finalists)

    def look_at(self, plan: Plan, builds: int = 1) -> Generator[None, None, Valued]:
        """Value a plan against the next line, or exactly at the end. It is the same every time."""
        situation = self._situation
        if (plan, builds) in self._looks:
            return self._looks[plan, builds]
        value, score = plan.lead, plan.score
        if not situation.left:
            totals = yield from self._endgame.totals_after(plan.placed, plan.move.slot)
            value, score = lead_in(totals, situation.player), totals[situation.player]
        elif situation.unseen:
            lead = yield from self._next_lines.lead(plan, builds)
            value += _TRUST_IN_NEXT_LINE * (lead - value)
        return self._looks.setdefault((plan, builds), Valued(plan, value, score))

    @cached_property
    def _next_lines(self) -> NextLines:
        return NextLines(self._situation, self.planner.valuer)

    def _close(self, plans: int, behind: float) -> list[Plan]:
        best = self.ranking[:plans]
        return [each.plan for each in best if each.value > best[0].value - behind]

    def _solve(self) -> Iterator[None]:
        yield from self.glance(len(self._spots))
        solved: dict[Plan, Valued] = {}
        for plan, _, _ in self.ranking:
            solved[plan] = yield from self.look_at(plan)
            self._values = solved

    def _look_at(self, plans: Sequence[Plan], builds: int) -> Iterator[None]:
        before, looks = dict(self._values), list[Valued]()
        for plan in plans if len(plans) > 1 else ():
            looks.append((yield from self.look_at(plan, builds)))
            # A closer look lifts or lowers all plans alike, which must not count against the rest.
            shift = fmean(each.value - before[each.plan].value for each in looks)
            self._values |= {each.plan: each._replace(value=each.value - shift) for each in looks}

    def _play_on(self, plans: Sequence[Plan]) -> Iterator[None]:
        """Play the plans out against ever more stacks, and ever further into each."""
        before, sums = dict(self._values), dict.fromkeys(plans, 0.0)
        for count, stack in enumerate(self._next_lines.stacks(), start=1):
            lines = stack[: 2 + count // _STACKS_FOR_A_LINE_MORE]
            if len(lines) < 2 or self._situation.left <= self._situation.kings_each:
                return
            for plan in plans:
                sums[plan] += self._next_lines.further_gain(plan, lines)
                yield None
            for plan in plans:
                gain = (sums[plan] - fmean(sums.values())) / (count + _STACKS_FOR_HALF_TRUST)
                self._values[plan] = before[plan]._replace(value=before[plan].value + gain)


def ranked(values: Iterable[Valued]) -> list[Valued]:
    return sorted(values, key=lambda each: -each.value - _OWN_POINT * each.score)
