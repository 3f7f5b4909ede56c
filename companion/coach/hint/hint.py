"""The hint for one turn."""

from dataclasses import dataclass

from companion.coach.hint.reasons import why_that, why_there
from companion.coach.hint.search import Search
from companion.coach.hint.situation import Situation
from companion.coach.thinking import HINT_SECONDS, Thinking, Timer
from companion.kingdom import Kingdom
from companion.messages import Message, msg
from companion.moves import Placement


@dataclass(frozen=True)
class Hint:
    situation: Situation
    placement: Placement | None = None
    """None for a discard, or if the kingdom or the domino is not known."""
    why_there: Message | None = None
    """Also for a discard."""
    slot: int | None = None
    """The index of the pick in the line."""
    why_that: Message | None = None

    @property
    def notes(self) -> list[Message]:
        """What it rests on, and what it could not say."""
        situation = self.situation
        notes = list(situation.notes)
        if not situation.own.kingdom:
            notes.append(
                msg("The coach has not seen your kingdom, so it cannot say where to place.")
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
        before = self.situation.own.kingdom
        return before and Kingdom.from_cells({**before.filled, **dict(self.placement or ())})


def hint(situation: Situation, seconds: float = HINT_SECONDS) -> Thinking[Hint]:
    timer, search = Timer(seconds), Search(situation)
    plan = yield from search.best(timer)
    placement = there = None
    if (kingdom := situation.own.kingdom) and (domino := situation.domino):
        there = why_there(search.kingdom, domino.halves, plan, situation)
        if spot := plan.placement.spot:
            ((top, left),) = kingdom.castles
            laid = search.kingdom.grid.laid(domino.halves, spot)
            first, second = (((top + r, left + c), half) for (r, c), half in laid.items())
            placement = first, second
    that = None if plan.slot is None else why_that(plan, plan.slot, search.plans, situation)
    return Hint(situation, placement, there, plan.slot, that)
