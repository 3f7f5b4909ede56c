"""Draws the tiles and tokens of Origins: `python -m tools.drawing.draw_origins`.

They are in the style of `draw_tiles.py` and `draw_tokens.py`, on the same 100×100 drawing.
"""

from collections.abc import Callable
from functools import partial

from companion import Square, Terrain
from companion.boxes.origins.land import DESERT, JUNGLE, QUARRY, VOLCANO
from companion.boxes.origins.modes import DISCOVERY
from companion.pieces.squares import MAX_CROWNS
from tools.drawing.draw_tiles import BANNERS, NO_BANNER, Drawing, add_plate, grassland, lake
from tools.drawing.draw_tokens import SKIN, WOOD, Painter, fish, save_tokens
from ui.shared.theme import ART, CREAM, GOLD, INK

_FLAME, _LAVA, _HIDE, _FUR, _STONE = "#ff7a1a", "#e5391b", "#d9a35c", "#5a3b28", "#7d8496"


def desert() -> Drawing:
    art = Drawing("#fbe6bb")
    for level, colour in ((30, "#f6d79c"), (55, "#f0c987"), (80, "#e2b06a")):
        art.swell(colour, level, 6, 110, level * 1.7)
    for x, foot, size in ((30, 66, 1), (75, 46, 0.6)):
        art.line("#5f9450", 9 * size, (x, foot - 4 * size), (x, foot - 44 * size))
        for side, height in ((-1, 20), (1, 27)):
            elbow = x + side * 13 * size, foot - height * size
            tip = elbow[0], elbow[1] - 12 * size
            art.line("#5f9450", 6 * size, (x, elbow[1]), elbow, tip)
    for x, y in ((58, 62), (66, 65), (10, 24)):
        art.oval("#c4924c", x, y, 3, 1.8)
    return art


def jungle() -> Drawing:
    art = Drawing("#23804a")
    art.swell("#17643a", 50, 4, 60, 10)
    art.swell("#0f4d2d", 78, 3, 45, 30)
    for x, top, lean, size in ((30, 28, 7, 1.1), (73, 40, -6, 0.9)):
        art.line("#8a6234", 4.5 * size, (x + lean, 72), (x + lean * 0.2, top + 18), (x, top))
        for right, down, degrees in ((-12, 4, -25), (12, 4, 25), (-10, -6, 28), (10, -6, -28)):
            leaf = "#9fe066" if down < 0 else "#5fc04e"
            art.oval(leaf, x + right * size, top + down * size, 14 * size, 4.6 * size, degrees)
        art.oval(GOLD, x, top + 3, 2.6)
    art.oval("#ff6f91", 11, 62, 3.4)
    art.oval("#ff6f91", 88, 13, 3)
    return art


def quarry() -> Drawing:
    art = Drawing("#cfd2db")
    art.shape(
        "#b4b8c4", (0, 34), (30, 34), (30, 20), (70, 20), (70, 40), (100, 40), (100, 100), (0, 100)
    )
    art.box("#9a9fae", 0, 72, 100, 28)
    for x, foot, width, height in ((12, 70, 34, 30), (52, 71, 36, 20), (56, 51, 22, 17)):
        top = foot - height
        art.shape(
            "#f2f3f7", (x, foot), (x + 3, top + 4), (x + width * 0.6, top), (x + width / 2, foot)
        )
        art.shape(
            _STONE,
            *((x + width / 2, foot), (x + width * 0.6, top), (x + width - 2, top + 6)),
            (x + width, foot),
        )
    return art


def volcano(craters: int) -> Drawing:
    """Its craters are on the cone, and not on a plate, since they are no fires."""
    art = Drawing("#c98a78")
    art.swell("#a8655a", 52, 3, 70, 0)
    half = 8 + 11 * max(craters, 1)
    art.shape("#4a2a30", (-12, 100), (50 - half, 40), (50 + half, 40), (112, 100))
    for x in (50 + 24 * (at - (craters - 1) / 2) for at in range(craters)):
        art.oval("#eee2dc", x + 2, 24, 6)
        art.oval("#eee2dc", x - 2, 14, 4)
        art.line(_LAVA, 5, (x, 44), (x - 3, 58), (x + 2, 72))
        art.oval(_LAVA, x, 41, 10, 5.5)
        art.oval(GOLD, x, 40.5, 6, 2.8)
    return art


def hut(banner: str) -> Drawing:
    art = Drawing(banner)
    art.oval(CREAM, 50, 50, 43)
    art.line(WOOD, 2.6, (43, 15), (60, 44))
    art.line(WOOD, 2.6, (57, 15), (40, 44))
    art.shape(_HIDE, (21, 77), (50, 25), (79, 77))
    art.shape(banner, (37, 48), (63, 48), (68, 57), (32, 57))
    art.shape(INK, (40, 77), (50, 57), (60, 77))
    return art


def _flame(art: Drawing, x: float, y: float, size: float) -> None:
    for colour, scale, down in ((_FLAME, size, 0), (GOLD, size * 0.52, size * 0.3)):
        middle = y + down
        art.oval(colour, x, middle + 0.35 * scale, 0.68 * scale)
        tongues = (-0.66, 0.2), (-0.55, -0.5), (-0.25, -0.22), (0.08, -1.05), (0.66, 0.2)
        art.shape(colour, *((x + right * scale, middle + up * scale) for right, up in tongues))


def _with_fires(art: Drawing, count: int) -> Drawing:
    for x in add_plate(art, count) if count else ():
        _flame(art, x, 82.5, 9.5)
    return art


def _fires(count: int, art: Drawing) -> None:
    places = {1: [(50, 50)], 2: [(32, 50), (68, 50)], 3: [(50, 29), (31, 62), (69, 62)]}[count]
    for x, y in places:
        _flame(art, x, y, (32, 23, 19)[count - 1])


def _mammoth(art: Drawing, x: float = 50, y: float = 50, scale: float = 1) -> None:
    def at(right: float, down: float) -> tuple[float, float]:
        return x + right * scale, y + down * scale

    for leg in (-4, 20):
        art.line(WOOD, 12 * scale, at(leg, 0), at(leg, 22))
    art.oval(WOOD, *at(8, -3), 24 * scale, 19 * scale)
    art.oval(_FUR, *at(-16, -10), 14 * scale)
    art.line(_FUR, 7 * scale, at(-25, -6), at(-28, 10), at(-24, 22))
    art.line("#e0b070", 4 * scale, at(-18, 0), at(-30, 7), at(-38, -3))
    art.oval(CREAM, *at(-19, -13), 2.4 * scale)


def _mushroom(art: Drawing, x: float = 50, y: float = 50, scale: float = 1) -> None:
    art.box("#c99a62", x - 9 * scale, y - 4 * scale, 18 * scale, 34 * scale, 7 * scale)
    art.oval("#cf2b2b", x, y - 10 * scale, 31 * scale, 18 * scale)
    for right, down in ((-15, -10), (2, -18), (15, -7)):
        art.oval(CREAM, x + right * scale, y + down * scale, 4.5 * scale)


def _flint(art: Drawing, x: float = 50, y: float = 50, scale: float = 1) -> None:
    for colour, side in ((_STONE, -1), ("#4d4a63", 1)):
        corners = (0, -34), (side * 22, 10), (side * 12, 29), (0, 31)
        art.shape(colour, *((x + right * scale, y + down * scale) for right, down in corners))


def _palette(art: Drawing, x: float, y: float, scale: float) -> None:
    for colour, right, down in (("#cf2b2b", -16, 10), ("#2672bb", 16, 10), (_FLAME, 0, -17)):
        art.oval(colour, x + right * scale, y + down * scale, 15 * scale)


def _caveman(art: Drawing, x: float) -> None:
    art.oval(_HIDE, x, 90, 24, 27)
    art.oval(_FUR, x, 46, 19, 20)
    art.oval(SKIN, x, 52, 14)
    for eye in (-5, 5):
        art.oval(INK, x + eye, 51, 1.8)


def _with(goods: Callable[[Drawing, float, float, float], None]) -> Painter:
    def draw(art: Drawing) -> None:
        _caveman(art, 29)
        art.oval(CREAM, 68, 54, 25)
        goods(art, 68, 54, 0.58)

    return draw


def _shaman(art: Drawing) -> None:
    for side in (-1, 1):
        art.line(CREAM, 4, (50 + side * 9, 32), (50 + side * 20, 20), (50 + side * 18, 10))
        art.line(CREAM, 4, (50 + side * 20, 20), (50 + side * 30, 20))
    _caveman(art, 50)


def _warrior(strength: int, art: Drawing) -> None:
    """A spear for each point of strength."""
    _caveman(art, 29)
    for x in (69 + 13 * (at - (strength - 1) / 2) for at in range(strength)):
        art.line(GOLD, 4.5, (x, 38), (x, 78))
        art.shape("#ffffff", (x - 6, 42), (x, 22), (x + 6, 42))


_TOKENS: dict[str, tuple[str, Painter]] = {
    **{f"fire-{count}": (INK, partial(_fires, count)) for count in (1, 2, 3)},
    "natural-resource": (CREAM, _mammoth),
    "natural-resource-lake": (CREAM, fish),
    "natural-resource-jungle": (CREAM, _mushroom),
    "natural-resource-quarry": (CREAM, _flint),
    "hunter": ("#a9d96a", _with(_mammoth)),
    "fishing-child": ("#62a8e8", _with(fish)),
    "gatherer": ("#3d9670", _with(_mushroom)),
    "sculptor": ("#b4b8c4", _with(_flint)),
    "painter": ("#d12f74", _with(_palette)),
    "fire-lady": ("#f28a1e", _with(lambda art, x, y, scale: _flame(art, x, y, 30 * scale))),
    "shaman": ("#7b47b5", _shaman),
    **{f"warrior-{strength}": ("#b32424", partial(_warrior, strength)) for strength in (1, 2, 3)},
}


def main() -> None:
    (ART / (own := DISCOVERY.flavour.art)).mkdir(exist_ok=True)
    for count in range(MAX_CROWNS + 1):
        volcano(count).save(str(Square(VOLCANO, count)))
        for terrain, paint in ((DESERT, desert), (JUNGLE, jungle), (QUARRY, quarry)):
            _with_fires(paint(), count).save(str(Square(terrain, count)))
        for terrain, paint in (
            (Terrain.GRASSLAND, grassland),
            (Terrain.LAKE, partial(lake, has_boat=False)),
        ):
            _with_fires(paint(), count).save(f"{own}/{Square(terrain, count)}")
    for colour, banner in BANNERS.items():
        hut(banner).save(f"{own}/start-{colour}")
    hut(NO_BANNER).save(f"{own}/start-plain")
    save_tokens(_TOKENS)


if __name__ == "__main__":
    main()
