"""What a Queendomino player owns besides the kingdom."""

from dataclasses import dataclass, replace
from enum import StrEnum

from companion.errors import InputError
from companion.messages import Message, msg, n_points
from companion.squares import Terrain

MAX_COUNT = 999


class Building(StrEnum):
    """A building, other than the queen's tower: that is a crown on its town square."""

    BAKERY = "bakery"
    SAWMILL = "sawmill"
    FISHMONGER = "fishmonger"
    WEAVING_SHOP = "weaving-shop"
    MAGIC_SCHOOL = "magic-school"
    FOUNDRY = "foundry"
    CHURCH = "church"
    TRAVELLING_CASTLE = "travelling-castle"
    TRAINING_CAMP = "training-camp"
    STATUE = "statue"
    SMALL_TAVERN = "small-tavern"
    GUARD_TOWER = "guard-tower"
    BIG_TAVERN = "big-tavern"
    FORTIFIED_CASTLE = "fortified-castle"
    SAFE = "safe"

    @property
    def caption(self) -> Message:
        return _CAPTIONS[self]

    @property
    def copies(self) -> int:
        return {Building.STATUE: 3, Building.BIG_TAVERN: 1, Building.FORTIFIED_CASTLE: 1}.get(
            self, 2
        )

    @property
    def explanation(self) -> Message:
        if self in TRADES:
            return msg(
                "{points} per {terrain} territory", points=TRADE_POINTS, terrain=TRADES[self]
            )
        if self in PRINTED_POINTS:
            return n_points(PRINTED_POINTS[self])
        return msg("1 per tower") if self is Building.TRAVELLING_CASTLE else msg("1 per knight")


_CAPTIONS = {
    Building.BAKERY: msg("Bakery"),
    Building.SAWMILL: msg("Sawmill"),
    Building.FISHMONGER: msg("Fishmonger"),
    Building.WEAVING_SHOP: msg("Weaving shop"),
    Building.MAGIC_SCHOOL: msg("Magic school"),
    Building.FOUNDRY: msg("Foundry"),
    Building.CHURCH: msg("Church"),
    Building.TRAVELLING_CASTLE: msg("Travelling castle"),
    Building.TRAINING_CAMP: msg("Training camp"),
    Building.STATUE: msg("Statue"),
    Building.SMALL_TAVERN: msg("Small tavern"),
    Building.GUARD_TOWER: msg("Guard tower"),
    Building.BIG_TAVERN: msg("Big tavern"),
    Building.FORTIFIED_CASTLE: msg("Fortified castle"),
    Building.SAFE: msg("Safe"),
}

TRADE_POINTS = 2
TRADES = {
    Building.BAKERY: Terrain.WHEAT,
    Building.SAWMILL: Terrain.FOREST,
    Building.FISHMONGER: Terrain.LAKE,
    Building.WEAVING_SHOP: Terrain.GRASSLAND,
    Building.MAGIC_SCHOOL: Terrain.SWAMP,
    Building.FOUNDRY: Terrain.MINE,
    Building.CHURCH: Terrain.TOWN,
}
"""Each pays for every separate territory of its terrain."""
PRINTED_POINTS = {
    Building.STATUE: 5,
    Building.SMALL_TAVERN: 3,
    Building.GUARD_TOWER: 3,
    Building.BIG_TAVERN: 2,
    Building.FORTIFIED_CASTLE: 2,
    Building.SAFE: 2,
}


@dataclass(frozen=True, kw_only=True)
class Holdings:
    coins: int = 0
    """Their value, not their number."""
    knights: int = 0
    """Placed or not."""
    towers: int = 0
    buildings: tuple[Building, ...] = ()
    queen: bool | None = None
    """Whether this player hosts her. None leaves it to be told from the towers."""

    def __post_init__(self) -> None:
        if not all(0 <= count <= MAX_COUNT for count in (self.coins, self.knights, self.towers)):
            raise InputError(msg("coins, knights and towers run from 0 to {most}", most=MAX_COUNT))
        ordered = sorted(map(Building, self.buildings), key=list(Building).index)
        object.__setattr__(self, "buildings", tuple(ordered))


def with_one_more_building(holdings: Holdings, building: Building, boxes: int) -> Holdings:
    """Holdings with one more of a building or, when the game has no more of it, with none."""
    if holdings.buildings.count(building) < building.copies * boxes:
        return replace(holdings, buildings=(*holdings.buildings, building))
    others = tuple(each for each in holdings.buildings if each is not building)
    return replace(holdings, buildings=others)
