"""What is seen during play: how the kingdoms grow, and the slips in them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from companion.messages import Message, msg
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.squares import Face


@dataclass(frozen=True)
class Stage:
    kingdom: Kingdom
    """Turned as it was when it was first seen."""
    round: int
    """In which it was first seen. After the last pick, one more than the game has."""
    turns: int = 0
    """How many of its player's dominoes it is known to account for, as placed or discarded."""
    seen: bool = True
    """False if it was entered, or was read with the help of the picks."""
    settled: bool = False
    """Whether it was still like this when it was too late to think again."""

    between_rounds: bool = False
    """Whether it was first seen before any domino of its round had left the old line."""

    @property
    def dominoes(self) -> int:
        return len(self.kingdom.squares) // 2

    @property
    def last_round(self) -> int:
        """The last from which it can have a domino. A round's dominoes are placed in the next."""
        return max(self.round - 2 if self.between_rounds else self.round - 1, 0)


@dataclass(frozen=True)
class Growth:
    player: int
    stage: Stage
    replaces: bool = False
    """Whether the player has taken back what the stage before had added."""


def with_growth(stages: Sequence[Stage], growth: Growth) -> list[Stage]:
    earlier, stage = list(stages[:-1] if growth.replaces else stages), growth.stage
    if earlier and earlier[-1].kingdom == stage.kingdom:
        first = earlier.pop()
        stage = replace(stage, round=first.round, between_rounds=first.between_rounds)
    return [*earlier, stage]


class Fault(StrEnum):
    UNCONNECTED = "unconnected"
    TOO_WIDE = "too-wide"
    MOVED = "moved"
    THROWN_AWAY = "thrown-away"
    OUT_OF_ORDER = "out-of-order"
    OUT_OF_TURN = "out-of-turn"

    @property
    def is_in_kingdom(self) -> bool:
        return self not in (Fault.OUT_OF_ORDER, Fault.OUT_OF_TURN)


@dataclass(frozen=True)
class Ruling:
    fault: Fault
    round: int
    """In which it was first seen."""
    player: int = 0
    """Whose kingdom it is in, or whose turn was skipped."""
    cells: tuple[Cell, ...] = ()
    """In that kingdom: the domino at fault, or a place for the halves of the missing one."""
    domino: Domino | None = None
    """The one that is missing."""

    def shown_in(self, kingdom: Kingdom) -> dict[Cell, Face]:
        """The kingdom's faces, with any missing domino where it would fit."""
        halves = (self.domino.first, self.domino.second) if self.domino else ()
        return {**kingdom.filled, **dict(zip(self.cells, halves, strict=False))}

    def in_words(self, names: Sequence[str]) -> Message:
        name = names[self.player]
        match self.fault:
            case Fault.UNCONNECTED:
                return msg(
                    "{name}, have another look: a new domino must touch the castle or its own"
                    " terrain.",
                    name=name,
                )
            case Fault.TOO_WIDE:
                return msg(
                    "{name}, have another look: with the new domino, the kingdom is too large.",
                    name=name,
                )
            case Fault.MOVED:
                return msg(
                    "{name}, a domino seems to have moved. Once placed, it stays where it is.",
                    name=name,
                )
            case Fault.THROWN_AWAY:
                return msg(
                    "{name}, one of your dominoes is not in your kingdom. It fits, so it must be"
                    " placed.",
                    name=name,
                )
            case Fault.OUT_OF_ORDER:
                return msg("The new line is not in order. Check the numbers on the backs.")
            case Fault.OUT_OF_TURN:
                return msg("Someone has picked too early: it is {name}'s turn first.", name=name)
