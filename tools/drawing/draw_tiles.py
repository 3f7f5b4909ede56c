"""Draws the project's own tile art into `ui/art`: `python -m tools.drawing.draw_tiles`.

Every shape is given on a 100×100 drawing. The lower quarter stays calm: the crowns go there.
"""

import math
from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

from companion import Kingdom, parse_kingdom
from companion.boxes.queendomino.treasury import TOWN
from companion.pieces.colours import Colour
from companion.pieces.squares import MAX_CROWNS, Square
from companion.pieces.terrains import Terrain
from ui.shared.theme import ART, CREAM, GOLD, INK, PLAYER_COLOURS, tile_art

BANNERS = PLAYER_COLOURS | {Colour.GREEN: "#2f9e55", Colour.PINK: "#e8508d"}
"""The shades that the reader was trained on."""

NO_BANNER = "#8a7a99"
TILE_PIXELS = 256
EMBLEMS = {
    "banner": "F0 F1 L0 C W1 G2 M2",
    "emblem": "F0 F1 L0 L1 . / F0 W0 W1 L0 L0 / S1 W0 C G0 G2 / S0 M2 M1 G0 .",
}

Point = tuple[float, float]


class Drawing:
    """Flat shapes, drawn large and scaled down for smooth edges."""

    ZOOM = 10

    def __init__(self, ground: str) -> None:
        self._image = Image.new("RGB", (100 * self.ZOOM, 100 * self.ZOOM), ground)
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, colour: str, *points: Point) -> None:
        self._draw.polygon(self._zoomed(points), fill=colour)

    def line(self, colour: str, width: float, *points: Point) -> None:
        self._draw.line(self._zoomed(points), colour, round(width * self.ZOOM), joint="curve")
        for x, y in (points[0], points[-1]):
            self.oval(colour, x, y, width / 2)

    def box(self, colour: str, x: float, y: float, w: float, h: float, radius: float = 0) -> None:
        corners = self._zoomed([(x, y), (x + w, y + h)])
        self._draw.rounded_rectangle(corners, radius * self.ZOOM, fill=colour)

    def oval(
        self, colour: str, x: float, y: float, rx: float, ry: float = 0, degrees: float = 0
    ) -> None:
        turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        angles = (step * math.tau / 48 for step in range(48))
        rim = (complex(rx * math.cos(a), (ry or rx) * math.sin(a)) * turn for a in angles)
        self.shape(colour, *((x + point.real, y + point.imag) for point in rim))

    def swell(self, colour: str, level: float, height: float, length: float, shift: float) -> None:
        """Fill everything below a sine wave."""
        crest = (
            (x, level + height * math.sin((x + shift) * math.tau / length)) for x in range(101)
        )
        self.shape(colour, *crest, (100, 100), (0, 100))

    def save(self, name: str) -> None:
        edge = 100 * self.ZOOM - 1
        self._draw.rectangle((0, 0, edge, edge), outline=CREAM, width=round(1.2 * self.ZOOM))
        tile = self._image.resize((TILE_PIXELS, TILE_PIXELS), Image.Resampling.LANCZOS)
        tile.quantize(128, dither=Image.Dither.NONE).save(ART / f"{name}.png", optimize=True)

    def as_disc(self, pixels: int) -> Image.Image:
        """Cut it round, with a dark rim."""
        whole = 0, 0, *self._image.size
        self._draw.ellipse(whole, outline=INK, width=4 * self.ZOOM)
        ImageDraw.Draw(mask := Image.new("L", self._image.size)).ellipse(whole, 255)
        self._image.putalpha(mask)
        return self._image.resize((pixels, pixels), Image.Resampling.LANCZOS).quantize(96)

    def _zoomed(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.ZOOM, y * self.ZOOM) for x, y in points]


def wheat() -> Drawing:
    drawing = Drawing("#fbdc7d")
    drawing.oval("#fff0b8", 80, 20, 11)
    for level, colour in ((46, "#f6c856"), (63, "#efb53e"), (81, "#e5a230")):
        drawing.swell(colour, level, 4, 130, level * 2)
    for x, top in ((24, 26), (46, 15), (68, 32)):
        drawing.line("#a8681a", 1.6, (x, top + 4), (x, top + 48))
        drawing.oval("#c27c1c", x, top, 2.4, 5)
        for y in range(top + 7, top + 29, 7):
            drawing.oval("#c27c1c", x - 4, y, 2.5, 5.2, -38)
            drawing.oval("#d9942a", x + 4, y, 2.5, 5.2, 38)
    return drawing


def forest() -> Drawing:
    drawing = Drawing("#2f8063")
    drawing.swell("#266e56", 48, 4, 90, 10)
    drawing.swell("#1d5a48", 76, 3, 70, 40)
    for x, foot, size in (
        (50, 44, 0.72),
        (14, 50, 0.7),
        (87, 47, 0.66),
        (31, 74, 1),
        (70, 76, 1.1),
    ):
        drawing.box("#5a3b28", x - 2 * size, foot - 9 * size, 4 * size, 9 * size)
        for tier in range(3):
            base, half = foot - (8 + tier * 11) * size, (17 - tier * 4) * size
            tip = (x, base - 20 * size)
            drawing.shape("#63bd7c", (x - half, base), tip, (x, base))
            drawing.shape("#123f35", (x + half, base), tip, (x, base))
    return drawing


def lake(*, has_boat: bool = True) -> Drawing:
    drawing = Drawing("#7fcdf0")
    drawing.swell("#5bb6e8", 20, 2, 25, 0)
    drawing.swell("#429fdd", 41, 2, 25, 12)
    if has_boat:
        drawing.shape(CREAM, (52, 13), (52, 51), (74, 51))
        drawing.shape("#ffd9c2", (48, 22), (48, 51), (32, 51))
        drawing.shape("#d9543f", (27, 54), (77, 54), (68, 66), (35, 66))
    drawing.swell("#3188cf", 64, 2, 25, 0)
    drawing.swell("#2672bb", 84, 2, 25, 12)
    return drawing


def grassland() -> Drawing:
    drawing = Drawing("#c4e585")
    for level, colour in ((27, "#a9d96a"), (52, "#90cb57"), (78, "#79ba49")):
        drawing.swell(colour, level, 6, 120, level * 2.4)
    for x, y, size, petal in ((26, 34, 1.2, CREAM), (72, 24, 0.9, CREAM), (57, 52, 1, "#ff9db0")):
        drawing.line("#4b8f38", 1.5, (x, y), (x, y + 21 * size))
        drawing.oval("#4b8f38", x + 4 * size, y + 15 * size, 2 * size, 5 * size, 50)
        for degrees in range(0, 360, 60):
            dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            drawing.oval(petal, x + 6 * size * dx, y + 6 * size * dy, 4 * size, 2.8 * size, degrees)
        drawing.oval("#f5a623", x, y, 3 * size)
    for x, y in ((11, 68), (85, 62), (47, 18)):
        for lean in (-3, 0, 3):
            drawing.line("#5ea441", 1.2, (x + lean / 2, y), (x + lean * 1.3, y - 6))
    return drawing


def swamp() -> Drawing:
    drawing = Drawing("#a59b86")
    drawing.swell("#938974", 30, 3, 60, 5)
    drawing.swell("#7f7663", 78, 3, 55, 30)
    drawing.oval("#5f6d69", 52, 57, 41, 15)
    drawing.oval("#74837c", 58, 56, 28, 9)
    for x, y, size in ((64, 54, 9), (79, 60, 6)):
        drawing.oval("#b3c46f", x, y, size, size / 2)
        drawing.shape("#74837c", (x, y), (x + size, y - 3), (x + size, y))
    drawing.oval("#e6c3ec", 61, 51, 3.2)
    for x, top, lean in ((20, 20, -4), (30, 11, 0), (39, 25, 5), (83, 14, 3)):
        foot = 62 if x < 50 else 42
        drawing.line("#48522e", 1.5, (x, foot), (x + lean, top))
        drawing.line("#5b3524", 5, (x + lean * 0.9, top + 5), (x + lean * 0.6, top + 15))
    return drawing


def mine() -> Drawing:
    drawing = Drawing("#4d4a63")
    drawing.shape("#3e3b53", (0, 46), (18, 20), (34, 36), (62, 8), (100, 50), (100, 100), (0, 100))
    for x, foot, half, height, lit, dark in (
        (29, 72, 8, 34, "#8fe3e0", "#45aab5"),
        (72, 72, 8, 39, "#8fe3e0", "#45aab5"),
        (50, 74, 11, 55, "#d8b4fa", "#9a6ad6"),
    ):
        tip, shoulder = (x, foot - height), foot - height + half * 1.3
        drawing.shape(lit, (x - half * 0.7, foot), (x - half, shoulder), tip, (x, foot))
        drawing.shape(dark, (x + half * 0.7, foot), (x + half, shoulder), tip, (x, foot))
    drawing.shape("#2b293c", (0, 72), (22, 66), (48, 71), (76, 65), (100, 72), (100, 100), (0, 100))
    for x, y in ((14, 14), (86, 19), (33, 20)):
        drawing.oval(CREAM, x, y, 0.8, 3.5)
        drawing.oval(CREAM, x, y, 3.5, 0.8)
    return drawing


def town() -> Drawing:
    drawing = Drawing("#eb8f6c")
    drawing.box("#cf6a4d", 0, 68, 100, 32)
    for x, top, roof in ((10, 40, "#8c3430"), (38, 28, "#5d3550"), (66, 44, "#8c3430")):
        drawing.box(CREAM, x, top, 24, 69 - top)
        drawing.shape(roof, (x - 3, top), (x + 12, top - 16), (x + 27, top))
        drawing.box(roof, x + 8, 57, 8, 12, 2)
        drawing.oval("#f0b03c", x + 12, top + 7, 3)
    return drawing


def castle(banner: str) -> Drawing:
    drawing = Drawing(banner)
    drawing.oval(CREAM, 50, 50, 43)
    drawing.box("#b9b0bf", 28, 52, 44, 26)
    for x, top, width in ((40, 36, 20), (21, 48, 15), (64, 48, 15)):
        drawing.box("#8f859c", x, top, width, 78 - top)
        drawing.shape(banner, (x - 3, top), (x + width / 2, top - width), (x + width + 3, top))
        drawing.box(INK, x + width / 2 - 1.8, top + 5, 3.6, 8, 1.8)
    drawing.box(INK, 44, 60, 12, 18, 6)
    drawing.box(INK, 44, 70, 12, 8)
    drawing.line(INK, 1, (50, 17), (50, 10))
    drawing.shape(banner, (50.5, 9), (59, 12), (50.5, 15))
    return drawing


def add_plate(drawing: Drawing, count: int) -> list[float]:
    """Draw the plate for so many crowns, and give the middle of each."""
    left = 50 - 13.5 * count
    drawing.box(CREAM, left - 4, 69, 27 * count + 8, 27, 9)
    drawing.box(INK, left - 2.5, 70.5, 27 * count + 5, 24, 7.5)
    return [left + 13.5 + 27 * index for index in range(count)]


def add_crowns(drawing: Drawing, count: int) -> None:
    for x in add_plate(drawing, count):
        peaks = ((x - 9.5, 78), (x, 75.5), (x + 9.5, 78))
        drawing.shape(
            GOLD, (x - 8, 91), peaks[0], (x - 4, 83), peaks[1], (x + 4, 83), peaks[2], (x + 8, 91)
        )
        for tip_x, tip_y in peaks:
            drawing.oval(GOLD, tip_x, tip_y, 1.8)


PAINTERS: dict[Terrain, Callable[[], Drawing]] = {
    Terrain.WHEAT: wheat,
    Terrain.FOREST: forest,
    Terrain.LAKE: lake,
    Terrain.GRASSLAND: grassland,
    Terrain.SWAMP: swamp,
    Terrain.MINE: mine,
    TOWN: town,
}


def emblem(kingdom: Kingdom, side: int = 96) -> Image.Image:
    """In one piece, so that the first screen need not load a dozen tiles."""
    image = Image.new("RGB", (kingdom.width * side, kingdom.height * side), INK)
    for (row, column), face in kingdom.filled.items():
        if art := tile_art(face, Colour.PINK):
            tile = Image.open(art).convert("RGB").resize((side, side), Image.Resampling.LANCZOS)
            image.paste(tile, (column * side, row * side))
    return image


def main() -> None:
    for terrain, paint in PAINTERS.items():
        for crowns in range(MAX_CROWNS + 1):
            drawing = paint()
            if crowns:
                add_crowns(drawing, crowns)
            drawing.save(str(Square(terrain, crowns)))
    for colour, banner in BANNERS.items():
        castle(banner).save(f"start-{colour}")
    castle(NO_BANNER).save("start-plain")
    emblem(parse_kingdom("W1 F0 / L0 C"), side=256).save(ART / "app-icon.png", optimize=True)
    for name, rows in EMBLEMS.items():
        emblem(parse_kingdom(rows)).save(ART / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
