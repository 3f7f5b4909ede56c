"""Draws the app's icons into `ui/art/icons`: `python -m tools.drawing.draw_icons`.

Each is white on nothing, so that the app can tint it, and is given on a 24×24 sheet.
"""

import math
from dataclasses import dataclass

from PIL import Image, ImageDraw

from ui.shared.theme import ART, ICON_PIXELS

_ZOOM = 32
_STROKE = 2.2


@dataclass(frozen=True)
class Shape:
    points: tuple[float, ...]
    """x, y, x, y and so on."""
    filled: bool = False


def line(*points: float) -> Shape:
    return Shape(points)


def loop(*points: float) -> Shape:
    return Shape((*points, *points[:2]))


def solid(*points: float) -> Shape:
    return Shape((*points, *points[:2]), filled=True)


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return loop(left, top, right, top, right, bottom, left, bottom)


def arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Shape:
    """Degrees run clockwise from the right."""
    angles = map(math.radians, range(start, end + 1, 5))
    return Shape(
        tuple(n for a in angles for n in (x + radius * math.cos(a), y + radius * math.sin(a)))
    )


def dot(x: float, y: float, radius: float = 0.3) -> Shape:
    return Shape(arc(x, y, radius).points, filled=True)


ICONS: dict[str, list[Shape]] = {
    "back": [line(20, 12, 4, 12), line(11, 5, 4, 12, 11, 19)],
    "next": [line(9, 5, 16, 12, 9, 19)],
    "previous": [line(15, 5, 8, 12, 15, 19)],
    "up": [line(12, 20, 12, 4), line(5, 11, 12, 4, 19, 11)],
    "close": [line(6, 6, 18, 18), line(18, 6, 6, 18)],
    "check": [line(4, 13, 9.5, 18.5, 20, 6.5)],
    "plus": [line(12, 5, 12, 19), line(5, 12, 19, 12)],
    "minus": [line(5, 12, 19, 12)],
    "more": [dot(5, 12, 0.9), dot(12, 12, 0.9), dot(19, 12, 0.9)],
    "bulb": [
        arc(12, 9, 6.5, 130, 410),
        line(7.8, 14, 9, 17, 15, 17, 16.2, 14),
        line(10, 21, 14, 21),
    ],
    "eye": [arc(12, 18, 11.5, 215, 325), arc(12, 6, 11.5, 35, 145), dot(12, 12, 1.7)],
    "undo": [
        line(8, 4, 3.5, 9, 8, 14),
        line(4, 9, 15, 9),
        arc(15, 14.5, 5.5, -90, 90),
        line(15, 20, 9, 20),
    ],
    "swap": [
        line(4, 8, 20, 8),
        line(16, 4, 20, 8, 16, 12),
        line(20, 16, 4, 16),
        line(8, 12, 4, 16, 8, 20),
    ],
    "camera": [
        loop(2.5, 7, 7, 7, 9, 4, 15, 4, 17, 7, 21.5, 7, 21.5, 20, 2.5, 20),
        arc(12, 13, 3.6),
    ],
    "folder": [loop(2.5, 5, 9, 5, 11.5, 8, 21.5, 8, 21.5, 19.5, 2.5, 19.5)],
    "picture": [box(3, 4, 21, 20), line(3, 17, 9, 11, 14, 16, 17, 13.5, 21, 17), dot(16, 8.5, 0.6)],
    "pencil": [loop(4, 20, 5, 15, 16.5, 3.5, 20.5, 7.5, 9, 19), line(14, 6.5, 17.5, 10)],
    "brush": [
        line(20.5, 3.5, 11.5, 12.5),
        solid(10, 13.5, 11, 16.5, 8.5, 20, 3, 20.5, 5.5, 18, 6.5, 14.5),
    ],
    "eraser": [
        loop(3, 15, 14, 4, 21, 11, 12, 20, 8, 20),
        line(8.5, 10, 15, 16.5),
        line(12, 20, 21, 20),
    ],
    "pointer": [loop(6, 3, 6, 19, 10.5, 15.5, 13.5, 21, 16, 19.8, 13.3, 14.3, 19, 14)],
    "grid": [
        box(3, 3, 21, 21),
        line(9, 3, 9, 21),
        line(15, 3, 15, 21),
        line(3, 9, 21, 9),
        line(3, 15, 21, 15),
    ],
    "corners": [
        line(3, 9, 3, 3, 9, 3),
        line(15, 3, 21, 3, 21, 9),
        line(21, 15, 21, 21, 15, 21),
        line(9, 21, 3, 21, 3, 15),
    ],
    "trash": [
        line(3.5, 6.5, 20.5, 6.5),
        line(9, 6, 9, 3, 15, 3, 15, 6),
        line(5.5, 7, 6.5, 21, 17.5, 21, 18.5, 7),
        line(10, 11, 10, 17),
        line(14, 11, 14, 17),
    ],
    "save": [
        line(12, 3, 12, 15),
        line(7, 10.5, 12, 15.5, 17, 10.5),
        line(4, 16, 4, 21, 20, 21, 20, 16),
    ],
    "question": [arc(12, 8.5, 4.5, 180, 420), line(14.25, 12.4, 12, 14, 12, 15.5), dot(12, 20)],
    "warning": [loop(12, 3, 22, 20.5, 2, 20.5), line(12, 9.5, 12, 13.5), dot(12, 17.2, 0.1)],
    "book": [
        loop(
            12, 6.5, 8, 4.5, 2.5, 4.5, 2.5, 18, 8, 18, 12, 20, 16, 18, 21.5, 18, 21.5, 4.5, 16, 4.5
        ),
        line(12, 7, 12, 20),
    ],
    "globe": [
        arc(12, 12, 9),
        line(3, 12, 21, 12),
        arc(20, 12, 12, 132, 228),
        arc(4, 12, 12, -48, 48),
    ],
    "clock": [arc(12, 12, 9), line(12, 7, 12, 12, 15.5, 14.5)],
    "people": [
        arc(9, 7.5, 3.5),
        arc(9, 21, 6.5, 180, 360),
        arc(15.5, 7.5, 3.5, -70, 70),
        arc(15.5, 21, 6.5, 290, 360),
    ],
    "sliders": [line(3, 7, 21, 7), line(3, 17, 21, 17), dot(8, 7, 2), dot(16, 17, 2)],
    "giant": [
        dot(12, 4.6, 1.9),
        solid(6.5, 9.5, 17.5, 9.5, 16, 15, 16, 21.5, 14, 21.5, 12, 16, 10, 21.5, 8, 21.5, 8, 15),
        line(6.5, 9.5, 3, 15.5),
        line(17.5, 9.5, 21, 15.5),
    ],
    "coins": [arc(9, 14.5, 6.5), arc(15, 9.5, 6.5, 190, 450), dot(9, 14.5, 1)],
    "flag": [line(5, 21.5, 5, 3), loop(5, 4, 20, 4, 16, 9, 20, 14, 5, 14)],
    "phone": [box(6.5, 2.5, 17.5, 21.5), line(11, 18, 13, 18)],
    "domino": [box(2, 7, 22, 17), line(12, 7, 12, 17)],
    "hash": [
        line(10, 3.5, 8, 20.5),
        line(16, 3.5, 14, 20.5),
        line(4.5, 9, 20.5, 9),
        line(3.5, 15, 19.5, 15),
    ],
    "swap-down": [
        line(8, 4, 8, 20),
        line(4, 16, 8, 20, 12, 16),
        line(16, 20, 16, 4),
        line(12, 8, 16, 4, 20, 8),
    ],
    "send": [
        line(11, 5, 4, 5, 4, 20, 19, 20, 19, 13),
        line(11, 13, 21, 3),
        line(15, 3, 21, 3, 21, 9),
    ],
    "star": [
        solid(
            12,
            3,
            14.5,
            9.5,
            21,
            9.8,
            16,
            14,
            17.7,
            20.5,
            12,
            17,
            6.3,
            20.5,
            8,
            14,
            3,
            9.8,
            9.5,
            9.5,
        )
    ],
    "tower": [
        solid(7, 7.5, 17, 7.5, 15.5, 10, 16.5, 21.5, 7.5, 21.5, 8.5, 10),
        *(line(x, 3, x, 7.5) for x in (7, 12, 17)),
    ],
    "knight": [
        dot(9.5, 5.5, 1.9),
        solid(7.5, 11.5, 11.5, 11.5, 13.5, 21.5, 5.5, 21.5),
        line(11, 12, 18.5, 14),
        line(18.5, 2.5, 18.5, 21.5),
    ],
    "skip": [line(4, 5, 11, 12, 4, 19), line(13, 5, 20, 12, 13, 19)],
    "dice": [
        box(3.5, 3.5, 20.5, 20.5),
        dot(8, 8),
        dot(16, 8),
        dot(12, 12),
        dot(8, 16),
        dot(16, 16),
    ],
    "crown": [
        solid(5, 19, 3, 8, 8.5, 13, 12, 6, 15.5, 13, 21, 8, 19, 19),
        dot(3, 7.5, 0.8),
        dot(12, 5, 0.8),
        dot(21, 7.5, 0.8),
    ],
    "king": [
        solid(8.4, 7, 7, 2.6, 9.9, 4.8, 12, 1.6, 14.1, 4.8, 17, 2.6, 15.6, 7),
        dot(12, 11.4, 1.7),
        solid(10.3, 14.5, 6.5, 22, 17.5, 22, 13.7, 14.5),
    ],
    "fire": [
        dot(12, 15.5, 5),
        solid(6.6, 14.5, 7.2, 7.5, 10, 10.5, 13, 2.2, 17.6, 13.5),
    ],
    "chief": [
        dot(9.5, 8, 2.2),
        solid(7.6, 12.4, 4, 22, 15, 22, 11.4, 12.4),
        line(19.5, 22, 19.5, 7),
        solid(17.8, 7.5, 19.5, 2, 21.2, 7.5),
    ],
    "empty": [
        *(line(at, y, at + 2, y) for at in (3, 11, 19) for y in (3, 21)),
        *(line(x, at, x, at + 2) for at in (3, 11, 19) for x in (3, 21)),
    ],
}


def draw(shapes: list[Shape], pixels: int) -> Image.Image:
    cover = Image.new("L", (24 * _ZOOM, 24 * _ZOOM))
    pen = ImageDraw.Draw(cover)
    for shape in shapes:
        zoomed = [value * _ZOOM for value in shape.points]
        points = list(zip(zoomed[::2], zoomed[1::2], strict=True))
        width = round(_STROKE * _ZOOM * (0.7 if shape.filled and len(points) < 30 else 1))
        if shape.filled:
            pen.polygon(points, 255)
        pen.line(points, 255, width)
        for point in points:
            pen.circle(point, width / 2 - 1, 255)
    icon = Image.new("RGBA", (pixels, pixels), "white")
    icon.putalpha(cover.resize(icon.size, Image.Resampling.LANCZOS))
    return icon


def main() -> None:
    for pixels in ICON_PIXELS:
        (folder := ART / "icons" / str(pixels)).mkdir(parents=True, exist_ok=True)
        for name, shapes in ICONS.items():
            draw(shapes, pixels).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
