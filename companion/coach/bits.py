"""A kingdom as bits, on which a search can try thousands of placements.

It repeats the rules of `moves` and `scoring` for speed, and a property test holds it to them.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from companion.pieces.deck import Halves
from companion.pieces.kingdom import Cell, Kingdom, bounds
from companion.pieces.squares import Square
from companion.pieces.terrains import Terrain
from companion.rules.rules import Rules
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS

Cells: TypeAlias = int
"""A set of cells, with one bit for each."""

Spot: TypeAlias = tuple[Cells, ...]
"""The cells of a domino's first and second half, and then of any token that it throws."""


class Patch(NamedTuple):
    """A territory."""

    terrain: Terrain
    cells: Cells
    size: int
    crowns: int
    border: Cells
    """Every cell that is beside one of its own."""

    @property
    def points(self) -> int:
        return self.size * self.crowns


def each_cell(cells: Cells) -> Iterator[Cells]:
    while cells:
        yield (cell := cells & -cells)
        cells ^= cell


class BitGrid:
    """Every cell that a kingdom of one size can reach. Cells count from the castle, at (0, 0)."""

    def __init__(self, side: int) -> None:
        self.side = side
        self._stride = 2 * side  # One spare bit ends each row, so that no shift wraps round.
        offsets = range(1 - side, side)
        self.bits = {
            (row, column): 1 << (row + side - 1) * self._stride + column + side - 1
            for row, column in product(offsets, offsets)
        }
        self.cells = {bit: cell for cell, bit in self.bits.items()}
        self.castle = self.bits[0, 0]
        self.middle = self._box((0, 0), side // 2)
        """The cells of a full kingdom with its castle in the centre."""
        self.dark = sum(bit for cell, bit in self.bits.items() if sum(cell) % 2)
        """Every other cell, as on a chessboard. A domino covers one of them."""
        self.reach = {bit: self._box(cell, side - 1) for cell, bit in self.bits.items()}
        """For each cell, those that can be in one kingdom with it."""
        self._within: dict[tuple[Cells, int], Cells] = {}

    def beside(self, cells: Cells) -> Cells:
        return cells << 1 | cells >> 1 | cells << self._stride | cells >> self._stride

    def clusters(self, cells: Cells) -> Iterator[Cells]:
        """Split cells into groups that are joined by sides."""
        stride = self._stride
        while cells:
            before, cluster = 0, cells & -cells
            while cluster != before:
                before = cluster
                cluster |= (before << 1 | before >> 1 | before << stride | before >> stride) & cells
            yield cluster
            cells ^= cluster

    def laid(self, domino: Halves, spot: Spot) -> dict[Cell, Square]:
        """A domino's halves, by the cells that they lie on."""
        return {self.cells[bit]: half for bit, half in zip(spot[:2], domino, strict=True)}

    def thrown(
        self, layout: Mapping[Cell, Square], domino: Halves, spot: Spot
    ) -> dict[Cell, Square]:
        """The square on which a domino's token lands, if it throws one."""
        if not spot[2:] or not (throw := domino[0].throw or domino[1].throw):
            return {}
        target = self.cells[spot[2]]
        return {target: {**layout, **self.laid(domino, spot)}[target].carrying([throw.token])}

    def after(
        self, layout: Mapping[Cell, Square], domino: Halves, spot: Spot
    ) -> dict[Cell, Square]:
        return {**layout, **self.laid(domino, spot), **self.thrown(layout, domino, spot)}

    def within(self, cell: Cells, steps: int) -> Cells:
        """The cells that are at most so many steps away, diagonal ones too."""
        if (cell, steps) not in self._within:
            self._within[cell, steps] = self._box(self.cells[cell], steps)
        return self._within[cell, steps]

    def inner_sides(self, cells: Cells) -> int:
        """How many pairs of the cells share a side."""
        return (cells & cells << 1).bit_count() + (cells & cells << self._stride).bit_count()

    def is_centred(self, cells: Cells) -> bool:
        """Whether the cells reach equally far on opposite sides of the castle."""
        axes = bounds(self.cells[cell] for cell in each_cell(cells))
        return all(axis[0] == -axis[-1] for axis in axes)

    def _box(self, centre: Cell, radius: int) -> Cells:
        rows, columns = (range(at - radius, at + radius + 1) for at in centre)
        return sum(self.bits.get(cell, 0) for cell in product(rows, columns))


grid_of = cache(BitGrid)


class BitKingdom(NamedTuple):
    grid: BitGrid
    filled: Cells
    free: Cells
    """The empty cells that the size limit still allows."""
    patches: tuple[Patch, ...] = ()
    base: int = 0
    """The points of its territories."""
    targets: Cells = 0
    """The squares on which a thrown token can land."""

    @classmethod
    def bare(cls, side: int) -> "BitKingdom":
        grid = grid_of(side)
        return cls(grid, grid.castle, grid.reach[grid.castle] ^ grid.castle)

    @classmethod
    def of(cls, kingdom: Kingdom, side: int) -> "BitKingdom":
        """Convert a kingdom that has one castle, and is not too large."""
        built, ((top, left),) = cls.bare(side), kingdom.castles
        for (row, column), square in kingdom.squares.items():
            built = built._with(built.grid.bits[row - top, column - left], square)
        return built

    def spots(self, domino: Halves) -> list[Spot]:
        """Every legal place for a domino, once for each territory that its token can reach."""
        first, second = domino
        beside, free = self.grid.beside, self.free
        for_first = for_second = beside(self.grid.castle)
        for patch in self.patches:
            if patch.terrain is first.terrain:
                for_first |= patch.border
            if patch.terrain is second.terrain:
                for_second |= patch.border
        spots: list[Spot] = [
            (a, b) for a in each_cell(for_first & free) for b in each_cell(beside(a) & free)
        ]
        loose = free & ~for_first
        spots += [
            (a, b) for b in each_cell(for_second & free) for a in each_cell(beside(b) & loose)
        ]
        if first.terrain.throws or second.terrain.throws:
            return [aimed for spot in spots for aimed in self._aimed(domino, spot)]
        return [spot for spot in spots if spot[0] < spot[1]] if first == second else spots

    def placed(self, domino: Halves, spot: Spot) -> "BitKingdom":
        after = self._with(spot[0], domino[0])._with(spot[1], domino[1])
        if len(spot) > 2 and (throw := domino[0].throw or domino[1].throw):
            return after._hit(spot[2], throw.token.crowns)
        return after

    def outcomes(self, domino: Halves) -> list["BitKingdom"]:
        """Every kingdom that a domino can lead to: this one, if it must be discarded."""
        return [self.placed(domino, spot) for spot in self.spots(domino)] or [self]

    def aims_for_middle(self, rules: Rules) -> bool:
        """Whether Middle Kingdom is in force, and can still be earned."""
        return rules.middle_kingdom and not self.filled & ~self.grid.middle

    def total(self, rules: Rules) -> int:
        """Its score with Middle Kingdom and Harmony, if it stays as it is."""
        middle = rules.middle_kingdom and self.grid.is_centred(self.filled)
        harmony = rules.harmony and self.filled.bit_count() == self.grid.side**2
        return (
            self.base
            + (MIDDLE_KINGDOM_POINTS if middle else 0)
            + (HARMONY_POINTS if harmony else 0)
        )

    def _aimed(self, domino: Halves, spot: Spot) -> list[Spot]:
        halves = zip(spot, domino, strict=True)
        reach = sum(self.grid.within(cell, h.throw.reach) for cell, h in halves if h.throw)
        after = self.placed(domino, spot)
        hits = (patch.cells & after.targets & reach for patch in after.patches)
        return [(*spot, cells & -cells) for cells in hits if cells] or [spot]

    def _hit(self, cell: Cells, crowns: int) -> "BitKingdom":
        hit = next(patch for patch in self.patches if patch.cells & cell)
        others = (patch for patch in self.patches if patch is not hit)
        return self._replace(
            patches=(*others, hit._replace(crowns=hit.crowns + crowns)),
            base=self.base + hit.size * crowns,
            targets=self.targets ^ cell,
        )

    def _with(self, cell: Cells, square: Square) -> "BitKingdom":
        grid, filled, free, patches, base, targets = self
        terrain, apart = square.terrain, []
        cells, size, crowns, border = cell, 1, square.free_crowns, grid.beside(cell)
        if terrain.scores and not crowns:
            targets |= cell
        for patch in patches:
            if patch.terrain is terrain and patch.border & cell:
                cells, border = cells | patch.cells, border | patch.border
                size, crowns = size + patch.size, crowns + patch.crowns
                base -= patch.points
            else:
                apart.append(patch)
        apart.append(Patch(terrain, cells, size, crowns, border))
        free &= grid.reach[cell] ^ cell
        return BitKingdom(grid, filled | cell, free, tuple(apart), base + size * crowns, targets)
