"""What there is to do in the turn that is due."""

from collections.abc import Iterator

from companion.deck import Domino
from companion.draft.log import Draft
from companion.draft.setup import removal
from companion.expansions.records import Turn
from companion.messages import Message, msg


def task(draft: Draft) -> Message:
    """What the next player does."""
    position = draft.position
    if position.finished:
        return msg("Place the last domino")
    if position.forced_slot:
        return msg("Place, then take the last") if position.past else msg("Take the last domino")
    return msg("Place, then pick") if position.past else msg("Pick a domino")


def reminders(draft: Draft) -> Iterator[Message]:
    """What an expansion adds to the turn."""
    position = draft.position
    is_new = not position.finished and not position.moved
    if is_new and (step := removal(position.schedule)):
        yield step
    turn = Turn(position.round, is_new, _to_be_placed(draft) if position.past else ())
    for part in draft.rules.parts:
        yield from part.reminders(turn)


def _to_be_placed(draft: Draft) -> list[Domino | None]:
    position = draft.position
    if position.finished:
        return [slot.domino for slot in position.placing if slot.king is not None]
    return [position.in_hand]
