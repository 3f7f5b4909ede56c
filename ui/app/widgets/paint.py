"""Colours and textures, ready for a canvas."""

import io
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from kivy.core.image import Image as CoreImage
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture as KivyTexture
from kivy.utils import get_color_from_hex

from ui.app.widgets.layout import Block
from ui.shared import theme

_SIZE_STEP = 1.2

Texture: TypeAlias = Any
"""Kivy's is compiled, and has no types."""


@cache
def rgba(colour: str, alpha: float = 1, shade: float = 1) -> tuple[float, ...]:
    *channels, own_alpha = get_color_from_hex(colour)
    return (*(channel * shade for channel in channels), own_alpha * alpha)


@dataclass(frozen=True)
class Icon:
    name: str


Art: TypeAlias = Icon | Path | Texture | None
"""An icon, one of the project's tiles, a photo, or nothing."""


def texture_of(art: Art, pixels: float) -> Texture:
    """Near its size on the screen, which is sharper and quicker to make than mipmaps."""
    if isinstance(art, Icon):
        stored = min((n for n in theme.ICON_PIXELS if n >= pixels), default=theme.ICON_PIXELS[-1])
        return stored_texture(f"icons/{stored}/{art.name}.png")
    if isinstance(art, Path):
        steps = math.ceil(math.log(max(8, pixels), _SIZE_STEP))
        return _scaled(art, math.ceil(_SIZE_STEP**steps))
    return art


@cache
def stored_texture(file: str) -> Texture:
    return CoreImage(str(theme.ART / file), nocache=True).texture


@lru_cache(maxsize=300)
def _scaled(art: Path, pixels: int) -> Texture:
    from PIL import Image

    with Image.open(art) as stored:
        image = stored.convert("RGB")
    image.thumbnail((pixels, pixels), Image.Resampling.HAMMING, reducing_gap=1.5)
    texture = KivyTexture.create(size=image.size)
    texture.blit_buffer(image.convert("RGBA").tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


@lru_cache(maxsize=48)
def photo_texture(file: bytes, kind: str = "jpg") -> Texture:
    return CoreImage(io.BytesIO(file), ext=kind, nocache=True).texture


def forget_textures() -> None:
    """Android may take the graphics memory away from an app in the background."""
    for cached in (stored_texture, _scaled, photo_texture):
        cached.cache_clear()


class Glyph(Block):
    """A picture, as large as fits without stretching. With a `side`, it is that large."""

    def __init__(self, art: Art, side: float | None = None, tint: str = "#ffffff") -> None:
        super().__init__()
        if side:
            self.wide(side).high(side)
        else:
            self.stretched()
        with self.canvas:
            self._tint = Color(*rgba(tint))
            self.area = Rectangle()
        self.art, self._zoom = art, 1.0

    def show(self, art: Art, tint: str = "#ffffff", zoom: float = 1) -> None:
        self.art, self._tint.rgba, self._zoom = art, rgba(tint), zoom
        self.arrange()

    def on_screen(self, point: tuple[float, float]) -> complex:
        """For a point right and down, from 0 to 1 across the picture."""
        (left, bottom), (width, height) = self.area.pos, self.area.size
        return complex(left + point[0] * width, bottom + (1 - point[1]) * height)

    def arrange(self) -> None:
        texture = texture_of(self.art, min(self.size) * self._zoom)
        width, height = texture.size if texture else (0, 0)
        scale = self._zoom * min(self.width / width, self.height / height) if width else 0
        self.area.texture, self.area.size = texture, (width * scale, height * scale)
        self.area.pos = self.center_x - width * scale / 2, self.center_y - height * scale / 2


def icon(name: str, side: float = 24, tint: str = theme.INK) -> Glyph:
    return Glyph(Icon(name), side, tint)
