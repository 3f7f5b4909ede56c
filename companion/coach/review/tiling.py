"""Dominoes that are pushed about in a frame, with no regard to the order of play."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import TypeAlias

from companion.coach.bits import Cells, Spot, each_cell, grid_of
from companion.pieces.deck import Halves
from companion.pieces.kingdom import Kingdom, turned
from companion.pieces.squares import Face, Mark, Square
from companion.rules.rules import Rules
from companion.score_row import MIDDLE_KINGDOM_POINTS

Shift: TypeAlias = Sequence[tuple[int, Spot]]
"""Some dominoes, by index, each with a new spot."""

_TOGETHERNESS = 0.7
"""What each side between two squares of a terrain counts, to draw its territories together."""
_SWAPS, _FLIPS = 0.45, 0.1
"""Shares of all shifts. The rest change how the frame is cut."""
_CASTLE, _GAP = -1, -2


class Tiling:
    """A kingdom that changes in place. It fits its frame, but may break the connection rule."""

    def __init__(self, dominoes: Sequence[Halves], rules: Rules, random: Random) -> None:
        self._dominoes, self._random = dominoes, random
        self._grid = grid = grid_of(rules.side)
        self._cells = list(each_cell(grid.middle))
        self._neighbours = {c: list(each_cell(grid.beside(c) & grid.middle)) for c in self._cells}
        self._pays_middle = rules.middle_kingdom
        self._owners = dict.fromkeys(self._cells, _GAP) | {grid.castle: _CASTLE}
        self._castle = grid.castle
        self._spots: list[Spot] = [(0, 0)] * len(dominoes)
        # For each terrain: its cells, then those with an odd number of crowns, and two or more.
        self._terrains = {half.terrain: (0, 0, 0) for domino in dominoes for half in domino}
        self._worth = lru_cache(maxsize=50_000)(self._terrain_worth)
        self._throws = [
            (index, side, half.throw)
            for index, domino in enumerate(dominoes)
            for side, half in enumerate(domino)
            if half.throw
        ]
        self._targets = lru_cache(maxsize=50_000)(self._targets_in)
        shuffled = random.sample(range(len(dominoes)), len(dominoes))
        self.shift(list(zip(shuffled, _rings(rules.side), strict=False)))

    def worth(self) -> tuple[int, float]:
        """Its points, and a smoother measure of them for a search to climb."""
        points, smooth = 0, 0.0
        for terrain in self._terrains.values():
            own, own_smooth = self._worth(terrain)
            points, smooth = points + own, smooth + own_smooth
        if self._throws:
            thrown = self._thrown_worth()
            points, smooth = points + thrown, smooth + thrown
        if self._pays_middle and self._is_centred():
            return points + MIDDLE_KINGDOM_POINTS, smooth + MIDDLE_KINGDOM_POINTS
        return points, smooth

    def any_shift(self) -> Shift:
        """Choose a small change at random."""
        chance, spots = self._random.random, self._spots
        one, kind = int(chance() * len(spots)), chance()
        first, second = self._either_way(*spots[one])
        if kind < _SWAPS:
            other = int(chance() * len(spots))
            if other == one:
                return [(one, (first, second))]
            return [(one, self._either_way(*spots[other])), (other, (first, second))]
        if kind < _SWAPS + _FLIPS:
            return [(one, (spots[one][1], spots[one][0]))]
        near = self._neighbours[first]
        cell = near[int(chance() * len(near))]
        other = self._owners[cell]
        if other < 0:  # It swings round one of its halves, onto a gap or the castle.
            return [(one, self._either_way(first, cell))]
        far = sum(spots[other]) - cell
        if other == one or far not in self._neighbours[second]:
            return []
        # Two that lie side by side turn a quarter.
        return [(one, (first, cell)), (other, self._either_way(second, far))]

    def shift(self, shift: Shift) -> Shift:
        """Make a change, and return the one that takes it back."""
        owners, terrains, back = self._owners, self._terrains, []
        for index, spot in shift:
            back.append((index, old := self._spots[index]))
            self._spots[index] = spot
            for half, left, taken in zip(self._dominoes[index], old, spot, strict=True):
                moved, (cells, odd, high) = left ^ taken, terrains[half.terrain]
                terrains[half.terrain] = (
                    cells ^ moved,
                    odd ^ moved if half.free_crowns & 1 else odd,
                    high ^ moved if half.free_crowns & 2 else high,
                )
                owners[left] = _GAP
        for index, (first, second) in shift:
            owners[first] = owners[second] = index
        if owners[self._castle] != _CASTLE:
            self._castle = next(cell for cell in back[0][1] if owners[cell] == _GAP)
            owners[self._castle] = _CASTLE
        return back

    def is_connected(self) -> bool:
        """Whether the dominoes could be placed one after another."""
        territories = [
            t for cells, _, _ in self._terrains.values() for t in self._grid.clusters(cells)
        ]
        links = [*territories, *map(sum, self._spots)]
        before, reached = 0, self._grid.beside(self._castle)
        while reached != before:
            before = reached
            for link in links:
                if link & reached:
                    reached |= link
        return all(link & reached for link in links)

    def kingdom(self) -> Kingdom:
        faces: dict[Cells, Face] = {self._castle: Mark.CASTLE}
        for domino, spot in zip(self._dominoes, self._spots, strict=True):
            faces.update(zip(spot, domino, strict=True))
        if self._throws:
            self._throw_onto(faces)
        return Kingdom.from_cells({self._grid.cells[cell]: face for cell, face in faces.items()})

    def _thrown_worth(self) -> int:
        """At most what the thrown tokens score: each in the largest territory within its reach."""
        targets, points = self._all_targets(), 0
        for index, side, (token, steps) in self._throws:
            reach = self._grid.within(self._spots[index][side], steps)
            sizes = (size for size, cells in targets if cells & reach)
            points += token.crowns * max(sizes, default=0)
        return points

    def _throw_onto(self, faces: dict[Cells, Face]) -> None:
        """Place the dominoes in turn, those that throw as late as can be, and aim each token."""
        targets, placed, hit = self._all_targets(), self._castle, 0
        throws = {index: (side, throw) for index, side, throw in self._throws}
        waiting = sorted(range(len(self._spots)), key=throws.__contains__)
        while waiting:
            waiting.remove(index := next(each for each in waiting if self._touches(each, placed)))
            placed |= sum(self._spots[index])
            if index not in throws:
                continue
            side, (token, steps) = throws[index]
            reach = self._grid.within(self._spots[index][side], steps) & placed & ~hit
            _, best = max(((n, own & reach) for n, own in targets if own & reach), default=(0, 0))
            if isinstance(square := faces.get(cell := best & -best), Square):
                faces[cell], hit = square.carrying([token]), hit | cell

    def _touches(self, index: int, placed: Cells) -> bool:
        return any(
            self._grid.beside(cell) & placed & (self._castle | self._terrains[half.terrain][0])
            for cell, half in zip(self._spots[index], self._dominoes[index], strict=True)
        )

    def _all_targets(self) -> list[tuple[int, Cells]]:
        scoring = (own for terrain, own in self._terrains.items() if terrain.scores)
        return [target for own in scoring for target in self._targets(own)]

    def _targets_in(self, terrain: tuple[Cells, Cells, Cells]) -> list[tuple[int, Cells]]:
        """Each territory's size, with those of its cells that have no crown."""
        cells, odd, high = terrain
        return [(each.bit_count(), each & ~(odd | high)) for each in self._grid.clusters(cells)]

    def _either_way(self, one: Cells, other: Cells) -> Spot:
        return (one, other) if self._random.random() < 0.5 else (other, one)

    def _is_centred(self) -> bool:
        if self._castle != self._grid.castle:
            return False
        filled = self._castle + sum(cells for cells, _, _ in self._terrains.values())
        return filled == self._grid.middle or self._grid.is_centred(filled)

    def _terrain_worth(self, terrain: tuple[Cells, Cells, Cells]) -> tuple[int, float]:
        cells, odd, high = terrain
        if not odd | high:
            return 0, 0.0
        points = sum(
            each.bit_count() * ((each & odd).bit_count() + 2 * (each & high).bit_count())
            for each in self._grid.clusters(cells)
        )
        return points, points + _TOGETHERNESS * self._grid.inner_sides(cells)


def _rings(side: int) -> Iterator[Spot]:
    """Spots that wind outward from the centre, each of which touches an earlier one."""
    bits = grid_of(side).bits
    for radius in range(1, side // 2 + 1):
        edge = [(-radius, column) for column in range(-radius, radius)]
        ring = [bits[turned(cell, quarters)] for quarters in range(4) for cell in edge]
        yield from zip(ring[::2], ring[1::2], strict=True)
