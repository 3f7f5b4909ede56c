"""Judges one move against the best few, by what its player could know at the time."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.coach.drawbacks import drawback
from companion.coach.search.plans import Plan
from companion.coach.search.search import Search, Valued, ranked
from companion.coach.search.situation import Move, Situation
from companion.messages import Message, msg, n_points
from companion.pieces.deck import Halves, domino_name

SLIP_POINTS = 2
"""A move that loses less is nearly as good as the best: the values can be off by about so much."""
_MAY_BE_A_SLIP = 1
_SPOTS, _OPTIONS = 4, 3


class Rated(NamedTuple):
    move: Move
    value: float
    """The lead over the best rival to expect at the end of the game."""
    score: float
    """The player's own, likewise. It has `order_value` in it."""
    order_value: float
    threat: float
    following: Halves | None
    """The player's next domino."""


class Loss(NamedTuple):
    points: int
    why: Message


@dataclass(frozen=True)
class Verdict:
    situation: Situation
    move: Move
    rated: tuple[Rated, ...]
    """Best first, with the move that was played."""
    is_close: bool
    """Whether they were tried against the next line or solved, and not just weighed at a glance."""

    @property
    def played(self) -> Rated:
        return next(each for each in self.rated if each.move == self.move)

    @property
    def options(self) -> tuple[Rated, ...]:
        return self.rated[:_OPTIONS]

    @property
    def loss(self) -> float:
        """In points of the final lead. It is the placement's and the pick's together."""
        return self.rated[0].value - self.played.value

    @property
    def placing_loss(self) -> float:
        return self.best_placed.value - self.played.value

    @property
    def best_placed(self) -> Rated:
        """The best move with the same pick."""
        return self._best_with(self.move.slot)

    @property
    def is_forced(self) -> bool:
        return len(self.rated) == 1

    @property
    def is_slip(self) -> bool:
        return self.loss >= SLIP_POINTS

    @property
    def is_misplaced(self) -> bool:
        """Whether the placement alone makes it a slip."""
        return self.placing_loss >= SLIP_POINTS

    @property
    def losses(self) -> list[Loss]:
        """What the placement and the pick each cost, in whole points that add up to the loss."""
        placing = round(self.placing_loss)
        picking = round(self.loss) - placing
        return [
            *([Loss(placing, self.why_placement_lost)] if placing else []),
            *([Loss(picking, self._why_pick_lost(picking))] if picking else []),
        ]

    @property
    def why_placement_lost(self) -> Message:
        situation, cost = self.situation, self.placing_loss
        own, domino = situation.own.as_bits(situation.rules), situation.domino
        played, better = (
            own.placed(domino.halves, each.spot) if domino and each.spot else own
            for each in (self.move, self.best_placed.move)
        )
        fault = drawback(played, better, situation.rules, self.played.following, cost)
        return msg(
            "The placement costs about {points}: {fault}.",
            points=n_points(round(cost)),
            fault=fault,
        )

    def softened(self, share: float) -> "Verdict":
        """The same with only a share of what each placement loses against the best one."""

        def soft(each: Rated) -> Rated:
            best = self._best_with(each.move.slot).value
            return each._replace(value=best - share * (best - each.value))

        rated = sorted(map(soft, self.rated), key=lambda each: -each.value)
        return replace(self, rated=tuple(rated))

    def _best_with(self, slot: int | None) -> Rated:
        return next(each for each in self.rated if each.move.slot == slot)

    def _why_pick_lost(self, points: int) -> Message:
        best, own = self.rated[0], self.best_placed
        order, spite = best.order_value - own.order_value, own.threat - best.threat
        use = best.score - own.score - order
        better = self.situation.line[best.move.slot or 0]
        name = domino_name(*better.halves)
        if use >= max(order, spite):
            fault = msg("the domino of {domino} would have suited your kingdom better", domino=name)
        elif order >= spite:
            fault = msg("a lower number would have let you pick sooner in the next round")
        else:
            fault = msg("you could have kept the domino of {domino} from your rivals", domino=name)
        return msg("The pick costs about {points}: {fault}.", points=n_points(points), fault=fault)


def judge_move(
    situation: Situation, move: Move, *, closely: bool = False
) -> Generator[None, None, Verdict]:
    """Judge at a glance, and `closely` if that is asked for or the move may be a slip.

    It has no time limit, so that a move always gets the same verdict. It yields now and then.
    """
    search = Search(situation)
    yield from search.glance(_SPOTS if situation.left else len(situation.spots) + 1)
    played = search.planner.plan(move)
    glanced = {each.plan: each for each in search.ranking}
    values = ranked((glanced | {played: Valued(played, played.lead, played.score)}).values())
    is_close = closely or not situation.left or values[0].value - played.lead > _MAY_BE_A_SLIP
    if is_close:
        looks = []
        for plan in _contenders(values, played) if situation.left else (v.plan for v in values):
            looks.append((yield from search.look_at(plan)))
        values = ranked(looks)
    return Verdict(situation, move, tuple(_rated(values, situation)), is_close)


def _contenders(values: list[Valued], played: Plan) -> Iterable[Plan]:
    plans = [each.plan for each in values]
    same_pick = next(plan for plan in plans if plan.move.slot == played.move.slot)
    return dict.fromkeys([*plans[: _OPTIONS + 1], same_pick, played])


def _rated(values: Iterable[Valued], situation: Situation) -> Iterator[Rated]:
    for plan, value, score in values:
        following = next(iter(situation.coming_to(situation.player, plan.owners)), None)
        yield Rated(plan.move, value, score, plan.order_value, plan.threat, following)
