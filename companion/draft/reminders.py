"""What there is to do in the turn that is due."""

from collections.abc import Iterator

from companion.deck import Domino
from companion.draft.log import Draft
from companion.draft.position import Line
from companion.draft.setup import removal
from companion.expansions import giants
from companion.messages import Message, msg


def task(draft: Draft) -> Message:
    """What the next player does."""
    if draft.position.finished:
        return msg("Place the last domino")
    return msg("Place, then pick") if draft.position.past else msg("Pick a domino")


def reminders(draft: Draft) -> Iterator[Message]:
    """What an expansion adds to the turn."""
    position, rules = draft.position, draft.rules
    if not position.finished and not position.moved and (step := removal(position.schedule)):
        yield step
    if rules.queendomino and position.past:
        yield msg("After placing, you may tax, build, and bribe the dragon.")
    if rules.giants and position.past:
        for domino in dict.fromkeys(_to_be_placed(draft)):
            if effect := giants.effect(domino) if domino else giants.ANY_EFFECT:
                yield effect


def forced_turn(draft: Draft) -> Message | None:
    """Announce the last king's turn, which needs no pick, if it was just made for them."""
    if not (pick := draft.forced_pick):
        return None
    past = draft.position.past
    name = draft.names[past[-1][pick.slot - 1].king or 0]
    if len(past) > 1:
        return msg("First, {name} places and takes the last domino.", name=name)
    return msg("First, {name} takes the last domino.", name=name)


def domino_being_placed(draft: Draft) -> Domino | None:
    """The domino that is being placed now, if its faces are known for certain."""
    # After a forced pick, either that player or the next may be the one who is placing.
    domino = None if draft.forced_pick else draft.position.in_hand
    return domino if domino and domino.certain else None


def _to_be_placed(draft: Draft) -> list[Domino | None]:
    position = draft.position
    due = _claimed(position.placing) if position.finished else [position.in_hand]
    # After a forced pick, the last domino of the round before is still to be placed.
    if draft.forced_pick and len(position.past) > 1:
        return [*_claimed(position.past[-2])[-1:], *due]
    return due


def _claimed(line: Line) -> list[Domino | None]:
    return [slot.domino for slot in line if slot.king is not None]
