"""What the dominoes that are still to come have on them."""

from collections import Counter
from collections.abc import Sequence

from companion.deck import Halves
from companion.rules import Rules
from companion.squares import Terrain

TERRAINS: tuple[Terrain, ...] = tuple(terrain for terrain in Terrain if terrain is not Terrain.TOWN)
TERRAIN_BITS = {terrain: 1 << at for at, terrain in enumerate(TERRAINS)}


class Outlook:
    """The averages of some dominoes, of which any may come next. Their order is never known."""

    def __init__(self, dominoes: Sequence[Halves], rules: Rules) -> None:
        self.rules = rules
        self.squares = dict.fromkeys(TERRAINS, 0.0)
        """How many squares of each terrain one domino brings."""
        self.crowns = dict.fromkeys(TERRAINS, 0.0)
        for half in (half for domino in dominoes for half in domino):
            self.squares[half.terrain] += 1 / len(dominoes)
            self.crowns[half.terrain] += half.crowns / len(dominoes)
        kinds = Counter(TERRAIN_BITS[a.terrain] | TERRAIN_BITS[b.terrain] for a, b in dominoes)
        self.matching = [
            sum(count for kind, count in kinds.items() if kind & terrains) / max(len(dominoes), 1)
            for terrains in range(1 << len(TERRAINS))
        ]
        """For each sum of `TERRAIN_BITS`, the chance that a domino has one of those terrains."""
