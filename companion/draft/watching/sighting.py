"""One look at the table, as plain values, and the questions that it can leave."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from companion.pieces.colours import Colour
from companion.pieces.deck import Design, Domino
from companion.pieces.kingdom import Cell, Kingdom


@dataclass(frozen=True)
class SeenSlot:
    domino: Domino
    """As its faces tell it, so perhaps open."""
    king: Colour | None = None
    king_sure: bool = True
    """Whether that king is certain, or that there is none."""
    told: bool = False
    """Whether a person has said so."""


@dataclass(frozen=True, eq=False)
class SeenLine:
    slots: tuple[SeenSlot, ...]
    """From the lowest number on."""
    faces_sure: bool = True
    shape_sure: bool = True
    """Whether it is certain how many dominoes there are, and which end is first."""
    rising: bool = True
    """False if its numbers are out of order."""
    kings_only: bool = False
    """Whether the players chose to do without its faces."""
    key: object = field(default_factory=object, repr=False)
    """The same in every copy that is corrected or turned."""

    @property
    def kings(self) -> list[Colour]:
        """Those that are certain."""
        return [slot.king for slot in self.slots if slot.king and slot.king_sure]

    @property
    def designs(self) -> Counter[Design]:
        return Counter(slot.domino.design for slot in self.slots)

    def confirmed(self, *, kings_only: bool = False) -> "SeenLine":
        """The line once a person has said that it is as it was read, or that its kings are."""
        return replace(self, faces_sure=not kings_only, shape_sure=True, kings_only=kings_only)

    def with_king(self, index: int, king: Colour | None) -> "SeenLine":
        slot = SeenSlot(self.slots[index].domino, king, told=True)
        return replace(self, slots=(*self.slots[:index], slot, *self.slots[index + 1 :]))


@dataclass(frozen=True)
class SeenKingdom:
    """A kingdom in which no square is counted that may lie beside it."""

    kingdom: Kingdom
    colour: Colour | None = None
    doubtful: frozenset[Cell] = frozenset()
    whole: bool = True
    """False if there may be more of it."""


@dataclass(frozen=True)
class Sighting:
    lines: tuple[SeenLine, ...] = ()
    kingdoms: tuple[SeenKingdom, ...] = ()
    round: int | None = None
    """That of its newest line, if the players have said so. It then overrules the draft."""
    waiting: tuple[Colour, ...] = ()
    """The kings that are next in turn, as far as the players have said."""
    bare_castles: int = 0
    """How many start squares lie alone."""

    def with_line(self, new: SeenLine) -> "Sighting":
        return replace(self, lines=tuple(new if old.key is new.key else old for old in self.lines))

    def as_read(self) -> "Sighting":
        """The sighting once a person has vouched for every domino and king on its lines."""

        def vouched_for(line: SeenLine) -> SeenLine:
            slots = (SeenSlot(slot.domino, slot.king, told=True) for slot in line.slots)
            return replace(line.confirmed(), slots=tuple(slots))

        return replace(self, lines=tuple(map(vouched_for, self.lines)))


@dataclass(frozen=True)
class WhichDominoes:
    why: str
    line: SeenLine
    possible: bool = True
    """Whether they can be as they were read."""


@dataclass(frozen=True)
class WhoseKing:
    why: str
    line: SeenLine
    index: int


@dataclass(frozen=True)
class WhichRound:
    why: str
    likeliest: int


@dataclass(frozen=True)
class WhoseTurn:
    why: str
    kings: tuple[Colour, ...]


Unclear: TypeAlias = WhichDominoes | WhoseKing | WhichRound | WhoseTurn


class UnsureError(Exception):
    """A sighting cannot be followed until someone answers a question."""

    def __init__(self, question: Unclear) -> None:
        super().__init__(question.why)
        self.question = question
