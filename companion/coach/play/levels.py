"""How the coach chooses its own moves, at each level."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from companion.coach.bits import BitKingdom
from companion.coach.search.plans import Planner
from companion.coach.search.search import Search
from companion.coach.search.situation import Move, Situation
from companion.coach.thinking import MOVE_SECONDS, Thinking, Timer
from companion.players import Level


class _Style(NamedTuple):
    """A lower level wants points as anyone does, but sees less far, and never denies."""

    foresight: float
    """How much it counts later points, beside those of now."""
    whim: float
    """By about how many points it misjudges a move."""


_STYLES = {
    Level.BEGINNER: _Style(foresight=0.05, whim=1.5),
    Level.CASUAL: _Style(foresight=0.25, whim=1),
    Level.STRONG: _Style(foresight=0.9, whim=0.3),
}


def choose(situation: Situation, level: Level, seconds: float = MOVE_SECONDS) -> Thinking[Move]:
    if style := _STYLES.get(level):
        yield 0
        return _in_style(situation, style)
    ranking = yield from Search(situation).within(Timer(seconds))
    return ranking[0].plan.move


def _in_style(situation: Situation, style: _Style) -> Move:
    # The same turn gets the same move, so that an undo gives no second throw.
    random = Random(repr((situation.own.kingdom, situation.domino, situation.line)))
    planner, left = Planner(situation), situation.left_for(situation.player)
    valuer, kingdom = planner.valuer, planner.kingdom

    def appeal(kingdoms: Iterable[BitKingdom], left: int, order: float = 0) -> float:
        hopes = ((each.base, valuer.value(each, left) + order) for each in kingdoms)
        best = max(now + style.foresight * (later - now) for now, later in hopes)
        return random.gauss(best, style.whim)

    spot = None
    if situation.domino and situation.spots:
        placed = {each: kingdom.placed(situation.domino.halves, each) for each in situation.spots}
        spot = max(placed, key=lambda each: appeal([placed[each]], left))
        kingdom = placed[spot]

    def pick_appeal(slot: int) -> float:
        order = valuer.order_value(len(situation.line) - slot, situation.left)
        return appeal(kingdom.outcomes(situation.line[slot].halves), left - 1, order)

    return Move(spot, max(situation.pickable_slots, key=pick_appeal, default=None))
