"""The numbers that describe an unfinished kingdom. Fit the weights again after any change."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from companion.coach.bits import BitGrid, BitKingdom, Cells, Patch
from companion.coach.value.space import Space, space_of
from companion.pieces.deck import Halves
from companion.pieces.terrains import Terrain
from companion.rules.rules import Rules


class Outlook:
    """The averages of some dominoes, of which any may come next. Their order is never known."""

    def __init__(self, dominoes: Sequence[Halves], rules: Rules) -> None:
        self.rules, terrains = rules, rules.box.terrains
        self.places = {terrain: at for at, terrain in enumerate(terrains)}
        self.bits = bits = {terrain: 1 << at for at, terrain in enumerate(terrains)}
        self.squares = dict.fromkeys(terrains, 0.0)
        """How many squares of each terrain one domino brings."""
        self.crowns = dict.fromkeys(terrains, 0.0)
        """How many crowns. Those that it throws are spread over all terrains that score."""
        scoring = [terrain for terrain in terrains if terrain.scores]
        for half in (half for domino in dominoes for half in domino):
            self.squares[half.terrain] += 1 / len(dominoes)
            self.crowns[half.terrain] += half.free_crowns / len(dominoes)
            if half.throw:
                for terrain in scoring:
                    self.crowns[terrain] += half.throw.token.crowns / len(scoring) / len(dominoes)
        kinds = Counter(bits[a.terrain] | bits[b.terrain] for a, b in dominoes)
        self.matching = [
            sum(count for kind, count in kinds.items() if kind & some) / max(len(dominoes), 1)
            for some in range(1 << len(terrains))
        ]
        """For each sum of `bits`, the chance that a domino has one of those terrains."""


_OPENNESS = 0.0, 0.45, 0.7, 0.87, 0.95, 1.0
"""By a territory's free sides: roughly how much of what comes it can take."""
_WIDE_OPEN = len(_OPENNESS) - 1


def features(kingdom: BitKingdom, left: int, outlook: Outlook) -> list[float]:
    """Describe a kingdom that has `left` more dominoes coming."""
    middle, space = kingdom.aims_for_middle(outlook.rules), space_of(kingdom, outlook.rules)
    growing = [patch for patch in kingdom.patches if patch.border & space.usable]
    missing = (kingdom.grid.side**2 - kingdom.filled.bit_count()) // 2
    harmony = outlook.rules.harmony and missing <= min(left, space.capacity)
    fit = _fit(space, growing, outlook)
    main, lesser = _hopes(growing, space.usable, outlook)
    return [
        1.0,
        sum(outlook.crowns.values()),
        middle,
        min(max(left - space.capacity, 0), 3),
        left > space.capacity,
        middle and left > space.capacity,
        min(space.capacity - left, 4) if space.capacity > left else 0,
        space.holes,
        space.edge,
        space.spots,
        *fit,
        *([1.0, middle, *fit] if harmony else [0.0] * (len(fit) + 2)),
        *_by_openness(main, outlook),
        *_by_terrain(main, outlook),
        *_second_best(lesser),
        *_room(main, space, kingdom.grid),
        main[0].points if main else 0,
        main[1].points if main[1:] else 0,
        main[0].points * main[1].points if main[1:] else 0,
        sum(hope.points for hope in main) * min(space.capacity / left, 1),
        *(_joins(growing, space.usable, kingdom.grid, outlook) if lesser else [0.0] * 4),
    ]


def _fit(space: Space, growing: Sequence[Patch], outlook: Outlook) -> list[float]:
    """How likely the coming dominoes are to find a place."""
    everywhere, worst, weighted, anywhere = 1.0, 1.0, 0.0, 0
    for cells, capacity in space.pockets:
        terrains = -1 if cells & space.gates else 0
        for patch in growing:
            if patch.border & cells:
                terrains |= outlook.bits[patch.terrain]
        chance = outlook.matching[terrains]
        everywhere, worst = everywhere * chance, min(worst, chance)
        weighted, anywhere = weighted + chance * capacity, anywhere | terrains
    gates = space.gates.bit_count()
    return [
        outlook.matching[anywhere],
        everywhere,
        worst,
        weighted / max(space.capacity, 1),
        len(space.pockets),
        space.dead_ends,
        gates > 0,
        gates,
    ]


class _Hope(NamedTuple):
    """What one territory stands to gain from an average domino."""

    points: float
    """As far as it has room."""
    from_squares: float
    from_crowns: float
    terrain: Terrain
    free_sides: Cells


def _hopes(
    growing: Sequence[Patch], usable: Cells, outlook: Outlook
) -> tuple[list[_Hope], list[_Hope]]:
    """The greatest of each terrain, from the greatest on, and then all others."""
    hopes = []
    for terrain, _, size, crowns, border in growing:
        from_squares, from_crowns = (
            crowns * outlook.squares[terrain],
            size * outlook.crowns[terrain],
        )
        points = (from_squares + from_crowns) * openness(border & usable)
        hopes.append(_Hope(points, from_squares, from_crowns, terrain, border & usable))
    main: dict[Terrain, _Hope] = {}
    lesser = [
        each
        for each in sorted(hopes, reverse=True)
        if main.setdefault(each.terrain, each) is not each
    ]
    return list(main.values()), lesser


def _by_openness(main: Sequence[_Hope], outlook: Outlook) -> list[float]:
    sums = [0.0] * 3 * _WIDE_OPEN
    for _, from_squares, from_crowns, terrain, free_sides in main:
        at = 3 * (min(free_sides.bit_count(), _WIDE_OPEN) - 1)
        sums[at] += from_squares
        sums[at + 1] += from_crowns
        sums[at + 2] += outlook.squares[terrain] * outlook.crowns[terrain]
    return sums


def _by_terrain(main: Sequence[_Hope], outlook: Outlook) -> list[float]:
    rows = [0.0] * 4 * len(outlook.places)
    for points, from_squares, from_crowns, terrain, free_sides in main:
        at, share = 4 * outlook.places[terrain], openness(free_sides)
        squares = outlook.squares[terrain]
        rows[at : at + 4] = share * from_squares, share * from_crowns, share * squares, points**2
    return rows


def _second_best(lesser: Sequence[_Hope]) -> list[float]:
    """What the other territories of each terrain could gain, with one free side, two, or more."""
    sums = [0.0] * 3
    for hope in lesser:
        sums[min(hope.free_sides.bit_count(), 3) - 1] += hope.from_squares + hope.from_crowns
    return sums


def _room(main: Sequence[_Hope], space: Space, grid: BitGrid) -> list[float]:
    """The hopes, weighted by the room around each, and by how much a greater one wants it."""
    in_reach = close_by = further_off = contested = own_land = wide = many = 0.0
    wanted: Cells = 0
    wanted_nearby: Cells = 0
    for points, _, _, _, sides in main:
        for cells, capacity in space.pockets:
            if cells & sides:
                in_reach += points * capacity / space.capacity
        near = grid.beside(sides) & space.usable | sides
        close_by += points * min(near.bit_count(), 9)
        further_off += points * sqrt((grid.beside(near) & space.usable | near).bit_count())
        contested += points * (sides & wanted).bit_count() / sides.bit_count()
        own_land += points * (near & ~wanted_nearby).bit_count() / near.bit_count()
        wide += points * min(sides.bit_count(), 9)
        many += sqrt(points)
        wanted, wanted_nearby = wanted | sides, wanted_nearby | near
    return [in_reach, close_by, further_off, contested, own_land, wide, many]


def _joins(growing: Sequence[Patch], usable: Cells, grid: BitGrid, outlook: Outlook) -> list[float]:
    """What it would pay to join two territories that are one square apart, or two."""
    one_apart = two_apart = one_likely = two_likely = 0.0
    for one, other in combinations(growing, 2):
        if one.terrain is other.terrain:
            gain = one.size * other.crowns + one.crowns * other.size
            if one.border & other.border & usable:
                one_apart += gain
                one_likely += gain * outlook.squares[one.terrain]
            elif grid.beside(one.border & usable) & other.border & usable:
                two_apart += gain
                two_likely += gain * outlook.squares[one.terrain]
    return [one_apart, one_likely, two_apart, two_likely]


def openness(free_sides: Cells) -> float:
    return _OPENNESS[min(free_sides.bit_count(), _WIDE_OPEN)]


def order_features(choices: float) -> list[float]:
    """Describe a place in the next round's order, by how many dominoes it leaves to choose from.

    They average 0 over a line of four, so an unknown place needs none.
    """
    above_average = choices - 2.5
    return [above_average, above_average**2 - 1.25]
