"""The same people and rules once more."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from companion.boxes.challenges import draw_challenges
from companion.draft.schedule import check_player_count, usual_side
from companion.draft.teams import members_of
from companion.history.game import Finish, SavedGame
from companion.pieces.colours import Colour
from companion.players import MAX_NAME_LENGTH, Player, name_key, tidy_name
from companion.rules.rules import LARGE, Rules


@dataclass(frozen=True)
class Rematch:
    players: tuple[Player, ...]
    """In the order of the last game's kingdoms."""
    rules: Rules
    """With a size, and without challenges: each game draws its own."""

    def drawn_rules(self, random: Random) -> Rules:
        drawn = draw_challenges(random) if self.rules.challenges_drawn else ()
        return replace(self.rules, challenges=drawn)


def rematch_of(game: SavedGame, usual: Mapping[Colour, str] | None = None) -> Rematch:
    """Everyone keeps their colour. Those who had none take their `usual` one, or what is left."""
    rules, finishes = game.rules, game.finishes
    if members := _team_members(game):
        return Rematch(tuple(map(Player, members, rules.colours)), replace(rules, size=LARGE))
    if len(finishes) > len(rules.colours):
        check_player_count(len(finishes), rules)
    by_name = {name_key(name): colour for colour, name in (usual or {}).items()}
    by_name |= {colour.value: colour for colour in Colour}
    played = [(at, finish.colour) for at, finish in enumerate(finishes)]
    wished = [(at, by_name.get(name_key(finish.name))) for at, finish in enumerate(finishes)]
    spare = [(at, colour) for at in range(len(finishes)) for colour in rules.colours]
    colours: dict[int, Colour] = {}
    for at, colour in (*played, *wished, *spare):
        if colour and colour in rules.colours and colour not in colours.values():
            colours.setdefault(at, colour)
    players = tuple(_player(finish, colours[at]) for at, finish in enumerate(finishes))
    size = max(rules.side, usual_side(len(players), rules))
    return Rematch(players, replace(rules, size=size, challenges=()))


def _team_members(game: SavedGame) -> list[str]:
    """Everyone, team by team, if the game was played in teams."""
    teams = [members_of(finish.name) for finish in game.finishes]
    names = [name for team in teams for name in team]
    are_pairs = all(len(team) == 2 for team in teams) and len(set(map(name_key, names))) == len(
        names
    )
    return names if are_pairs and len(names) in game.rules.box.teams_for else []


def _player(finish: Finish, colour: Colour) -> Player:
    if not finish.is_named:
        return Player.unnamed(colour)
    return Player(tidy_name(finish.name[:MAX_NAME_LENGTH]), colour)  # Format 2 has longer ones.
