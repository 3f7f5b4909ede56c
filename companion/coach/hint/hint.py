"""The hint for one turn."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.coach.hint.reasons import why_that, why_there
from companion.coach.search.search import Search
from companion.coach.search.situation import Move, Situation
from companion.coach.thinking import HINT_SECONDS, Thinking, Timer
from companion.legality.moves import Placement
from companion.messages import Message, msg
from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.squares import Square

_OPTIONS = 3


class Option(NamedTuple):
    move: Move
    placement: Placement | None
    """None for a discard, or if the kingdom or the domino is not known."""
    value: float
    """The lead over the best rival to expect at the end of the game."""
    thrown: tuple[Cell, Square] | None = None
    """Where the domino's token lands, and that square with it."""


@dataclass(frozen=True)
class Hint:
    situation: Situation
    options: tuple[Option, ...]
    """The best few moves, best first."""
    why_there: Message | None = None
    """Also for a discard."""
    why_that: Message | None = None

    @property
    def placement(self) -> Placement | None:
        return self.options[0].placement

    @property
    def thrown(self) -> tuple[Cell, Square] | None:
        return self.options[0].thrown

    @property
    def slot(self) -> int | None:
        return self.options[0].move.slot

    @property
    def notes(self) -> list[Message]:
        """What it rests on, and what it could not say."""
        situation = self.situation
        notes = list(situation.notes)
        if not situation.own.kingdom:
            notes.append(
                msg("To say where to place, the coach needs to see your kingdom as it is now.")
            )
        if situation.left and not situation.line:
            notes.append(msg("The coach has not seen the new line, so it cannot say what to pick."))
        return notes

    @property
    def must_discard(self) -> bool:
        return bool(self.why_there) and not self.placement

    @property
    def kingdom(self) -> Kingdom | None:
        """The player's, after the placement."""
        return self.situation.kingdom_after(self.options[0].move)


def hint(situation: Situation, seconds: float = HINT_SECONDS) -> Thinking[Hint]:
    timer, search = Timer(seconds), Search(situation)
    ranking = yield from search.within(timer)
    plan, plans = ranking[0].plan, [each.plan for each in ranking]
    there = that = None
    if situation.own.kingdom and situation.domino:
        there = why_there(search.planner.kingdom, situation.domino.halves, plan, situation)
    if plan.move.slot is not None:
        that = why_that(plan, plan.move.slot, plans, situation)
    options: dict[Move, Option] = {}
    for own, value, _ in ranking:
        # In a kingdom that is only supposed, one place is as good as another.
        move = own.move if situation.own.kingdom else Move(slot=own.move.slot)
        options.setdefault(move, _option(situation, move, value))
    return Hint(situation, tuple(options.values())[:_OPTIONS], there, that)


def _option(situation: Situation, move: Move, value: float) -> Option:
    if not (kingdom := situation.own.kingdom) or not (laid := situation.laid(move)):
        return Option(move, None, value)
    ((top, left),) = kingdom.castles
    squares = *laid.items(), *situation.thrown(move).items()
    first, second, *thrown = (((top + r, left + c), square) for (r, c), square in squares)
    return Option(move, (first, second), value, next(iter(thrown), None))
