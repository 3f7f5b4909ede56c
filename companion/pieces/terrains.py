"""The kinds of landscape on a square. Each box lists those that it has."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from companion.messages import Message, msg

if TYPE_CHECKING:
    from companion.pieces.squares import Token


class Throw(NamedTuple):
    """A token that a square throws onto a bare one of its kingdom, when it is placed."""

    token: "Token"
    reach: int
    """In steps, which may be diagonal."""


class Terrain(str):
    """A landscape. As a `str` it is its name, which is stored. There is only one of each."""

    WHEAT: ClassVar["Terrain"]
    FOREST: ClassVar["Terrain"]
    LAKE: ClassVar["Terrain"]
    GRASSLAND: ClassVar["Terrain"]
    SWAMP: ClassVar["Terrain"]
    MINE: ClassVar["Terrain"]

    def __new__(cls, name: str, **_details: object) -> Self:
        return super().__new__(cls, name)

    def __init__(
        self,
        name: str,
        *,
        noun: Message,
        caption: Message,
        touches_none: Message,
        colour: str,
        is_dark: bool = False,
        has_crowns: bool = True,
        territory: tuple[Message, Message] | None = None,
        marked: Message | None = None,
        throws: Mapping[int, Throw] | None = None,
    ) -> None:
        self.letter = name[0].upper()
        """In the notation, and in the names of its tiles' pictures."""
        self.noun, self.caption = noun, caption
        self.touches_none = touches_none
        """Says why a half of it cannot lie somewhere."""
        self.colour, self.is_dark = colour, is_dark
        self.has_crowns = has_crowns
        """Whether any of its squares has one printed on it."""
        self.territory, self.territories = territory or (noun, noun)
        """What the coach calls one of its territories, and several."""
        self.marked = marked
        """If its digit counts something other than crowns, a plural message for such a square."""
        self.scores = marked is None
        self.throws = throws or {}
        """By a square's digit."""

    def __repr__(self) -> str:
        return f"<{self}>"


Terrain.WHEAT = Terrain(
    "wheat",
    noun=msg("wheat"),
    caption=msg("Wheat"),
    touches_none=msg("This wheat field touches no other wheat field."),
    territory=(msg("wheat field"), msg("wheat fields")),
    colour="#f6c856",
)
Terrain.FOREST = Terrain(
    "forest",
    noun=msg("forest"),
    caption=msg("Forest"),
    touches_none=msg("This forest touches no other forest."),
    territory=(msg("forest"), msg("forests")),
    colour="#1f6b4f",
    is_dark=True,
)
Terrain.LAKE = Terrain(
    "lake",
    noun=msg("lake"),
    caption=msg("Lake"),
    touches_none=msg("This lake touches no other lake."),
    territory=(msg("lake"), msg("lakes")),
    colour="#2672bb",
    is_dark=True,
)
Terrain.GRASSLAND = Terrain(
    "grassland",
    noun=msg("grassland"),
    caption=msg("Grassland"),
    touches_none=msg("This grassland touches no other grassland."),
    territory=(msg("grassland"), msg("grasslands")),
    colour="#a9d96a",
)
Terrain.SWAMP = Terrain(
    "swamp",
    noun=msg("swamp"),
    caption=msg("Swamp"),
    touches_none=msg("This swamp touches no other swamp."),
    territory=(msg("swamp"), msg("swamps")),
    colour="#b0a58e",
)
Terrain.MINE = Terrain(
    "mine",
    noun=msg("mine"),
    caption=msg("Mine"),
    touches_none=msg("This mine touches no other mine."),
    territory=(msg("mine"), msg("mines")),
    colour="#4d4a63",
    is_dark=True,
)

BASE_TERRAINS = (
    Terrain.WHEAT,
    Terrain.FOREST,
    Terrain.LAKE,
    Terrain.GRASSLAND,
    Terrain.SWAMP,
    Terrain.MINE,
)
