"""Kingdoms laid over each other, castle on castle, to tell what has changed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from companion.legality.moves import placements
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Cell, Kingdom, beside, bounds, turned
from companion.pieces.squares import Face, Mark, Square

Arrangement: TypeAlias = Mapping[Cell, Square]
"""A kingdom's squares, counted from its castle."""


def layout_of(kingdom: Kingdom | None) -> Arrangement:
    """Its squares as they are printed."""
    if kingdom is None:
        return {}
    return {from_castle(kingdom, cell): own.as_printed for cell, own in kingdom.squares.items()}


def layout_with_tokens(kingdom: Kingdom) -> Arrangement:
    return {from_castle(kingdom, cell): own for cell, own in kingdom.squares.items()}


def kingdom_of(layout: Arrangement, dominoes: Iterable[Iterable[Cell]] = ()) -> Kingdom:
    faces: dict[Cell, Face] = {(0, 0): Mark.CASTLE}
    return Kingdom.from_cells(faces | dict(layout), dominoes)


def from_castle(kingdom: Kingdom, cell: Cell) -> Cell:
    row, column = kingdom.castles[0] if kingdom.castles else (0, 0)
    return cell[0] - row, cell[1] - column


def in_kingdom(layout: Arrangement, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """The same cells, counted from the kingdom's corner."""
    rows, columns = bounds([(0, 0), *layout])
    return tuple((row - rows.start, column - columns.start) for row, column in cells)


def best_turn(layout: Arrangement, earlier: Arrangement) -> int:
    """The quarter turns after which most squares lie as they did."""
    return max(
        range(4), key=lambda turn: sum(earlier.get(turned(c, turn)) == s for c, s in layout.items())
    )


def turned_like(layout: Arrangement, other: Arrangement) -> Arrangement:
    quarters = best_turn(layout, other)
    return {turned(cell, quarters): square for cell, square in layout.items()}


def without(layout: Arrangement, other: Arrangement) -> Arrangement:
    return {cell: square for cell, square in layout.items() if other.get(cell) != square}


def halves_of(dominoes: Iterable[Domino]) -> Counter[Square]:
    return Counter(half for domino in dominoes for half in (domino.first, domino.second))


def shows(layout: Arrangement, domino: Domino) -> bool:
    """Whether any two squares side by side could be this domino."""
    return any(
        square == domino.first and layout.get(other) == domino.second
        for cell, square in layout.items()
        for other in beside(cell)
    )


def places_for(halves: tuple[Square, Square], layout: Arrangement, side: int) -> list[Arrangement]:
    kingdom = kingdom_of(layout)
    return [
        {from_castle(kingdom, cell): half for cell, half in placement}
        for placement in sorted(placements(kingdom, halves, side), key=str)
    ]
