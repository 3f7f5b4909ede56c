"""The game of Kingdomino: kingdoms, their notation, scores and legality.

>>> from companion import judge, parse_entries
>>> result = judge(parse_entries("Ann: C W1 F0 / . W0 W0"))
>>> result.announcement
'Ann scores 3 points.'
"""

from companion.boxes.catalogue import box_named
from companion.boxes.challenges import Challenge
from companion.boxes.court import COURT
from companion.boxes.giants import AGE_OF_GIANTS, CHALLENGE_TILES
from companion.boxes.kingdomino import KINGDOMINO
from companion.boxes.ledger import Holdings
from companion.boxes.queendomino.box import QUEENDOMINO
from companion.boxes.queendomino.treasury import Building, Treasury
from companion.boxes.royal_wedding import ROYAL_WEDDING
from companion.decider import Decider
from companion.entry import Entry
from companion.errors import InputError
from companion.game.game import Game, judge
from companion.game.looks import Look
from companion.game.placing import Choices, Move, find_moves
from companion.legality.problems import Problem, ProblemKind
from companion.notation.parser import parse_entries, parse_kingdom
from companion.pieces.colours import Colour
from companion.pieces.deck import parse_domino
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Mark, Square
from companion.pieces.terrains import Terrain
from companion.players import Player, StandIn
from companion.questions import Answer, Question, QuestionKind, Stake
from companion.rules.rules import Edition, Rules
from companion.scoring.result import Result, Standing
from companion.scoring.score import Score

__all__ = [
    "AGE_OF_GIANTS",
    "CHALLENGE_TILES",
    "COURT",
    "KINGDOMINO",
    "QUEENDOMINO",
    "ROYAL_WEDDING",
    "Answer",
    "Building",
    "Challenge",
    "Choices",
    "Colour",
    "Decider",
    "Edition",
    "Entry",
    "Game",
    "Holdings",
    "InputError",
    "Kingdom",
    "Look",
    "Mark",
    "Move",
    "Player",
    "Problem",
    "ProblemKind",
    "Question",
    "QuestionKind",
    "Result",
    "Rules",
    "Score",
    "Square",
    "Stake",
    "StandIn",
    "Standing",
    "Terrain",
    "Treasury",
    "box_named",
    "find_moves",
    "judge",
    "parse_domino",
    "parse_entries",
    "parse_kingdom",
]
