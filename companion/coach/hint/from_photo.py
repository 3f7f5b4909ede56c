"""Tells from the lines in one photo whose turn it is, and what they have to place and pick."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from companion.coach.hint.from_table import TurnClues
from companion.coach.search.situation import Waiting
from companion.draft.watching.sighting import SeenLine
from companion.game.game import Game
from companion.messages import msg
from companion.pieces.colours import Colour
from companion.players import Player

_SHORTEST_LINE = 3
_UNSURE = msg("The lines were not read with certainty, so compare their dominoes with the table.")


def next_player(colours: Sequence[Colour | None], lines: Sequence[SeenLine]) -> int | None:
    """Which of the kingdoms, given by their castles' colours, is to be built on next."""
    old, _ = _old_and_new(lines)
    return _matched(colours, lines).get(old.kings[0]) if old else None


def turn_seen(
    colours: Sequence[Colour | None], lines: Sequence[SeenLine], player: int
) -> TurnClues:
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
        return TurnClues(player, picked, notes=notes)  # Their turn is over, so this is their next.
    return TurnClues(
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


def in_play(game: Game, lines: Sequence[SeenLine]) -> Game:
    """The game as one that goes on, between the kings on its lines unless more is known."""
    kings = tuple(map(Player.unnamed, _kings(lines)))
    is_of_two = len(kings) == 2 and any(len(line.kings) > 2 for line in lines)
    is_outdated = is_of_two and len({player.colour for player in game.players}) > 2
    return replace(game, growing=True, players=kings if is_outdated else game.players or kings)
