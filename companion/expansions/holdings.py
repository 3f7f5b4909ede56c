"""What a Queendomino player owns besides the kingdom."""

from dataclasses import dataclass
from enum import StrEnum

from companion.errors import InputError
from companion.squares import Terrain

MAX_COUNT = 999


class Building(StrEnum):
    """All but the queen's tower, which is a crown on its town square."""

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
    def caption(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def copies(self) -> int:
        return {Building.STATUE: 3, Building.BIG_TAVERN: 1, Building.FORTIFIED_CASTLE: 1}.get(
            self, 2
        )

    @property
    def explanation(self) -> str:
        if self in TRADES:
            return f"{TRADE_POINTS} per {TRADES[self]} territory"
        if self in PRINTED_POINTS:
            return f"{PRINTED_POINTS[self]} points"
        return "1 per tower" if self is Building.TRAVELLING_CASTLE else "1 per knight"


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
            raise InputError(f"coins, knights and towers run from 0 to {MAX_COUNT}")
        ordered = sorted(map(Building, self.buildings), key=list(Building).index)
        object.__setattr__(self, "buildings", tuple(ordered))
