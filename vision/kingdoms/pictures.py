"""Tells a kingdom that is only pictured, on the box or the rule sheet, from one on the table."""

from collections.abc import Iterable

import numpy as np

from vision.geometry import frame_at, side_of
from vision.squares.blocks import Block
from vision.squares.inspector import Inspector
from vision.squares.table import surfaces_apart

_FEW_SQUARES = 9
_BARE, _TABLE_AROUND = 0.1, 2 / 3
"""A cell less likely filled than the first is table, as this share of a real rim is."""
_SMALLER = 0.7
_NEAR = 14
"""In squares. Further off, one table can have another light and grain."""
_ANOTHER_SURFACE, _ANOTHER_COLOUR = 2, 6


def is_picture(block: Block, others: Iterable[Block], inspector: Inspector) -> bool:
    real = (each for each in others if len(each.clear) >= _FEW_SQUARES and each is not block)
    return _is_part_of_a_picture(block) or any(
        _is_smaller(block, other) and _lies_on_something_else(block, other, inspector)
        for other in real
    )


def _is_part_of_a_picture(block: Block) -> bool:
    """Whether it is a few squares with no table around them."""
    if len(block.filled) >= _FEW_SQUARES or block.filled <= block.clear:
        return False
    rim = block.guesses.keys() - block.filled
    bare = (cell for cell in rim - block.unlike_table if block.guesses[cell].filled < _BARE)
    return sum(1 for _ in bare) < len(rim) * _TABLE_AROUND


def _is_smaller(block: Block, other: Block) -> bool:
    """Whether its squares are smaller than the other's, by more than distance explains."""
    cell, others_cell = min(block.filled), min(other.filled)
    there = other.on_grid(block.centre(cell))
    real_side = float(side_of(frame_at(other.homography, there[::-1])))
    return block.side_at(cell) < _SMALLER * min(real_side, other.side_at(others_cell))


def _lies_on_something_else(block: Block, other: Block, inspector: Inspector) -> bool:
    rims = [
        [each.placing(cell) for cell in sorted(each.guesses.keys() - each.filled)]
        for each in (block, other)
    ]
    if not all(rims):
        return False
    in_all, in_colour = surfaces_apart(*map(inspector.crops, rims))
    middle = other.on_grid(np.mean(list(map(block.centre, block.filled)), axis=0))
    is_near = np.linalg.norm(middle - np.mean(list(other.filled), axis=0)) < _NEAR
    return in_colour > _ANOTHER_COLOUR or bool(is_near and in_all > _ANOTHER_SURFACE)
