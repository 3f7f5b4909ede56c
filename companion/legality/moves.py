"""The legal places for a domino, and why the others are not."""

from typing import TypeAlias

from companion.messages import Message, msg, paragraph
from companion.pieces.kingdom import Cell, Kingdom, beside, bounds, span
from companion.pieces.squares import Mark, Square

Placement: TypeAlias = tuple[tuple[Cell, Square], tuple[Cell, Square]]
"""Where each half goes. A cell may lie outside the kingdom's rows, at -1 for instance."""


MUST_TOUCH = msg("One half must touch the castle, or a square of its own terrain.")


def placements(kingdom: Kingdom, domino: tuple[Square, Square], side: int) -> set[Placement]:
    """Every legal place for a domino, in a kingdom that may span `side` rows and columns."""
    first, second = domino
    corners = (0, 0), (kingdom.height - 1, kingdom.width - 1)

    edge = {cell for filled in kingdom.filled for cell in beside(filled)} - kingdom.filled.keys()
    spots = {
        (cell, other) for cell in edge for other in beside(cell) if other not in kingdom.filled
    }
    return {
        ((a, first), (b, second))
        for spot in spots
        for a, b in (spot, spot[::-1])
        if (first != second or a < b)  # Equal halves look the same both ways round.
        and (connects(kingdom, a, first) or connects(kingdom, b, second))
        and max(map(len, bounds((*corners, a, b)))) <= side
    }


def connects(kingdom: Kingdom, cell: Cell, half: Square) -> bool:
    """Whether a half in this cell would touch the castle, or its own terrain."""
    return any(
        face is Mark.CASTLE or (isinstance(face, Square) and face.terrain is half.terrain)
        for face in map(kingdom.__getitem__, beside(cell))
    )


def touches_nothing(first: Square, second: Square) -> Message:
    """Say that neither half of a domino touches its own terrain."""
    return paragraph(
        *(each.touches_none for each in dict.fromkeys((first.terrain, second.terrain)))
    )


def refusal(kingdom: Kingdom, placement: Placement, side: int) -> Message | None:
    """Name the rule that a placement breaks, if it breaks one."""
    (cell, first), (other, second) = placement
    if cell in kingdom.filled or other in kingdom.filled:
        return msg("A domino cannot lie on top of another square.")
    if span([*kingdom.filled, cell, other]) > side:
        return msg("A kingdom may be only {side} squares wide and {side} squares high.", side=side)
    if not any(connects(kingdom, *half) for half in placement):
        return paragraph(touches_nothing(first, second), MUST_TOUCH)
    return None


def why_nowhere(kingdom: Kingdom, side: int) -> Message:
    """Give the reason for a domino that fits nowhere."""
    edge = {cell for filled in kingdom.filled for cell in beside(filled)} - kingdom.filled.keys()
    pairs = (
        (cell, other) for cell in edge for other in beside(cell) if other not in kingdom.filled
    )
    if any(span([*kingdom.filled, *pair]) <= side for pair in pairs):
        return msg("Wherever there is room, it would touch neither the castle nor its own terrain.")
    return msg("There is no room left for a domino within {side}×{side} squares.", side=side)
