"""Looks at every cell on and around a lattice, and splits what it finds into blocks of squares."""

import math
from collections.abc import Collection, Iterator
from functools import partial
from itertools import compress, product

import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.kingdom import MAX_SIDE, Cell, beside, bounds, span
from vision.geometry import Homography, RgbImage, inverse, project, similarity
from vision.squares.blocks import MAYBE_FILLED, Block, with_rim
from vision.squares.classify import NOTHING, Guess
from vision.squares.inspector import Inspector
from vision.squares.lattice import Lattice
from vision.squares.table import compare_with_table, table_between
from vision.squares.touching import Gaps, corrected, gaps_between, touching_groups

_MAX_ROUNDS = 4
_MAYBE_HIDDEN = 0.3
_INSIDE_FILLED_ODDS = 8.0
"""Within a kingdom's corners, few cells are gaps."""
_ALIKE_FILLED_ODDS = 0.02
"""Few squares look just like the table that they lie on."""
_BEYOND_DOUBT = 0.9995
_FILLED_ALL_THE_SAME = 0.99
_WHOLE = 0.95
_STRIP = 0.2
"""With this share of a cell in the photo, the classifier can tell a square from the table."""


class _Survey:
    """The classifier has the last word on what is a square: it finds those the detector missed."""

    def __init__(self, lattice: Lattice, inspector: Inspector) -> None:
        self._lattice, self._inspector = lattice, inspector
        self._guesses: dict[Cell, Guess] = {}
        self._crops: dict[Cell, RgbImage] = {}
        self._unseen: dict[Cell, float | None] = {}
        self._unlike_table: frozenset[Cell] = frozenset()
        self._washed_out: frozenset[Cell] = frozenset()

    def blocks(self) -> Iterator[Block]:
        """The blocks among the cells that were explored."""
        lattice = self._lattice
        if self._filled():
            self._compare_with_table()
        filled = self._filled()
        if not (detected := sorted(filled & set(lattice.cells))):
            return
        places = project(inverse(lattice.fitted_to(filled)), lattice.centres(detected))[:, ::-1]
        clear = {c for c in detected if lattice.is_clear(c) and self._guesses[c].is_clear}
        gaps = gaps_between(dict(zip(detected, places, strict=True)))
        gaps |= corrected(gaps, self._table_between(gaps.keys()))
        for group in touching_groups(filled, detected, gaps, clear):
            if span(group) <= MAX_SIDE:
                yield self._block(group, clear & group, others=filled - group)

    async def explore(self) -> None:
        """Look outward, ring by ring, until there is table all around."""
        lattice = self._lattice
        filled = set(lattice.cells)
        if sum(map(lattice.is_clear, filled)) < 3:  # It may be only a pattern in the cloth.
            await self._look_at(filled)
            filled = self._filled()
        for _ in range(_MAX_ROUNDS):
            if not await self._look_at(with_rim(filled) | set(lattice.cells)):
                return
            filled = self._filled()
            if not filled <= set(lattice.cells):
                lattice.grow(bridges=filled)

    async def _look_at(self, wanted: set[Cell]) -> bool:
        """Classify those of the cells that are new, and say whether there were any."""
        lattice, inspector = self._lattice, self._inspector
        if not (new := sorted(wanted - self._guesses.keys() - self._unseen.keys())):
            return False
        foreign = lattice.foreign(new)
        self._guesses |= dict.fromkeys(foreign, NOTHING)
        # Where squares meet without a line, a detector that knows no art sees them anywhere.
        new = [cell for cell in new if cell not in foreign or not inspector.art.is_built_in]
        placings = dict(zip(new, lattice.placings(new), strict=True))
        shown = dict(zip(new, inspector.shares_shown([*placings.values()]), strict=True))
        self._unseen |= {cell: None for cell in new if shown[cell] < 0.5}
        if cells := [cell for cell in new if shown[cell] >= _STRIP]:
            crops = inspector.crops([placings[cell] for cell in cells])
            evidence = [1 if cell in self._unseen else self._filled_odds(cell) for cell in cells]
            guesses = await inspector.art.guesses(crops, np.array(evidence))
            for cell, crop, guess in zip(cells, crops, guesses, strict=True):
                if cell in self._unseen:
                    self._unseen[cell] = guess.filled
                elif cell not in foreign or guess.filled > _FILLED_ALL_THE_SAME:
                    self._guesses[cell] = guess
                if shown[cell] > _WHOLE:
                    self._crops[cell] = crop
        return True

    def _compare_with_table(self) -> None:
        """Between two tiles, a patch of carpet passes for a swamp, and blue cloth for a lake."""
        cells = [cell for cell in self._crops if self._guesses[cell].filled < _BEYOND_DOUBT]
        if not cells:
            return
        bare = np.array([self._guesses[cell].filled < MAYBE_FILLED for cell in cells])
        likeness = compare_with_table(np.stack([self._crops[cell] for cell in cells]), bare)
        for cell in compress(cells, likeness.alike):
            if self._guesses[cell].filled > 1 - _BEYOND_DOUBT:
                self._guesses[cell] = self._guesses[cell].likelier_filled(_ALIKE_FILLED_ODDS)
        self._unlike_table = frozenset(compress(cells, likeness.unlike))
        self._washed_out = frozenset(compress(cells, likeness.washed_out))

    def _table_between(self, pairs: Collection[tuple[Cell, Cell]]) -> Gaps:
        crops, bare = self._crops, sorted(self._crops.keys() - self._filled())
        pairs = [(cell, other) for cell, other in pairs if cell in crops and other in crops]
        if not pairs or not bare:
            return {}
        sides = [
            [crops[c] if cell[0] == other[0] else crops[c].swapaxes(0, 1) for c in (cell, other)]
            for cell, other in pairs
        ]
        lefts, rights = np.array(sides).swapaxes(0, 1)
        tables = np.array([crops[min(bare, key=partial(math.dist, cell))] for cell, _ in pairs])
        return dict(zip(pairs, table_between(lefts, rights, tables).tolist(), strict=True))

    def _block(self, group: set[Cell], clear: set[Cell], others: Collection[Cell]) -> Block:
        near, cells = with_rim(group), sorted(group)
        guesses = {
            cell: NOTHING if cell in others else self._guesses[cell]
            for cell in sorted(near & self._guesses.keys())
        }
        for cell in guesses.keys() & product(*bounds(group)):
            if (hidden := guesses[cell].obstacles[Obstacle.HIDDEN]) > _MAYBE_HIDDEN:
                # It then means nothing that no square was detected there.
                times = _INSIDE_FILLED_ODDS / self._filled_odds(cell)
                guesses[cell] = guesses[cell].likelier_filled(times**hidden)
            elif not self._inspector.art.is_built_in and group.issuperset(beside(cell)):
                # A taught picture leaves more in doubt, so it counts that few cells are holes.
                guesses[cell] = guesses[cell].likelier_filled(_INSIDE_FILLED_ODDS)
        return Block(
            guesses,
            self._lattice.fitted_to(group),
            centres=dict(zip(cells, self._lattice.centres(cells), strict=True)),
            clear=frozenset(clear),
            unseen={cell: filled for cell, filled in self._unseen.items() if cell in near},
            unlike_table=self._unlike_table.difference(others),
            washed_out=self._washed_out,
        )

    def _filled(self) -> set[Cell]:
        return {cell for cell, guess in self._guesses.items() if guess.filled > MAYBE_FILLED}

    def _filled_odds(self, cell: Cell) -> float:
        """The detector sees more context than the classifier, but the two often err together."""
        return float(np.exp(4 * (self._lattice.score(cell) - 0.5)))


async def survey(lattice: Lattice, inspector: Inspector) -> list[Block]:
    surveyed = _Survey(lattice, inspector)
    await surveyed.explore()
    return [block.upright() for block in surveyed.blocks() if block.filled]


async def survey_marked(
    homography: Homography, shape: tuple[int, int], inspector: Inspector
) -> Block:
    """Look at exactly the cells of a grid that a person has marked."""
    cells = list(product(range(shape[0]), range(shape[1])))
    placings = [homography @ similarity(column, row) for row, column in cells]
    guesses = await inspector.guesses(placings, _INSIDE_FILLED_ODDS)
    return Block(dict(zip(cells, guesses, strict=True)), homography)
