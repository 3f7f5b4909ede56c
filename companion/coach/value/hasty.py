"""How most people place a domino: for the most points now, while the kingdom stays tidy."""

from companion.coach.bits import BitKingdom
from companion.coach.value.space import space_of
from companion.deck import Halves
from companion.rules import Rules


def hastily_placed(kingdom: BitKingdom, domino: Halves, rules: Rules) -> BitKingdom:
    def appeal(after: BitKingdom) -> tuple[bool, int, int, int]:
        space = space_of(after, rules)
        return after.aims_for_middle(rules), -space.holes, after.base, space.spots

    return max(kingdom.outcomes(domino), key=appeal)
