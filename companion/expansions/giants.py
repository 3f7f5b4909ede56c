"""Age of Giants: its dominoes, its draft and its giants. `challenges.py` has its tiles."""

from collections.abc import Iterator, Sequence

from companion.deck import Deck, Domino, make_deck
from companion.kingdom import Kingdom
from companion.messages import Message, msg
from companion.squares import Colour

COLOUR = Colour.BROWN
GIANTS = 6

DRAWN = 5
"""How many dominoes each round draws, whatever the number of players."""
REMOVED = {2: (3,), 3: (2, 4), 4: (3,), 5: ()}
"""By players: the places in the sorted line, from 1, that are removed before anyone picks."""

_WITH_GIANT = make_deck("giants", "ABCDEF", "F0-W0 F0-W0 L0-W0 M0-G0 S0-G0 L0-G0")
_WITH_FOOTPRINTS = make_deck("giants", range(49, 55), "W2-F1 F2-L1 L2-G1 G2-S1 S2-M1 M2-S1")
GIANTS_DECK = _WITH_GIANT + _WITH_FOOTPRINTS

ANY_EFFECT = msg(
    "After placing A to F, put a giant on one of your free crowns."
    " After 49 to 54, you may send one of your giants to another player."
)


def shuffled_into(deck: Deck) -> Deck:
    """A deck with these dominoes added, in the order of a line: letters before numbers."""
    return _WITH_GIANT + deck + _WITH_FOOTPRINTS


def effect(domino: Domino) -> Message | None:
    """What placing it sets off. A discarded domino does nothing."""
    numbers = set(domino.numbers)
    if numbers <= _labels(_WITH_GIANT):
        return msg(
            "Domino {label} brings a giant: if it is placed, put a giant on one of your free"
            " crowns.",
            label=domino.label,
        )
    if numbers <= _labels(_WITH_FOOTPRINTS):
        return msg(
            "Domino {label} has footprints: if it is placed, you may send one of your giants to"
            " another player.",
            label=domino.label,
        )
    return None if numbers.isdisjoint(_labels(GIANTS_DECK)) else ANY_EFFECT


def _labels(deck: Deck) -> set[str]:
    return {domino.label for domino in deck}


def count(kingdoms: Sequence[Kingdom]) -> int:
    return sum(square.giants for kingdom in kingdoms for square in kingdom.squares.values())


def surplus_notes(kingdoms: Sequence[Kingdom], boxes: int) -> Iterator[Message]:
    if (placed := count(kingdoms)) > GIANTS * boxes:
        yield msg(
            "There are {placed} giants on the table, but the game has only {held}.",
            placed=placed,
            held=GIANTS * boxes,
        )
