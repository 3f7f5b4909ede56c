"""Tells which squares of a lattice really touch, and which a gap parts."""

from collections.abc import Collection, Mapping
from statistics import fmean
from typing import TypeAlias

import numpy as np

from companion.pieces.kingdom import Cell, around, beside, span
from companion.rules.rules import SIZES
from vision.geometry import Floats

NARROW_GAP, WIDE_GAP = 0.09, 0.17
"""In squares. Dominoes that were laid with little care can lie this far apart."""
_ENOUGH_STEPS, _NEARBY_STEPS = 7, 15
_SIDEWAYS_SLACK = 0.08
_WITH_NO_TABLE = 0.5
"""How much of a detected gap is believed if no table shows in it."""
_MISPLACED = 0.22
"""How far from its place a square may be detected if it is not clear."""

Group: TypeAlias = set[Cell]
Gaps: TypeAlias = dict[tuple[Cell, Cell], float]
"""Between neighbours, in squares."""


def gaps_between(places: Mapping[Cell, Floats]) -> Gaps:
    """Measure the gaps from where on the grid each square was detected."""
    return _gaps(places, 0) | _gaps(places, 1)


def corrected(gaps: Gaps, table_showing: Gaps) -> Gaps:
    """The detector is a tenth of a square out at times, so the table has a say in each gap."""
    return {
        pair: max(gaps[pair], width) if width > NARROW_GAP else gaps[pair] * _WITH_NO_TABLE
        for pair, width in table_showing.items()
    }


def touching_groups(
    cells: Collection[Cell], detected: Collection[Cell], gaps: Gaps, clear: Collection[Cell]
) -> list[Group]:
    """Group cells, the largest group first. The gaps beside the `clear` ones are trusted."""
    groups = {cell: {cell} for cell in detected}

    def belong_together(cell: Cell, other: Cell) -> bool:
        smaller, larger = sorted((groups[cell], groups[other]), key=len)
        border = [
            gaps[min(own, near), max(own, near)]
            for own in smaller
            for near in beside(own)
            if near in larger
        ]
        if (gap := fmean(border)) < NARROW_GAP:
            return True
        return gap < (_MISPLACED if smaller.isdisjoint(clear) else allowed_gap(larger, smaller))

    # The whole border of two groups decides, since one pair of squares can be misplaced.
    pairs = sorted(gaps, key=lambda pair: (not all(cell in clear for cell in pair), gaps[pair]))
    for cell, other in pairs * 2:
        if groups[cell] is not groups[other] and belong_together(cell, other):
            joined = groups[cell] | groups[other]
            groups.update(dict.fromkeys(joined, joined))

    distinct = sorted({id(group): group for group in groups.values()}.values(), key=len)[::-1]
    # Squares that only the classifier saw go with the largest group that they lie beside.
    rest = set(cells) - set(detected)
    for neighbours in beside, around:
        for group in distinct:
            while added := {cell for cell in rest if group.intersection(neighbours(cell))}:
                group |= added
                rest -= added
    return distinct


def allowed_gap(kingdom: Collection[Cell], added: Collection[Cell]) -> float:
    """A narrow gap is enough to part squares that would make a kingdom outgrow its size."""
    before, after = span(kingdom), span([*kingdom, *added])
    return NARROW_GAP if before in SIZES and after > before else WIDE_GAP


def _gaps(places: Mapping[Cell, Floats], axis: int) -> Gaps:
    """Between neighbours along an axis. One that is shifted far sideways does not count as near."""
    pairs = [(cell, (cell[0] + 1 - axis, cell[1] + axis)) for cell in places]
    if not (pairs := [pair for pair in pairs if pair[1] in places]):
        return {}
    steps = np.array([places[other] - places[cell] for cell, other in pairs])
    # The grid bends toward the very squares that are out of line, so compare with steps nearby.
    if len(pairs) >= _ENOUGH_STEPS:
        cells = np.array([cell for cell, _ in pairs])
        nearest = np.abs(cells[:, None] - cells).sum(axis=2).argsort(axis=1)[:, :_NEARBY_STEPS]
        steps += np.eye(2)[axis] - np.median(steps[nearest], axis=1)
    gaps = np.maximum(steps[:, axis] - 1, np.abs(steps[:, 1 - axis]) - _SIDEWAYS_SLACK)
    return dict(zip(pairs, gaps.tolist(), strict=True))
