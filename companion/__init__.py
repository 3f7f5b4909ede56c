"""The game of Kingdomino: kingdoms, their notation, scores and legality.

>>> from companion import judge, parse_entries
>>> result = judge(parse_entries("Ann: C W1 F0 / . W0 W0"))
>>> result.announcement
'Ann scores 3 points.'
"""

from typing import TYPE_CHECKING

from companion.challenges import Challenge
from companion.deck import parse_domino
from companion.entry import Entry
from companion.errors import InputError
from companion.game import Result, Standing, judge
from companion.holdings import Building, Holdings
from companion.kingdom import Kingdom
from companion.moves import Choices, Move, find_moves
from companion.problems import Problem, ProblemKind
from companion.ranking import Decider
from companion.rules import Edition, Rules
from companion.scoring import Score
from companion.squares import Colour, Mark, Square, Terrain

if TYPE_CHECKING:
    from companion.text import parse_entries, parse_kingdom
else:

    def __getattr__(name: str) -> object:
        """The text parser loads on first use, for a quicker launch of the app."""
        if name not in ("parse_entries", "parse_kingdom"):
            raise AttributeError(f"module 'companion' has no attribute {name!r}")
        from companion import text

        return getattr(text, name)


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
