"""Paints a drawing with Pillow. The module is a `Rasteriser`."""

import io
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from ui.shared import fonts
from ui.shared.picture.shapes import (
    UNITS_PER_PIXEL,
    Drawing,
    Inset,
    Pixels,
    Plate,
    Polygon,
    Segment,
    Words,
)
from vision.geometry import RgbImage


def paint(drawing: Drawing) -> Image.Image:
    return _at_full_size(drawing).reduce(UNITS_PER_PIXEL)


async def png(drawing: Drawing) -> bytes:
    paint(drawing).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def text_width(text: str, size: float) -> float:
    return sum(font.getlength(run) for run, font in _runs(text, size))


def _at_full_size(drawing: Drawing) -> Image.Image:
    image = Image.new("RGB", (drawing.width, drawing.height), drawing.colour)
    draw = ImageDraw.Draw(image, "RGBA")
    for shape in drawing.shapes:
        match shape:
            case Segment(start, end, colour, width):
                draw.line([start, end], colour, width)
                draw.circle(start, (width - 1) / 2, colour)
            case Polygon(corners, colour):
                draw.polygon(corners, colour)
            case Plate(box, radius, colour, rim, rim_width):
                draw.rounded_rectangle(box, radius, colour, rim, rim_width)
            case Words(text, (x, baseline), size, colour):
                for run, font in _runs(text, size):
                    draw.text((x, baseline), run, colour, font, anchor="ls")
                    x += font.getlength(run)
            case Pixels(source, left, top, width, height):
                image.paste(_image_of(source).resize((width, height)), (left, top))
            case Inset(inner, left, top):
                image.paste(_at_full_size(inner).resize((shape.width, shape.height)), (left, top))
    return image


def _image_of(source: Path | RgbImage) -> Image.Image:
    if not isinstance(source, Path):
        return Image.fromarray(source)
    with Image.open(source) as art:
        return art.convert("RGB")


def _runs(text: str, size: float) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    usual, pixels = fonts.usual(bold=True), max(8, round(size))
    return [(run, _loaded_font(file or usual, pixels)) for run, file in fonts.runs(text)]


@cache
def _loaded_font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)
