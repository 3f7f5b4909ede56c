"""Pictures of what Queendomino's buildings score, since their tiles carry no names."""

from companion import Building, Square, Terrain
from companion.expansions.holdings import PRINTED_POINTS, TRADE_POINTS, TRADES
from ui.shared import theme
from ui.view.boxes import row
from ui.view.grids import Tile
from ui.view.nodes import Box, Node, Text
from ui.view.text import icon

_SIDE = 32
_COUNTED = {Building.TRAVELLING_CASTLE: "tower", Building.TRAINING_CAMP: "knight"}
_BESIDE_THE_POINTS = {
    Building.SMALL_TAVERN: ["knight"] * 2,
    Building.BIG_TAVERN: ["knight"] * 3,
    Building.GUARD_TOWER: ["tower"] * 2,
    Building.SAFE: ["coins"],
}
"""What else these tiles show, which tells apart those with the same points."""


def building_picture(building: Building) -> Box:
    if building in TRADES:
        return _plate(_seal(TRADE_POINTS), _times(), Tile(Square(TRADES[building])).square(_SIDE))
    if building in _COUNTED:
        return _plate(_seal(1), _times(), icon(_COUNTED[building], _SIDE))
    figures = (icon(name, 22) for name in _BESIDE_THE_POINTS.get(building, ()))
    return _plate(_seal(PRINTED_POINTS[building]), *figures)


def queens_tower_picture() -> Box:
    return _plate(Tile(Square(Terrain.TOWN, crowns=1)).square(_SIDE))


def _plate(*parts: Node) -> Box:
    return row(*parts, gap=2, pad=4).filled(theme.CARD, radius=9)


def _seal(points: int) -> Box:
    number = Text(str(points), size=16, bold=True, centred=True)
    return row(number).square(_SIDE).filled(theme.GOLD, radius=_SIDE / 2, rim=theme.INK)


def _times() -> Node:
    return Text("×", size=16, bold=True, centred=True).wide(16)
