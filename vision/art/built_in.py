"""The printings that the networks were trained on."""

from collections.abc import Sequence

from companion.boxes.catalogue import KNOWN_BY_SIGHT
from companion.pieces.deck import Domino
from vision.dominoes.halves import HalfGuess, guess_halves
from vision.geometry import Floats, RgbImage
from vision.networks import Network
from vision.squares.classify import Guess, classify

TRAINED_SETS = frozenset(box.printed[0].set for box in KNOWN_BY_SIGHT)


class BuiltInArt:
    """An `Art`."""

    sets = TRAINED_SETS
    # Queendomino's landscapes would pass for halves of the base game's dominoes.
    sets_with_seams = frozenset({"base", "giants"})
    is_built_in = True

    def __init__(self) -> None:
        self._classifier, self._halves = Network("classifier"), Network("halves")

    async def guesses(self, crops: RgbImage, filled_odds: Floats) -> list[Guess]:
        return await classify(crops, filled_odds, self._classifier)

    async def halves(self, crops: RgbImage, dominoes: Sequence[Domino]) -> list[HalfGuess]:
        return await guess_halves(crops, dominoes, self._halves)
