"""The numbers that describe an unfinished kingdom. Fit the weights again after any change."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from companion.coach.bits import BitGrid, BitKingdom, Cells, Patch
from companion.coach.value.outlook import TERRAIN_BITS, TERRAINS, Outlook
from companion.coach.value.space import Space, space_of
from companion.squares import Terrain

_OPENNESS = 0.0, 0.45, 0.7, 0.87, 0.95, 1.0
"""By a territory's free sides: roughly how much of what comes it can take."""
_WIDE_OPEN = len(_OPENNESS) - 1
_PLACE = {terrain: at for at, terrain in enumerate(TERRAINS)}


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
        *(_joins(growing, space.usable, kingdom.grid, outlook) if lesser else [0.0] * 4),
    ]


def _fit(space: Space, growing: Sequence[Patch], outlook: Outlook) -> list[float]:
    """How likely the coming dominoes are to find a place."""
    everywhere, worst, weighted, anywhere = 1.0, 1.0, 0.0, 0
    for cells, capacity in space.pockets:
        terrains = -1 if cells & space.gates else 0
        for patch in growing:
            if patch.border & cells:
                terrains |= TERRAIN_BITS[patch.terrain]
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
    rows = [0.0] * 4 * len(TERRAINS)
    for points, from_squares, from_crowns, terrain, free_sides in main:
        at, share = 4 * _PLACE[terrain], openness(free_sides)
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
    """The hopes, weighted by the room in reach, close by, and wanted by a greater one."""
    in_reach = close_by = contested = 0.0
    wanted: Cells = 0
    for points, _, _, _, sides in main:
        for cells, capacity in space.pockets:
            if cells & sides:
                in_reach += points * capacity / space.capacity
        close_by += points * min((grid.beside(sides) & space.usable | sides).bit_count(), 9)
        contested += points * (sides & wanted).bit_count() / sides.bit_count()
        wanted |= sides
    return [in_reach, close_by, contested]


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
