"""Tells from the lines in one photo whose turn it is, and what they have to place and pick."""

from collections.abc import Sequence
from itertools import count

from companion.coach.hint.from_table import Turn
from companion.coach.hint.situation import Waiting
from companion.colours import Colour
from companion.messages import msg
from companion.watching.sighting import SeenLine

_SHORTEST_LINE = 3
_UNSURE = msg("The lines were not read with certainty, so compare their dominoes with the table.")


def next_player(colours: Sequence[Colour | None], lines: Sequence[SeenLine]) -> int | None:
    """Which of the kingdoms, given by their castles' colours, is to be built on next."""
    old, _ = _old_and_new(lines)
    return _matched(colours, lines).get(old.kings[0]) if old else None


def turn_seen(colours: Sequence[Colour | None], lines: Sequence[SeenLine], player: int) -> Turn:
    """The turn of one kingdom's player. If it is no king's by its castle, it is the next one's."""
    old, new = _old_and_new(lines)
    matched = _matched(colours, lines)
    if old and old.kings[0] not in matched and player not in matched.values():
        matched[old.kings[0]] = player
    spare = (at for at in count() if at != player and at not in matched.values())
    guessed = {king: next(spare) for king in _kings(lines) if king not in matched}
    players = matched | guessed

    waiting = [Waiting(players[s.king], s.domino) for s in (old.slots if old else ()) if s.king]
    own = next((king for king in waiting if king.player == player), None)
    slots = new.slots if new else ()
    owners = {at: players[slot.king] for at, slot in enumerate(slots) if slot.king}
    notes = [_UNSURE] if any(_is_unsure(line) for line in (old, new) if line) else []
    if old and not own and player in owners.values():
        picked = slots[min(at for at in owners if owners[at] == player)].domino
        return Turn(player, picked, notes=notes)  # Their turn is over, so this is their next.
    return Turn(
        player,
        own.domino if own else None,
        [slot.domino for slot in slots],
        owners,
        [king for king in waiting if king is not own],
        unknown=set(guessed.values()),
        notes=notes,
    )


def _old_and_new(lines: Sequence[SeenLine]) -> tuple[SeenLine | None, SeenLine | None]:
    """The line being placed has lost dominoes, or else has all the kings on it."""
    longest = max((len(line.slots) for line in lines), default=0)
    whole = [line for line in lines if len(line.slots) == longest >= _SHORTEST_LINE]
    new = min(whole, key=lambda line: len(line.kings), default=None)
    if new and len(new.kings) == len(new.slots):
        new = None
    others = (line for line in lines if line is not new and line.kings)
    return max(others, key=lambda line: len(line.kings), default=None), new


def _kings(lines: Sequence[SeenLine]) -> list[Colour]:
    return list(dict.fromkeys(slot.king for line in lines for slot in line.slots if slot.king))


def _matched(colours: Sequence[Colour | None], lines: Sequence[SeenLine]) -> dict[Colour, int]:
    """The index of each king's kingdom: by its castle, or as the only one left."""
    matched = {king: colours.index(king) for king in _kings(lines) if king in colours}
    others = [king for king in _kings(lines) if king not in matched]
    if len(others) == 1 == colours.count(None):
        matched[others[0]] = colours.index(None)
    return matched


def _is_unsure(line: SeenLine) -> bool:
    return not (line.faces_sure and line.shape_sure and all(s.king_sure for s in line.slots))
