"""Teams of two, who share a colour and a kingdom."""

from collections.abc import Sequence
from dataclasses import replace

from companion.errors import InputError
from companion.messages import any_of, msg
from companion.pieces.colours import Colour
from companion.players import BETWEEN_TEAMMATES, MAX_NAME_LENGTH, Player, tidy_name
from companion.rules.rules import LARGE, SMALL, Rules


def for_teams(players: int, rules: Rules) -> Rules:
    """The rules with the size that teams build, if these players can form some."""
    if not rules.box.teams_for:
        raise InputError(msg("{game} is not played in teams", game=rules.game))
    if players not in rules.box.teams_for or rules.size == SMALL:
        counts = any_of(map(str, rules.box.teams_for))
        raise InputError(msg("teams of two need {counts} players, and build 7×7", counts=counts))
    return replace(rules, size=LARGE)


def teamed(players: Sequence[Player], rules: Rules) -> list[Player]:
    """Pair players in the order of the colours, each pair in its first one's colour.

    Players who share colours already are left as they are.
    """
    colours = sorted({player.colour for player in players}, key=[*rules.colours, *Colour].index)
    if len(colours) < len(players):
        return list(players)
    return [Player(each.name, colours[colours.index(each.colour) // 2 * 2]) for each in players]


def builders_of(players: Sequence[Player]) -> tuple[Player, ...]:
    """Who has each kingdom: a player or, as one name, those who share a colour."""
    teams = {
        colour: [each.name for each in players if each.colour is colour and each.is_named]
        for colour in (player.colour for player in players)
    }
    return tuple(
        Player(_team_name(names), colour) if names else Player.unnamed(colour)
        for colour, names in teams.items()
    )


def members_of(team: str) -> list[str]:
    return team.split(BETWEEN_TEAMMATES)


def _team_name(names: Sequence[str]) -> str:
    """The same in every game, whoever was drawn first."""
    longest = (MAX_NAME_LENGTH + len(BETWEEN_TEAMMATES)) // len(names) - len(BETWEEN_TEAMMATES)
    return BETWEEN_TEAMMATES.join(
        tidy_name(name[:longest]) for name in sorted(names, key=str.casefold)
    )
