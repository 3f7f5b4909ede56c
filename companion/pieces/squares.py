"""What one cell of a kingdom can hold, and how it is written: `W1`, `M2g`, `C` or `.`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import TypeAlias

from companion.errors import InputError
from companion.messages import Message, all_of, msg, plural, quoted
from companion.pieces.terrains import Terrain, Throw

MAX_CROWNS = 3


@dataclass(frozen=True, eq=False, repr=False)
class Token:
    """A kind of thing that is put on a square. `tokens.py` says where."""

    name: str
    _: KW_ONLY
    mark: str
    """What is written after its square. One with no mark is written as its crowns: `T1`."""
    title: Message
    noun: Message
    """A plural message, for one of it: "a giant"."""
    explanation: Message
    crowns: int = 0
    """How many it adds to its square, or -1 if it covers one."""
    terrains: tuple[Terrain, ...] = ()
    """Those that it may be on. With none, it may be on any."""
    copies: int | Mapping[Terrain, int] | None = None
    """How many make a table illegal once exceeded: in all, or by the terrain they are made for."""
    shows_crowns: bool = False
    """Whether its own picture has those that it adds."""

    @property
    def covers_a_crown(self) -> bool:
        return self.crowns < 0

    @property
    def is_made_by_terrain(self) -> bool:
        return isinstance(self.copies, Mapping)

    def copies_for(self, terrain: Terrain | None) -> int | None:
        if isinstance(self.copies, Mapping):
            return self.copies.get(terrain, 0) if terrain else sum(self.copies.values())
        return self.copies

    def counted(self, count: int) -> Message:
        return self.noun.recounted(count)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Token) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<{self.name}>"


@dataclass(frozen=True, slots=True)
class Square:
    """Half of a domino: its terrain, its printed crowns, and the tokens that are on it."""

    terrain: Terrain
    crowns: int = 0
    tokens: tuple[Token, ...] = ()
    """From the bottom up."""

    def __post_init__(self) -> None:
        if not 0 <= self.crowns <= MAX_CROWNS:
            raise InputError(msg("a square has 0 to {most} crowns", most=MAX_CROWNS))
        if self.tokens:
            piled = sorted(self.tokens, key=lambda token: (token.covers_a_crown, token.mark))
            object.__setattr__(self, "tokens", tuple(piled))
            if self.free_crowns < 0:
                raise InputError(msg("each giant needs a crown to cover"))

    @property
    def all_crowns(self) -> int:
        """The printed ones and those that tokens add, covered or not."""
        return self.crowns + sum(token.crowns for token in self.tokens if token.crowns > 0)

    @property
    def free_crowns(self) -> int:
        """The crowns that count."""
        if not self.terrain.scores:
            return 0
        return self.crowns + sum(t.crowns for t in self.tokens) if self.tokens else self.crowns

    @property
    def throw(self) -> Throw | None:
        return self.terrain.throws.get(self.crowns)

    @property
    def as_printed(self) -> "Square":
        """The square without its tokens."""
        return Square(self.terrain, self.crowns) if self.tokens else self

    def carrying(self, tokens: Iterable[Token]) -> "Square":
        """The same printed square, with just these tokens on it."""
        return Square(self.terrain, self.crowns, tuple(tokens))

    def __str__(self) -> str:
        digit, marks = self.crowns, ""
        for token in self.tokens:
            digit += 0 if token.mark else token.crowns
            marks += token.mark
        return f"{self.terrain.letter}{digit}{marks}"


class Mark(Enum):
    """A cell that is not half of a domino."""

    CASTLE = "C"
    EMPTY = "."

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value


Face: TypeAlias = Square | Mark
"""Whatever a cell shows. `str` gives its notation."""


def as_printed(face: Face) -> Face:
    """A face without its tokens."""
    return face.as_printed if isinstance(face, Square) else face


_SQUARE = re.compile("([A-Z])([0-9])?")


def parse_square(text: str, terrains: Iterable[Terrain]) -> Square:
    """Read a square without tokens, such as `F1` or `w`. `notation/faces.py` reads any face."""
    known, match = (
        {terrain.letter: terrain for terrain in terrains},
        _SQUARE.fullmatch(text.upper()),
    )
    if not match or match[1] not in known:
        letters = ", ".join(known)
        advice = msg("write a terrain ({letters}) and its crowns, as in L1", letters=letters)
        raise not_a_square(text, advice)
    try:
        return Square(known[match[1]], int(match[2] or 0))
    except InputError as error:
        raise not_a_square(text, error.message) from None


def not_a_square(text: str, cause: str) -> InputError:
    return InputError(msg("{text} is not a square: {cause}", text=quoted(text), cause=cause))


def square_name(square: Square) -> Message:
    """A square in words, such as "plain wheat" or "2-crown mine with a giant"."""
    if (crowns := square.crowns) and square.terrain.marked:
        name = square.terrain.marked.recounted(crowns)
    elif crowns:
        name = plural(
            "{count}-crown {terrain}", "{count}-crown {terrain}", crowns, terrain=square.terrain
        )
    elif not square.terrain.has_crowns:
        name = square.terrain.noun
    else:
        name = msg("plain {terrain}", terrain=square.terrain)
    tokens = [token.counted(count) for token, count in Counter(square.tokens).items()]
    return msg("{square} with {tokens}", square=name, tokens=all_of(tokens)) if tokens else name


def face_name(face: Face) -> Message:
    if not isinstance(face, Square):
        return msg("castle") if face is Mark.CASTLE else msg("empty")
    return square_name(face)
