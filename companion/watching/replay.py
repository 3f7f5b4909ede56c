"""A game round by round, as far as its kingdoms were seen."""

from dataclasses import dataclass

from companion.draft.log import Draft
from companion.kingdom import Cell, Kingdom
from companion.scoring.score import score_kingdom
from companion.watching.layouts import in_kingdom, layout_of, without


@dataclass(frozen=True)
class Step:
    player: int
    kingdom: Kingdom
    new: tuple[Cell, ...]
    """The squares that it did not have a round earlier."""
    points: int


def steps_of(draft: Draft, round_: int) -> list[Step | None]:
    """Each kingdom with the dominoes that were taken up to a round, if it was seen by then."""
    return [_step(draft, player, round_) for player in range(len(draft.players))]


def _step(draft: Draft, player: int, round_: int) -> Step | None:
    if (kingdom := _kingdom_after(draft, player, round_)) is None:
        return None
    layout, before = layout_of(kingdom), layout_of(_kingdom_after(draft, player, round_ - 1))
    new = in_kingdom(layout, without(layout, before))
    return Step(player, kingdom, new, score_kingdom(kingdom, draft.rules).base)


def _kingdom_after(draft: Draft, player: int, round_: int) -> Kingdom | None:
    """A round's dominoes are placed in the next, and may be seen only in the one after that."""
    most = round_ * draft.position.schedule.kings_each
    stages = [s for s in draft.stages[player] if s.round <= round_ + 2 and s.dominoes <= most]
    return stages[-1].kingdom if stages else None
