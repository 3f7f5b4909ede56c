"""A line of the draft: its slots, with their dominoes and kings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias

from companion.pieces.deck import Domino


class Basis(StrEnum):
    """How a pick is known."""

    TAPPED = "tapped"
    INFERRED = "inferred"
    """From the other picks, or from a kingdom."""
    GUESSED = "guessed"
    """The player's kingdom has the domino, but they may have taken it elsewhere."""
    SEEN = "seen"
    SETTLED = "settled"
    """Seen once the picks on its line could no longer change."""


@dataclass(frozen=True)
class Slot:
    domino: Domino | None = None
    """Known only if the line's dominoes were given or seen, or a kingdom has told."""
    king: int | None = None
    basis: Basis = field(default=Basis.TAPPED, compare=False)
    domino_guessed: bool = False
    """Whether the domino is only known to be this player's, and may belong in another slot."""

    @property
    def is_guess(self) -> bool:
        return self.domino_guessed or self.basis is Basis.GUESSED

    def taken(self, king: int | None, basis: Basis = Basis.TAPPED) -> "Slot":
        return replace(self, king=king, basis=basis)

    def without_guess(self) -> "Slot":
        slot = self.taken(None) if self.basis is Basis.GUESSED else self
        return replace(slot, domino=None, domino_guessed=False) if slot.domino_guessed else slot


Line: TypeAlias = tuple[Slot, ...]
"""From the lowest number to the highest."""


def kings_on(line: Line) -> tuple[int, ...]:
    return tuple(slot.king for slot in line if slot.king is not None)


def turns_left(order: Sequence[int], line: Line) -> list[int]:
    """The places in a round's order, from 0, of the kings that are not on its line yet."""
    moved, left = Counter(kings_on(line)), []
    for turn, king in enumerate(order):
        moved[king] -= 1
        if moved[king] < 0:
            left.append(turn)
    return left
