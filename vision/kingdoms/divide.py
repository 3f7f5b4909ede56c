"""Parts kingdoms that were pushed so close together that one lattice holds them all."""

from collections.abc import Iterator
from dataclasses import replace

from companion.pieces.kingdom import Cell, bounds, span
from companion.rules.rules import LARGE, SIZES, SMALL
from vision.squares.blocks import Block

_MIN_SQUARES = 9
"""Fewer than this around a second castle is more likely a misreading."""


def divide(block: Block) -> list[Block]:
    """Cut along the line that leaves the most kingdom-like parts, until each has one castle."""
    # A leaning castle can look like two, so a block that could be one kingdom stays whole.
    if len(block.castles) < 2 or span(block.filled) <= LARGE:
        return [block]
    best = min(_halvings(block), key=lambda parts: sum(map(_oddness, parts)), default=None)
    return [piece for part in best for piece in divide(part)] if best else [block]


def _halvings(block: Block) -> Iterator[list[Block]]:
    for axis, lines in enumerate(bounds(block.filled)):
        for line in lines[1:]:
            before = {cell for cell in block.guesses if cell[axis] < line}
            parts = [_part(block, before), _part(block, block.guesses.keys() - before)]
            if all(part.castles and len(part.filled) >= _MIN_SQUARES for part in parts):
                # Where both are of full size, no domino can belong to the other side.
                plain = {len(bounds(part.filled)[axis]) for part in parts} in ({SMALL}, {LARGE})
                yield [replace(part, crowded=block.crowded or not plain) for part in parts]


def _part(block: Block, cells: set[Cell]) -> Block:
    guesses = {cell: guess for cell, guess in block.guesses.items() if cell in cells}
    return replace(block, guesses=guesses, clear=block.clear & cells)


def _oddness(block: Block) -> int:
    """Dominoes cover as many light as dark cells of a chessboard, and kingdoms have a size."""
    filled, castles = block.filled, block.castles
    imbalance = sum(1 if (row + column) % 2 else -1 for row, column in filled - castles)
    sides = [len(lines) for lines in bounds(filled)]
    return 2 * abs(imbalance) + sum((side not in SIZES) + max(0, side - LARGE) for side in sides)
