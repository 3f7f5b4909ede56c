"""What a draft knows of a player's dominoes and kingdom, and whether that is up to date."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from companion.deck import Domino
from companion.draft.log import Draft
from companion.entry import Entry
from companion.kingdom import Kingdom
from companion.messages import Message, msg
from companion.scoring.score import score_kingdom
from companion.watching.layouts import Layout, halves_of, kingdom_of, layout_of, places_for, without


class Taken(NamedTuple):
    round: int
    domino: Domino | None
    """None if its faces are not known."""


def taken_by(draft: Draft, player: int) -> list[Taken]:
    """A player's dominoes from the rounds that are over, in the order in which they are placed."""
    position, taken = draft.position, []
    for round_, line in enumerate(position.past, start=1):
        own = [slot.domino for slot in line if slot.king == player]
        own += [None] * (position.schedule.kings_each - len(own))
        taken += [Taken(round_, each if each and each.certain else None) for each in own]
    return taken


def known(taken: Sequence[Taken]) -> list[Domino]:
    return [each.domino for each in taken if each.domino]


def last_seen(draft: Draft, player: int, by_round: int | None = None) -> Layout:
    stages = [s for s in draft.stages[player] if by_round is None or s.round <= by_round]
    return layout_of(stages[-1].kingdom) if stages else {}


def kingdom_so_far(draft: Draft, player: int) -> Kingdom | None:
    """As it was last seen. Before a player's first placement, it is known to be a bare castle."""
    if draft.position.schedule.in_teams:  # Two build it, and this memory is kept by player.
        return None
    is_known = draft.stages[player] or not due_from(draft, player)
    return kingdom_of(last_seen(draft, player)) if is_known else None


def domino_to_place(draft: Draft) -> Domino | None:
    """The next player's domino, unless it is unknown or was seen in their kingdom already."""
    domino, player = draft.position.in_hand, draft.position.next
    if player is None or not domino or not domino.certain:
        return None
    due, stages = due_from(draft, player), draft.stages[player]
    unexplained = Counter(last_seen(draft, player).values()) - halves_of(known(due))
    if len(known(due)) < len(due):
        return None if stages and stages[-1].dominoes > len(due) else domino
    return domino if halves_of([domino]) - unexplained else None


def is_up_to_date(draft: Draft, player: int) -> bool:
    """Whether the kingdom was seen with every domino whose turn is over, or that cannot fit."""
    due, stages, position = due_from(draft, player), draft.stages[player], draft.position
    if not stages or stages[-1].dominoes >= len(due):
        return bool(stages) or not due
    if len(known(due)) < len(due):
        return stages[-1].round > len(position.past) and not position.finished
    layout, side = last_seen(draft, player), draft.rules.side
    return not any(
        _is_missing(draft, player, each) and places_for((domino.first, domino.second), layout, side)
        for each in due
        if (domino := each.domino) and each.round >= stages[-1].round - 2
    )


def staleness(draft: Draft, player: int) -> Message | None:
    """Warn if an answer would rest on a kingdom that has grown since it was seen."""
    if not draft.stages[player] or is_up_to_date(draft, player):
        return None
    return msg(
        "This kingdom was last seen in round {round}, so it may lack a domino.",
        round=min(draft.stages[player][-1].round, draft.position.round),
    )


def running_scores(draft: Draft) -> list[int | None]:
    """Each player's points for their territories, if their kingdom has been seen."""
    return [
        score_kingdom(stages[-1].kingdom, draft.rules).base if stages else None
        for stages in draft.stages
    ]


def final_entries(draft: Draft) -> list[Entry] | None:
    """Everyone's finished kingdom, once all have been seen."""
    everyone = range(len(draft.players))
    if not draft.position.finished or not all(is_up_to_date(draft, each) for each in everyone):
        return None
    return [
        Entry(stages[-1].kingdom, player.name if player.is_named else None, colour=player.colour)
        for player, stages in zip(draft.players, draft.stages, strict=True)
    ]


def _is_missing(draft: Draft, player: int, taken: Taken) -> bool:
    """Whether a kingdom lacks a domino, both as a whole and in what it has gained since."""
    due, layout = due_from(draft, player), last_seen(draft, player)
    seen_in = max((s.round for s in draft.stages[player] if s.round <= taken.round), default=0)
    gained = without(layout, last_seen(draft, player, taken.round))
    return not any(
        halves_of(known([taken])) - (halves_of(known(dominoes)) - Counter(squares.values()))
        for dominoes, squares in (
            (due, layout),
            ([each for each in due if each.round >= seen_in - 1], gained),
        )
    )


def due_from(draft: Draft, player: int) -> list[Taken]:
    """A player's dominoes whose turn to be placed is over."""
    position, taken = draft.position, taken_by(draft, player)
    in_hand = [] if position.finished else [position.order[turn] for turn in position.turns_left]
    return taken[: len(taken) - in_hand.count(player)]
