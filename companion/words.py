"""Phrases for the sentences that explain a ruling. People count rows and columns from 1."""

import re
from collections.abc import Iterable

from companion.kingdom import Cell
from companion.squares import Square


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def sentence(message: str) -> str:
    """An error is worded to follow a file's name, so alone it needs a capital and a stop."""
    return message[:1].upper() + message[1:] + "." * (not message.endswith((".", "?")))


def without_flags(ruling: str) -> str:
    """A ruling names the option that would change it, as in "(--size 7)". Only a shell needs it."""
    return re.sub(r" \(--[a-z0-9 -]+\)", "", ruling)


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def pair_place(first: Cell, second: Cell) -> str:
    (top, left), (bottom, right) = sorted((first, second))
    if top == bottom:
        return f"row {top + 1}, columns {left + 1}-{right + 1}"
    return f"column {left + 1}, rows {top + 1}-{bottom + 1}"


def square_name(square: Square) -> str:
    """Such as "plain wheat", "2-crown mine" or "2-crown mine with 1 giant"."""
    name = f"{square.crowns}-crown {square.terrain}" if square.crowns else f"plain {square.terrain}"
    return f"{name} with {counted(square.giants, 'giant')}" if square.giants else name


def domino_name(first: Square, second: Square) -> str:
    return f"{square_name(first)} and {square_name(second)}"


def box_holds(count: int, boxes: int) -> str:
    holder = "the box holds" if boxes == 1 else f"{boxes} boxes hold"
    return f"{holder} only {count}" if count else f"{holder} none"
