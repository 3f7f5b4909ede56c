"""What the coach calls territories when it speaks of them."""

from companion.messages import msg
from companion.squares import Terrain

TERRITORY = {
    Terrain.WHEAT: msg("wheat field"),
    Terrain.FOREST: msg("forest"),
    Terrain.LAKE: msg("lake"),
    Terrain.GRASSLAND: msg("grassland"),
    Terrain.SWAMP: msg("swamp"),
    Terrain.MINE: msg("mine"),
}
TERRITORIES = {
    Terrain.WHEAT: msg("wheat fields"),
    Terrain.FOREST: msg("forests"),
    Terrain.LAKE: msg("lakes"),
    Terrain.GRASSLAND: msg("grasslands"),
    Terrain.SWAMP: msg("swamps"),
    Terrain.MINE: msg("mines"),
}
_COUNTS = {2: msg("two"), 3: msg("three"), 4: msg("four"), 5: msg("five")}


def spelt_out(count: int) -> str:
    return _COUNTS.get(count) or str(count)
