"""The same people and rules once more."""

from dataclasses import dataclass, replace

from companion.draft.schedule import check_player_count, usual_side
from companion.players import MAX_NAME_LENGTH, Player, name_key, tidy_name
from companion.result import Result, Standing
from companion.rules import Rules
from companion.squares import Colour


@dataclass(frozen=True)
class Rematch:
    players: tuple[Player, ...]
    """In the order of the last game's kingdoms."""
    rules: Rules
    """With a size, and without challenges: each game draws its own."""


def rematch_of(result: Result) -> Rematch:
    """Everyone keeps their colour. Those who had none take what is left."""
    rules, standings = result.rules, result.standings
    if len(standings) > len(rules.colours):
        check_player_count(len(standings), rules)
    kept: dict[int, Colour] = {}
    for index, standing in enumerate(standings):
        colour = _own_colour(standing, rules)
        if colour and colour not in kept.values():
            kept[index] = colour
    spare = (colour for colour in rules.colours if colour not in kept.values())
    players = tuple(
        _player(standing, kept.get(index) or next(spare))
        for index, standing in enumerate(standings)
    )
    size = max(rules.side, usual_side(len(players), rules))
    return Rematch(players, replace(rules, size=size, challenges=()))


def _player(standing: Standing, colour: Colour) -> Player:
    if not standing.entry.name:
        return Player.unnamed(colour)
    return Player(tidy_name(standing.name[:MAX_NAME_LENGTH]), colour)  # Format 2 has longer ones.


def _own_colour(standing: Standing, rules: Rules) -> Colour | None:
    """The colour of a kingdom's castle or, without one, the colour that it is named after."""
    wanted = standing.colour or name_key(standing.name)
    return next((colour for colour in rules.colours if colour == wanted), None)
