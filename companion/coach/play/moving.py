"""Makes moves in a draft: for a hint that is followed, on the screen, and for the coach."""

from companion.coach.search.situation import Move, Situation
from companion.draft.log import Draft
from companion.draft.watching.follow import with_kingdom, with_placement
from companion.errors import InputError
from companion.messages import msg


def with_move(draft: Draft, situation: Situation, move: Move) -> Draft:
    """Place and pick as one step, which one undo takes back."""
    later = draft
    if kingdom := situation.kingdom_after(move):
        if (move.spot or situation.spots) and move.spot not in situation.spots:
            raise InputError(msg("the domino must be put in a place where it fits"))
        remember = with_placement if situation.domino else with_kingdom
        later = remember(later, situation.player, kingdom)
    return draft.in_one_step(later if move.slot is None else later.pick(move.slot + 1))
