"""What a draft adds to the review of one kingdom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.coach.review.retrace import View, retrace
from companion.coach.review.slips import Slip, slips
from companion.deck import Halves
from companion.draft.audit import compare, drafted_player
from companion.draft.log import Draft
from companion.rules import Rules
from companion.scoring.result import Standing
from companion.watching.layouts import layout_of
from companion.watching.memory import known, taken_by
from companion.watching.replay import steps_of


@dataclass(frozen=True)
class Tracked:
    dominoes: Sequence[Halves] = ()
    """In the order taken. Empty unless all are known, and agree with the kingdom."""
    running: Sequence[int | None] = ()
    verdicts: Iterable[Slip | None] = ()
    """On each placement that is known. They are worked out as they are asked for."""


def tracked(standing: Standing, draft: Draft | None, rules: Rules) -> Tracked:
    player = drafted_player(draft, standing.name, standing.colour) if draft else None
    if draft is None or player is None or not draft.position.finished:
        return Tracked()
    running = [_points_seen(draft, player, at + 1) for at in range(draft.position.schedule.rounds)]
    if not standing.legal:
        return Tracked(running=running)

    taken, compared = taken_by(draft, player), compare(standing.kingdom, draft, player)
    agrees = compared and not compared.never_taken and not compared.untracked
    dominoes = [each.halves for each in known(taken)] if agrees else []
    picks = [each.domino.halves if each.domino else None for each in taken]
    kings = draft.position.schedule.kings_each
    views = [View((s.round - 1) * kings, layout_of(s.kingdom)) for s in draft.stages[player]]
    if not (retraced := retrace(layout_of(standing.kingdom), picks, views, rules.side)):
        return Tracked(dominoes, running)
    verdicts = slips(draft, player, retraced, rules)
    return Tracked(dominoes, retraced.points[kings - 1 :: kings], verdicts)


def _points_seen(draft: Draft, player: int, round_: int) -> int | None:
    step = steps_of(draft, round_)[player]
    return step.points if step and step.new else None
