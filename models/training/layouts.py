"""Random kingdoms, as heaps of dominoes. They need not be legal: real tables often are not."""

from dataclasses import dataclass

import numpy as np

from companion.deck import BASE_DECK, Domino
from companion.kingdom import Cell, beside, bounds
from models.training.chance import Chance
from vision.geometry import Homography, similarity

# Crowns are rare in the box and matter most, so they are dealt more often.
_WEIGHTS = [1 + 0.5 * (d.first.crowns + d.second.crowns) + 2 * ("M0" in str(d)) for d in BASE_DECK]


@dataclass(frozen=True)
class Laid:
    domino: Domino
    first: Cell
    second: Cell

    @property
    def pose(self) -> Homography:
        """From the domino's own coordinates, with its first half on the left, to the grid."""
        (r1, c1), (r2, c2) = self.first, self.second
        return similarity((c1 + c2) / 2, (r1 + r2) / 2, turn=np.arctan2(r2 - r1, c2 - c1))


def any_layout(chance: Chance) -> list[Laid]:
    """Dominoes around a castle at (0, 0), from one domino to an oversize kingdom."""
    size = chance.choice((5, 5, 5, 7, 7, 9))
    wanted = size * size // 2 if chance.one_in(1.7) else chance.randint(1, size * 2)
    taken = [(0, 0)]
    layout: list[Laid] = []
    for _ in range(wanted * 25):
        first = chance.choice(beside(chance.choice(taken)))
        second = chance.choice(beside(first))
        if (
            first in taken
            or second in taken
            or max(map(len, bounds([*taken, first, second]))) > size
        ):
            continue
        taken += [first, second]
        domino = chance.choices(BASE_DECK, _WEIGHTS)[0]
        # Players build territories, so plain squares of one colour often lie side by side.
        if layout and chance.one_in(4):
            domino = chance.choice(
                [d for d in BASE_DECK if d.first.terrain is layout[-1].domino.first.terrain]
            )
        layout.append(Laid(domino, *chance.sample((first, second), 2)))
        if len(layout) == wanted:
            break
    return layout
