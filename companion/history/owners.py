"""Whose each kingdom is. A name makes the player; their colour only helps to tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.colours import Colour
from companion.players import Player, name_key


@dataclass(frozen=True)
class Owner:
    """What is known of a kingdom's player."""

    name: str | None = None
    """Empty if it is said to be none of the known players'."""
    colour: Colour | None = None

    def is_(self, player: Player) -> bool:
        if self.name:
            return name_key(self.name) == name_key(player.name)
        return not player.is_named and self.colour is player.colour


def owners(
    given: Sequence[Owner], players: Sequence[Player], usual: Mapping[Colour, str]
) -> list[Owner]:
    """Fill in the names: by who usually has each colour, and then the only player left."""
    taken = {name_key(owner.name) for owner in given if owner.name}
    found = []
    for owner in given:
        name = usual.get(owner.colour) if owner.colour and owner.name is None else None
        if name and name_key(name) not in taken:
            taken.add(name_key(name))
            owner = Owner(name, owner.colour)
        found.append(owner)

    unclaimed = [
        at
        for at, owner in enumerate(found)
        if owner.name is None and not any(map(owner.is_, players))
    ]
    match unclaimed, absent(found, players):
        case [at], [player] if player.is_named or found[at].colour is None:
            is_free = all(owner.colour is not player.colour for owner in found)
            colour = found[at].colour or (player.colour if is_free else None)
            found[at] = Owner(player.name if player.is_named else None, colour)
    return found


def absent(found: Sequence[Owner], players: Sequence[Player]) -> list[Player]:
    """The players without a kingdom. One without a name has it if anyone has their colour."""
    colours = {owner.colour for owner in found}
    return [
        player
        for player in players
        if not any(owner.is_(player) for owner in found)
        and (player.is_named or player.colour not in colours)
    ]
