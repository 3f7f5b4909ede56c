"""Whose each kingdom is. A name makes the player; a castle's colour only helps to tell."""

from collections.abc import Sequence

from companion.game.seat import Seat
from companion.players import Player, is_called


def owners_of(
    seats: Sequence[Seat], players: Sequence[Player], *, colours_known: bool
) -> dict[int, Player]:
    """Match seats with the line-up, by their ids, as far as that is beyond doubt."""
    found = {
        seat.id: player for player in players for seat in seats if is_called(seat.name, player.name)
    }
    by_colour = [player for player in players if colours_known or not player.is_named]
    for player in (each for each in by_colour if each not in found.values()):
        # A player without a name may have been given one since.
        free = [s for s in seats if s.id not in found and (s.name is None or not player.is_named)]
        same = [seat for seat in free if seat.said_colour is player.colour]
        match same or [seat for seat in free if seat.colour is player.colour]:
            case [seat]:
                found[seat.id] = player

    # A castle in a colour that nobody was to play may be a guest's.
    # One whose player has been given a kingdom of another colour may show that to be a mistake.
    elsewhere = [
        found[s.id] for s in seats if s.id in found and s.colour not in (None, found[s.id].colour)
    ]
    colours = {None, *(player.colour for player in players if player not in elsewhere)}
    unclaimed = [
        seat
        for seat in seats
        if seat.id not in found and seat.name is None
        if seat.colour in colours or not colours_known
    ]
    match unclaimed, [player for player in players if player not in found.values()]:
        case [seat], [player]:
            found[seat.id] = player
    return found
