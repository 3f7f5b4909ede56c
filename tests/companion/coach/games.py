"""Whole games for the coach's tests."""

from functools import cache
from random import Random

from companion import Colour, Entry, Player, Rules
from companion.coach.hint.from_table import situation_of
from companion.coach.play.levels import choose
from companion.coach.play.screen_game import ScreenGame
from companion.coach.thinking import conclude
from companion.players import Level
from tools.coaching import match

ANN = Player("Ann", Colour.PINK)


def situations_of(players, rules, level, random):
    """Each that a player meets in one game."""
    met, agent = [], match.at_level(level, rules, 0)

    def noting(kingdoms, turn):
        met.append(situation_of(list(map(Entry, kingdoms)), rules, turn))
        return agent(kingdoms, turn)

    match.play_match([noting] * players, rules, random)
    return met


@cache
def screen_game(players=2, size=5, seed=0, level=Level.BEGINNER):
    """The game before each move, and at its end. Ann plays at the coach's level."""
    rules = Rules(size=size, edition=2, harmony=True)
    games = [ScreenGame.start(ANN, players - 1, level, rules, Random(seed))]
    while games[-1].in_turn is not None:
        games.append(games[-1].after(conclude(choose(games[-1].situation, level, 0))))
    return games
