"""The game of Kingdomino: kingdoms, their notation, scores and legality.

>>> from companion import judge, parse_entries
>>> result = judge(parse_entries("Ann: C W1 F0 / . W0 W0"))
>>> result.announcement
'Ann scores 3 points.'
"""

from companion.colours import Colour
from companion.decider import Decider
from companion.deck import parse_domino
from companion.entry import Entry
from companion.errors import InputError
from companion.expansions.challenges import Challenge
from companion.expansions.holdings import Building, Holdings
from companion.kingdom import Kingdom
from companion.legality.problems import Problem, ProblemKind
from companion.moves import Choices, Move, find_moves
from companion.notation.parser import parse_entries, parse_kingdom
from companion.rules import Edition, Rules
from companion.scoring.result import Result, Standing, judge
from companion.scoring.score import Score
from companion.squares import Mark, Square, Terrain

__all__ = [
    "Building",
    "Challenge",
    "Choices",
    "Colour",
    "Decider",
    "Edition",
    "Entry",
    "Holdings",
    "InputError",
    "Kingdom",
    "Mark",
    "Move",
    "Problem",
    "ProblemKind",
    "Result",
    "Rules",
    "Score",
    "Square",
    "Standing",
    "Terrain",
    "find_moves",
    "judge",
    "parse_domino",
    "parse_entries",
    "parse_kingdom",
]
