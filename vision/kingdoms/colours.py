"""Tells whose castle is whose."""

import math
from collections.abc import Sequence

from companion.pieces.colours import Colour
from companion.rules.rules import Rules
from vision.squares.inspector import OwnerOdds

_CLEAR, _CLEAR_YELLOW = 0.9, 0.96
"""The original castles all have yellow walls, which can pass for yellow roofs."""
_OTHER_BOX = 0.3
"""The weight of colours that the rules do not have: such a look is a reason for caution."""
_ONE_OF_EACH = 0.9
"""How far a colour is ruled out by another castle that has it."""


def castle_colours(castles: Sequence[OwnerOdds | None], rules: Rules) -> list[Colour | None]:
    """The colour of each kingdom's castle, if it has one. None rather than a guess."""

    def colour(castle: OwnerOdds) -> Colour | None:
        rivals = [each for each in castles if each and each is not castle and rules.boxes == 1]
        weights = {
            colour: castle[colour] * math.prod(1 - _ONE_OF_EACH * each[colour] for each in rivals)
            for colour in rules.colours
        }
        best = max(weights, key=weights.__getitem__)
        foreign = sum(chance for each, chance in castle.items() if each not in weights)
        total = sum(weights.values())
        if best is Colour.YELLOW and weights[best] < _CLEAR_YELLOW * total:
            return None
        return best if weights[best] > _CLEAR * (total + _OTHER_BOX * foreign) else None

    return [colour(castle) if castle else None for castle in castles]
