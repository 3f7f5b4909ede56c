"""A kingdom's frame is the smallest rectangle around it, however few squares it has."""

from companion.kingdom import Cell, Kingdom


def corners(kingdom: Kingdom) -> list[Cell]:
    """Fewer than four for a single row."""
    return sorted({(r, c) for r in (0, kingdom.height - 1) for c in (0, kingdom.width - 1)})


def castle_is_central(kingdom: Kingdom) -> bool:
    """The kingdom reaches equally far on opposite sides of its castle."""
    middle = (kingdom.height - 1) / 2, (kingdom.width - 1) / 2
    return kingdom.castles == (middle,)


def is_complete(kingdom: Kingdom, side: int) -> bool:
    return kingdom.height == kingdom.width == side and len(kingdom.filled) == side**2
