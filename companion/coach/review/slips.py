"""Finds the placements that cost points, judged by what the player could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.coach.drawbacks import drawback
from companion.coach.review.retrace import Retraced
from companion.coach.value.outlook import Outlook
from companion.coach.value.valuer import Valuer
from companion.draft.log import Draft
from companion.messages import Message, msg
from companion.rules import Rules
from companion.watching.layouts import Layout
from companion.watching.memory import taken_by

_LEAST_COST = 2
"""The values themselves can be off by about that much."""
_SPOTS_COMPARED = 6


@dataclass(frozen=True)
class Slip:
    round: int
    """In which the domino was picked."""
    cost: float
    """In points that could be expected at the end of the game."""
    before: Layout
    played: Layout
    """The domino, as it was placed."""
    better: Layout
    why: Message


def slips(draft: Draft, player: int, retraced: Retraced, rules: Rules) -> Iterator[Slip | None]:
    """Judge each placement that is certain, and yield None for a sound one.

    The player knew the lines so far and their own next domino, but not the order of the stack.
    """
    taken = taken_by(draft, player)
    for index, before, played in retraced.placements():
        round_, left = taken[index].round, len(taken) - index - 1
        unseen = draft.position.supply_after(round_ + 1).left
        valuer = Valuer(Outlook([each.halves for each in unseen], rules))
        following = taken[index + 1].domino if left else None
        coming = [following.halves] if following else []

        placed = retraced.part(played.filled ^ before.filled)
        first, second = placed.values()
        options = valuer.options(before, (first, second), left)[:_SPOTS_COMPARED]
        values = [valuer.after(option.kingdom, coming, left)[0].value for option in options]
        best = options[values.index(max(values))]
        cost = max(values) - valuer.after(played, coming, left)[0].value
        if cost < _LEAST_COST or not best.spot:
            yield None
            continue
        better = before.grid.laid((first, second), best.spot)
        why = msg("As placed, {fault}.", fault=drawback(played, best.kingdom, rules, *coming))
        yield Slip(round_, cost, retraced.part(before.filled), placed, better, why)
