"""What one cell of a kingdom can hold, and how it is written: `W1`, `M2g`, `C` or `.`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum
from typing import TypeAlias

from companion.errors import InputError
from companion.messages import Message, all_of, msg, plural, quoted

MAX_CROWNS = 3


class Terrain(StrEnum):
    WHEAT = "wheat"
    FOREST = "forest"
    LAKE = "lake"
    GRASSLAND = "grassland"
    SWAMP = "swamp"
    MINE = "mine"
    TOWN = "town"

    __hash__ = str.__hash__  # An enum's own is written in Python, and searches hash a lot.

    @property
    def letter(self) -> str:
        return _LETTERS[self]

    @property
    def noun(self) -> Message:
        return _TERRAIN_NOUNS[self]


_LETTERS = {terrain: terrain.name[0] for terrain in Terrain}
_TERRAIN_NOUNS = {
    Terrain.WHEAT: msg("wheat"),
    Terrain.FOREST: msg("forest"),
    Terrain.LAKE: msg("lake"),
    Terrain.GRASSLAND: msg("grassland"),
    Terrain.SWAMP: msg("swamp"),
    Terrain.MINE: msg("mine"),
    Terrain.TOWN: msg("town"),
}


@dataclass(frozen=True, eq=False, repr=False)
class Token:
    """A kind of thing that is put on a square. `expansions/tokens.py` says where."""

    name: str
    _: KW_ONLY
    mark: str
    """What is written after its square."""
    title: Message
    noun: Message
    """A plural message, for one of it: "a giant"."""
    explanation: Message
    crowns: int = 0
    """How many it adds to its square, or -1 if it covers one."""
    terrains: tuple[Terrain, ...] = tuple(Terrain)
    copies: int | Mapping[Terrain, int] | None = None
    """How many make a table illegal once exceeded: in all, or by the terrain they are made for."""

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


# These two are here because `Square` keeps them in its released fields: a giant in `giants`, and
# the queen's tower as the crown of a town.
GIANT = Token(
    "giant",
    mark="g",
    title=msg("Giant"),
    noun=plural("a giant", "{count} giants", 1),
    explanation=msg("It covers one crown."),
    crowns=-1,
)
QUEENS_TOWER = Token(
    "queens-tower",
    mark="",
    title=msg("Queen's tower"),
    noun=plural("the queen's tower", "{count} queen's towers", 1),
    explanation=msg("It counts as a crown on its town square."),
    crowns=1,
    terrains=(Terrain.TOWN,),
)


@dataclass(frozen=True, slots=True)
class Square:
    """Half of a domino, with whatever is on it. `as_printed` and `tokens` take the two apart."""

    terrain: Terrain
    crowns: int = 0
    giants: int = 0
    other_tokens: tuple[Token, ...] = ()

    def __post_init__(self) -> None:
        if not 0 <= self.crowns <= MAX_CROWNS:
            raise InputError(msg("a square has 0 to {most} crowns", most=MAX_CROWNS))
        if self.giants < 0 or self.free_crowns < 0:
            raise InputError(msg("each giant needs a crown to cover"))

    @property
    def all_crowns(self) -> int:
        """The printed ones and those that tokens add, covered or not."""
        added = sum(token.crowns for token in self.other_tokens) if self.other_tokens else 0
        return self.crowns + added

    @property
    def free_crowns(self) -> int:
        """The crowns that count."""
        return self.all_crowns - self.giants

    @property
    def tokens(self) -> tuple[Token, ...]:
        """All that is on it, from the bottom up."""
        tower = (QUEENS_TOWER,) if self._has_tower else ()
        return tower + self.other_tokens + (GIANT,) * self.giants

    @property
    def as_printed(self) -> "Square":
        """The square without its tokens."""
        if self._has_tower:
            return Square(Terrain.TOWN)
        return Square(self.terrain, self.crowns) if self.giants or self.other_tokens else self

    def carrying(self, tokens: Sequence[Token]) -> "Square":
        """The same printed square, with just these tokens on it."""
        others = (token for token in tokens if token not in (GIANT, QUEENS_TOWER))
        return Square(
            self.terrain,
            self.as_printed.crowns + tokens.count(QUEENS_TOWER),
            tokens.count(GIANT),
            tuple(sorted(others, key=lambda token: token.mark)),
        )

    @property
    def _has_tower(self) -> bool:
        return self.crowns == 1 and self.terrain is Terrain.TOWN

    def __str__(self) -> str:
        marks = "".join(token.mark for token in self.tokens) if self.as_printed is not self else ""
        return f"{_LETTERS[self.terrain]}{self.crowns}{marks}"


class Mark(Enum):
    """A cell that is not half of a domino."""

    CASTLE = "C"
    EMPTY = "."

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value


Face: TypeAlias = Square | Mark
"""Whatever a cell shows. `str` gives its notation."""


_TERRAINS = {terrain.letter: terrain for terrain in Terrain}


_SQUARE = re.compile(f"([{''.join(_TERRAINS)}])([0-9])?")


def parse_square(text: str) -> Square:
    """Read a square without tokens, such as `F1` or `w`. `notation/faces.py` reads any face."""
    match = _SQUARE.fullmatch(text.upper())
    if not match:
        letters = ", ".join(_TERRAINS)
        advice = msg("write a terrain ({letters}) and its crowns, as in F1", letters=letters)
        raise not_a_square(text, advice)
    try:
        return Square(_TERRAINS[match[1]], int(match[2] or 0))
    except InputError as error:
        raise not_a_square(text, error.message) from None


def not_a_square(text: str, cause: str) -> InputError:
    return InputError(msg("{text} is not a square: {cause}", text=quoted(text), cause=cause))


def square_name(square: Square) -> Message:
    """A square in words, such as "plain wheat" or "2-crown mine with a giant"."""
    if crowns := square.as_printed.crowns:
        name = plural(
            "{count}-crown {terrain}", "{count}-crown {terrain}", crowns, terrain=square.terrain
        )
    else:
        name = msg("plain {terrain}", terrain=square.terrain)
    tokens = [token.counted(count) for token, count in Counter(square.tokens).items()]
    return msg("{square} with {tokens}", square=name, tokens=all_of(tokens)) if tokens else name
