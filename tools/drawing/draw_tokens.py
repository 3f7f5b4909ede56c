"""Draws the project's own tokens into `ui/art/tokens`: `python -m tools.drawing.draw_tokens`.

Each is a disc, given on a 100×100 drawing. Its colour and one large emblem tell it apart, since
on a phone it is no larger than a word.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from tools.drawing.draw_tiles import Drawing
from ui.shared.theme import ART, CREAM, GOLD, INK

Painter: TypeAlias = Callable[[Drawing], None]

_PIXELS = 128
SKIN, WOOD, _STEEL, _STRAW = "#f5c9a0", "#86552d", "#eef1f7", "#d9961a"


def _sheaf(art: Drawing, x: float = 50, y: float = 50, scale: float = 1) -> None:
    for lean in (-1, 0, 1):
        top = x + 17 * lean * scale, y - (16 - 5 * abs(lean)) * scale
        art.line(WOOD, 3.5 * scale, (x - 6 * lean * scale, y + 32 * scale), top)
        art.oval(_STRAW, *top, 7.5 * scale, 17 * scale, degrees=22 * lean)
    art.line(INK, 5 * scale, (x - 6 * scale, y + 18 * scale), (x + 6 * scale, y + 18 * scale))


def _logs(art: Drawing, x: float = 50, y: float = 50, scale: float = 1) -> None:
    for right, down in ((-16, 12), (16, 12), (0, -15)):
        for colour, radius in ((WOOD, 17), ("#e0b070", 11.5), (WOOD, 3.5)):
            art.oval(colour, x + right * scale, y + down * scale, radius * scale)


def fish(art: Drawing, x: float = 50, y: float = 50, scale: float = 1) -> None:
    tail = ((14, 0), (36, -17), (36, 17))
    art.shape("#2672bb", *((x + right * scale, y + down * scale) for right, down in tail))
    art.oval("#2672bb", x - 8 * scale, y, 29 * scale, 18 * scale)
    art.oval(CREAM, x - 23 * scale, y - 4 * scale, 4 * scale)


def _sheep(art: Drawing, x: float = 50, y: float = 50, scale: float = 1) -> None:
    for leg in (-8, 16):
        art.line(INK, 6 * scale, (x + leg * scale, y), (x + leg * scale, y + 28 * scale))
    fleece = ((-10, -6), (5, -11), (20, -4), (16, 7), (-4, 7))
    for colour, radius in ((INK, 15.5), ("#ffffff", 13)):
        for right, down in fleece:
            art.oval(colour, x + right * scale, y + down * scale, radius * scale)
    art.oval(INK, x - 25 * scale, y - 6 * scale, 12 * scale, 10 * scale)


def _house(art: Drawing) -> None:
    art.box("#c99a62", 28, 46, 44, 32)
    art.shape("#cf2b2b", (16, 50), (50, 17), (84, 50))
    art.box(INK, 43, 57, 14, 21)


def _hall(art: Drawing) -> None:
    art.box("#8f859c", 21, 46, 58, 28)
    for x in (33, 67):
        art.shape("#7b47b5", (x - 20, 49), (x, 19), (x + 20, 49))
        art.box(INK, x - 3, 55, 6, 10)
    art.box(INK, 44, 57, 12, 17)


def _tower(art: Drawing) -> None:
    art.shape("#8f859c", (38, 34), (62, 34), (66, 84), (34, 84))
    art.box("#8f859c", 31, 27, 38, 12)
    for x in (31, 45, 59):
        art.box("#8f859c", x, 17, 10, 12)
    art.box(INK, 45, 48, 10, 17, 5)


def _giant(art: Drawing) -> None:
    art.oval(WOOD, 50, 23, 10)
    legs = (64, 84), (55, 84), (50, 64), (45, 84), (36, 84)
    art.shape(WOOD, (31, 36), (69, 36), (64, 60), *legs, (36, 60))
    art.line(WOOD, 9, (20, 60), (32, 40))
    art.line(WOOD, 9, (80, 60), (68, 40))


def _bust(art: Drawing, x: float = 50, robe: str = INK) -> None:
    art.oval(robe, x, 90, 24, 27)
    art.oval(SKIN, x, 51, 15)
    for eye in (-5, 5):
        art.oval(INK, x + eye, 51, 1.8)


def _worker(goods: Callable[[Drawing, float, float, float], None]) -> Painter:
    def draw(art: Drawing) -> None:
        _bust(art, 30)
        art.line(WOOD, 6, (13, 39), (47, 39))
        art.box(WOOD, 20, 27, 20, 12, 5)
        art.oval(CREAM, 68, 56, 25)
        goods(art, 68, 56, 0.58)

    return draw


def _merchant(art: Drawing) -> None:
    _bust(art, 32)
    art.oval("#cf2b2b", 32, 37, 18, 9)
    for x, y in ((70, 64), (66, 43)):
        art.oval(INK, x, y, 16)
        art.oval(GOLD, x, y, 13.5)
        art.oval(_STRAW, x, y, 6)


def _crown(art: Drawing, reach: float) -> None:
    peaks = (50 - reach, 17), (41, 27), (50, 11), (59, 27), (50 + reach, 17)
    art.shape(GOLD, (35, 41), *peaks, (65, 41))


def _queen(art: Drawing) -> None:
    art.oval(WOOD, 50, 58, 23, 26)
    _bust(art, robe=CREAM)
    _crown(art, 15)


def _king(art: Drawing) -> None:
    _bust(art, robe="#cf2b2b")
    art.shape("#ffffff", (35, 56), (50, 60), (65, 56), (50, 81))
    _crown(art, 22)


def _soldier(art: Drawing, x: float = 33) -> None:
    _bust(art, x)
    art.oval("#9aa3b8", x, 37, 16, 11)
    art.box("#9aa3b8", x - 2, 40, 4, 15)


def _captain(art: Drawing) -> None:
    art.oval(GOLD, 56, 23, 19, 9, degrees=-15)
    _soldier(art, 50)
    art.line(GOLD, 7, (35, 73), (62, 90))


def _swordsman(art: Drawing) -> None:
    _soldier(art)
    art.shape(_STEEL, (62, 64), (62, 25), (68, 15), (74, 25), (74, 64))
    art.line(GOLD, 6, (55, 65), (81, 65))
    art.line(GOLD, 7, (68, 65), (68, 80))


def _axeman(art: Drawing) -> None:
    _soldier(art)
    art.line("#e0b070", 6, (62, 20), (62, 84))
    art.shape(_STEEL, (57, 30), (66, 30), (79, 21), (87, 39), (82, 59), (66, 46), (57, 46))


def _archer(art: Drawing) -> None:
    _soldier(art, 30)
    art.line(CREAM, 2, (60, 18), (60, 82))
    art.line(GOLD, 6, (60, 18), (73, 31), (78, 50), (73, 69), (60, 82))
    art.line(_STEEL, 4, (53, 50), (84, 50))
    art.shape(_STEEL, (82, 42), (93, 50), (82, 58))


_TOKENS: dict[str, tuple[str, Painter]] = {
    "giant": (CREAM, _giant),
    "queens-tower": (CREAM, _tower),
    "resource": (CREAM, _sheaf),
    "resource-forest": (CREAM, _logs),
    "resource-lake": (CREAM, fish),
    "resource-grassland": (CREAM, _sheep),
    "building-1": (CREAM, _house),
    "building-2": (CREAM, _hall),
    "farmer": ("#e9ae24", _worker(_sheaf)),
    "lumberjack": ("#3d9670", _worker(_logs)),
    "fisherman": ("#62a8e8", _worker(fish)),
    "shepherdess": ("#a9d96a", _worker(_sheep)),
    "merchant": ("#f28a1e", _merchant),
    "queen": ("#d12f74", _queen),
    "king": ("#7b47b5", _king),
    "captain": ("#b32424", _captain),
    "swordsman": ("#b32424", _swordsman),
    "axeman": ("#b32424", _axeman),
    "archer": ("#b32424", _archer),
}
"""Each one's ground and painter. All soldiers are red."""


def save_tokens(tokens: Mapping[str, tuple[str, Painter]]) -> None:
    (folder := ART / "tokens").mkdir(exist_ok=True)
    for name, (ground, paint) in tokens.items():
        paint(art := Drawing(ground))
        art.as_disc(_PIXELS).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    save_tokens(_TOKENS)
